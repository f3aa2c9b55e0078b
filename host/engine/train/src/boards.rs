//! The boards to learn from.

use fastrand::Rng;
use tripuz_core::sliding::{Board, Goal, Move, Problem, Size};

/// The goal after so many random moves, none of which undoes the last.
pub fn scrambled(size: Size, moves: usize, random: &mut Rng) -> Problem {
    let goal = Goal::BlankFirst.board(size);
    let (mut tiles, mut blank, mut last, mut made) = (goal.tiles().to_vec(), 0, None, 0);
    while made < moves {
        let step = Move::ALL[random.usize(..4)];
        if let Some(cell) = size
            .neighbour(blank, step)
            .filter(|_| Some(step.opposite()) != last)
        {
            tiles.swap(blank.into(), cell.into());
            (blank, last, made) = (cell, Some(step), made + 1);
        }
    }
    problem(&tiles, goal)
}

/// Any solvable board, each as likely as another.
pub fn shuffled(size: Size, random: &mut Rng) -> Problem {
    let goal = Goal::BlankFirst.board(size);
    let mut tiles = goal.tiles().to_vec();
    loop {
        random.shuffle(&mut tiles);
        let problem = problem(&tiles, goal);
        if problem.is_solvable() {
            return problem;
        }
    }
}

fn problem(tiles: &[u8], goal: Board) -> Problem {
    let board = Board::new(goal.size(), tiles).expect("the tiles are the goal's");
    Problem::new(board, goal).expect("they have one size")
}
