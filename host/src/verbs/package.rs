//! `tripuz package`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueHint;

use crate::dispatch::{Choice, ContestVerb, FullContest};
use crate::failure::Failure;
use crate::kit::package;
use crate::output::OutputFolder;
use crate::{console, escaped};

const EXAMPLES: &str = "\
Example:
  tripuz package treasure findthetreasure    a statement, tests, validators and a solution";

/// Write a problem package in the Kattis format (its legacy version)
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct Package {
    #[command(flatten)]
    pub puzzle: Choice,

    /// A new or empty folder. Its name is the problem's: lower-case letters and digits
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
}

impl ContestVerb for Package {
    fn run<P: FullContest>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        let shown = escaped::path(&self.folder);
        let output = OutputFolder::reserve(&self.folder)?;
        let status = console::status();
        status.set_message("making the tests");
        output.save(&package::files(&puzzle, &self.puzzle.solver(None))?)?;
        drop(status);
        let folder = self.folder.canonicalize().unwrap_or_default();
        let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
        if !name
            .iter()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
        {
            console::warning(
                "the format wants a folder named with only a to z and 0 to 9; rename it before use",
            );
        }
        console::note(format_args!("wrote the package to {shown}"));
        Ok(ExitCode::SUCCESS)
    }
}
