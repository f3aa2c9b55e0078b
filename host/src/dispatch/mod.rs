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
use crate::kit::{check::Check, package::Package, shrink::Shrink, validate::Validate};
use crate::play::Interactive;
pub use choice::{Choice, TakesPuzzle};
pub use name::FORMATS;
use name::Name;
pub use options::Task;

const NO_CONTEST: &str = "sliding is no contest's problem, so it has no judge and no strict format; \
use solve or check, or for the contest's 4x4 boards the puzzle fifteen";

/// A puzzle that can be solved, drawn, played, generated and checked.
pub trait FullPuzzle: Play<Game: Interactive> + Check {}

impl<P: Play<Game: Interactive> + Check> FullPuzzle for P {}

/// A contest's problem, which can also be judged, validated, stress-tested and packaged.
pub trait FullContest: FullPuzzle + Shrink + Validate + Package {}

impl<P: FullPuzzle + Shrink + Validate + Package> FullContest for P {}

/// A command that works on any puzzle.
pub trait Verb: TakesPuzzle {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure>;

    /// Runs it on the puzzle that the user chose.
    fn dispatch(&self) -> Result<ExitCode, Failure> {
        let Choice { name, options, .. } = self.choice();
        match name {
            Name::Aqua => self.run(Aqua::new(options)?),
            Name::Fifteen => self.run(Fifteen::new(options)?),
            Name::Sliding => self.run(Sliding::new(options)?),
            Name::Treasure => self.run(Treasure::new(options)?),
        }
    }
}

/// A command that works only on a contest's problem.
pub trait ContestVerb: TakesPuzzle {
    fn run<P: FullContest>(&self, puzzle: P) -> Result<ExitCode, Failure>;

    /// Runs it on the puzzle that the user chose.
    fn dispatch(&self) -> Result<ExitCode, Failure> {
        let Choice { name, options, .. } = self.choice();
        match name {
            Name::Aqua => self.run(Aqua::new(options)?),
            Name::Fifteen => self.run(Fifteen::new(options)?),
            Name::Sliding => Err(Failure::Usage(NO_CONTEST.into())),
            Name::Treasure => self.run(Treasure::new(options)?),
        }
    }
}
