//! An input on which somebody's program goes wrong.

use std::fmt::Write;
use std::io::Cursor;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use tripuz_puzzles::Solver;

use super::check;
use super::program::{Ending, Halt, Program, Run};
use super::shrink::{FEW_CASES, shrink};
use super::stress::{Stress, describe};
use crate::failure::Failure;
use crate::input::Source;
use crate::sketch::Sketch;
use crate::{console, escaped};

/// How many more times the program is run on the shrunk input, to see that it always fails.
const REPEATS: usize = 8;

/// The report shows an input in full up to this many lines, and this many of an output.
const INPUT_LINES: usize = 500;
const OUTPUT_LINES: usize = 20;

/// The result of one run.
pub enum Trial<P: Stress> {
    Passed(Run),
    Failed(Finding<P>),
}

/// What shrinking found out about a fault.
#[derive(Clone, Copy)]
enum Conclusion {
    /// Shrinking has not ended by itself.
    Interrupted,
    OutOfTime,
    /// The program passed the same input on another run.
    Flaky,
    /// No smaller input that was tried fails, and this one fails every time.
    Minimal,
}

pub struct Finding<P: Stress> {
    puzzle: P,
    solver: Solver,
    cases: Vec<P::Case>,
    run: Run,
    reason: String,
    conclusion: Conclusion,
}

impl<P: Stress> Trial<P> {
    /// Runs the program on those cases.
    pub fn run(
        puzzle: &P,
        solver: &Solver,
        program: &Program,
        cases: &[P::Case],
    ) -> Result<Self, Halt> {
        let run = program.run(P::test_input(cases))?;
        let reason = if let Ending::Finished = run.ending {
            let input = Source::new("the generated input", Cursor::new(P::test_input(cases)));
            let output = Source::new("the output", Cursor::new(run.stdout.clone()));
            let (_, rejections) =
                check::outputs(puzzle, solver, puzzle.read(input), [output], None)?;
            match &rejections[0] {
                Some(rejection) => rejection.to_string(),
                None => return Ok(Self::Passed(run)),
            }
        } else {
            run.ending.to_string()
        };
        Ok(Self::Failed(Finding {
            puzzle: puzzle.clone(),
            solver: solver.clone(),
            cases: cases.into(),
            run,
            reason,
            conclusion: Conclusion::Interrupted,
        }))
    }
}

impl<P: Stress> Finding<P> {
    pub fn is_crash(&self) -> bool {
        matches!(self.run.ending, Ending::Crashed(_))
    }

    /// Makes the input smaller for as long as the program ends in the same way. After an error,
    /// `self` is the smallest so far.
    pub fn shrink(&mut self, program: &Program, allowed: Duration) -> Result<(), Halt> {
        let (status, start, puzzle) = (console::status(), Instant::now(), self.puzzle.clone());
        let solver = self.solver.clone();
        let smaller = |case: &P::Case| puzzle.smaller(case, &solver);
        // An error of `None` means that the time is up.
        let ended = shrink(self.cases.clone(), smaller, |cases| {
            if start.elapsed() > allowed {
                return Err(None);
            }
            let input = describe::<P>(&self.cases);
            status.set_message(format!("found a fault; shrinking its {input}"));
            Ok(match Trial::run(&puzzle, &self.solver, program, cases)? {
                Trial::Failed(smaller)
                    if discriminant(&smaller.run.ending) == discriminant(&self.run.ending) =>
                {
                    *self = smaller;
                    true
                }
                _ => false,
            })
        });
        self.conclusion = match ended {
            Ok(()) => self.repeat(program)?,
            Err(None) => Conclusion::OutOfTime,
            Err(Some(halt)) => return Err(halt),
        };
        Ok(())
    }

    fn repeat(&self, program: &Program) -> Result<Conclusion, Halt> {
        // A time-out is slow to repeat, and near the limit it is expected to come and go.
        if !matches!(self.run.ending, Ending::CpuLimit(_) | Ending::WallLimit(_)) {
            for _ in 0..REPEATS {
                if let Trial::Passed(_) =
                    Trial::run(&self.puzzle, &self.solver, program, &self.cases)?
                {
                    return Ok(Conclusion::Flaky);
                }
            }
        }
        Ok(Conclusion::Minimal)
    }

    pub fn input(&self) -> String {
        P::test_input(&self.cases)
    }

    /// Whether [`Self::report`] shows only the start of the input.
    pub fn is_too_long_to_show(&self) -> bool {
        self.input().lines().count() > INPUT_LINES
    }

    /// The input, both answers and the reason.
    pub fn report(&self) -> Result<String, Failure> {
        let right = self.puzzle.answers(&self.cases, &self.solver)?;
        let mut report = String::new();
        let input_lines = if self.is_too_long_to_show() {
            OUTPUT_LINES
        } else {
            INPUT_LINES
        };
        for (heading, text, lines) in [
            ("Input", self.input().as_bytes(), input_lines),
            ("Right answer", right.as_bytes(), OUTPUT_LINES),
            ("Your answer", &self.run.stdout[..], OUTPUT_LINES),
        ] {
            writeln!(report, "{heading}:\n{}", excerpt(text, lines))?;
        }
        if !self.run.stderr.is_empty() {
            let errors = excerpt(&self.run.stderr, OUTPUT_LINES);
            writeln!(report, "Your standard error:\n{errors}")?;
        }
        writeln!(report, "Reason: {}", self.reason)?;
        if let Some(advice) = self.advice() {
            writeln!(report, "{advice}")?;
        }
        if P::Frame::ILLUSTRATES {
            let drawing = P::frame(&self.cases[0]).sketch(1);
            write!(report, "\nThe {}:\n{drawing}", P::CASE_NOUN)?;
        }
        Ok(report)
    }

    fn advice(&self) -> Option<String> {
        let within_limits = matches!(self.run.ending, Ending::Finished | Ending::Crashed(_));
        Some(match (self.conclusion, self.cases.len()) {
            (Conclusion::Interrupted, _) => "Shrinking was interrupted, so a smaller input may fail too.".into(),
            (Conclusion::OutOfTime, _) => "Shrinking ran out of time; a larger --seconds may give a smaller input.".into(),
            (Conclusion::Flaky, _) => {
                "The program fails only on some runs of this same input. Does it read uninitialised memory, or depend on chance or timing?".into()
            }
            (Conclusion::Minimal, 1) => return None,
            (Conclusion::Minimal, ..=FEW_CASES) if within_limits => {
                "The fault needs several cases in one input. Is something not reset between them?".into()
            }
            (Conclusion::Minimal, count) => format!("The fault shows with {count} cases in one input, and not with fewer."),
        })
    }
}

/// The first lines of a text, with nothing in them that could act on a terminal.
fn excerpt(bytes: &[u8], most_lines: usize) -> String {
    const WIDTH: usize = 200;
    let text = String::from_utf8_lossy(bytes);
    let mut shown = String::new();
    for line in text.lines().take(most_lines) {
        let start: String = line.chars().take(WIDTH).collect();
        let more = if start.len() < line.len() { "…" } else { "" };
        shown += &format!("{}{more}\n", escaped::text(&start));
    }
    match text.lines().count() {
        0 => "(nothing)\n".into(),
        lines if lines <= most_lines => shown,
        _ => shown + "…\n",
    }
}
