//! Sets of cells, as bitboards.

use core::ops::Sub;

use derive_more::{BitAnd, BitOr, BitOrAssign, BitXorAssign};

use crate::treasure::{Cell, Direction, MAX_SIZE};

/// The number of cells in the largest maze.
pub const CELLS: usize = (MAX_SIZE * MAX_SIZE) as usize;

/// A cell, as its index in a bitboard or a table.
pub type CellIndex = usize;

/// The index of a cell.
pub fn index_of(cell: Cell) -> CellIndex {
    cell.index().into()
}

/// A set of cells. Iterating over it gives them in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BitAnd, BitOr, BitOrAssign, BitXorAssign)]
pub struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << CELLS) - 1);

    /// The set of one cell. It comes from a table, since a 32-bit chip has no 64-bit shift.
    pub fn only(index: CellIndex) -> Self {
        static SINGLES: [Cells; CELLS] = {
            let mut singles = [Cells::NONE; CELLS];
            let mut index = 0;
            while index < CELLS {
                singles[index] = Cells(1 << index);
                index += 1;
            }
            singles
        };
        SINGLES[index]
    }

    /// The cells that come after that one in reading order.
    pub fn after(index: CellIndex) -> Self {
        let cell = Self::only(index);
        Self::ALL - cell - Self(cell.0 - 1)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn contains(self, index: CellIndex) -> bool {
        self.intersects(Self::only(index))
    }

    /// The set if `condition` holds, or else the empty one.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// Every cell moved one step that way. A cell on that edge wraps round, so the caller masks
    /// it out, before or after.
    pub fn shifted(self, way: Direction) -> Self {
        Self(match way {
            Direction::North => self.0 >> MAX_SIZE,
            Direction::East => self.0 << 1,
            Direction::South => self.0 << MAX_SIZE,
            Direction::West => self.0 >> 1,
        })
    }
}

impl Iterator for Cells {
    type Item = CellIndex;

    fn next(&mut self) -> Option<CellIndex> {
        if self.is_empty() {
            return None;
        }
        let first = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(first as CellIndex)
    }

    /// Goes through one machine word at a time, which on a 32-bit chip takes half the instructions
    /// of [`Self::next`]. So the inner loops use `for_each`, which calls this.
    #[inline(always)]
    fn fold<T, F: FnMut(T, CellIndex) -> T>(self, mut result: T, mut visit: F) -> T {
        let (mut rest, mut base) = (self.0, 0);
        loop {
            let mut word = rest as usize;
            while word != 0 {
                result = visit(result, base + word.trailing_zeros() as CellIndex);
                word &= word - 1;
            }
            rest = rest.checked_shr(usize::BITS).unwrap_or(0);
            if rest == 0 {
                return result;
            }
            base += usize::BITS as CellIndex;
        }
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
