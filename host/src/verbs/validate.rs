//! `tripuz validate`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ValueHint;
use tripuz_puzzles::words::Counted;

use super::options::{InputFile, TESTLIB_HEADING, TestGroup};
use crate::dispatch::{Choice, ContestVerb, FullContest};
use crate::failure::Failure;
use crate::input::Source;
use crate::kit::validate::{CrlfAsLf, validate};
use crate::kit::verdict::{KATTIS_ACCEPTED, KATTIS_REJECTED, TESTLIB_FAILED};
use crate::{console, output};

const EXAMPLES: &str = "\
Example:
  tripuz validate aqua input.txt    the first place that breaks the format";

/// Say whether a test file keeps strictly to the problem's format and limits
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, after_help = "Exit codes: 0 valid, 3 not. With --kattis: 42 valid, 43 not.")]
pub struct Validate {
    #[command(flatten)]
    pub puzzle: Choice,

    #[command(flatten)]
    input: InputFile,

    /// Use the exit codes of problemtools and DOMjudge
    #[arg(long)]
    kattis: bool,

    #[command(flatten)]
    test_group: TestGroup,

    /// Write which limits a valid test reaches to a file, or to stdout or stderr
    #[arg(long = "testOverviewLogFileName", value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = TESTLIB_HEADING)]
    overview: Option<PathBuf>,
}

impl ContestVerb for Validate {
    fn run<P: FullContest>(&self, _: P) -> Result<ExitCode, Failure> {
        let (valid, invalid) = if self.kattis {
            (KATTIS_ACCEPTED, KATTIS_REJECTED)
        } else {
            (0, TESTLIB_FAILED)
        };
        if let Some(path) = &self.overview {
            output::refuse_overwriting(path, [self.input.file.as_path()])?;
        }
        let mut source = Source::open(&self.input.file, P::PROMPT)?;
        // On Windows, testlib's validators want CRLF, so the tests of Polygon's packages have it.
        if cfg!(windows) && !self.kattis {
            source = source.through(CrlfAsLf::new);
        }
        match validate::<P>(source) {
            Ok((cases, overview)) => {
                if let Some(path) = &self.overview {
                    write_overview(path, &overview.to_string())?;
                }
                console::line(format_args!("valid: {}", Counted(cases, "case")));
                Ok(valid.into())
            }
            Err(Failure::Input(reason)) => {
                console::line(format_args!("invalid: {reason}"));
                Ok(invalid.into())
            }
            Err(failure) => Err(failure),
        }
    }
}

fn write_overview(path: &Path, overview: &str) -> Result<(), Failure> {
    match path.to_str() {
        Some("stdout") => output::print(overview)?,
        Some("stderr") => overview.lines().for_each(console::line),
        _ => output::save(path, overview)?,
    }
    Ok(())
}
