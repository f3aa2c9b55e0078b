//! A maze: its size N, then a picture of 3N rows in which each cell is three characters square.

use super::cause::{Cause, Expected, Fault, Piece};
use super::found::Found;
use super::grammar::{Grammar, Sealed};
use super::hint::Hint;
use super::mode::Mode;
use super::outbox::Outbox;
use super::place::Place;
use super::report::{Event, ReadError, Warning};
use super::scan::{Scanner, Token, Vocabulary, Word};
use super::text::{Symbol, is_space};
use crate::treasure::{Cell, Chest, Direction, MAX_WALLS, Maze, Position, Wall};

impl Sealed for Position {
    type Grammar = Mazes;
}

/// A maze whose size has been read.
struct Picture {
    maze: Maze,
    /// Where the size stands.
    start: Place,
    /// The lines that have ended, the size's own among them.
    lines: u8,
    /// Whether a row has ended short of the full width.
    trimmed: bool,
    walls: u8,
    pieces: [Option<Cell>; 3],
}

impl Picture {
    /// The characters along a side.
    fn width(&self) -> u8 {
        self.maze.size().wrapping_mul(3)
    }

    /// Takes a symbol of a row, and says whether the picture is whole.
    fn push(&mut self, symbol: Symbol, place: Place, mode: Mode) -> Result<bool, Fault> {
        let inside = place.column <= self.width().into();
        match (symbol, mode) {
            (Symbol::LineEnd | Symbol::End, Mode::Strict) if inside => {
                return Err((Cause::ShortRow(self.width()), place));
            }
            (Symbol::LineEnd, _) => {
                self.lines = self.lines.wrapping_add(1);
                self.trimmed |= inside;
            }
            (Symbol::Char(c), Mode::Lenient) if c == '.' || is_space(c) => {}
            (Symbol::Char(' '), _) if inside => {}
            (Symbol::Char('.'), _) => return Err((Cause::Dots, place)),
            _ if inside => self
                .mark(symbol, place.column as u8, mode)
                .map_err(|c| (c, place))?,
            _ => return Err(unexpected(Expected::RowEnd(self.width()), symbol, place)),
        }
        Ok(self.lines > self.width())
    }

    fn mark(&mut self, symbol: Symbol, column: u8, mode: Mode) -> Result<(), Cause> {
        let (y, x) = (self.lines.wrapping_sub(1), column.wrapping_sub(1));
        let (side, expected) = match (y % 3, x % 3) {
            (0, 1) => (Some(Direction::North), Expected::Wall('-')),
            (2, 1) => (Some(Direction::South), Expected::Wall('-')),
            (1, 0) => (Some(Direction::West), Expected::Wall('|')),
            (1, 2) => (Some(Direction::East), Expected::Wall('|')),
            (1, 1) => (None, Expected::Centre),
            _ => (None, Expected::Corner),
        };
        let misplaced = Cause::Unexpected(expected, Found::Symbol(symbol));
        let (Symbol::Char(c), Some(cell)) = (symbol, Cell::new(y / 3, x / 3)) else {
            return Err(misplaced);
        };
        match (side, Piece::of(c)) {
            (Some(side), _) if expected == Expected::Wall(c) => {
                self.maze.set(Wall { cell, side }, true);
                self.walls = self.walls.wrapping_add(1);
                if mode == Mode::Strict && self.walls > MAX_WALLS {
                    return Err(Cause::TooManyWalls);
                }
            }
            (_, Some(piece)) if expected == Expected::Centre => {
                if self.pieces[piece as usize].replace(cell).is_some() {
                    return Err(Cause::Second(piece));
                }
            }
            _ => return Err(misplaced),
        }
        Ok(())
    }

    fn position(&self) -> Result<Position, Piece> {
        let cell = |piece: Piece| self.pieces[piece as usize].ok_or(piece);
        let players = [cell(Piece::One)?, cell(Piece::Two)?];
        // No two marks share a cell, so only a missing piece can fail.
        Position::new(self.maze, players, Chest::Lies(cell(Piece::Chest)?)).or(Err(Piece::Chest))
    }
}

fn unexpected(expected: Expected, symbol: Symbol, place: Place) -> Fault {
    (Cause::Unexpected(expected, Found::Symbol(symbol)), place)
}

pub struct Mazes {
    mode: Mode,
    scanner: Scanner,
    /// The mazes that are complete.
    done: u64,
    picture: Option<Picture>,
    outbox: Outbox<Position>,
}

