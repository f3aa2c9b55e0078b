//! `tripuz source`

use std::process::ExitCode;

use crate::dispatch::{Choice, ContestVerb, FullContest};
use crate::failure::Failure;
use crate::output;

const EXAMPLES: &str = "\
Example:
  tripuz source treasure > main.rs    a file to read, or to submit to a judge";

/// Print a model solution: one Rust file that needs no crates
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct Source {
    #[command(flatten)]
    pub puzzle: Choice,
}

impl ContestVerb for Source {
    fn run<P: FullContest>(&self, _: P) -> Result<ExitCode, Failure> {
        output::print(P::SOLUTION)?;
        Ok(ExitCode::SUCCESS)
    }
}
