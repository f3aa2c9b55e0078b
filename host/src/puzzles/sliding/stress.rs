//! Boards for `stress`, and those that a failing one shrinks to.

use std::collections::HashSet;

use tripuz_core::sliding::{Board, Problem};
use tripuz_engine::Budget;
use tripuz_puzzles::sliding::Sliding;
use tripuz_puzzles::solver::Effort;
use tripuz_puzzles::{Generate, Kind, Random, Solver};

use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::kit::stress::Stress;
use crate::puzzle::CommandPuzzle;

/// A plain search can visit every board of up to this many cells, so those are shuffled too.
const SHUFFLED_CELLS: usize = 9;

/// A larger board is no more than this many random moves from the goal.
const LONGEST_SCRAMBLE: f64 = 40.0;

/// For each step of shrinking. It proves nearly any 15-puzzle, and calls for no tables of 5×5.
const SHRINKING_NODES: u64 = 10_000_000;

/// Shrinking also tries every board this near the goal, which are 152 on 3×3.
const NEAR: usize = 7;

/// The pairs of swaps that are tried on one board. A 15-puzzle has fewer.
const MOST_PAIRS: usize = 256;

impl Stress for Sliding {
    const HAS_COUNT: bool = false;
    const HAS_JUDGE: bool = false;

    fn sides(problem: &Problem) -> (u8, u8) {
        (problem.size().rows(), problem.size().columns())
    }

    fn test_input(cases: &[Problem]) -> String {
        Self::input(cases).replace('/', "\n")
    }

    /// The program is not told a goal, so an input may give none but that of the options.
    fn read_test(&self, source: Source) -> Input<Problem> {
        self.with_fixed_goal().read(source)
    }

    /// The goal itself, which needs no moves.
    fn hard_tests(&self) -> Vec<Problem> {
        let (goal, options) = (self.usual_goal(), self.gen_options());
        let is_wanted = options.moves.is_none() && options.kind != Some(Kind::Unsolvable);
        Vec::from_iter(Problem::new(goal, goal).ok().filter(|_| is_wanted))
    }

    fn largest(&self, random: &mut Random, solver: &Solver) -> Result<Vec<Problem>, Failure> {
        self.mixed(1, 1.0, random, solver)
    }

    /// Every fourth board is unsolvable, unless the options choose.
    fn mixed(
        &self,
        index: u64,
        progress: f64,
        random: &mut Random,
        solver: &Solver,
    ) -> Result<Vec<Problem>, Failure> {
        let (goal, options) = (self.usual_goal(), self.gen_options());
        if options.moves.is_some() {
            return Ok(vec![self.with_size(goal.size()).generate(random, solver)?]);
        }
        let below = |end| random.below(end);
        let mut board = match goal.size().cells() <= SHUFFLED_CELLS && index % 2 == 1 {
            true => goal.shuffled(below),
            false => goal.scrambled(
                1 + (progress.sqrt() * (LONGEST_SCRAMBLE - 1.0)) as u32,
                below,
            ),
        };
        if (options.kind).map_or(matches!(index % 8, 4 | 7), |kind| kind == Kind::Unsolvable) {
            board = board.with_other_parity();
        }
        Ok(vec![
            Problem::new(board, goal).expect("it was made from the goal"),
        ])
    }

    /// The boards on a shortest way and beside it, the nearest to the goal first, and then all
    /// that are near the goal. A board with no way has tiles put in their places instead.
    fn smaller(&self, problem: &Problem, solver: &Solver) -> Vec<Problem> {
        let effort = Effort::Shortest(Budget::nodes(SHRINKING_NODES));
        let Ok(Some(solution)) = solver.solve(problem, effort) else {
            let may_be_solvable = self.gen_options().kind.is_none();
            let is_allowed = |next: &Problem| may_be_solvable || !next.is_solvable();
            return tidier(problem).filter(is_allowed).collect();
        };
        // Each of these is proved to be nearer, so shrinking ends.
        let nearer = (solution.distance.lower_bound() as usize).saturating_sub(1);
        let (mut board, mut boards) = (*problem.goal(), vec![*problem.goal()]);
        for step in solution.moves.iter().rev().take(nearer) {
            boards.extend(neighbours(board));
            (board, _) = board
                .play(step.opposite())
                .expect("a move can be taken back");
        }
        let mut layer = vec![*problem.goal()];
        for _ in 0..NEAR.min(nearer) {
            layer = distinct(layer.into_iter().flat_map(neighbours)).collect();
            boards.extend(&layer);
        }
        distinct(boards)
            .map(|board| problem.with_board(board))
            .collect()
    }
}

/// One swap puts a tile in its place. Two do that for two tiles, and mostly keep the parity.
pub fn tidier(problem: &Problem) -> impl Iterator<Item = Problem> {
    let swaps = |board: Board| {
        let homes = Vec::from_iter(problem.with_board(board).homes().map(usize::from));
        let misplaced = homes
            .into_iter()
            .enumerate()
            .filter(|(cell, home)| cell != home);
        misplaced.map(move |(cell, home)| board.swapped(cell, home))
    };
    let pairs = swaps(*problem.board()).flat_map(swaps).take(MOST_PAIRS);
    distinct(pairs.chain(swaps(*problem.board()))).map(|board| problem.with_board(board))
}

fn distinct(boards: impl IntoIterator<Item = Board>) -> impl Iterator<Item = Board> {
    let mut seen = HashSet::new();
    boards.into_iter().filter(move |&board| seen.insert(board))
}

pub(super) fn neighbours(board: Board) -> impl Iterator<Item = Board> {
    board
        .legal_moves()
        .filter_map(move |step| Some(board.play(step)?.0))
}
