//! `tripuz stress`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{ValueHint, value_parser};

use super::options::seed_or_fresh;
use crate::dispatch::{Choice, FullPuzzle, Verb};
use crate::failure::Failure;
use crate::kit::coverage::Coverage;
use crate::kit::finding::{Finding, Trial};
use crate::kit::generator::Generator;
use crate::kit::program::{Halt, Limits, MEGABYTE, Program};
use crate::kit::schedule::Schedule;
use crate::kit::stress::is_input;
use crate::output::Overwrite;
use crate::{console, escaped, output};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

const EXAMPLES: &str = "\
Examples:
  tripuz stress aqua -- ./mine                      test a compiled program
  tripuz stress treasure -- python3 mine.py         test a script
  tripuz stress sliding --shortest -- ./mine        test an 8-puzzle solver
  tripuz stress aqua --generator ./gen -- ./mine    take the inputs from your own program";

/// Find a small input on which somebody's program is wrong
#[derive(clap::Args)]
#[command(
    before_help = EXAMPLES,
    after_help = "Exit codes: 0 no fault found, 1 a fault found, 2 bad usage, 3 the program cannot be started, or the generator fails."
)]
pub struct Stress {
    #[command(flatten)]
    pub puzzle: Choice,

    /// Fixes the inputs [default: a fresh one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Take the inputs from this program, which gets a seed as its last argument
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    generator: Option<String>,

    /// Stop after N inputs [default: 200 of up to 100 cases; for sliding and treasure 1500 of one]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    runs: Option<u64>,

    /// Stop after this long; shrinking may take as long again [default: 10, or no limit with --runs]
    #[arg(long = "seconds", value_name = "SECONDS", value_parser = seconds)]
    testing_time: Option<Duration>,

    /// The CPU time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,

    /// The memory that one run may use [default: no limit]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 30))]
    memory_limit: Option<u64>,

    /// The bytes that one run may write to each of its outputs
    #[arg(long, value_name = "BYTES", default_value_t = 1 << 20, value_parser = value_parser!(u64).range(1..=1 << 30))]
    output_limit: u64,

    /// Write the failing input there
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,

    /// The program and its arguments; no shell reads them
    #[arg(last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a positive number of seconds")
}

impl Verb for Stress {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        if let Some(path) = &self.save {
            let files = self.command.iter().filter(|&word| word != "-");
            output::refuse_overwriting(path, files.map(Path::new))?;
            let kind = format!("a valid {} input", P::NAME);
            let is_valid = |file| is_input(&puzzle, file);
            self.overwrite.allow(path, &kind, is_valid)?;
        }
        let limits = Limits {
            cpu_time: self.time_limit,
            memory: self.memory_limit.map(|megabytes| megabytes * MEGABYTE),
            output: self.output_limit,
        };
        let program = Program::new(self.command.clone(), limits)?;
        let mut finding = None;
        let searched = self.search(&puzzle, &program, &mut finding);
        match (finding, searched) {
            (Some(mut finding), searched) => {
                let shrunk = searched.and_then(|_| finding.shrink(&program, self.time()));
                if let Err(Halt::Failed(failure)) = shrunk {
                    console::error(failure);
                }
                self.deliver(&finding);
                Ok(ExitCode::FAILURE)
            }
            (None, Ok(coverage)) => {
                output::print(&coverage.to_string()).map(|()| ExitCode::SUCCESS)
            }
            (None, Err(Halt::Failed(failure))) => Err(failure),
            (None, Err(Halt::Signal(signal))) => {
                // Dying of the signal tells a calling shell to stop its script too.
                let _ = signal_hook::low_level::emulate_default_handler(signal);
                Err(Failure::Io("interrupted".into()))
            }
        }
    }
}

