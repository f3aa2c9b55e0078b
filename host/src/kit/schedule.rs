//! Which inputs `stress` tries, and in what order.
//!
//! Most mistakes show on small cases, so the sizes rise slowly. But a program that is too slow, or
//! whose arrays are too small, fails only on the largest, so the second input is that one. The
//! package's hard tests come next, since random cases seldom give a long cascade or a long game.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tripuz_puzzles::words::Counted;
use tripuz_puzzles::{Random, Solver};

use super::package::{self, Package};
use crate::failure::Failure;
use crate::puzzle::Contest;

/// The most cases in an ordinary input, and the default number of such inputs.
const BATCH: u64 = 100;
const BATCH_RUNS: u64 = 200;

/// The default number of inputs for a problem whose input is one case.
const SINGLE_RUNS: u64 = 1500;

/// A case of up to this size is quick to run and to shrink.
const SMALL: u8 = 4;

/// The cases of one input.
pub struct Batch<C> {
    pub cases: Vec<C>,
    /// Whether this is a large input that comes before its turn.
    pub is_early: bool,
}

pub struct Schedule<P: Package> {
    puzzle: P,
    random: Random,
    solver: Solver,
    /// Those that have yet to be given out.
    hard_tests: VecDeque<P::Case>,
    /// The inputs before the sizes start to rise: a small one, the largest, and the hard tests.
    opening: u64,
    runs: u64,
    /// The inputs that have been given out.
    done: u64,
    allowed: Duration,
    start: Instant,
}

impl<P: Contest + Package> Schedule<P> {
    /// It ends after `runs` inputs or after the `allowed` time, whichever comes first.
    pub fn new(puzzle: P, solver: Solver, seed: u64, runs: Option<u64>, allowed: Duration) -> Self {
        let listed = package::listed::<P>(P::HARD_TESTS).into_iter();
        let hard_tests: VecDeque<_> = listed
            .map(|(_, case)| case)
            .filter(|case| puzzle.sizes().contains(&P::size_of(case)))
            .collect();
        Self {
            opening: 2 + hard_tests.len() as u64,
            hard_tests,
            puzzle,
            random: Random::new(seed),
            solver,
            runs: runs.unwrap_or(P::MAX_COUNT.map_or(SINGLE_RUNS, |_| BATCH_RUNS)),
            done: 0,
            allowed,
            start: Instant::now(),
        }
    }

    /// From 0 after the opening, to 1 or more at the end. Time counts too, so that a slow program
    /// meets all sizes.
    pub fn progress(&self) -> f64 {
        if self.done <= self.opening {
            return 0.0;
        }
        let by_time = self.start.elapsed().div_duration_f64(self.allowed);
        by_time.max((self.done - self.opening) as f64 / (self.runs - self.opening) as f64)
    }

    /// The inputs given out, and those that were planned.
    pub fn runs(&self) -> (u64, u64) {
        (self.done, self.runs)
    }

    /// The next input, or `None` at the end.
    pub fn next_batch(&mut self) -> Result<Option<Batch<P::Case>>, Failure> {
        // The clock starts after the opening, which could use up the time of the small inputs.
        if self.done <= self.opening {
            self.start = Instant::now();
        }
        let (index, progress) = (self.done, self.progress());
        if index == self.runs || progress >= 1.0 {
            return Ok(None);
        }
        self.done += 1;
        let (cases, is_early) = if index == 1.min(self.runs - 1) {
            (self.largest()?, true)
        } else if index > 1
            && let Some(case) = self.hard_tests.pop_front()
        {
            let is_large = P::size_of(&case) > SMALL;
            (vec![case], is_large)
        } else {
            (self.mixed(index, progress)?, false)
        };
        Ok(Some(Batch { cases, is_early }))
    }

    fn largest(&mut self) -> Result<Vec<P::Case>, Failure> {
        let size = *self.puzzle.sizes().end();
        let count = P::FULL_COUNT.unwrap_or(most_cases::<P>());
        (0..count)
            .map(|_| self.generate(size, P::most_walls(size)))
            .collect()
    }

    /// The first case has the greatest size, and half of the others any size up to that. So what a
    /// program fails to clear after a large case is in the way of a small one.
    fn mixed(&mut self, index: u64, progress: f64) -> Result<Vec<P::Case>, Failure> {
        let sizes = self.puzzle.sizes();
        let greatest = sizes.start() + (progress.powi(3) * sizes.len() as f64) as u8;
        let count = most_cases::<P>().min(index.saturating_pow(2).saturating_add(1));
        let cases = (0..count).map(|place| {
            let size = match place % 2 {
                0 => greatest,
                _ => self.random.within(*sizes.start()..=greatest),
            };
            self.generate(size, None)
        });
        cases.collect()
    }

    fn generate(&mut self, size: u8, walls: Option<u8>) -> Result<P::Case, Failure> {
        let mut options = self.puzzle.gen_options();
        (options.size, options.walls) = (Some(size), walls);
        let puzzle = self.puzzle.clone().with_gen_options(options)?;
        Ok(puzzle.generate(&mut self.random, &self.solver)?)
    }
}

/// The most cases in an ordinary input of that problem.
fn most_cases<P: Contest>() -> u64 {
    P::MAX_COUNT.map_or(1, |_| BATCH)
}

/// Describes an input, as in `100 boards of 20×20`.
pub fn describe<P: Contest>(cases: &[P::Case]) -> String {
    let size = cases.iter().map(P::size_of).max().unwrap_or(0);
    let is_mixed = cases.iter().any(|case| P::size_of(case) < size);
    let up_to = if is_mixed { "up to " } else { "" };
    format!(
        "{} of {up_to}{size}×{size}",
        Counted(cases.len(), P::CASE_NOUN)
    )
}
