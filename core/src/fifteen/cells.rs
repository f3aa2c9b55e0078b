//! Sets of cells.

use derive_more::{BitAnd, BitOr, BitXor, Not};

use super::Move;

/// A set of the board's cells: bit `i` is cell `i`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Not, BitAnd, BitOr, BitXor)]
pub(super) struct Cells(pub u16);

impl Cells {
    pub const NONE: Self = Self(0);

    pub const fn only(cell: u8) -> Self {
        Self(1 << cell)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, cell: u8) -> bool {
        self.0 >> cell & 1 == 1
    }

    /// The cells, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let cell = self.0.trailing_zeros() as u8;
            self.0 &= self.0.checked_sub(1)?;
            Some(cell)
        })
    }

    /// How many of these cells come before `cell` in reading order.
    pub const fn before(self, cell: u8) -> usize {
        Self(self.0 & ((1 << cell) - 1)).len()
    }

    /// Where `step` leads from each of these cells, unless the edge is in the way.
    pub const fn moved(self, step: Move) -> Self {
        Self(match step {
            Move::Up => self.0 >> 4,
            Move::Down => self.0 << 4,
            Move::Left => (self.0 & 0xeeee) >> 1,
            Move::Right => (self.0 & 0x7777) << 1,
        })
    }

    /// The cells that can be reached from `cell` without leaving the set.
    pub fn region(self, cell: u8) -> Self {
        let mut region = Self::only(cell);
        loop {
            let [up, down, left, right] = Move::ALL.map(|step| region.moved(step));
            let grown = region | (up | down | left | right) & self;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// The connected parts of the set, each as its first cell and all of its cells.
    pub fn regions(mut self) -> impl Iterator<Item = (u8, Self)> {
        core::iter::from_fn(move || {
            let first = self.iter().next()?;
            let region = self.region(first);
            self = self ^ region;
            Some((first, region))
        })
    }

    /// Whether an odd number of the cells are dark, as on a chessboard. Any slide changes that.
    pub const fn is_odd(self) -> bool {
        Self(self.0 & 0x5a5a).len() % 2 == 1
    }
}
