//! Why some rows of numbers are not a sliding board, and the words for it.

use core::fmt::{self, Display, Formatter};

use super::terms::Terms;
use crate::sliding::{BoardError, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlidingFault {
    Board(BoardError),
    Repeated(u16),
    TextBeforeRow,
    TooLarge,
    /// A row of this many numbers stands alone.
    LoneRow(u16),
    Ragged {
        expected: u16,
        found: u16,
    },
    /// The rows are not those of a size line or, if `given`, of the caller's size.
    Disagrees {
        size: Size,
        given: bool,
        rows: u16,
        columns: u16,
    },
    NoSuchTile {
        size: Size,
        tile: u16,
    },
}

/// A fault, with a pointer to the function that prints it. A program that reads no sliding boards
/// never makes one, so the linker drops these messages: a microcontroller needs the flash.
#[derive(Clone, Copy, Debug)]
pub struct Worded {
    pub fault: SlidingFault,
    print: fn(SlidingFault, Terms, &mut Formatter<'_>) -> fmt::Result,
}

impl Worded {
    pub fn new(fault: SlidingFault) -> Self {
        let print = SlidingFault::write;
        Self { fault, print }
    }

    pub fn write(self, terms: Terms, f: &mut Formatter<'_>) -> fmt::Result {
        (self.print)(self.fault, terms, f)
    }
}

impl PartialEq for Worded {
    fn eq(&self, other: &Self) -> bool {
        self.fault == other.fault
    }
}

impl Eq for Worded {}

/// The side of a square board with that many cells, if it may be written on one line.
pub fn square_side(cells: u16) -> Option<u8> {
    let side = cells.isqrt() as u8;
    (side >= 3 && u16::from(side).pow(2) == cells).then_some(side)
}

impl SlidingFault {
    fn write(self, terms: Terms, f: &mut Formatter<'_>) -> fmt::Result {
        let most = Size::MAX_SIDE;
        match self {
            Self::Board(error) => error.fmt(f),
            Self::Repeated(0) => f.write_str("the blank appears twice"),
            Self::Repeated(tile) => write!(f, "{tile} appears twice"),
            Self::TextBeforeRow => f.write_str(
                "text stands before these numbers; \
                 end a name with ':', start a comment with '#', and write the blank as 0",
            ),
            Self::TooLarge => write!(f, "a board has at most {most} rows and {most} columns"),
            Self::LoneRow(numbers) => {
                write!(f, "a line of {numbers} numbers is not a board; ")?;
                if square_side(numbers.wrapping_sub(1)).is_some() {
                    f.write_str("if it has an index or a length, remove that column")?;
                } else if square_side(numbers.wrapping_add(1)).is_some() {
                    f.write_str("if the blank is left out, write it as 0")?;
                } else {
                    write!(
                        f,
                        "put '/' between its rows, or give {}",
                        terms.size_setting
                    )?;
                }
                if numbers > most.into() {
                    write!(f, " (a board has at most {most} rows and {most} columns)")?;
                }
                Ok(())
            }
            Self::Ragged { expected, found } => {
                write!(
                    f,
                    "expected a row of {expected} numbers like the one before, found {found}; "
                )?;
                f.write_str(if expected.abs_diff(found) == 1 {
                    "if the blank is left out, write it as 0"
                } else {
                    "leave a blank line between boards"
                })
            }
            Self::Disagrees {
                size,
                given,
                rows,
                columns,
            } => {
                let source = if given {
                    terms.size_setting
                } else {
                    "the size line"
                };
                write!(f, "{source} says {size}, but ")?;
                if rows == 1 || columns == 1 {
                    write!(f, "there are {} numbers", rows.max(columns))?;
                } else {
                    write!(f, "the board is {rows}x{columns}")?;
                }
                f.write_str(if given {
                    ""
                } else {
                    "; if that line is a count of boards, remove it"
                })
            }
            Self::NoSuchTile { size, tile } => write!(
                f,
                "a {size} board has no tile {tile}; is it mistyped, or is a row missing?"
            ),
        }
    }
}
