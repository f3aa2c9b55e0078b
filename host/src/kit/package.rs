//! A problem package in the legacy version of the Kattis format.
//!
//! Its programs are the Rust files of `standalone/`, so a judge's machine needs only `rustc`.

use std::fmt::Debug;
use std::str::FromStr;

use tripuz_puzzles::{GenOptions, Generate, Random, Solver};
use uuid::Uuid;

use crate::failure::Failure;
use crate::output::Entry;

/// The module that every input validator uses.
const STRICT: &str = include_str!("../../standalone/strict.rs");

/// DOMjudge builds a validator by itself only in a few languages, and Rust is not one of them.
const BUILD_SCRIPT: &str = "#!/bin/sh\nexec rustc --edition 2021 -O -o run main.rs\n";

/// The time limit. Only Find the Treasure's is known from its contest, and the others need far less.
const SECONDS: u32 = 5;

/// The LaTeX that the statements use, and what stands for it in plain text.
const PLAIN_TEXT: [(&str, &str); 14] = [
    ("\\problemname{", ""),
    ("\\section*{", ""),
    ("\\texttt{", ""),
    ("\\begin{enumerate}\n", ""),
    ("\\end{enumerate}\n", ""),
    ("\\begin{itemize}\n", ""),
    ("\\end{itemize}\n", ""),
    ("\\item", "-"),
    ("\\times", "x"),
    ("\\le", "<="),
    ("\\,", ""),
    ("~", " "),
    ("$", ""),
    ("}", ""),
];

/// A problem that can be written as a package.
pub trait Package: Generate<Case: FromStr<Err: Debug>> {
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

    /// Single cases that defeat common mistakes, in the form that [`listed`] reads. They are among
    /// the secret tests, and `stress` tries them too.
    const HARD_TESTS: &'static str;

    fn add_samples(tests: &mut Tests<Self>) -> Result<(), Failure>;

    fn add_secret_tests(tests: &mut Tests<Self>) -> Result<(), Failure>;
}

/// The cases of a text, with their names. Each paragraph has a line with a name, and then one case.
/// A paragraph that starts with `#` is a comment.
pub fn listed<P: Package>(text: &str) -> Vec<(&str, P::Case)> {
    let lines: Vec<_> = text.lines().collect();
    let paragraphs = lines.split(|line| line.is_empty());
    let tests = paragraphs.filter_map(<[_]>::split_first);
    tests
        .filter(|(name, _)| !name.starts_with('#'))
        .map(|(&name, case)| {
            (
                name,
                case.join("\n").parse().expect("a listed case is valid"),
            )
        })
        .collect()
}

/// A folder of tests, numbered in the order in which they are added. The seed is fixed, so every
/// package of a release has the same tests.
pub struct Tests<P> {
    puzzle: P,
    folder: &'static str,
    files: Vec<Entry>,
    random: Random,
    solver: Solver,
}

impl<P: Package> Tests<P> {
    pub fn add(&mut self, name: &str, cases: &[P::Case]) -> Result<(), Failure> {
        let path = format!("{}/{:02}-{name}", self.folder, self.files.len() / 2 + 1);
        self.files.extend([
            file(&format!("{path}.in"), P::input(cases)),
            file(
                &format!("{path}.ans"),
                self.puzzle.answers(cases, &self.solver)?,
            ),
        ]);
        Ok(())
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

    /// Adds a test for each case that is [`listed`] in `text`.
    pub fn add_listed(&mut self, text: &str) -> Result<(), Failure> {
        let mut tests = listed::<P>(text).into_iter();
        tests.try_for_each(|(name, case)| self.add(name, &[case]))
    }
}

/// All the package's files.
pub fn files<P: Package>(puzzle: &P, solver: &Solver) -> Result<Vec<Entry>, Failure> {
    let [mut samples, mut secret] = ["data/sample", "data/secret"].map(|folder| Tests {
        puzzle: puzzle.clone(),
        folder,
        files: Vec::new(),
        random: Random::new(1),
        solver: solver.clone(),
    });
    P::add_samples(&mut samples)?;
    P::add_secret_tests(&mut secret)?;

    let mut files = vec![
        file("problem.yaml", metadata::<P>()),
        file("problem_statement/problem.en.tex", P::STATEMENT),
        // DOMjudge needs these two: it reads no LaTeX, and derives no time limit.
        file("problem_statement/problem.txt", plain_text(P::STATEMENT)),
        file(".timelimit", format!("{SECONDS}\n")),
        file("submissions/accepted/model.rs", P::SOLUTION),
        file("input_validators/strict/main.rs", P::INPUT_VALIDATOR),
        file("input_validators/strict/strict.rs", STRICT),
    ];
    if let Some(validator) = P::OUTPUT_VALIDATOR {
        let inside = |name: &str| format!("output_validators/checker/{name}");
        files.extend([
            file(&inside("main.rs"), validator),
            file(&inside(&format!("{}.rs", P::NAME)), P::SOLUTION),
            Entry {
                is_executable: true,
                ..file(&inside("build"), BUILD_SCRIPT)
            },
        ]);
    }
    files.extend(samples.files.into_iter().chain(secret.files));
    Ok(files)
}

fn file(path: &str, text: impl Into<String>) -> Entry {
    Entry {
        path: path.into(),
        text: text.into(),
        is_executable: false,
    }
}

fn plain_text(latex: &str) -> String {
    let replace = |text: String, (from, to)| text.replace::<&str>(from, to);
    PLAIN_TEXT.into_iter().fold(latex.into(), replace)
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
