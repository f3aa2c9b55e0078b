//! The four moves, and their letters.

use core::str::FromStr;

use derive_more::{Display, Error};

/// A move, named for the direction in which **the blank** goes.
///
/// It prints as `U`, `D`, `L` or `R`, and parses from those letters in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Move {
    /// The blank goes up a row.
    #[display("U")]
    Up,
    /// It goes down a row.
    #[display("D")]
    Down,
    /// It goes one cell to the left.
    #[display("L")]
    Left,
    /// It goes one cell to the right.
    #[display("R")]
    Right,
}

impl Move {
    /// The four moves, in the order `UDLR`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one. It is also the way that the tile slides.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The cell that the blank reaches from `cell`, unless the edge is in the way.
    pub(crate) const fn target(self, cell: u8) -> Option<u8> {
        match self {
            Self::Up if cell >= 4 => Some(cell - 4),
            Self::Down if cell < 12 => Some(cell + 4),
            Self::Left if cell & 3 > 0 => Some(cell - 1),
            Self::Right if cell & 3 < 3 => Some(cell + 1),
            _ => None,
        }
    }
}

impl TryFrom<char> for Move {
    type Error = ParseMoveError;

    fn try_from(letter: char) -> Result<Self, ParseMoveError> {
        match letter.to_ascii_uppercase() {
            'U' => Ok(Self::Up),
            'D' => Ok(Self::Down),
            'L' => Ok(Self::Left),
            'R' => Ok(Self::Right),
            _ => Err(ParseMoveError),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        text.parse::<char>().or(Err(ParseMoveError))?.try_into()
    }
}

/// Some text is not the letter of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[display("expected a move: U, D, L or R")]
pub struct ParseMoveError;
