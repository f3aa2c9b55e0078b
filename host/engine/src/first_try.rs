//! A short search with no tables, so that an easy board never waits for them.

use tripuz_core::sliding::{Search, Size};

use crate::search::{Limits, Outcome, Record};

/// Boards of up to this many cells take microseconds with no tables.
pub const TABLE_FREE_CELLS: usize = 9;

/// The nodes to try without tables: the nearer a board looks, the more.
pub fn first_try_nodes(size: Size, estimate: u32) -> u64 {
    // About the Manhattan distance of a random board.
    let random = size.cells() as u32 * u32::from(size.rows() + size.columns()) / 3 - 3;
    match size.cells() {
        ..=TABLE_FREE_CELLS => u64::MAX,
        _ => 1 << random.saturating_sub(estimate).clamp(6, 22),
    }
}

/// It is made whether or not tables are loaded, since that must not change which solution is found.
pub fn try_without_tables(search: &mut Search, limits: Limits, record: &mut Record) -> Outcome {
    loop {
        let bound = search.bound();
        if bound > limits.moves {
            return Outcome::TooLong;
        }
        let found = search
            .run(u32::try_from(limits.nodes - search.nodes()).unwrap_or(u32::MAX))
            .map(Vec::from);
        record.nodes = search.nodes();
        record.add_iteration(bound);
        record.prove(search.bound());
        match found {
            Some(moves) => return Outcome::Shortest(moves),
            None if search.nodes() == limits.nodes => return Outcome::OutOfNodes,
            None => {}
        }
    }
}
