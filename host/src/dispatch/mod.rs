//! From the PUZZLE argument and its options to a value of that puzzle's type.
//!
//! This is the command's only list of the puzzles. The verbs above it are generic.

mod choice;
mod name;
mod options;

use std::process::ExitCode;

use tripuz_puzzles::{Play, Puzzle};
use tripuz_puzzles::{aqua::Aqua, fifteen::Fifteen, sliding::Sliding, treasure::Treasure};

use crate::failure::Failure;
use crate::kit::{package::Package, stress::Stress};
use crate::play::Interactive;
use crate::puzzle::Contest;
pub use choice::Choice;
pub use name::FORMATS;
use name::Name;

const NO_CONTEST: &str = "sliding is no contest's problem, so it has no judge and no strict format; \
use solve or check, or for the contest's 4x4 boards the puzzle fifteen";

/// A puzzle that can be solved, drawn, played, generated, checked and stress-tested.
pub trait FullPuzzle: Play<Game: Interactive> + Stress {}

impl<P: Play<Game: Interactive> + Stress> FullPuzzle for P {}

/// A contest's problem, which can also be judged, validated and packaged.
pub trait FullContest: FullPuzzle + Contest + Package {}

impl<P: FullPuzzle + Contest + Package> FullContest for P {}

/// A command that works on any puzzle.
pub trait Verb {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure>;
}

/// A command that works only on a contest's problem.
pub trait ContestVerb {
    fn run<P: FullContest>(&self, puzzle: P) -> Result<ExitCode, Failure>;
}

impl Choice {
    /// Runs the command on the puzzle that the user chose.
    pub fn run(&self, verb: &impl Verb) -> Result<ExitCode, Failure> {
        match self.name {
            Name::Aqua => verb.run(Aqua::new(&self.options)?),
            Name::Fifteen => verb.run(Fifteen::new(&self.options)?),
            Name::Sliding => verb.run(Sliding::new(&self.options)?),
            Name::Treasure => verb.run(Treasure::new(&self.options)?),
        }
    }

    /// Runs the command on the puzzle that the user chose, which must be a contest's problem.
    pub fn run_on_contest(&self, verb: &impl ContestVerb) -> Result<ExitCode, Failure> {
        match self.name {
            Name::Aqua => verb.run(Aqua::new(&self.options)?),
            Name::Fifteen => verb.run(Fifteen::new(&self.options)?),
            Name::Sliding => Err(Failure::Usage(NO_CONTEST.into())),
            Name::Treasure => verb.run(Treasure::new(&self.options)?),
        }
    }
}
