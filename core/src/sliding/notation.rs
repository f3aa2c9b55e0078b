//! The three ways in which people write moves.

use core::fmt;

use derive_more::{Display, Error};

use super::{Board, Move};
use crate::moves::{self, Excerpt};

/// A way to write moves. It prints as `blank`, `tile` or `numbers`.
///
/// ```
/// use tripuz_core::sliding::{Goal, Notation, Size};
///
/// let board = Goal::BlankLast.board(Size::FIFTEEN);
/// let mut moves = Vec::new();
/// Notation::Blank.replay(&board, "LLUR", |step| moves.push(step))?;
///
/// assert_eq!(Notation::Tile.display(&board, &moves).to_string(), "R2DL");
/// assert_eq!(Notation::Numbers.display(&board, &moves).to_string(), "15 14 10 11");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[display("{}", self.name())]
pub enum Notation {
    /// A letter for each way that the blank goes: `LLUR`.
    #[default]
    Blank,
    /// The way that the tiles go, with repeats counted, as slidysim writes it: `R2DL`.
    Tile,
    /// The tiles that slide: `15 14 10 11`.
    Numbers,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[Self::Blank, Self::Tile, Self::Numbers];

    /// The name that it prints as.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Tile => "tile",
            Self::Numbers => "numbers",
        }
    }

    /// Moves that start from `board`, on one line. A move that leaves the board slides no tile, so
    /// [`Self::Numbers`] has a `?` for it.
    #[must_use]
    pub fn display<'a>(self, board: &'a Board, moves: &'a [Move]) -> impl fmt::Display + 'a {
        Written {
            notation: self,
            board,
            moves,
        }
    }

    /// Plays the moves in `text`, passes each to `emit`, and returns the board that they lead to.
    ///
    /// A way is a letter or a word, in either case, and may have a repeat count: `R2`, `right2`.
    /// [`moves::split`] says what may stand between moves.
    ///
    /// # Errors
    /// If the text is not in this notation, in which case nothing is emitted, or at the first move
    /// that cannot be made.
    pub fn replay(
        self,
        board: &Board,
        text: &str,
        emit: impl FnMut(Move),
    ) -> Result<Board, NotationError> {
        self.play(board, text, emit).map_err(|error| {
            let fits = |other: &Self| other.play(board, text, |_| ()).is_ok();
            let fits = Self::ALL.iter().copied().find(fits);
            NotationError { fits, ..error }
        })
    }

    /// How many moves `text` has, each repeat included. They need not be legal on any board.
    ///
    /// # Errors
    /// If the text is not in this notation.
    pub fn count(self, text: &str) -> Result<usize, NotationError> {
        moves::split(text).try_fold(0_usize, |count, written| match self.token(written) {
            Ok(Token::Blank { repeats, .. }) => Ok(count.saturating_add(repeats as usize)),
            Ok(Token::Tile(_)) => Ok(count.saturating_add(1)),
            Err(fault) => Err(NotationError::new(count.saturating_add(1), written, fault)),
        })
    }

    fn play(
        self,
        board: &Board,
        text: &str,
        mut emit: impl FnMut(Move),
    ) -> Result<Board, NotationError> {
        self.count(text)?;
        let (mut board, mut number) = (*board, 1);
        for written in moves::split(text) {
            let mut make = || {
                let (step, repeats) = match self.token(written)? {
                    Token::Blank { step, repeats } => (step, repeats),
                    Token::Tile(tile) => {
                        (sliding(&board, tile).ok_or(MoveFault::NotBeside(tile))?, 1)
                    }
                };
                for _ in 0..repeats {
                    (board, _) = board.play(step).ok_or(MoveFault::OffBoard(step))?;
                    emit(step);
                    number += 1;
                }
                Ok(())
            };
            make().map_err(|fault| NotationError::new(number, written, fault))?;
        }
        Ok(board)
    }

    fn token(self, written: &str) -> Result<Token, MoveFault> {
        let number = |text: &str| text.parse().ok().filter(|&number| number > 0);
        if self == Self::Numbers {
            let tile = number(written).filter(|_| !written.starts_with('+'));
            return tile.map(Token::Tile).ok_or(MoveFault::NotTile);
        }
        let (way, count) = moves::way(written).ok_or(MoveFault::NotWay)?;
        let repeats = match count {
            "" => 1,
            _ => number(count).ok_or(MoveFault::Count)?,
        };
        let step = match self {
            Self::Tile => Move::ALL[way].opposite(),
            _ => Move::ALL[way],
        };
        Ok(Token::Blank { step, repeats })
    }
}

enum Token {
    Blank { step: Move, repeats: u32 },
    Tile(u32),
}

/// The move that slides `tile`, if it is beside the blank.
fn sliding(board: &Board, tile: u32) -> Option<Move> {
    Move::ALL.into_iter().find(|&step| {
        let cell = board.size().neighbour(board.blank(), step);
        cell.is_some_and(|cell| u32::from(board.number(board.tiles()[usize::from(cell)])) == tile)
    })
}

struct Written<'a> {
    notation: Notation,
    board: &'a Board,
    moves: &'a [Move],
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.notation {
            Notation::Blank => self.moves.iter().try_for_each(|step| write!(f, "{step}")),
            Notation::Tile => self.moves.chunk_by(Move::eq).try_for_each(|run| match run {
                [step] => write!(f, "{}", step.opposite()),
                _ => write!(f, "{}{}", run[0].opposite(), run.len()),
            }),
            Notation::Numbers => {
                let (mut board, mut separator) = (*self.board, "");
                for &step in self.moves {
                    f.write_str(core::mem::replace(&mut separator, " "))?;
                    match board.play(step) {
                        Some((next, tile)) => {
                            board = next;
                            write!(f, "{}", board.number(tile))?;
                        }
                        None => f.write_str("?")?,
                    }
                }
                Ok(())
            }
        }
    }
}

/// Why some text cannot be played on a board. It prints as the move's number, text and fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct NotationError {
    /// Which move it is, from 1. Each repeat counts.
    pub number: usize,
    /// The move as it was written.
    #[cfg_attr(feature = "defmt", defmt(Display2Format))]
    pub text: Excerpt,
    /// What is wrong with it.
    pub fault: MoveFault,
    /// Another notation, in which all the moves can be played.
    pub fits: Option<Notation>,
}

impl NotationError {
    fn new(number: usize, written: &str, fault: MoveFault) -> Self {
        Self {
            number,
            text: written.into(),
            fault,
            fits: None,
        }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}, {}, {}", self.number, self.text, self.fault)?;
        match self.fits {
            Some(other) => write!(f, "; the moves can be played in the notation '{other}'"),
            None => Ok(()),
        }
    }
}

/// What is wrong with one move. It prints as the end of a sentence about that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveFault {
    /// It is no letter or word for a way.
    #[display("is not U, D, L or R, nor up, down, left or right")]
    NotWay,
    /// It is no number from 1 up.
    #[display("is not the number of a tile")]
    NotTile,
    /// Its repeat count is 0, or does not fit 32 bits.
    #[display("has a repeat count that is 0 or far too large")]
    Count,
    /// The blank would go that way, and leave the board.
    #[display(
        "leaves the board: the blank is already at the {} edge",
        ["top", "bottom", "left", "right"][*_0 as usize]
    )]
    OffBoard(Move),
    /// That tile is not beside the blank.
    #[display("cannot be made: tile {_0} is not beside the blank")]
    NotBeside(u32),
}
