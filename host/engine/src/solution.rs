//! A way to the goal, and how it was found.

use std::fmt;
use std::time::Duration;

use tripuz_core::sliding::Move;

/// The moves that solve a board, and how they were found. It prints as a string of `UDLR`.
///
/// All but the times are the same for any number of threads, unless the search was cancelled or had
/// a budget of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) moves: Vec<Move>,
    pub(crate) lower_bound: u32,
    pub(crate) nodes: u64,
    pub(crate) time: Duration,
    pub(crate) heuristic: String,
    pub(crate) first_estimate: u32,
    pub(crate) iterations: Vec<Iteration>,
}

/// One iteration of IDA*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Iteration {
    /// The most moves of the solutions that it looked for.
    pub bound: u32,
    /// The boards that it generated.
    pub nodes: u64,
    /// How long it took.
    pub time: Duration,
}

impl Solution {
    /// The blank's moves, first to last.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether it is proved that no solution is shorter: its length is the lower bound.
    #[must_use]
    pub fn is_optimal(&self) -> bool {
        self.moves.len() == self.lower_bound as usize
    }

    /// The moves that have been proved necessary.
    #[must_use]
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// The boards that were generated, by IDA* and by the beam search.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long it took to find, with any wait for tables.
    #[must_use]
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The heuristic that was used last: `linear-conflicts`, or `patterns-` and the sizes of the
    /// groups. So `patterns-6-6-6-6` splits the tiles into four groups of six.
    #[must_use]
    pub fn heuristic(&self) -> &str {
        &self.heuristic
    }

    /// That heuristic's estimate for the board.
    #[must_use]
    pub fn first_estimate(&self) -> u32 {
        self.first_estimate
    }

    /// The iterations with that heuristic, as they were made. A long search may skip bounds, and
    /// come back to them.
    #[must_use]
    pub fn iterations(&self) -> &[Iteration] {
        &self.iterations
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|step| step.fmt(f))
    }
}
