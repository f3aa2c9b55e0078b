//! What a search may spend.

use std::time::Duration;

use tripuz_core::sliding::{MAX_SEARCH_CELLS, Size};
use web_time::Instant;

/// What a board of over 25 cells gets by default. It takes about a second on one core.
const DEFAULT_NODES: u64 = 13_000_000;

/// The most nodes and time for one board. The solver gives the shortest solution that it finds
/// within them, sooner if that is proved shortest.
///
/// The default has no limit for a board of up to 25 cells, and for a larger one the nodes of about
/// a second. An `Option<u64>` converts to a budget of so many nodes.
///
/// ```
/// use std::time::Duration;
/// use tripuz_engine::Budget;
///
/// let always_the_same = Budget::nodes(1_000_000);
/// let on_time = Budget::time(Duration::from_millis(100));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// The boards that may be generated. The answer is the same on any machine and any threads.
    pub nodes: Option<u64>,
    /// The time on the clock, tables included. The answer may differ between runs.
    pub time: Option<Duration>,
}

impl Budget {
    /// At most so many nodes.
    #[must_use]
    pub fn nodes(nodes: u64) -> Self {
        Some(nodes).into()
    }

    /// At most this long.
    #[must_use]
    pub fn time(time: Duration) -> Self {
        Self {
            nodes: None,
            time: Some(time),
        }
    }

    /// Starts the clock.
    pub(crate) fn start(self, size: Size) -> Limits {
        let is_default = self == Self::default() && size.cells() > MAX_SEARCH_CELLS;
        Limits {
            moves: u32::MAX,
            nodes: self
                .nodes
                .unwrap_or(if is_default { DEFAULT_NODES } else { u64::MAX }),
            // A time that is too long to add is as good as a year.
            deadline: self
                .time
                .map(|time| Instant::now() + time.min(Duration::from_secs(365 * 86_400))),
        }
    }
}

impl From<Option<u64>> for Budget {
    fn from(nodes: Option<u64>) -> Self {
        Self { nodes, time: None }
    }
}

/// Where a search must stop.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Longer solutions are of no interest.
    pub moves: u32,
    pub nodes: u64,
    pub deadline: Option<Instant>,
}

impl Limits {
    /// Whether the search goes on until it has a proof.
    pub fn are_open(&self) -> bool {
        self.nodes == u64::MAX && self.deadline.is_none()
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |deadline| {
            deadline.saturating_duration_since(Instant::now())
        })
    }

    /// The nodes that are left after `spent`, for a search that makes `speed` of them a second.
    pub fn nodes_left(&self, spent: u64, speed: f64) -> u64 {
        let in_time = self.time_left().as_secs_f64() * speed;
        self.nodes.saturating_sub(spent).min(in_time as u64)
    }

    /// The limits of a part of the search that may make `nodes` more, or take as long as they should.
    pub fn part(&self, spent: u64, nodes: u64, speed: f64) -> Self {
        let time = || Duration::from_secs_f64(nodes as f64 / speed);
        match self.deadline {
            Some(deadline) if self.nodes.saturating_sub(spent) > self.nodes_left(spent, speed) => {
                Self {
                    deadline: Some(deadline.min(Instant::now() + time())),
                    ..*self
                }
            }
            _ => Self {
                nodes: self.nodes.min(spent.saturating_add(nodes)),
                ..*self
            },
        }
    }
}
