//! How the inner loop's words are packed. Boards of up to 16 cells get tighter ones than the rest.

use tripuz_core::sliding::Size;

/// A group's placement and distance in one word, which a move updates in place. From the top:
///
/// ```text
/// | kind: 2 bits | cells: 16 or 25 bits | distance + 3 | order: 16 bits |
/// ```
///
/// The *kind* tells how many tiles the group has, as an index among the sizes that its file has.
pub type Key = u64;

/// Where the distance starts in a key.
pub const DISTANCE_BIT: u32 = 16;

/// The keys that a node has room for: four groups in each of the two sums of a board of up to 16
/// cells, and in each of the four sums of a larger one.
pub const SMALL_GROUPS: usize = 8;
pub const LARGE_GROUPS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Small,
    Large,
}

impl Format {
    pub fn of(size: Size) -> Self {
        match size.cells() {
            ..=16 => Self::Small,
            _ => Self::Large,
        }
    }

    /// The most cells that a board has.
    pub const fn cells(self) -> u32 {
        match self {
            Self::Small => 16,
            Self::Large => 25,
        }
    }

    /// Where the cells start in a key.
    pub const fn cells_bit(self) -> u32 {
        Key::BITS - 2 - self.cells()
    }

    /// The cells in the low half of a set, which is ranked apart from the high half.
    pub const fn low_cells(self) -> u32 {
        self.cells().div_ceil(2)
    }

    /// The words in an entry of the shapes' directory, and the cells that each is for.
    pub const fn words(self) -> usize {
        self.cells().div_ceil(16) as usize
    }

    pub const fn cells_a_word(self) -> u32 {
        self.cells().div_ceil(self.words() as u32)
    }

    /// The most tiles that a slide along a column passes.
    pub const fn passed(self) -> usize {
        self.cells().isqrt() as usize - 1
    }
}
