//! Boards for tests.

use std::fmt::{self, Write};

use tripuz_core::sliding::{Problem, Size};

use super::{Sliding, distance, scramble};
use crate::error::Error;
use crate::generate::{GenOptions, Generate, Kind};
use crate::random::Random;
use crate::solver::Solver;

/// Boards farther from the goal than this are too rare, and too slow to prove, to search for.
const FARTHEST: u32 = 70;

impl Generate for Sliding {
    const MAX_COUNT: Option<u64> = Some(u64::MAX);
    const KINDS: &'static [Kind] = &[Kind::Solvable, Kind::Unsolvable];

    fn gen_options(&self) -> GenOptions {
        self.gen_options
    }

    fn with_gen_options(self, gen_options: GenOptions) -> Result<Self, Error> {
        let GenOptions {
            moves, most_moves, ..
        } = gen_options;
        match (moves.max(most_moves), gen_options.kind) {
            _ if most_moves.is_some() && moves > most_moves => {
                Err(Error::options("a range of OPTION has the smaller number first").about("moves"))
            }
            (Some(_), Some(Kind::Unsolvable)) => {
                Err(Error::options("an unsolvable board has no OPTION").about("moves"))
            }
            (Some(moves), _) if moves > FARTHEST => Err(Error::input(format!(
                "boards of more than {FARTHEST} moves are too rare to find by search"
            ))),
            _ => Ok(Self {
                gen_options,
                ..self
            }),
        }
    }

    fn generate(&self, random: &mut Random, solver: &Solver) -> Result<Problem, Error> {
        let moves = match (self.gen_options.moves, self.gen_options.most_moves) {
            (Some(least), Some(most)) if least < most => {
                Some(random.within(least as u8..=most as u8).into())
            }
            (moves, _) => moves,
        };
        // The mix has the sizes that are solved at once, but not every one has every length.
        let size = self.size.or_else(|| match moves {
            Some(_) => Some(Size::FIFTEEN),
            None => Size::new(random.within(2..=4), random.within(2..=4)),
        });
        let goal = self.goal.board(size.expect("those sides are in range"));
        self.problem(&match moves {
            Some(moves) => distance::board_at(goal, moves, random, solver)?,
            None => scramble::of_kind(&goal, self.gen_options.kind, random),
        })
    }

    fn write_case(problem: &Problem, out: &mut String) -> fmt::Result {
        writeln!(out, "{}", problem.board())
    }

    fn heading(_: u64) -> String {
        String::new()
    }
}
