//! `tripuz check`

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Command, ValueHint};
use serde_json::json;
use tripuz_puzzles::Solver;
use tripuz_puzzles::words::Counted;

use super::options::TestGroup;
use crate::dispatch::{Choice, FullPuzzle, Verb};
use crate::failure::Failure;
use crate::input::Source;
use crate::kit::check::{self, Marker, Rejection};
use crate::kit::verdict::Verdict;
use crate::output::Overwrite;
use crate::{console, escaped, output};

const USAGE: &str = "\
tripuz check <PUZZLE> <INPUT> <OUTPUT> [ANSWER [REPORT [-appes]]]
       tripuz check <PUZZLE> --kattis <INPUT> <ANSWER> <FEEDBACK_DIR> [FLAGS]... < OUTPUT";

const EXIT_CODES: &str = "\
Exit codes: 0 right, 1 wrong answer, 2 wrong format, 3 cannot judge (bad usage, bad input, or a wrong ANSWER).
With --kattis: 42 right, 43 wrong, 3 cannot judge.";

const EXAMPLES: &str = "\
Example:
  tripuz check aqua input.txt output.txt    the first wrong answer, and why";

/// Say whether somebody's output is right, and if not, why
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, override_usage = USAGE, after_help = EXIT_CODES)]
pub struct Check {
    #[command(flatten)]
    pub puzzle: Choice,

    /// The files, in one of the two orders above; - is standard input
    #[arg(required = true, value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,

    /// Follow the conventions of problemtools and DOMjudge, not testlib's
    #[arg(long)]
    kattis: bool,

    /// Print one JSON object for every case, and add the score to the verdict
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    overwrite: Overwrite,

    #[command(flatten)]
    test_group: TestGroup,

    /// Write REPORT as XML. Users write it as -appes: see `adapt_arguments`
    #[arg(long, hide = true, conflicts_with = "kattis")]
    appes: bool,
}

/// Rewrites what the judges pass to a checker and clap cannot read: testlib's `-appes`, which is a
/// word with one dash, and Kattis's FLAGS, which may look like options and mean nothing here.
pub fn adapt_arguments(arguments: &mut Vec<OsString>) {
    if !arguments.iter().any(|word| word == "--kattis") {
        let appes = arguments
            .iter_mut()
            .filter(|word| *word == "-appes" || *word == "-APPES");
        return appes.for_each(|word| *word = "--appes".into());
    }
    let command = Check::augment_args(Command::new("check"));
    let is_ours = |word: &str| {
        let name = word
            .split('=')
            .next()
            .and_then(|word| word.strip_prefix("--"));
        name.is_some()
            && command
                .get_arguments()
                .any(|option| option.get_long() == name)
    };
    // FLAGS come after `tripuz check PUZZLE INPUT ANSWER FEEDBACK_DIR`.
    let mut words_before_flags: u8 = 6;
    arguments.retain(|word| {
        let word = word.to_string_lossy();
        if word == "-" || !word.starts_with('-') {
            words_before_flags = words_before_flags.saturating_sub(1);
            return true;
        }
        words_before_flags > 0 || is_ours(&word)
    });
}

struct Files<'a> {
    input: &'a Path,
    output: &'a Path,
    /// The jury's own output.
    answer: Option<&'a Path>,
    report: Option<PathBuf>,
}

impl Files<'_> {
    /// The files that are read.
    fn read(&self) -> impl Iterator<Item = &Path> {
        [self.input, self.output].into_iter().chain(self.answer)
    }
}

impl Check {
    fn files(&self) -> Result<Files<'_>, Failure> {
        let stdin = Path::new("-");
        let files = match (self.kattis, &self.files[..]) {
            (true, [input, answer, feedback, ..]) => Files {
                input,
                output: stdin,
                answer: Some(answer),
                report: Some(feedback.join("judgemessage.txt")),
            },
            (false, [input, output, rest @ ..]) if rest.len() <= 2 => Files {
                input,
                output,
                answer: rest.first().map(PathBuf::as_path),
                report: rest.get(1).cloned(),
            },
            _ => {
                return Err(Failure::Usage(format!(
                    "wrong number of files\nUsage: {USAGE}"
                )));
            }
        };
        if files.read().filter(|&file| file == stdin).count() > 1 {
            return Err(Failure::Usage(
                "only one of the files can be standard input".into(),
            ));
        }
        if self.appes && files.report.is_none() {
            return Err(Failure::Usage(
                "-appes needs ANSWER and REPORT before it".into(),
            ));
        }
        if let Some(report) = &files.report {
            output::refuse_overwriting(report, files.read())?;
            // A file called `judgemessage.txt` is a report, whichever checker wrote it.
            let is_report = |file| self.kattis || Verdict::is_report(&output::start_of(file));
            self.overwrite
                .allow(report, "an earlier REPORT", is_report)?;
        }
        Ok(files)
    }
}

/// The verdict on the output, and the reason. A fault of the jury's is an error.
fn examine<P: FullPuzzle>(
    puzzle: &P,
    solver: &Solver,
    files: &Files,
    json: bool,
) -> Result<(Verdict, String), Failure> {
    let open = |path| Source::open(path, "the answers");
    let input = puzzle.read(Source::open(files.input, P::PROMPT)?);
    // As in testlib, a missing output is the contestant's fault. The jury's files are still checked.
    let is_missing =
        files.output != Path::new("-") && matches!(files.output.try_exists(), Ok(false));
    let mut outputs = vec![match is_missing {
        true => Source::new("the output", io::empty()),
        false => open(files.output)?,
    }];
    outputs.extend(files.answer.map(open).transpose()?);
    let mut right = 0;
    let print: Marker = &mut |case, found: Option<Rejection>| {
        let (ok, reason) = (found.is_none(), found.map(|found| found.reason));
        right += u64::from(ok);
        match output::print(&output::json_line(
            &json!({"case": case, "ok": ok, "reason": reason}),
        )) {
            // The verdict is still due, in the exit code.
            Err(Failure::ClosedPipe) => Ok(()),
            printed => printed,
        }
    };
    let (cases, rejections) =
        check::outputs(puzzle, solver, input, outputs, json.then_some(print))?;
    let (verdict, mut reason) = match &rejections[..] {
        [_, Some(jury)] => return Err(Failure::Input(format!("the jury's answer has a {jury}"))),
        _ if is_missing => (
            Verdict::WrongFormat,
            format!(
                "wrong format: there is no output file {}",
                escaped::path(files.output)
            ),
        ),
        [Some(rejection), ..] => (rejection.verdict, rejection.to_string()),
        _ => (
            Verdict::Accepted,
            format!("ok: {} right", Counted(cases, "answer")),
        ),
    };
    if json {
        reason += &format!("\nscore: {right} of {cases} right");
    }
    Ok((verdict, reason))
}

impl Verb for Check {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        let files = self.files()?;
        let (verdict, reason) = examine(&puzzle, &self.puzzle.solver(None), &files, self.json)
            .unwrap_or_else(|failure| (Verdict::CannotJudge, format!("cannot judge: {failure}")));
        console::line(&reason);
        if let Some(report) = &files.report {
            let text = if self.appes {
                verdict.xml(&reason)
            } else {
                reason + "\n"
            };
            output::save(report, &text)?;
        }
        Ok(ExitCode::from(if self.kattis {
            verdict.kattis_code()
        } else {
            verdict.testlib_code()
        }))
    }
}
