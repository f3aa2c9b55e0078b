//! The judge's notation for positions and moves.
//!
//! `FromStr` for [`Position`] is in [`crate::read`], which has the one parser of that format.

use core::fmt::{self, Write};
use core::str::FromStr;

use derive_more::{Display, Error};

use super::Direction::{East, North, South, West};
use super::{Cell, Chest, Move, Player, Position, Wall};

/// Writes the judge's input format: the size N, then 3N rows of 3N characters.
///
/// That format describes the start of a game. It has no marks for a chest that is carried, for
/// the rockets or for the turn, so only a starting position can be read back from it.
///
/// ```
/// use tripuz_core::treasure::{Cell, Chest, Direction, Maze, Position, Wall};
///
/// let cell = |row, column| Cell::new(row, column).unwrap();
/// let mut maze = Maze::new(2).unwrap();
/// maze.set(Wall { cell: cell(0, 0), side: Direction::East }, true);
/// let start = Position::new(maze, [cell(0, 0), cell(1, 1)], Chest::Lies(cell(0, 1)))?;
/// assert_eq!(start.to_string(), "2\n      \n 1| * \n      \n      \n    2 \n      \n");
/// # Ok::<(), tripuz_core::treasure::PositionError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.maze().size();
        writeln!(f, "{size}")?;
        for row in 0..size {
            for line in 0..3 {
                for cell in self.maze().cells().filter(|cell| cell.row() == row) {
                    for mark in square(self, cell)[line] {
                        f.write_char(mark)?;
                    }
                }
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

/// The three lines of three characters that draw one cell.
fn square(position: &Position, cell: Cell) -> [[char; 3]; 3] {
    let wall = |side, mark| {
        let stands = position.maze().has(Wall { cell, side });
        if stands { mark } else { ' ' }
    };
    let centre = if cell == position.cell(Player::One) {
        '1'
    } else if cell == position.cell(Player::Two) {
        '2'
    } else if position.chest() == Chest::Lies(cell) {
        '*'
    } else {
        ' '
    };
    [
        [' ', wall(North, '-'), ' '],
        [wall(West, '|'), centre, wall(East, '|')],
        [' ', wall(South, '-'), ' '],
    ]
}

/// Reads a move's code, in either letter case.
///
/// ```
/// use tripuz_core::treasure::{Direction, Move};
///
/// assert_eq!("S4".parse(), Ok(Move::Fire(Direction::West)));
/// assert!("M7".parse::<Move>().is_err());
/// ```
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_it = |action: &Self| action.code().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_it).ok_or(ParseMoveError)
    }
}

/// Some text is not the code of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[display(
    "a move is M (step) or S (fire), then 8 (north), 6 (east), 2 (south), 4 (west) \
     or 5 (on the spot)"
)]
pub struct ParseMoveError;
