//! `tripuz validate`

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ValueHint, value_parser};
use tripuz_puzzles::words::Counted;

use super::options::{InputFile, TESTLIB_HEADING, TestGroup};
use crate::dispatch::{Choice, ContestVerb, FullContest};
use crate::failure::Failure;
use crate::input::Source;
use crate::kit::validate::{CrlfAsLf, Overview, is_valid, validate};
use crate::kit::verdict::{KATTIS_ACCEPTED, KATTIS_REJECTED, TESTLIB_FAILED};
use crate::output::Overwrite;
use crate::{console, output};

/// Starts testlib's markup, which is the test with `!cK;` before case K.
const MARKUP_HEADER: &[u8; 4] = b"MU\xf3\x01";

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
    overwrite: Overwrite,

    #[command(flatten)]
    test_group: TestGroup,

    /// Write which limits a valid test reaches to a file, or to stdout or stderr
    #[arg(long = "testOverviewLogFileName", value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = TESTLIB_HEADING)]
    overview: Option<PathBuf>,

    /// Write a valid test with a mark before each case, likewise
    #[arg(long = "testMarkupFileName", value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = TESTLIB_HEADING)]
    markup: Option<PathBuf>,

    /// Write case K of a valid test
    #[arg(long = "testCase", value_name = "K", value_parser = value_parser!(u64).range(1..), help_heading = TESTLIB_HEADING)]
    case: Option<u64>,

    /// Where that case goes
    #[arg(long = "testCaseFileName", value_name = "FILE", default_value = "stdout", value_hint = ValueHint::FilePath, help_heading = TESTLIB_HEADING)]
    case_file: PathBuf,
}

impl ContestVerb for Validate {
    fn run<P: FullContest>(&self, _: P) -> Result<ExitCode, Failure> {
        let (valid, invalid) = if self.kattis {
            (KATTIS_ACCEPTED, KATTIS_REJECTED)
        } else {
            (0, TESTLIB_FAILED)
        };
        self.check_outputs::<P>()?;
        let mut source = Source::open(&self.input.file, P::PROMPT)?;
        // On Windows, testlib's validators want CRLF, so the tests of Polygon's packages have it.
        if cfg!(windows) && !self.kattis {
            source = source.through(CrlfAsLf::new);
        }
        let (mut marked, mut chosen) = (String::new(), String::new());
        // A valid test has only one form, so writing a case gives its bytes back.
        let validated = validate::<P>(source, |number, case| {
            if self.markup.is_some() {
                let _ =
                    write!(marked, "!c{number};").and_then(|()| P::write_case(case, &mut marked));
            }
            if self.case == Some(number) {
                let _ = P::write_case(case, &mut chosen);
            }
        });
        match validated {
            Ok((cases, overview)) => {
                if let Some(path) = &self.overview {
                    deliver(path, overview.to_string().as_bytes())?;
                }
                if let Some(path) = &self.markup {
                    let test = P::heading(cases) + &marked;
                    deliver(path, &[MARKUP_HEADER, test.as_bytes()].concat())?;
                }
                // As in testlib, a case that is not there is no error.
                if !chosen.is_empty() {
                    deliver(&self.case_file, chosen.as_bytes())?;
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

impl Validate {
    fn check_outputs<P: FullContest>(&self) -> Result<(), Failure> {
        let check = |path: Option<&PathBuf>, kind, is_earlier_output: fn(File) -> bool| {
            let is_file = |path: &&PathBuf| !matches!(path.to_str(), Some("stdout" | "stderr"));
            path.filter(is_file).map_or(Ok(()), |path| {
                output::refuse_overwriting(path, [self.input.file.as_path()])?;
                self.overwrite.allow(path, kind, is_earlier_output)
            })
        };
        check(self.overview.as_ref(), "an overview log", |file| {
            Overview::is_log(&output::start_of(file))
        })?;
        check(self.markup.as_ref(), "a test's markup", |mut file| {
            let mut start = [0; MARKUP_HEADER.len()];
            file.read_exact(&mut start).is_ok() && start == *MARKUP_HEADER
        })?;
        check(self.case.and(Some(&self.case_file)), "one case", |file| {
            is_valid::<P>(Cursor::new(P::heading(1)).chain(file))
        })
    }
}

/// Writes to a file that is named as in testlib.
fn deliver(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    match path.to_str() {
        Some("stdout") => output::print_bytes(bytes),
        Some("stderr") => io::stderr().write_all(bytes).map_err(Failure::output),
        _ => output::save(path, bytes),
    }
}
