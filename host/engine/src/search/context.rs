//! All that a search needs but its board and its heuristic.

use tripuz_core::sliding::{Move, Problem};

use super::pruning::Pruners;
use super::record::Record;
use crate::budget::Limits;
use crate::config::Methods;
use crate::event::Observer;
use crate::threads::{CancellableLock, ThreadBudget};

/// What is expected of the next iteration.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub bound: u32,
    pub nodes: u64,
    /// How many times as many nodes each has as the one before.
    pub growth: u64,
}

impl Forecast {
    /// The same for an iteration whose bound is no lower.
    pub fn at(self, bound: u32) -> Self {
        let times = self.growth.saturating_pow((bound - self.bound) / 2);
        Self {
            bound,
            nodes: self.nodes.saturating_mul(times),
            ..self
        }
    }
}

pub struct Context<'a, 'o> {
    pub limits: Limits,
    pub methods: &'a Methods,
    pub pruners: &'a Pruners,
    pub threads: &'a ThreadBudget,
    /// Held by the one search that may have a large frontier. Other hard boards wait, and leave this one their threads.
    pub large_frontier: &'a CancellableLock,
    pub observer: &'a Observer<'o>,
    /// May do other work, and gives the bound to search with: the forecast's, or a higher one.
    /// `None` ends the search.
    pub next_bound: &'a dyn Fn(Forecast, &mut Record) -> Option<u32>,
    /// Takes each solution, with the problem that it solves.
    pub found: &'a dyn Fn(&Problem, Vec<Move>),
}
