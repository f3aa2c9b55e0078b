//! Find the Treasure.

mod animate;
mod draft;
mod explain;
mod frame;
mod generate;
mod play;
mod what_if;

use tripuz_core::treasure::{Player, Position};
use tripuz_core::write;

use crate::error::Error;
use crate::generate::{GenOptions, Generate};
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::read::{Cells, Reader};
use crate::solver::Solver;
pub use draft::Draft;
pub use frame::{Frame, Point};
pub use generate::{SIZES, most_walls};
pub use what_if::{Opening, ValuedMove};

#[derive(Clone)]
pub struct Treasure {
    /// The moves to play before anything is solved.
    opening: Opening,
    /// Whether to give the value of every move, and not only of the position.
    all_moves: bool,
    person: Player,
    /// Whether a game says what the start and each move are worth.
    comments: bool,
    gen_options: GenOptions,
}

impl Puzzle for Treasure {
    type Case = Position;
    type Frame = Frame;
    type Explanation = explain::Explanation;

    const NAME: &'static str = "treasure";
    const CASE_NOUN: &'static str = "maze";

    fn new(options: &Options) -> Result<Self, Error> {
        let opening = options.after.as_deref().unwrap_or_default().parse();
        let puzzle = Self {
            opening: opening
                .map_err(|why| Error::options(format!("OPTION: {why}")).about("after"))?,
            all_moves: options.all_moves,
            person: match options.person {
                None | Some(1) => Player::One,
                Some(2) => Player::Two,
                Some(_) => return Err(Error::options("OPTION is 1 or 2").about("as")),
            },
            comments: !options.no_comments,
            gen_options: GenOptions::default(),
        };
        puzzle.with_gen_options(GenOptions::new(options, Self::KINDS)?)
    }

    fn reader(&self) -> Reader<Position> {
        Reader::judged(Cells::Picture)
    }

    fn frame(position: &Position) -> Frame {
        Frame::of(position)
    }

    fn answer(
        &self,
        _: u64,
        position: &Position,
        solver: &Solver,
        out: &mut String,
    ) -> Result<(), Error> {
        Ok(write::treasure(out, solver.verdict(position)?)?)
    }

    fn explain(&self, position: &Position, solver: &Solver) -> Result<Self::Explanation, Error> {
        let last_played = self.opening.play(position)?;
        explain::Explanation::new(position, last_played, self.all_moves, solver)
    }
}
