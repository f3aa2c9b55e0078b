//! Random cases, for tests.
//!
//! A seed must give the same bytes for good. So a generator may steer by exact values, such as a
//! shortest length, but never by time, by node counts or by which of several solutions was found.

use std::fmt;
use std::ops::RangeInclusive;

use derive_more::Display;

use crate::error::Error;
use crate::options::{Options, one_of};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::solver::Solver;

/// A kind of case. Each puzzle has some of them: its [`Generate::KINDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", self.words().0)]
pub enum Kind {
    Clear,
    NearMiss,
    Long,
    Solvable,
    Unsolvable,
    Win,
    Lose,
    Draw,
}

impl Kind {
    /// Its name, and what it means.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Clear => ("clear", "the click clears the board"),
            Self::NearMiss => ("near-miss", "exactly one blister is left"),
            Self::Long => ("long", "the bursts go on for long"),
            Self::Solvable => ("solvable", "the goal can be reached"),
            Self::Unsolvable => ("unsolvable", "the goal cannot be reached"),
            Self::Win => ("win", "player 1 wins"),
            Self::Lose => ("lose", "player 1 loses"),
            Self::Draw => ("draw", "neither can force a win"),
        }
    }
}

/// What to generate. `None` gives a mix.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct GenOptions {
    pub kind: Option<Kind>,
    /// The cells along a side of an aqua board or a maze.
    pub size: Option<u8>,
    /// The exact length of a sliding board's shortest solution.
    pub moves: Option<u32>,
    /// With this, that length is any from `moves` up to it.
    pub most_moves: Option<u32>,
    /// The exact number of a maze's walls.
    pub walls: Option<u8>,
    /// The least length of a maze's game.
    pub min_turns: Option<u16>,
}

impl GenOptions {
    pub(crate) fn new(options: &Options, kinds: &[Kind]) -> Result<Self, Error> {
        Ok(Self {
            kind: one_of("kind", options.kind.as_deref(), kinds)?,
            // No puzzle has size 0, so what is not a number is told the range too.
            size: options.size.as_ref().map(|text| text.parse().unwrap_or(0)),
            moves: options.moves,
            most_moves: options.most_moves,
            walls: options.walls,
            min_turns: options.min_turns,
        })
    }

    pub(crate) fn check_size(&self, sizes: RangeInclusive<u8>) -> Result<(), Error> {
        if self.size.is_none_or(|size| sizes.contains(&size)) {
            return Ok(());
        }
        let (least, most) = sizes.into_inner();
        let rule = format!("for this puzzle, OPTION is from {least} to {most}");
        Err(Error::options(rule).about("size"))
    }
}

/// A puzzle for which `gen` can write input.
pub trait Generate: Puzzle {
    /// The most cases in one input, or `None` if an input is one case and has no count.
    const MAX_COUNT: Option<u64>;

    const KINDS: &'static [Kind];

    fn gen_options(&self) -> GenOptions;

    /// The same puzzle with those in place of its own, unless they break one of its rules.
    fn with_gen_options(self, gen_options: GenOptions) -> Result<Self, Error>;

    /// A random case that meets the options in `self`.
    fn generate(&self, random: &mut Random, solver: &Solver) -> Result<Self::Case, Error>;

    /// Appends the case in exactly the problem's format.
    fn write_case(case: &Self::Case, out: &mut String) -> fmt::Result;

    /// The start of an input of `count` cases.
    fn heading(count: u64) -> String {
        Self::MAX_COUNT.map_or(String::new(), |_| format!("{count}\n"))
    }

    /// The right output for an input of those cases.
    fn answers(&self, cases: &[Self::Case], solver: &Solver) -> Result<String, Error> {
        let mut text = String::new();
        for (number, case) in (1..).zip(cases) {
            self.answer(number, case, solver, &mut text)?;
        }
        Ok(text)
    }

    /// A whole judge input.
    fn input(cases: &[Self::Case]) -> String {
        let mut text = Self::heading(cases.len() as u64);
        for case in cases {
            Self::write_case(case, &mut text).expect("a String takes any write");
        }
        text
    }
}
