//! The start of a game.

use tripuz_core::sliding::Problem;

use super::Sliding;
use super::game::Slides;
use crate::error::Error;
use crate::generate::{Generate, Kind};
use crate::play::Play;
use crate::random::Random;
use crate::solver::Solver;

impl Play for Sliding {
    type Game = Slides;

    fn make_up(&self, random: &mut Random, solver: &Solver) -> Result<Problem, Error> {
        if let Some(problem) = self.scrambled {
            return Ok(problem);
        }
        let mut puzzle = self.clone();
        puzzle.gen_options.kind.get_or_insert(Kind::Solvable);
        // A given length may be too long for 3×3, so the generator chooses the size for that.
        if self.gen_options.moves.is_none() {
            puzzle.size = Some(self.usual_goal().size());
        }
        // A shuffle of a tiny board often gives the goal.
        loop {
            let problem = puzzle.generate(random, solver)?;
            if problem.board() != problem.goal() || self.gen_options.moves == Some(0) {
                return Ok(problem);
            }
        }
    }

    fn start(&self, problem: Problem, solver: &Solver) -> Result<Slides, Error> {
        Slides::new(
            self.after_opening(&problem)?,
            self.notation(),
            self.effort,
            solver,
        )
    }
}
