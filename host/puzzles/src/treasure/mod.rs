//! Find the Treasure.

mod animate;
mod draft;
mod edit;
mod explain;
mod frame;
mod generate;
mod play;
mod review;
mod what_if;

use tripuz_core::treasure::{Next, Player, Position};
use tripuz_core::write;

use crate::error::Error;
use crate::generate::{GenOptions, Generate};
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::read::{Cells, Reader};
use crate::review::Review;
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

impl Treasure {
    fn after_opening(&self, position: &Position) -> Result<Next, Error> {
        let start = Next::Play(*position);
        let turns = self.opening.turns(start, "after")?;
        Ok(turns.last().map_or(start, |turn| turn.next))
    }
}

impl Puzzle for Treasure {
    type Case = Position;
    type Frame = Frame;
    type Explanation = explain::Explanation;

    const NAME: &'static str = "treasure";
    const CASE_NOUN: &'static str = "maze";

    fn new(options: &Options) -> Result<Self, Error> {
        let puzzle = Self {
            opening: Opening::of(options.after.as_deref().unwrap_or_default(), "after")?,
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
        let last_played = self.opening.turns(Next::Play(*position), "after")?.pop();
        explain::Explanation::new(position, last_played, self.all_moves, solver)
    }

    fn review(&self, position: &Position, moves: &str, solver: &Solver) -> Result<Review, Error> {
        let start = self.after_opening(position)?;
        review::of(&Opening::of(moves, "moves")?.turns(start, "moves")?, solver)
    }
}
