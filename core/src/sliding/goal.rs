//! The goals that have names.

use derive_more::Display;

use super::{Board, Size};

/// A goal that has a name, and so a board for every size. It prints as `blank-last`, `blank-first`
/// or `snail`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[display("{}", self.name())]
pub enum Goal {
    /// The tiles in reading order, and then the blank.
    #[default]
    BlankLast,
    /// The blank, and then the tiles in reading order, as in the research papers.
    BlankFirst,
    /// The tiles in a clockwise spiral from the top left, with the blank at its end.
    Snail,
}

impl Goal {
    /// Every named goal.
    pub const ALL: &[Self] = &[Self::BlankLast, Self::BlankFirst, Self::Snail];

    /// The name that it prints as.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::BlankLast => "blank-last",
            Self::BlankFirst => "blank-first",
            Self::Snail => "snail",
        }
    }

    /// The solved board of that size.
    #[must_use]
    pub fn board(self, size: Size) -> Board {
        Board::from_fn(size, |cell| {
            let number = match self {
                Self::BlankLast => cell + 1,
                Self::BlankFirst => cell,
                Self::Snail => place_in_spiral(size, cell as u8) + 1,
            };
            (number % size.cells()) as u8
        })
    }
}

/// How many cells the spiral visits before this one.
fn place_in_spiral(size: Size, cell: u8) -> usize {
    let (row, column) = size.locate(cell);
    let [mut rows, mut columns, mut row, mut column] =
        [size.rows(), size.columns(), row, column].map(usize::from);
    let mut before = 0;
    // Take off the top row, and turn the rest anticlockwise: that is a spiral too.
    while row > 0 {
        before += columns;
        (row, column) = (columns - 1 - column, row - 1);
        (rows, columns) = (columns, rows - 1);
    }
    before + column
}
