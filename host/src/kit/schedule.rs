//! Which inputs `stress` tries, and in what order.
//!
//! Most mistakes show on small cases, so the sizes rise slowly. But a program that is too slow, or
//! whose arrays are too small, fails only on the largest, so the second input is that one.

use std::time::{Duration, Instant};

use tripuz_puzzles::words::Counted;
use tripuz_puzzles::{Random, Solver};

use crate::failure::Failure;
use crate::puzzle::Contest;

/// The most cases in an ordinary input, and the default number of such inputs.
const BATCH: u64 = 100;
const BATCH_RUNS: u64 = 200;

/// The default number of inputs for a problem whose input is one case.
const SINGLE_RUNS: u64 = 1500;

/// The cases of one input.
pub struct Batch<C> {
    pub cases: Vec<C>,
    /// Whether this is the largest input, which comes before its turn.
    pub is_largest: bool,
}

pub struct Schedule<P> {
    puzzle: P,
    random: Random,
    solver: Solver,
    runs: u64,
    /// The inputs that have been given out.
    done: u64,
    allowed: Duration,
    start: Instant,
}

impl<P: Contest> Schedule<P> {
    /// It ends after `runs` inputs or after the `allowed` time, whichever comes first.
    pub fn new(puzzle: P, solver: Solver, seed: u64, runs: Option<u64>, allowed: Duration) -> Self {
        Self {
            puzzle,
            random: Random::new(seed),
            solver,
            runs: runs.unwrap_or(P::MAX_COUNT.map_or(SINGLE_RUNS, |_| BATCH_RUNS)),
            done: 0,
            allowed,
            start: Instant::now(),
        }
    }

    /// From 0, to 1 or more at the end. Time counts too, so that a slow program meets all sizes.
    pub fn progress(&self) -> f64 {
        let by_time = self.start.elapsed().div_duration_f64(self.allowed);
        by_time.max(self.done as f64 / self.runs as f64)
    }

    /// The inputs given out, and those that were planned.
    pub fn runs(&self) -> (u64, u64) {
        (self.done, self.runs)
    }

    /// The next input, or `None` at the end.
    pub fn next_batch(&mut self) -> Result<Option<Batch<P::Case>>, Failure> {
        let largest_at = 1.min(self.runs - 1);
        // The clock starts after the largest input, which could use up the time of the small ones.
        if self.done <= largest_at + 1 {
            self.start = Instant::now();
        }
        let progress = self.progress();
        if progress >= 1.0 && self.done > largest_at {
            return Ok(None);
        }
        let is_largest = self.done == largest_at;
        let most = P::MAX_COUNT.map_or(1, |_| BATCH);
        let (sizes, mut options) = (self.puzzle.sizes(), self.puzzle.gen_options());
        let count = if is_largest {
            (options.size, options.walls) = (Some(*sizes.end()), P::most_walls(*sizes.end()));
            P::FULL_COUNT.unwrap_or(most)
        } else {
            let above_least = (progress.min(0.999).powi(3) * sizes.len() as f64) as u8;
            options.size = Some(sizes.start() + above_least);
            most.min(self.done.saturating_pow(2).saturating_add(1))
        };
        self.done += 1;
        let puzzle = self.puzzle.clone().with_gen_options(options)?;
        let cases = (0..count).map(|_| puzzle.generate(&mut self.random, &self.solver));
        let cases = cases.collect::<Result<_, _>>()?;
        Ok(Some(Batch { cases, is_largest }))
    }
}

/// Describes an input, as in `100 boards of 20×20`.
pub fn describe<P: Contest>(cases: &[P::Case]) -> String {
    let size = cases.iter().map(P::size_of).max().unwrap_or(0);
    format!("{} of {size}×{size}", Counted(cases.len(), P::CASE_NOUN))
}
