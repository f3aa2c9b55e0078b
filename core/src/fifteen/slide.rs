//! A move whose two cells are known.

use super::{Board, Move};

/// A move from a known cell, which the edge does not block. Searches work with these, so that
/// they need not look for the blank at every node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Where the tile comes from, and so where the blank ends up.
    pub(super) from: u8,
    /// Where the tile goes to.
    pub(super) to: u8,
    pub(super) step: Move,
}

impl Slide {
    /// The blank in cell `blank` takes `step`. `None` if either cell is off the board.
    #[inline]
    #[must_use]
    pub const fn new(blank: u8, step: Move) -> Option<Self> {
        if blank >= 16 {
            return None;
        }
        match step.target(blank) {
            Some(from) => Some(Self {
                from,
                to: blank,
                step,
            }),
            None => None,
        }
    }

    /// `board` with the contents of the two cells exchanged.
    #[inline]
    #[must_use]
    pub const fn apply(self, board: Board) -> Board {
        let change = (board.tile(self.from) ^ board.tile(self.to)) as u64;
        Board::from_bits(board.bits() ^ change << (4 * self.from) ^ change << (4 * self.to))
    }
}
