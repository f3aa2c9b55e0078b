//! A problem package in the legacy version of the Kattis format.
//!
//! Its programs are the Rust files of `standalone/`, so a judge's machine needs only `rustc`.

use std::fmt::Debug;
use std::path::Path;
use std::str::FromStr;

use tripuz_puzzles::{GenOptions, Generate, Random, Solver};
use uuid::Uuid;

use super::test_set::TestSet;
use crate::failure::Failure;
use crate::{console, output};

/// The module that every input validator uses.
const STRICT: &str = include_str!("../../standalone/strict.rs");

/// DOMjudge builds a validator by itself only in a few languages, and Rust is not one of them.
const BUILD_SCRIPT: &str = "#!/bin/sh\nexec rustc --edition 2021 -O -o run main.rs\n";

/// A problem that can be written as a package.
pub trait Package: Generate {
    const TITLE: &'static str;

    /// In LaTeX.
    const STATEMENT: &'static str;

    /// The model solution.
    const SOLUTION: &'static str;

    const INPUT_VALIDATOR: &'static str;

    /// Only where an input has several right outputs. It may use the solution as a module.
    const OUTPUT_VALIDATOR: Option<&'static str> = None;

    /// In MB, if the problem states one.
    const MEMORY_LIMIT: Option<u32> = None;

    fn add_samples(tests: &mut Tests<Self>) -> Result<(), Failure>;

    fn add_secret_tests(tests: &mut Tests<Self>) -> Result<(), Failure>;
}

/// A folder of tests, numbered in the order in which they are added. The seed is fixed, so every
/// package of a release has the same tests.
pub struct Tests<P> {
    puzzle: P,
    set: TestSet,
    count: usize,
    random: Random,
    solver: Solver,
}

impl<P: Generate> Tests<P> {
    pub fn add(&mut self, name: &str, cases: &[P::Case]) -> Result<(), Failure> {
        self.count += 1;
        let (input, answers) = (P::input(cases), self.puzzle.answers(cases, &self.solver)?);
        let name = format!("{:02}-{name}", self.count);
        self.set.write(&name, |test| test.write(&input, &answers))
    }

    /// Adds a test of `count` cases that meet those options.
    pub fn add_generated(
        &mut self,
        name: &str,
        options: GenOptions,
        count: u64,
    ) -> Result<(), Failure> {
        let generator = self.puzzle.clone().with_gen_options(options)?;
        let cases = (0..count).map(|_| generator.generate(&mut self.random, &self.solver));
        let cases = cases.collect::<Result<Vec<_>, _>>()?;
        self.add(name, &cases)
    }

    /// Adds a test for each paragraph of `text`: a line with its name, and then one case. A
    /// paragraph that starts with `#` is a comment.
    pub fn add_listed(&mut self, text: &str) -> Result<(), Failure>
    where
        P::Case: FromStr<Err: Debug>,
    {
        let lines: Vec<_> = text.lines().collect();
        for paragraph in lines.split(|line| line.is_empty()) {
            if let [name, case @ ..] = paragraph
                && !name.starts_with('#')
            {
                let case = case.join("\n").parse().expect("a listed case is valid");
                self.add(name, &[case])?;
            }
        }
        Ok(())
    }
}

/// Writes the package into `folder`.
pub fn write<P: Package>(puzzle: &P, solver: &Solver, folder: &Path) -> Result<(), Failure> {
    let save = |path: &str, text: &str| {
        let path = folder.join(path);
        output::create_folder(path.parent().expect("the path is inside the folder"))?;
        output::save(&path, text)
    };
    let status = console::status();
    status.set_message("writing the tests");
    let tests = |path: &str| {
        TestSet::open(&folder.join(path)).map(|set| Tests {
            puzzle: puzzle.clone(),
            set,
            count: 0,
            random: Random::new(1),
            solver: solver.clone(),
        })
    };
    P::add_samples(&mut tests("data/sample")?)?;
    P::add_secret_tests(&mut tests("data/secret")?)?;
    drop(status);

    save("problem_statement/problem.en.tex", P::STATEMENT)?;
    save("submissions/accepted/model.rs", P::SOLUTION)?;
    save("input_validators/strict/main.rs", P::INPUT_VALIDATOR)?;
    save("input_validators/strict/strict.rs", STRICT)?;
    if let Some(validator) = P::OUTPUT_VALIDATOR {
        let inside = |name: &str| format!("output_validators/checker/{name}");
        save(&inside("main.rs"), validator)?;
        save(&inside(&format!("{}.rs", P::NAME)), P::SOLUTION)?;
        save(&inside("build"), BUILD_SCRIPT)?;
        output::make_executable(&folder.join(inside("build")))?;
    }
    // Last, so that no tool takes an interrupted package for a whole one.
    save("problem.yaml", &metadata::<P>())
}

fn metadata<P: Package>() -> String {
    let validation = match P::OUTPUT_VALIDATOR {
        Some(_) => "validation: custom",
        None => "validator_flags: case_sensitive",
    };
    let limits = P::MEMORY_LIMIT.map(|megabytes| format!("limits:\n  memory: {megabytes}\n"));
    format!(
        "problem_format_version: legacy\nname: {}\nuuid: {}\n{validation}\n{}",
        P::TITLE,
        Uuid::new_v4(),
        limits.unwrap_or_default()
    )
}
