//! Whether somebody's output is right.

use tripuz_puzzles::Solver;

use super::answers::{Fault, Words};
use super::verdict::Verdict;
use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::puzzle::CommandPuzzle;

/// A puzzle whose answers can be checked.
pub trait Check: CommandPuzzle {
    /// Reads the answer to a numbered case, and compares it with the true one.
    fn check(
        &self,
        number: u64,
        case: &Self::Case,
        words: &mut Words,
        solver: &Solver,
    ) -> Result<(), Fault>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub verdict: Verdict,
    /// The case, unless the fault comes after the last.
    pub case: Option<u64>,
    pub reason: String,
}

impl std::fmt::Display for Rejection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self.verdict {
            Verdict::WrongFormat => "wrong format",
            _ => "wrong answer",
        })?;
        match self.case {
            Some(case) => write!(f, " in case {case}: {}", self.reason),
            None => write!(f, " after the last case: {}", self.reason),
        }
    }
}

/// One output, and the worst that has been found in it.
struct CheckedOutput {
    words: Words,
    rejection: Option<Rejection>,
}

impl CheckedOutput {
    /// Runs `test`, and gives what it found.
    fn apply(
        &mut self,
        case: Option<u64>,
        test: impl FnOnce(&mut Words) -> Result<(), Fault>,
    ) -> Result<Option<Rejection>, Failure> {
        let (verdict, reason) = match test(&mut self.words) {
            Ok(()) => return Ok(None),
            Err(Fault::Failed(failure)) => return Err(failure),
            Err(Fault::Answer(reason)) => (Verdict::WrongAnswer, reason),
            Err(Fault::Format(reason)) => (Verdict::WrongFormat, reason),
        };
        let found = Rejection {
            verdict,
            case,
            reason,
        };
        if Some(verdict) > self.worst() {
            self.rejection = Some(found.clone());
        }
        Ok(Some(found))
    }

    fn worst(&self) -> Option<Verdict> {
        self.rejection.as_ref().map(|rejection| rejection.verdict)
    }

    /// After a format error, the rest may be out of step.
    fn is_readable(&self) -> bool {
        self.worst() != Some(Verdict::WrongFormat)
    }
}

/// Hears a case's number, and what is wrong with its answer.
pub type Marker<'a> = &'a mut dyn FnMut(u64, Option<Rejection>) -> Result<(), Failure>;

/// The number of cases, and what is wrong with each of the outputs. The input is read once.
///
/// A `marker` hears of every case of the first output, which after a format error is read on from
/// its next line.
pub fn outputs<P: Check>(
    puzzle: &P,
    solver: &Solver,
    mut input: Input<P::Case>,
    outputs: impl IntoIterator<Item = Source>,
    mut marker: Option<Marker>,
) -> Result<(u64, Vec<Option<Rejection>>), Failure> {
    let unchecked = |source| CheckedOutput {
        words: Words::new(source),
        rejection: None,
    };
    let mut outputs: Vec<_> = outputs.into_iter().map(unchecked).collect();
    let mut next = input.case()?;
    while let Some((number, case)) = next {
        next = input.case()?;
        for (index, output) in outputs.iter_mut().enumerate() {
            let marker = marker.as_mut().filter(|_| index == 0);
            if marker.is_none() && !output.is_readable() {
                continue;
            }
            if number == 1 && next.is_none() {
                output.words.expect_one_answer();
            }
            let found = output.apply(Some(number), |words| {
                puzzle.check(number, &case, words, solver)
            })?;
            if let Some(marker) = marker {
                if found
                    .as_ref()
                    .is_some_and(|found| found.verdict == Verdict::WrongFormat)
                {
                    output.words.skip_line()?;
                }
                marker(number, found)?;
            }
        }
    }
    for output in outputs.iter_mut().filter(|output| output.is_readable()) {
        output.apply(None, Words::end)?;
    }
    Ok((
        input.count(),
        outputs.into_iter().map(|output| output.rejection).collect(),
    ))
}

/// The two texts that a yes-or-no puzzle's formatter can write, yes first.
pub fn yes_and_no(
    write: impl Fn(&mut String, bool) -> std::fmt::Result,
) -> Result<[String; 2], Failure> {
    let (mut yes, mut no) = (String::new(), String::new());
    write(&mut yes, true)?;
    write(&mut no, false)?;
    Ok([yes, no])
}