impl Mazes {
    /// Takes a symbol before a maze, or on its size's line.
    fn push_outside(&mut self, symbol: Symbol, place: Place) -> Result<(), Fault> {
        let strict = self.mode == Mode::Strict;
        let expected = match (&self.picture, self.done) {
            (Some(_), _) => Expected::LineEnd,
            (None, 0) => Expected::MazeSize,
            (None, _) if strict => Expected::End,
            (None, _) => Expected::NextMaze,
        };
        let scanned = self.scanner.push(symbol, place, true);
        match scanned.map_err(|(found, place)| (Cause::Unexpected(expected, found), place))? {
            Some(Token::Word(word, start)) if !self.scanner.is_prose() => {
                let maze = match (expected, word) {
                    (Expected::MazeSize | Expected::NextMaze, Word::Number(size @ ..256)) => {
                        Maze::new(size as u8)
                    }
                    _ => None,
                };
                let maze = maze.ok_or((Cause::Unexpected(expected, word.into()), start))?;
                if strict && symbol != Symbol::LineEnd {
                    return Err(unexpected(Expected::LineEnd, symbol, place));
                }
                self.picture = Some(Picture {
                    maze,
                    start,
                    lines: 0,
                    trimmed: false,
                    walls: 0,
                    pieces: [None; 3],
                });
            }
            _ => {}
        }
        if matches!(symbol, Symbol::LineEnd | Symbol::End)
            && let Some(start) = self.scanner.end_line()
        {
            self.outbox.warn(Warning::title(start));
        }
        match (&mut self.picture, symbol) {
            (Some(picture), Symbol::LineEnd) => picture.lines = 1,
            (Some(picture), Symbol::End) => {
                let rows = picture.width();
                return Err((
                    Cause::EndsInMaze {
                        read: 0,
                        rows,
                        missing: None,
                    },
                    place,
                ));
            }
            (None, Symbol::End) if self.done == 0 => return Err((Cause::NoInput, place)),
            _ => {}
        }
        Ok(())
    }

    fn push_symbol(&mut self, symbol: Symbol, place: Place) -> Result<(), Fault> {
        let Some(picture) = self.picture.as_mut().filter(|picture| picture.lines > 0) else {
            return self.push_outside(symbol, place);
        };
        let rows = picture.width();
        let strict = self.mode == Mode::Strict;
        if symbol == Symbol::End && !(strict && place.column > 1) {
            // A last row with no line end counts.
            let read = picture.lines.wrapping_sub(u8::from(place.column == 1));
            if read < rows {
                let missing = picture.position().err();
                let cause = Cause::EndsInMaze {
                    read,
                    rows,
                    missing,
                };
                return Err((cause, place));
            } else if !picture.trimmed && place.column < rows.into() {
                // The other rows are whole, so this one was cut. Its last column is a corner, so it
                // may lack that.
                return Err((Cause::ShortLastRow, place));
            }
        } else if !picture.push(symbol, place, self.mode)? {
            return Ok(());
        }
        let position = picture
            .position()
            .map_err(|piece| (Cause::Missing(piece), picture.start))?;
        self.picture = None;
        self.done = self.done.wrapping_add(1);
        self.outbox.hold(position);
        self.outbox.release();
        Ok(())
    }
}

impl Grammar for Mazes {
    type Case = Position;

    fn new(mode: Mode) -> Self {
        Self {
            mode,
            scanner: Scanner::new(mode, Vocabulary::Numbers),
            done: 0,
            picture: None,
            outbox: Outbox::EMPTY,
        }
    }

    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        let case = self.done.wrapping_add(1);
        self.push_symbol(symbol, place).map_err(|(cause, place)| {
            let hint = match (cause, self.mode) {
                (
                    Cause::EndsInMaze {
                        read: 1..,
                        missing: None,
                        ..
                    },
                    Mode::Lenient,
                ) => Hint::BlankRowsLost,
                _ => Hint::None,
            };
            ReadError::new(place, case, cause).with_hint(hint)
        })
    }

    fn has_event(&self) -> bool {
        self.outbox.has_event()
    }

    fn take_event(&mut self) -> Option<Event<Position>> {
        self.outbox.take()
    }

    fn is_done(&self) -> bool {
        self.done > 0 && self.picture.is_none()
    }
}
