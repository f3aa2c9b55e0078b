//! Tells when a beam has stalled.
//!
//! A beam can solve nearly all of a large board, and leave a few tiles that are far from the blank.
//! Every way to them looks worse than staying, so it goes round and round.

use tripuz_core::sliding::Size;

use super::node::Child;

pub struct Progress {
    /// The lowest Manhattan distance that a level's best child has had, and that level.
    lowest: u16,
    depth: usize,
    /// The levels that may pass with none lower.
    patience: usize,
}

impl Progress {
    pub fn new(size: Size) -> Self {
        Self {
            lowest: u16::MAX,
            depth: 0,
            patience: 60 + size.cells(),
        }
    }

    /// Takes a level's best child, and says whether it is the nearest to the goal so far.
    pub fn note(&mut self, depth: usize, best: &Child) -> bool {
        let is_nearest = best.manhattan < self.lowest;
        if is_nearest {
            (self.lowest, self.depth) = (best.manhattan, depth);
        }
        is_nearest
    }

    pub fn has_stalled(&self, depth: usize) -> bool {
        depth > self.depth + self.patience
    }
}
