//! `tripuz judge`

use std::process::ExitCode;

use super::options::{InputFile, Machine};
use crate::dispatch::{Choice, ContestVerb, FORMATS, FullContest};
use crate::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  tripuz judge aqua input.txt                   the answer to each case
  tripuz judge fifteen input.txt --within 50    Yes only for boards of at most 50 moves";

/// Print exactly what the contest's judge expects
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, after_help = FORMATS)]
pub struct Judge {
    #[command(flatten)]
    pub puzzle: Choice,

    #[command(flatten)]
    input: InputFile,

    #[command(flatten)]
    machine: Machine,
}

impl ContestVerb for Judge {
    fn run<P: FullContest>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        let input = self.puzzle.open(&puzzle, &self.input.file)?;
        self.machine.answer_all(
            &self.puzzle,
            input,
            puzzle.pace(),
            move |number, case, solver, out| Ok(puzzle.answer(number, case, solver, out)?),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
