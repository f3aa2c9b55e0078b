//! What `stress` asks of a puzzle, and how every contest's problem answers that.

use std::io::Read;

use tripuz_puzzles::words::Counted;
use tripuz_puzzles::{Generate, Random, Solver};

use super::check::Check;
use super::package::{self, Package};
use crate::failure::Failure;
use crate::input::{Input, Item, Source};
use crate::puzzle::Contest;

/// The most cases in an ordinary input.
const BATCH: u64 = 100;

/// A puzzle whose solutions `stress` can test.
pub trait Stress: Check + Generate {
    /// Whether an input can hold several cases.
    const HAS_COUNT: bool;

    /// Whether a judge fixes the spacing of the output.
    const HAS_JUDGE: bool;

    /// The case's rows and columns.
    fn sides(case: &Self::Case) -> (u8, u8);

    /// What a program is given.
    fn test_input(cases: &[Self::Case]) -> String;

    /// Reads what claims to be such an input.
    fn read_test(&self, source: Source) -> Input<Self::Case>;

    /// Single cases that defeat common mistakes.
    fn hard_tests(&self) -> Vec<Self::Case>;

    /// An input of those that take the most time and memory.
    fn largest(&self, random: &mut Random, solver: &Solver) -> Result<Vec<Self::Case>, Failure>;

    /// The input of that index. It is harder as `progress` goes from 0 to 1.
    fn mixed(
        &self,
        index: u64,
        progress: f64,
        random: &mut Random,
        solver: &Solver,
    ) -> Result<Vec<Self::Case>, Failure>;

    /// The cases to shrink to, the largest steps first. Repeated steps must come to an end.
    fn smaller(&self, case: &Self::Case, solver: &Solver) -> Vec<Self::Case>;
}

impl<P: Contest + Package + Check> Stress for P {
    const HAS_COUNT: bool = P::MAX_COUNT.is_some();
    const HAS_JUDGE: bool = true;

    fn sides(case: &P::Case) -> (u8, u8) {
        (P::size_of(case), P::size_of(case))
    }

    fn test_input(cases: &[P::Case]) -> String {
        P::input(cases)
    }

    fn read_test(&self, source: Source) -> Input<P::Case> {
        Input::strict(source)
    }

    fn hard_tests(&self) -> Vec<P::Case> {
        let listed = package::listed::<P>(P::HARD_TESTS).into_iter();
        within_sizes(self, listed.map(|(_, case)| case))
    }

    fn largest(&self, random: &mut Random, solver: &Solver) -> Result<Vec<P::Case>, Failure> {
        let size = *self.sizes().end();
        let count = P::FULL_COUNT.unwrap_or(most_cases::<P>());
        (0..count)
            .map(|_| generate(self, size, P::most_walls(size), random, solver))
            .collect()
    }

    /// The first case has the greatest size, and half of the others any size up to that. So what a
    /// program fails to clear after a large case is in the way of a small one.
    fn mixed(
        &self,
        index: u64,
        progress: f64,
        random: &mut Random,
        solver: &Solver,
    ) -> Result<Vec<P::Case>, Failure> {
        let sizes = self.sizes();
        let greatest = sizes.start() + (progress.powi(3) * sizes.len() as f64) as u8;
        let count = most_cases::<P>().min(index.saturating_pow(2).saturating_add(1));
        let cases = (0..count).map(|place| {
            let size = match place % 2 {
                0 => greatest,
                _ => random.within(*sizes.start()..=greatest),
            };
            generate(self, size, None, random, solver)
        });
        cases.collect()
    }

    fn smaller(&self, case: &P::Case, _: &Solver) -> Vec<P::Case> {
        within_sizes(self, P::simpler(case).into_iter())
    }
}

fn within_sizes<P: Contest>(puzzle: &P, cases: impl Iterator<Item = P::Case>) -> Vec<P::Case> {
    cases
        .filter(|case| puzzle.sizes().contains(&P::size_of(case)))
        .collect()
}

fn generate<P: Contest>(
    puzzle: &P,
    size: u8,
    walls: Option<u8>,
    random: &mut Random,
    solver: &Solver,
) -> Result<P::Case, Failure> {
    let mut options = puzzle.gen_options();
    (options.size, options.walls) = (Some(size), walls);
    Ok(puzzle
        .clone()
        .with_gen_options(options)?
        .generate(random, solver)?)
}

/// The most cases in an ordinary input of that problem.
fn most_cases<P: Contest>() -> u64 {
    P::MAX_COUNT.map_or(1, |_| BATCH)
}

/// The cases of a valid input, which has nothing else in it.
pub fn cases_in<P: Stress>(puzzle: &P, source: Source) -> Result<Vec<P::Case>, Failure> {
    let (mut input, mut cases) = (puzzle.read_test(source), Vec::new());
    while let Some(item) = input.pull()? {
        match item {
            Item::Case(2.., _) if !P::HAS_COUNT => {
                let (name, noun) = (input.name(), P::CASE_NOUN);
                return Err(Failure::Input(format!("{name} has more than one {noun}")));
            }
            Item::Case(_, case) => cases.push(case),
            Item::Warning(words) => return Err(Failure::Input(words)),
            Item::Drained => {}
        }
    }
    Ok(cases)
}

/// Whether those bytes are a valid input.
pub fn is_input(puzzle: &impl Stress, bytes: impl Read + Send + 'static) -> bool {
    cases_in(puzzle, Source::new("", bytes)).is_ok()
}

/// Describes an input, as in `100 boards of 20×20`.
pub fn describe<P: Stress>(cases: &[P::Case]) -> String {
    let (rows, columns) = cases.iter().map(P::sides).max().unwrap_or_default();
    let is_mixed = cases.iter().any(|case| P::sides(case) != (rows, columns));
    let up_to = if is_mixed { "up to " } else { "" };
    format!(
        "{} of {up_to}{rows}×{columns}",
        Counted(cases.len(), P::CASE_NOUN)
    )
}
