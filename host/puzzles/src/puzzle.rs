//! What generic code may ask of any puzzle. `Generate` and `Play` build on it.

use std::fmt::Display;

use serde::Serialize;
use tripuz_core::read::Readable;

use crate::error::Error;
use crate::options::Options;
use crate::picture::{Draw, Step};
use crate::read::Reader;
use crate::review::Review;
use crate::solver::Solver;

/// A puzzle. A value of the type holds the options that the user gave for it.
pub trait Puzzle: Clone + Send + Sync + 'static {
    type Case: Readable + Clone + Send + 'static;
    type Frame: Draw;
    type Explanation: Solved<Frame = Self::Frame>;

    const NAME: &'static str;

    /// What one case is called in a message, such as `maze`.
    const CASE_NOUN: &'static str;

    /// Checks the rules on this puzzle's options.
    fn new(options: &Options) -> Result<Self, Error>;

    /// Reads cases in any of the forms that people bring.
    fn reader(&self) -> Reader<Self::Case>;

    /// The case that the options give in place of an input, as a scramble does.
    fn given_case(&self) -> Option<Self::Case> {
        None
    }

    /// The case, before any move.
    fn frame(case: &Self::Case) -> Self::Frame;

    /// Appends the short answer to a numbered case: what a judge expects, and `check` accepts.
    fn answer(
        &self,
        number: u64,
        case: &Self::Case,
        solver: &Solver,
        out: &mut String,
    ) -> Result<(), Error>;

    fn explain(&self, case: &Self::Case, solver: &Solver) -> Result<Self::Explanation, Error>;

    /// What each of a person's `moves` from that case was worth.
    fn review(&self, _case: &Self::Case, _moves: &str, _: &Solver) -> Result<Review, Error> {
        Err(Error::options(
            "this puzzle's game is one move, so it has no review",
        ))
    }
}

/// The whole answer to a case. It prints as `solve`'s text, and serialises as its JSON.
pub trait Solved: Serialize + Display {
    type Frame;

    /// The result in one sentence.
    fn headline(&self) -> String;

    /// The position, and then each step of the solution.
    fn steps(&self) -> Vec<Step<Self::Frame>>;

    /// The first moves whose worth is known.
    fn choices(&self) -> Vec<Choice> {
        Vec::new()
    }
}

/// A move that could be made, and what it is worth.
#[derive(Debug, Serialize)]
pub struct Choice {
    /// As it is typed in a game.
    pub r#move: String,
    /// What it does.
    pub words: String,
    /// Its worth, in a number or a few words.
    pub value: String,
    pub best: bool,
}
