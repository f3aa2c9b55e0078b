//! A board's rows and columns.

use core::str::FromStr;

use derive_more::{Display, Error};

use super::Move;

/// The rows and columns of a board, from 2 to 16 each. It prints and parses as `3x4`, rows first.
///
/// Cells count from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[display("{rows}x{columns}")]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The fewest cells along a side.
    pub const MIN_SIDE: u8 = 2;
    /// The most cells along a side.
    pub const MAX_SIDE: u8 = 16;
    /// The cells of the largest board.
    pub const MAX_CELLS: usize = (Self::MAX_SIDE as usize).pow(2);
    /// The size of the 15-puzzle.
    pub const FIFTEEN: Self = Self {
        rows: 4,
        columns: 4,
    };

    /// `None` unless both are from 2 to 16.
    #[must_use]
    pub const fn new(rows: u8, columns: u8) -> Option<Self> {
        match (rows, columns) {
            (Self::MIN_SIDE..=Self::MAX_SIDE, Self::MIN_SIDE..=Self::MAX_SIDE) => {
                Some(Self { rows, columns })
            }
            _ => None,
        }
    }

    /// The number of rows.
    #[must_use]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns.
    #[must_use]
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The number of cells, the blank's included.
    #[must_use]
    pub const fn cells(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// The row and the column of a cell, each from 0.
    #[must_use]
    pub const fn locate(self, cell: u8) -> (u8, u8) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cell that the blank reaches from `cell`. `None` if either is off the board.
    #[must_use]
    pub const fn neighbour(self, cell: u8, step: Move) -> Option<u8> {
        let (row, column) = self.locate(cell);
        match step {
            _ if row >= self.rows => None,
            Move::Up if row > 0 => Some(cell - self.columns),
            Move::Down if row + 1 < self.rows => Some(cell + self.columns),
            Move::Left if column > 0 => Some(cell - 1),
            Move::Right if column + 1 < self.columns => Some(cell + 1),
            _ => None,
        }
    }

    /// The rows and columns between two cells.
    #[must_use]
    pub const fn distance(self, a: u8, b: u8) -> u8 {
        let (a, b) = (self.locate(a), self.locate(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    /// Takes `3x4`, with `x`, `X` or `×`, and a lone `4` for a square.
    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().or(Err(ParseSizeError));
        Self::new(side(rows)?, side(columns)?).ok_or(ParseSizeError)
    }
}

/// Some text is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[display(
    "expected rows and columns from {} to {}, such as 3x4",
    Size::MIN_SIDE,
    Size::MAX_SIDE
)]
pub struct ParseSizeError;
