//! Which inputs `stress` tries, and in what order.
//!
//! Most mistakes show on small cases, so the sizes rise slowly. But a program that is too slow, or
//! whose arrays are too small, fails only on the largest, so the second input is that one. The
//! package's hard tests come next, since random cases seldom give a long cascade or a long game.
//! With the user's own generator, every input is one of its.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tripuz_puzzles::{Random, Solver};

use super::generator::Generator;
use super::program::Halt;
use super::stress::Stress;

/// The default number of inputs for a problem whose input has many cases.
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

pub struct Schedule<'a, P: Stress> {
    puzzle: P,
    generator: Option<&'a Generator>,
    seed: u64,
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

impl<'a, P: Stress> Schedule<'a, P> {
    /// It ends after `runs` inputs or after the `allowed` time, whichever comes first.
    pub fn new(
        puzzle: P,
        generator: Option<&'a Generator>,
        solver: Solver,
        seed: u64,
        runs: Option<u64>,
        allowed: Duration,
    ) -> Self {
        let hard_tests = VecDeque::from(puzzle.hard_tests());
        Self {
            opening: generator.map_or(2 + hard_tests.len() as u64, |_| 0),
            generator,
            seed,
            hard_tests,
            puzzle,
            random: Random::new(seed),
            solver,
            runs: runs.unwrap_or(if P::HAS_COUNT {
                BATCH_RUNS
            } else {
                SINGLE_RUNS
            }),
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

    /// The seed of the last input, if the generator made it.
    pub fn generator_seed(&self) -> Option<u64> {
        self.generator
            .map(|_| self.seed.wrapping_add(self.done - 1))
    }

    /// The next input, or `None` at the end.
    pub fn next_batch(&mut self) -> Result<Option<Batch<P::Case>>, Halt> {
        // The clock starts after the opening, which could use up the time of the small inputs.
        if self.done <= self.opening {
            self.start = Instant::now();
        }
        let (index, progress) = (self.done, self.progress());
        if index == self.runs || progress >= 1.0 {
            return Ok(None);
        }
        self.done += 1;
        let generator = self.generator.zip(self.generator_seed());
        let (puzzle, random, solver) = (&self.puzzle, &mut self.random, &self.solver);
        let (cases, is_early) = if let Some((generator, seed)) = generator {
            (generator.cases(puzzle, seed)?, false)
        } else if index == 1.min(self.runs - 1) {
            (puzzle.largest(random, solver)?, true)
        } else if index > 1
            && let Some(case) = self.hard_tests.pop_front()
        {
            let is_large = P::sides(&case).0 > SMALL;
            (vec![case], is_large)
        } else {
            (puzzle.mixed(index, progress, random, solver)?, false)
        };
        Ok(Some(Batch { cases, is_early }))
    }
}
