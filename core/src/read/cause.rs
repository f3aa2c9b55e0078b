//! What can be wrong with input, and the words for it.

use core::fmt::{self, Display, Formatter};

use super::found::Found;
use super::place::Place;
use super::text::Symbol;
use crate::fifteen::BoardError;
use crate::{aqua, treasure};

/// What is wrong, and where.
pub type Fault = (Cause, Place);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Unexpected(Expected, Found),
    NoInput,
    CountRange {
        count: u64,
        most: u64,
    },
    MoreThanCount(u64),
    SecondCase,
    /// A line has this many numbers, a few more than a board.
    ExtraColumn(u16),
    SizeLine,
    TextInRow,
    /// A 15-puzzle board came in rows of this many.
    RowWidth(u8),
    ShortLastRow,
    FewerThanCount {
        read: u64,
        count: u64,
    },
    EndsInCase {
        read: u16,
        all: u16,
    },
    EmptyClick,
    Board(BoardError),
    /// Some rows have no shape that a sliding board can have.
    NotBoard,
    Second(Piece),
    Missing(Piece),
    EndsInMaze {
        read: u8,
        rows: u8,
        missing: Option<Piece>,
    },
    ShortRow(u8),
    Dots,
    TooManyWalls,
    NotSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Count,
    Space,
    LineEnd,
    End,
    BoardSize,
    ClickRow(u8),
    ClickColumn(u8),
    Drops,
    Tile,
    AnyTile,
    MazeSize,
    NextMaze,
    Wall(char),
    Centre,
    Corner,
    RowEnd(u8),
}

/// What can stand at the centre of a maze's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    One,
    Two,
    Chest,
}

impl Piece {
    pub const fn of(mark: char) -> Option<Self> {
        match mark {
            '1' => Some(Self::One),
            '2' => Some(Self::Two),
            '*' => Some(Self::Chest),
            _ => None,
        }
    }

    fn write_missing(self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chest => f.write_str("the chest ('*') is missing from this maze"),
            player => write!(f, "{player} is missing from this maze"),
        }
    }
}

impl Display for Piece {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => "player 1",
            Self::Two => "player 2",
            Self::Chest => "chest",
        })
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unexpected(expected, found) => write!(f, "expected {expected}, found {found}"),
            Self::NoInput => f.write_str("expected a case, but there is no input to read"),
            Self::CountRange { count: 0, .. } => {
                f.write_str("expected a count of at least 1, found 0")
            }
            Self::CountRange { count, most } => {
                write!(f, "expected a count of at most {most}, found {count}")
            }
            Self::MoreThanCount(count) => {
                write!(
                    f,
                    "expected the end of the input, found more cases than the count of {count}"
                )
            }
            Self::SecondCase => f.write_str("expected one case, found a second"),
            Self::ExtraColumn(numbers) => write!(
                f,
                "the line has {numbers} numbers, which is not a board; if it has an index or a length, remove that column"
            ),
            Self::SizeLine => f.write_str("this line looks like a size, not a row of tiles"),
            Self::TextInRow => {
                f.write_str("this looks like a row with text in it; start a title with '#'")
            }
            Self::RowWidth(width) => write!(f, "expected rows of 4 numbers, found rows of {width}"),
            Self::ShortLastRow => f.write_str(
                "the input ends inside the maze's last row; if the rest is blank, add a line end",
            ),
            Self::FewerThanCount { read, count } => {
                write!(
                    f,
                    "the input ends after {read} of the {count} cases that the count announces"
                )
            }
            Self::EndsInCase { read, all } => {
                write!(
                    f,
                    "the input ends inside the case, after {read} of {all} numbers"
                )
            }
            Self::EmptyClick => f.write_str("expected a blister in the clicked cell, found 0"),
            Self::Board(error) => error.fmt(f),
            Self::NotBoard => f.write_str("expected equal rows, or one line that fills the board"),
            Self::Second(piece) => write!(f, "expected one {piece}, found a second"),
            Self::Missing(piece) => piece.write_missing(f),
            Self::EndsInMaze {
                read,
                rows,
                missing,
            } => {
                write!(f, "the input ends after {read} of the maze's {rows} rows")?;
                missing.map_or(Ok(()), |piece| {
                    f.write_str(", and ")?;
                    piece.write_missing(f)
                })
            }
            Self::ShortRow(width) => write!(
                f,
                "expected a row of {width} characters, found a shorter one"
            ),
            Self::Dots => f.write_str(
                "expected a space, found '.'; the published samples print dots for spaces, \
                 but test files hold the spaces",
            ),
            Self::TooManyWalls => write!(
                f,
                "expected at most {} walls, found one more",
                treasure::MAX_WALLS
            ),
            Self::NotSquare => aqua::GridError::Size.fmt(f),
        }
    }
}

impl Display for Expected {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count => f.write_str("the number of cases"),
            Self::Space => f.write_str("a space and another number"),
            Self::LineEnd => Found::Symbol(Symbol::LineEnd).fmt(f),
            Self::End => Found::Symbol(Symbol::End).fmt(f),
            Self::BoardSize => write!(f, "a board size from 1 to {}", aqua::MAX_SIZE),
            Self::ClickRow(size) => write!(f, "the clicked row, from 1 to {size}"),
            Self::ClickColumn(size) => write!(f, "the clicked column, from 1 to {size}"),
            Self::Drops => write!(f, "a cell of 0 to {} drops", aqua::MAX_DROPS),
            Self::Tile => f.write_str("a tile from 0 to 15"),
            Self::AnyTile => f.write_str("a tile"),
            Self::MazeSize => write!(f, "a maze size from 2 to {}", treasure::MAX_SIZE),
            Self::NextMaze => write!(f, "{} or {}", Self::MazeSize, Self::End),
            Self::Wall(mark) => write!(f, "a wall ('{mark}') or a space"),
            Self::Centre => f.write_str("'1', '2', '*' or a space at a cell's centre"),
            Self::Corner => f.write_str("a space in a cell's corner"),
            Self::RowEnd(width) => write!(f, "the end of the row at the maze's width of {width}"),
        }
    }
}
