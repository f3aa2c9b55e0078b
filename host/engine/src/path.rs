//! Sequences of moves.

use tripuz_core::sliding::{Board, Move, Problem};

/// The board after these moves, unless the edge is in the way of one.
pub fn replay(board: &Board, moves: &[Move]) -> Option<Board> {
    let (size, mut tiles, mut blank) = (board.size(), board.tiles().to_vec(), board.blank());
    for &step in moves {
        let next = size.neighbour(blank, step)?;
        tiles.swap(blank.into(), next.into());
        blank = next;
    }
    Board::new(size, &tiles).ok()
}

/// The board after moves that a search has made on it.
pub fn after(board: &Board, moves: &[Move]) -> Board {
    replay(board, moves).expect("the moves are legal")
}

pub fn solves(problem: &Problem, moves: &[Move]) -> bool {
    replay(problem.board(), moves) == Some(*problem.goal())
}

/// The moves that undo these.
pub fn reversed(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|step| step.opposite()).collect()
}

/// The parts one after another, less each move that the next undoes.
pub fn joined<const N: usize>(parts: [&[Move]; N]) -> Vec<Move> {
    let mut moves = Vec::new();
    for &step in parts.into_iter().flatten() {
        if moves.pop_if(|last| *last == step.opposite()).is_none() {
            moves.push(step);
        }
    }
    moves
}
