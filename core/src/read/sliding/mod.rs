//! A sliding board of any size. Here the shape of the input has meaning, and there is no count.
//!
//! This file turns words and punctuation into rows; `boards` groups the rows.

mod boards;
mod draft;
mod row;

use self::boards::Boards;
use self::row::Row;
use super::cause::{Cause, Expected, Fault};
use super::found::Found;
use super::grammar::{Grammar, Sealed};
use super::mode::Mode;
use super::place::Place;
use super::report::{Event, Notice, ReadError, Warning};
use super::scan::{Scanner, Token, Vocabulary, Word, closes, opens};
use super::sliding_fault::SlidingFault;
use super::text::{Symbol, is_space};
use crate::sliding::{Board, Size};

impl Sealed for Board {
    type Grammar = SlidingGrammar;
}

/// What the current line has had.
#[derive(Default)]
struct LineSoFar {
    /// Anything that an empty row of a spreadsheet would not have.
    has_marks: bool,
    /// A row has ended on it.
    has_rows: bool,
    /// A `/` or a `;` has ended a row.
    has_row_separator: bool,
    /// A word has come since then. The line is then a whole board.
    is_board: bool,
}

pub struct SlidingGrammar {
    scanner: Scanner,
    line: LineSoFar,
    row: Row,
    /// Whether the row has a word other than dashes. If not, it is a grid's line.
    row_has_tiles: bool,
    /// Whether the row is a board in one word.
    row_is_packed: bool,
    /// Whether a bracket has closed since the last word or opening bracket. A second ends the board.
    after_bracket: bool,
    boards: Boards,
}

impl SlidingGrammar {
    pub fn with_size(size: Option<Size>) -> Self {
        Self {
            scanner: Scanner::new(Mode::Lenient, Vocabulary::Grids),
            line: LineSoFar::default(),
            row: Row::new(),
            row_has_tiles: false,
            row_is_packed: false,
            after_bracket: false,
            boards: Boards::new(size),
        }
    }

    fn push_symbol(&mut self, symbol: Symbol, place: Place) -> Result<(), Fault> {
        match self.scanner.push(symbol, place, true).map_err(unexpected)? {
            Some(Token::Word(word, start)) => self.push_word(word, start)?,
            Some(Token::Text) => self.clear_row(),
            None => {}
        }
        match symbol {
            Symbol::Char(c) => {
                self.line.has_marks |= !is_space(c) && !matches!(c, '\t' | ',' | ';');
                if self.scanner.is_between_words() {
                    self.push_separator(c)?;
                }
                Ok(())
            }
            Symbol::NotUtf8 => Ok(()),
            Symbol::LineEnd => self.end_line(),
            Symbol::End => {
                self.end_line()?;
                self.boards.end_board()?;
                self.boards.check_end().map_err(|cause| (cause, place))
            }
        }
    }

    fn push_word(&mut self, word: Word, place: Place) -> Result<(), Fault> {
        let digits = self.scanner.digits();
        let len = usize::from(digits.len());
        let is_stated = self
            .boards
            .stated_size()
            .is_some_and(|size| size.cells() == len && len <= 16);
        let is_packed = match word {
            Word::Number(_) => len == 9 || len == 16 || is_stated,
            _ => word == Word::Hexadecimal,
        };
        match word {
            _ if is_packed => {
                for (digit, offset) in digits.iter().zip(0..) {
                    let column = place.column.wrapping_add(offset);
                    self.row.push(digit.into(), Place { column, ..place })?;
                }
            }
            Word::Number(number) if number <= Size::MAX_CELLS as u64 => {
                self.row.push(number as u16, place)?
            }
            Word::Number(_) if self.scanner.is_prose() => self.row.clear(),
            Word::Number(_) => return Err(unexpected((word.into(), place))),
            _ => self.row.push(0, place)?,
        }
        self.row_is_packed |= is_packed;
        self.row_has_tiles |= word != Word::Dashes;
        self.line.is_board = self.line.has_row_separator;
        self.after_bracket = false;
        if self.scanner.is_labelled() && self.row.len() >= 2 {
            self.scanner.end_prose();
            self.boards.end_board()?;
        }
        self.check_prose(4)
    }

    /// Refuses prose with a run of that many numbers. Its first word may be a name, but it may as
    /// well be a blank that is written in some other way.
    fn check_prose(&self, numbers: usize) -> Result<(), Fault> {
        if self.scanner.is_prose() && self.row_has_tiles && self.row.len() >= numbers {
            return Err((SlidingFault::TextBeforeRow.into(), self.row.start));
        }
        Ok(())
    }

    fn push_separator(&mut self, c: char) -> Result<(), Fault> {
        match c {
            '/' | ';' if c == '/' || self.row.ends_at_semicolon() => {
                self.end_row(false)?;
                (self.line.has_row_separator, self.line.is_board) = (self.line.has_rows, false);
            }
            ',' | ';' | '\t' | '|' => self.row.push_delimiter(c),
            '│' | '┃' | '║' => self.row.push_delimiter('|'),
            _ if opens(c) => {
                self.after_bracket = false;
                // The commas before it separate lists, not cells.
                if self.row.is_empty() {
                    self.row.clear();
                }
            }
            _ if closes(c) => {
                self.end_row(false)?;
                if !self.scanner.is_prose() && core::mem::replace(&mut self.after_bracket, true) {
                    self.boards.end_board()?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn end_row(&mut self, ends_line: bool) -> Result<(), Fault> {
        self.check_prose(2)?;
        if self.row_has_tiles && !self.scanner.is_prose() {
            self.boards
                .push_row(&mut self.row, ends_line && !self.line.has_rows)?;
            self.line.has_rows = true;
            if self.row_is_packed {
                self.boards.end_board()?;
            }
        }
        self.clear_row();
        Ok(())
    }

    fn clear_row(&mut self) {
        self.row.clear();
        (self.row_has_tiles, self.row_is_packed) = (false, false);
    }

    fn end_line(&mut self) -> Result<(), Fault> {
        let is_name = self.scanner.is_labelled() && !self.row_has_tiles;
        self.end_row(true)?;
        let line = core::mem::take(&mut self.line);
        match self.scanner.end_line() {
            Some(start) => {
                self.boards.end_board()?;
                if !is_name {
                    self.boards.outbox.warn(Warning::new(start, Notice::Title));
                }
                Ok(())
            }
            None if line.is_board => self.boards.end_board(),
            None if !line.has_marks => self.boards.push_blank_line(),
            None => Ok(()),
        }
    }
}

fn unexpected((found, place): (Found, Place)) -> Fault {
    (Cause::Unexpected(Expected::AnyTile, found), place)
}

impl Grammar for SlidingGrammar {
    type Case = Board;

    /// No problem defines this format, so it has no strict form.
    fn new(_: Mode) -> Self {
        Self::with_size(None)
    }

    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        self.push_symbol(symbol, place).map_err(|fault| {
            let (cause, place) = self.boards.abandon(fault, &self.row);
            ReadError::new(place, self.boards.released().wrapping_add(1), cause)
        })
    }

    fn has_event(&self) -> bool {
        self.boards.outbox.has_event()
    }

    fn take_event(&mut self) -> Option<Event<Board>> {
        self.boards.outbox.take()
    }

    fn is_done(&self) -> bool {
        false
    }
}