impl Stress {
    /// Tests the program until it fails. A fault is left in `finding`, so that it outlives an error.
    fn search<P: FullPuzzle>(
        &self,
        puzzle: &P,
        program: &Program,
        finding: &mut Option<Finding<P>>,
    ) -> Result<Coverage, Halt> {
        let generator = self.generator.as_deref().map(Generator::new).transpose()?;
        let seed = seed_or_fresh(self.seed);
        let solver = self.puzzle.solver(None);
        let mut schedule = Schedule::new(
            puzzle.clone(),
            generator.as_ref(),
            solver.clone(),
            seed,
            self.runs,
            self.time(),
        );
        let (bar, mut coverage) = (console::bar("testing", 1000), Coverage::default());
        while let Some(mut batch) = schedule.next_batch()? {
            bar.set_position((schedule.progress() * 1000.0) as u64);
            if batch.is_early && finding.is_some() {
                continue;
            }
            // A right program must have room for its answers, with CRLF too.
            let answers = |cases: &[P::Case]| match P::HAS_JUDGE {
                true => puzzle
                    .answers(cases, &solver)
                    .map(Some)
                    .map_err(Failure::from),
                false => Ok(None),
            };
            let mut right = answers(&batch.cases)?;
            while batch.cases.len() > 1
                && 2 * right.as_ref().map_or(0, String::len) as u64 > self.output_limit
            {
                batch.cases.truncate(batch.cases.len() / 2);
                right = answers(&batch.cases)?;
            }
            match Trial::run(puzzle, &solver, program, &batch.cases)? {
                Trial::Passed(run) => {
                    coverage.add::<P>(&batch.cases, run.usage);
                    if let Some(right) = &right {
                        coverage.compare_spacing(&run.stdout, right);
                    }
                }
                Trial::Failed(found) => {
                    let found = finding.insert(found);
                    self.save_early(found);
                    if let Some(seed) = schedule.generator_seed() {
                        console::note(format_args!(
                            "the fault showed on the generator's input for the seed {seed}"
                        ));
                    }
                    // A large wrong answer shrinks badly, and a time-out slowly, so the small sizes
                    // still get their turn.
                    if !batch.is_early || found.is_crash() {
                        break;
                    }
                    bar.set_message("found a fault; looking for a smaller one");
                }
            }
        }
        let (done, planned) = schedule.runs();
        if finding.is_none() && done < planned {
            console::warning(format_args!(
                "time ran out after {done} of {planned} runs; a larger --seconds tests more"
            ));
        }
        Ok(coverage)
    }

    /// The time for testing, and again for shrinking.
    fn time(&self) -> Duration {
        let default = self.runs.map_or(DEFAULT_TIME, |_| Duration::MAX);
        self.testing_time.unwrap_or(default)
    }

    /// Saves the input before it is shrunk, in case this process is killed.
    fn save_early<P: FullPuzzle>(&self, finding: &Finding<P>) {
        if let Some(path) = self
            .save
            .as_deref()
            .filter(|path| output::is_rewritable(path))
        {
            // A failure is reported when the input is saved again.
            let _ = output::save(path, finding.input());
        }
    }

    /// Saves the input, and prints the report. A failure of either does not stop the other.
    fn deliver<P: FullPuzzle>(&self, finding: &Finding<P>) {
        let saved = match &self.save {
            Some(path) => output::save(path, finding.input()),
            None if finding.is_too_long_to_show() => save_as_temporary(&finding.input()),
            None => Ok(()),
        };
        let printed = finding.report().and_then(|report| output::print(&report));
        for failure in [saved, printed].into_iter().filter_map(Result::err) {
            if !matches!(failure, Failure::ClosedPipe) {
                console::error(failure);
            }
        }
    }
}

fn save_as_temporary(input: &str) -> Result<(), Failure> {
    let file = tempfile::Builder::new()
        .prefix("tripuz-")
        .suffix(".in")
        .tempfile();
    let (_, path) = file
        .and_then(|file| Ok(file.keep()?))
        .map_err(|error| Failure::io("keep the input in the temporary folder", &error))?;
    output::save(&path, input)?;
    console::note(format_args!(
        "the input is too long to show; all of it is in {}",
        escaped::path(&path)
    ));
    Ok(())
}
