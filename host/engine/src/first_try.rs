//! A short search with no tables, so that an easy board never waits for them, or for a beam.

use tripuz_core::sliding::{MAX_SEARCH_CELLS, Move, Search, Size};

use crate::budget::Limits;
use crate::event::{NODES_AN_EVENT, Observer};
use crate::search::{Outcome, Record};

/// Boards of up to this many cells take microseconds with no tables.
pub const TABLE_FREE_CELLS: usize = 9;

/// A board of over 25 cells gets a long try up to the first estimate, and none past the second.
const NEAR: u32 = 40;
const FAR: u32 = 100;

/// The nodes to try without tables: the nearer a board looks, the more.
pub fn first_try_nodes(size: Size, estimate: u32) -> u64 {
    // About the Manhattan distance of a random board.
    let random = size.cells() as u32 * u32::from(size.rows() + size.columns()) / 3 - 3;
    match size.cells() {
        ..=TABLE_FREE_CELLS => u64::MAX,
        cells if cells <= MAX_SEARCH_CELLS => 1 << random.saturating_sub(estimate).clamp(6, 22),
        _ if estimate <= NEAR => 1 << 22,
        _ if estimate <= FAR => 1 << 14,
        _ => 0,
    }
}

/// Runs a search on, until the record has the nodes of the limit, or `found` has the solution.
///
/// It is made whether or not tables are loaded, since that must not change which solution is found.
pub fn try_without_tables<const CELLS: usize>(
    search: &mut Search<CELLS>,
    limits: Limits,
    observer: &Observer<'_>,
    record: &mut Record,
    found: impl FnOnce(Vec<Move>),
) -> Outcome {
    loop {
        let (bound, before) = (search.bound(), search.nodes());
        if bound > limits.moves {
            return Outcome::TooLong;
        }
        let moves = search
            .run((limits.nodes - record.nodes).min(NODES_AN_EVENT) as u32)
            .map(Vec::from);
        let made = search.nodes() - before;
        record.nodes += made;
        record.prove(search.bound());
        let has_paused = moves.is_none() && search.bound() == bound;
        observer.searched(made, record.nodes, record.lower_bound());
        let must_stop =
            record.nodes == limits.nodes || has_paused && (made == 0 || observer.must_stop());
        if !has_paused || must_stop {
            record.add_iteration(bound);
        }
        if let Some(moves) = moves {
            found(moves);
            return Outcome::Solved;
        }
        if must_stop {
            return Outcome::Stopped;
        }
    }
}
