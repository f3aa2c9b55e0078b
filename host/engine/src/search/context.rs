//! All that a search needs but its board and its heuristic.

use super::pruning::Pruners;
use super::record::Limits;
use crate::config::Methods;
use crate::event::Observer;
use crate::threads::{CancellableLock, ThreadBudget};

pub struct Context<'a, 'o> {
    pub limits: Limits,
    pub methods: &'a Methods,
    pub pruners: &'a Pruners,
    pub threads: &'a ThreadBudget,
    /// Held by the one search that may have a large frontier. Other hard boards wait, and leave this one their threads.
    pub large_frontier: &'a CancellableLock,
    pub observer: &'a Observer<'o>,
}
