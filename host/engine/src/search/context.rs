//! All that a search needs but its board and its heuristic.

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

pub struct Context<'a, 'o> {
    pub limits: Limits,
    pub methods: &'a Methods,
    pub pruners: &'a Pruners,
    pub threads: &'a ThreadBudget,
    /// Held by the one search that may have a large frontier. Other hard boards wait, and leave this one their threads.
    pub large_frontier: &'a CancellableLock,
    pub observer: &'a Observer<'o>,
    /// May do other work, and says whether the iteration should be made.
    pub before_iteration: &'a dyn Fn(Forecast, &mut Record) -> bool,
}
