//! The start of a game.

use tripuz_core::sliding::{Board, Size};

use super::Sliding;
use super::game::Slides;
use crate::error::Error;
use crate::generate::{Generate, Kind};
use crate::play::Play;
use crate::random::Random;
use crate::solver::Solver;

impl Play for Sliding {
    type Game = Slides;

    fn make_up(&self, random: &mut Random, solver: &Solver) -> Result<Board, Error> {
        let mut puzzle = self.clone();
        puzzle.gen_options.kind.get_or_insert(Kind::Solvable);
        // A given length may be too long for 3×3, so the generator chooses the size for that.
        if self.gen_options.moves.is_none() {
            puzzle.size = self.size.or(Size::new(3, 3));
        }
        // A shuffle of a tiny board often gives the goal.
        loop {
            let board = puzzle.generate(random, solver)?;
            if board != self.goal.board(board.size()) || self.gen_options.moves == Some(0) {
                return Ok(board);
            }
        }
    }

    fn start(&self, board: Board, solver: &Solver) -> Result<Slides, Error> {
        Slides::new(self.problem(&board)?, self.effort, solver)
    }
}
