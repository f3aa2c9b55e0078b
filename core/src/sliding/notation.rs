//! The three ways in which people write moves.

use core::fmt;

use derive_more::{Display, Error};

use super::{Board, Move};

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
    /// Letters may be in either case. Spaces and commas may stand between moves.
    ///
    /// # Errors
    /// If the text is not in this notation, in which case nothing is emitted, or at the first move
    /// that cannot be made.
    pub fn replay(
        self,
        board: &Board,
        text: &str,
        mut emit: impl FnMut(Move),
    ) -> Result<Board, NotationError> {
        self.tokens(text).try_for_each(|token| token.map(drop))?;
        let (mut board, mut number) = (*board, 1);
        for token in self.tokens(text) {
            let (step, repeats) = match token? {
                Token::Blank { step, repeats } => (step, repeats),
                Token::Tile(tile) => {
                    let step = sliding(&board, tile);
                    (step.ok_or(NotationError::NotBeside { number, tile })?, 1)
                }
            };
            for _ in 0..repeats {
                (board, _) = (board.play(step)).ok_or(NotationError::OffBoard { number, step })?;
                emit(step);
                number += 1;
            }
        }
        Ok(board)
    }

    fn tokens(self, mut text: &str) -> impl Iterator<Item = Result<Token, NotationError>> {
        core::iter::from_fn(move || {
            text = text.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let found = text.chars().next()?;
            let token = self.take_token(&mut text);
            Some(token.ok_or(NotationError::Unexpected { found }))
        })
    }

    fn take_token(self, text: &mut &str) -> Option<Token> {
        let (step, repeats) = match self {
            Self::Numbers => return take_number(text).map(Token::Tile),
            Self::Blank => (take_letter(text)?, 1),
            Self::Tile => (
                take_letter(text)?.opposite(),
                take_number(text).unwrap_or(1),
            ),
        };
        Some(Token::Blank { step, repeats })
    }
}

enum Token {
    Blank { step: Move, repeats: u32 },
    Tile(u32),
}

fn take_letter(text: &mut &str) -> Option<Move> {
    let (letter, rest) = text.split_at_checked(1)?;
    *text = rest;
    letter.parse().ok()
}

/// Takes a number from 1 up. Anything else stays in `text`.
fn take_number(text: &mut &str) -> Option<u32> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok().filter(|&number| number > 0)?;
    *text = rest;
    Some(number)
}

/// The move that slides `tile`, if it is beside the blank.
fn sliding(board: &Board, tile: u32) -> Option<Move> {
    Move::ALL.into_iter().find(|&step| {
        let cell = board.size().neighbour(board.blank(), step);
        cell.is_some_and(|cell| u32::from(board.tiles()[usize::from(cell)]) == tile)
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
                            write!(f, "{tile}")?;
                        }
                        None => f.write_str("?")?,
                    }
                }
                Ok(())
            }
        }
    }
}

/// Why some text cannot be played on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NotationError {
    /// The text is not in the notation.
    #[display("{found:?} does not start a move")]
    Unexpected {
        /// The first character that does not start a move.
        found: char,
    },
    /// A move leaves the board.
    #[display(
        "move {number} leaves the board: the blank is already at the {} edge",
        ["top", "bottom", "left", "right"][*step as usize]
    )]
    OffBoard {
        /// Which move it is, from 1.
        number: usize,
        /// The way that the blank would go.
        step: Move,
    },
    /// A tile that should slide is not beside the blank.
    #[display("move {number} cannot be made: tile {tile} is not beside the blank")]
    NotBeside {
        /// Which move it is, from 1.
        number: usize,
        /// That tile.
        tile: u32,
    },
}
