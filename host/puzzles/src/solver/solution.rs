//! The moves that solve a sliding board, and how much is proved of them.

use std::time::Duration;

use serde::Serialize;
use tripuz_core::fifteen;
use tripuz_core::sliding::{Heuristic, Move, Problem};
use tripuz_engine as engine;

use crate::error::Error;
use crate::options::Options;

/// How hard to look for a sliding puzzle's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Some solution, at once.
    Quick,
    /// The shortest that can be found within the budget.
    Shortest(engine::Budget),
}

impl Effort {
    pub fn new(options: &Options) -> Result<Self, Error> {
        let time = options.seconds.map(|seconds| {
            let time = Duration::try_from_secs_f64(seconds)
                .ok()
                .filter(|_| seconds > 0.0);
            time.ok_or_else(|| {
                Error::options("OPTION must be a time above 0, such as 0.5").about("seconds")
            })
        });
        let (nodes, time) = (options.max_nodes, time.transpose()?);
        let limit = nodes.map(|_| "max-nodes").or(time.map(|_| "seconds"));
        match (options.quick, limit) {
            (false, _) => Ok(Self::Shortest(engine::Budget { nodes, time })),
            (true, None) => Ok(Self::Quick),
            (true, Some(limit)) => {
                Err(Error::options("a quick solution has no OPTION").about(limit))
            }
        }
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::Shortest(engine::Budget::default())
    }
}

/// What has been proved of the fewest moves from a board to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Exactly(u32),
    AtLeast(u32),
}

impl Distance {
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }

    pub fn lower_bound(self) -> u32 {
        let (Self::Exactly(moves) | Self::AtLeast(moves)) = self;
        moves
    }
}

/// What a search has found, here or on the remote.
pub struct Solution {
    pub moves: Vec<Move>,
    /// If it is exact, these moves are the fewest.
    pub distance: Distance,
    /// Whether the observer cut the search short.
    pub cancelled: bool,
    pub nodes: u64,
    /// Zero for the remote's search.
    pub time: Duration,
    /// `None` for the remote's search, of which it tells no more than the nodes.
    pub stats: Option<SearchStats>,
}

pub struct SearchStats {
    pub heuristic: String,
    pub first_estimate: u32,
    pub iterations: Vec<Iteration>,
}

/// One iteration of IDA*.
#[derive(Serialize)]
pub struct Iteration {
    pub bound: u32,
    pub nodes: u64,
    pub seconds: f64,
}

impl Solution {
    pub(super) fn from_engine(solution: &engine::Solution, cancelled: bool) -> Self {
        let iterations = solution.iterations().iter().map(|iteration| Iteration {
            bound: iteration.bound,
            nodes: iteration.nodes,
            seconds: iteration.time.as_micros() as f64 / 1e6,
        });
        Self {
            moves: solution.moves().into(),
            distance: match solution.is_optimal() {
                true => Distance::Exactly(solution.moves().len() as u32),
                false => Distance::AtLeast(solution.lower_bound()),
            },
            cancelled,
            time: solution.time(),
            nodes: solution.nodes(),
            stats: Some(SearchStats {
                heuristic: solution.heuristic().into(),
                first_estimate: solution.first_estimate(),
                iterations: iterations.collect(),
            }),
        }
    }

    /// The remote sends no bound, so a solution that is not optimal gets the estimate that the
    /// engine's quick solution has.
    pub(super) fn from_remote(
        solution: &fifteen::Solution,
        problem: &Problem,
        effort: Effort,
    ) -> Self {
        let estimate = Heuristic::LinearConflicts.estimate(problem);
        Self {
            moves: solution.moves().into(),
            distance: match solution.is_optimal() || solution.moves().len() as u32 == estimate {
                true => Distance::Exactly(solution.moves().len() as u32),
                false => Distance::AtLeast(estimate),
            },
            cancelled: false,
            time: Duration::ZERO,
            nodes: solution.nodes(),
            stats: (effort == Effort::Quick).then(|| SearchStats {
                heuristic: "linear-conflicts".into(),
                first_estimate: estimate,
                iterations: Vec::new(),
            }),
        }
    }
}
