//! `tripuz gen`

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ValueHint, value_parser};
use tripuz_puzzles::words::Counted;
use tripuz_puzzles::{Random, Solver};

use super::options::seed_or_fresh;
use crate::dispatch::{Choice, FullPuzzle, Verb};
use crate::failure::Failure;
use crate::kit::test_set::TestSet;
use crate::output::Overwrite;
use crate::{console, escaped, output};

/// The default number of cases in an input, and of files in a folder.
const DEFAULT_COUNT: u64 = 10;

/// `--distinct` gives up after so many repeats in a row, and so many more for each case that it has.
const REPEATS: usize = 100;
const REPEATS_A_CASE: usize = 20;

const EXAMPLES: &str = "\
Examples:
  tripuz gen fifteen --cases 3 --moves 30       three boards, each 30 moves from the goal
  tripuz gen treasure --cases 20 --out-dir t    t/01.in, t/01.ans and so on";

const DEFAULTS: &str = "\
By default the cases are a mix of kinds and sizes, but sliding boards with --moves are 4x4.";

/// Write test input
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, after_help = DEFAULTS)]
pub struct Gen {
    #[command(flatten)]
    pub puzzle: Choice,

    /// The same seed and options give the same bytes [default: a fresh one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The cases in each input; for treasure, whose input is one maze, the files [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    cases: Option<u64>,

    /// Write no case twice, in all the inputs
    #[arg(long)]
    distinct: bool,

    /// Write a numbered set of .in and .ans files there
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out_dir: Option<PathBuf>,

    /// The inputs in that set [default: 10]
    #[arg(long, value_name = "N", requires = "out_dir", value_parser = value_parser!(u64).range(1..=1_000_000))]
    files: Option<u64>,

    /// Number them on from the tests that are there, and replace none
    #[arg(long, requires = "out_dir")]
    append: bool,

    #[command(flatten)]
    overwrite: Overwrite,
}

impl Gen {
    /// The number of inputs, and of cases in each.
    fn amounts<P: FullPuzzle>(&self) -> Result<(u64, u64), Failure> {
        let files = |given: Option<u64>| {
            if self.out_dir.is_some() {
                given.unwrap_or(DEFAULT_COUNT)
            } else {
                1
            }
        };
        let refuse = |why: &str| Err(Failure::Usage(why.into()));
        match (P::MAX_COUNT, self.cases) {
            (Some(most), Some(cases)) if cases > most => {
                refuse(&format!("the problem allows {most} cases in an input"))
            }
            (Some(_), cases) => Ok((files(self.files), cases.unwrap_or(DEFAULT_COUNT))),
            (None, Some(2..)) if self.out_dir.is_none() || self.files.is_some() => {
                refuse(&format!(
                    "a {} input is one {}; for several, give --out-dir and one of --cases and --files",
                    P::NAME,
                    P::CASE_NOUN
                ))
            }
            (None, cases) => Ok((files(self.files.or(cases)), 1)),
        }
    }
}

impl Verb for Gen {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        let (files, cases) = self.amounts::<P>()?;
        let (seed, solver) = (seed_or_fresh(self.seed), self.puzzle.solver(None));
        let generator = |task, files| Generator {
            puzzle: puzzle.clone(),
            random: Random::new(seed),
            solver: solver.clone(),
            bar: console::bar(task, files * cases),
            with_answers: self.out_dir.is_some(),
            seen: self.distinct.then(HashSet::new),
        };
        let Some(folder) = &self.out_dir else {
            generator("generating", 1).input(cases, |input, _| output::print(input))?;
            return Ok(ExitCode::SUCCESS);
        };
        let mut tests = TestSet::open(folder)?;
        let (last, digits) = tests
            .last_number()
            .filter(|_| self.append)
            .unwrap_or((0, files.to_string().len().max(2)));
        let names = (last + 1..=last + files).map(|number| format!("{number:0digits$}"));
        let names: Vec<_> = names.collect();
        // The seed gives the same tests twice, so none is written until all are known to be harmless.
        let force = self.overwrite.force;
        if !force && let Some(last) = names.iter().rposition(|name| tests.has(name)) {
            let mut generator = generator("comparing with the tests there", last as u64 + 1);
            for name in &names[..=last] {
                tests.compare(name, |sink| generator.input(cases, sink))?;
            }
        }
        let mut generator = generator("generating", files);
        for name in &names {
            tests.write(name, force, |sink| generator.input(cases, sink))?;
        }
        drop(generator);
        if !self.append {
            tests.warn_of_older_tests();
        }
        console::note(format_args!(
            "wrote {} to {}",
            Counted(files, "test"),
            escaped::path(folder)
        ));
        Ok(ExitCode::SUCCESS)
    }
}

struct Generator<P> {
    puzzle: P,
    random: Random,
    solver: Solver,
    bar: indicatif::ProgressBar,
    /// Answers can cost far more than cases, so they are left empty unless they are wanted.
    with_answers: bool,
    /// The text of each case so far, if none may come twice.
    seen: Option<HashSet<String>>,
}

impl<P: FullPuzzle> Generator<P> {
    fn case(&mut self) -> Result<P::Case, Failure> {
        let found = self.seen.as_ref().map_or(0, HashSet::len);
        for _ in 0..REPEATS + REPEATS_A_CASE * found {
            let case = self.puzzle.generate(&mut self.random, &self.solver)?;
            let is_new = |seen: &mut HashSet<_>| seen.insert(P::input(std::slice::from_ref(&case)));
            if self.seen.as_mut().is_none_or(is_new) {
                return Ok(case);
            }
        }
        let found = Counted(found, P::CASE_NOUN);
        Err(Failure::Input(format!(
            "--distinct found only {found} with these options; there may be no more"
        )))
    }

    /// Hands over one input and its answers, in blocks, so that memory does not grow with it.
    fn input(
        &mut self,
        cases: u64,
        mut take: impl FnMut(&str, &str) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (mut input, mut answers) = (P::heading(cases), String::new());
        for number in 1..=cases {
            let case = self.case()?;
            P::write_case(&case, &mut input)?;
            if self.with_answers {
                self.puzzle
                    .answer(number, &case, &self.solver, &mut answers)?;
            }
            self.bar.inc(1);
            if input.len() >= 64 << 10 || number == cases {
                take(&input, &answers)?;
                input.clear();
                answers.clear();
            }
        }
        Ok(())
    }
}
