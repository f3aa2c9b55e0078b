//! One budget for several searches.

use std::time::Duration;

use tripuz_core::sliding::Size;
use tripuz_engine::Budget;

use crate::error::Error;
use crate::solver::{Effort, Solution};

/// For each cell of the board, the least that is worth giving to a search.
const LEAST_NODES: u64 = 1000;
const LEAST_TIME: Duration = Duration::from_micros(100);

pub struct SharedBudget {
    /// What is left.
    effort: Effort,
    is_cancelled: bool,
}

impl SharedBudget {
    pub fn new(effort: Effort) -> Self {
        Self {
            effort,
            is_cancelled: false,
        }
    }

    /// One of so many equal parts of what is left.
    fn share(&self, parts: u32) -> Effort {
        let Effort::Shortest(Budget { nodes, time }) = self.effort else {
            return self.effort;
        };
        Effort::Shortest(Budget {
            nodes: nodes.map(|nodes| nodes / u64::from(parts)),
            time: time.map(|time| time / parts),
        })
    }

    /// How many more searches are worth making on a board of that size.
    pub fn searches_left(&self, size: Size) -> usize {
        let (Effort::Shortest(left), false) = (self.effort, self.is_cancelled) else {
            return 0;
        };
        let by_nodes = left.nodes.map(|nodes| nodes / LEAST_NODES);
        let by_time = left
            .time
            .map(|time| time.div_duration_f64(LEAST_TIME) as u64);
        let units = by_nodes.into_iter().chain(by_time).min();
        let searches = units.and_then(|units| units.div_ceil(size.cells() as u64).try_into().ok());
        searches.unwrap_or(usize::MAX)
    }

    /// Runs `search` on one of so many equal parts. What a proof does not need stays for the rest.
    pub fn spend(
        &mut self,
        parts: usize,
        search: impl FnOnce(Effort) -> Result<Option<Solution>, Error>,
    ) -> Result<Option<Solution>, Error> {
        let found = search(self.share(parts as u32))?;
        let Some(solution) = &found else {
            return Ok(None);
        };
        self.is_cancelled |= solution.cancelled;
        if let Effort::Shortest(Budget { nodes, time }) = &mut self.effort {
            *time = time.map(|left| left.saturating_sub(solution.time));
            *nodes = nodes.map(|left| match left / parts as u64 {
                share if solution.distance.is_exact() => left - solution.nodes.min(share),
                share => left - share,
            });
        }
        Ok(found)
    }
}
