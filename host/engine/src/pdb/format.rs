//! How the inner loop's words are packed. Boards of up to 16 cells get tighter ones than the rest.

use tripuz_core::sliding::Size;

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
}
