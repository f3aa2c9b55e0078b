//! A sliding board of any size, in plain rows. A row ends with its line, a `/` or a closing bracket.
//!
//! The forms that only a PC meets, such as grids and size lines, are read by `tripuz-puzzles`.

use core::marker::PhantomData;

use arrayvec::ArrayVec;

use super::cause::{Cause, Expected, Fault};
use super::grammar::{Grammar, Sealed};
use super::mode::Mode;
use super::outbox::Outbox;
use super::place::Place;
use super::report::{Event, ReadError};
use super::scan::{Scanner, Token, Vocabulary, Word, closes};
use super::text::Symbol;
use crate::sliding::{Board, Problem, Size};

impl Sealed for Board {
    type Grammar = Rows<Self>;
}

impl Sealed for Problem {
    type Grammar = Rows<Self>;
}

pub struct Rows<C> {
    scanner: Scanner,
    /// The size that the caller gave for every board.
    size: Option<Size>,
    tiles: ArrayVec<u8, { Size::MAX_CELLS }>,
    /// The length of the board's first row, and the tiles in the rows that have ended.
    width: usize,
    ended: usize,
    /// Whether the line has a `/`. It is then a whole board, unless it ends with one.
    has_slash: bool,
    /// The boards that are complete.
    done: u64,
    outbox: Outbox<Board>,
    case: PhantomData<fn() -> C>,
}

impl<C> Rows<C> {
    pub fn with_size(size: Option<Size>) -> Self {
        Self {
            scanner: Scanner::new(Mode::Lenient, Vocabulary::Tiles),
            size,
            tiles: ArrayVec::new(),
            width: 0,
            ended: 0,
            has_slash: false,
            done: 0,
            outbox: Outbox::EMPTY,
            case: PhantomData,
        }
    }

    fn push_word(&mut self, word: Word) -> Result<(), Cause> {
        let tile = match word {
            Word::Number(tile @ ..256) => tile as u8,
            Word::Number(_) => return Err(Cause::Unexpected(Expected::AnyTile, word.into())),
            Word::Blank => 0,
        };
        // A row that starts with a tile again is the next board's, or is mistyped. So the board
        // before it is held until the next is whole.
        if self.ended == self.tiles.len() && self.tiles.contains(&tile) && self.board().is_ok() {
            self.hold_board()?;
        }
        self.tiles.try_push(tile).or(Err(Cause::NotBoard))
    }

    fn end_row(&mut self) -> Result<(), Cause> {
        let width = self.tiles.len() - self.ended;
        if self.ended == 0 {
            self.width = width;
        }
        self.ended = self.tiles.len();
        if width != 0 && width != self.width {
            return Err(Cause::NotBoard);
        }
        Ok(())
    }

    /// The board that the rows make if no more follow.
    fn board(&self) -> Result<Board, Cause> {
        let size = |rows: usize, columns: usize| {
            Size::new(rows.try_into().ok()?, columns.try_into().ok()?)
        };
        let cells = self.tiles.len();
        let size = match self.size {
            given @ Some(_) if cells == self.width => given,
            None if cells == self.width => size(cells.isqrt(), cells.isqrt()),
            given => size(cells / self.width, self.width)
                .filter(|&shown| given.is_none_or(|given| given == shown)),
        };
        let size = size.filter(|size| size.cells() == cells);
        Board::new(size.ok_or(Cause::NotBoard)?, &self.tiles).map_err(Cause::Board)
    }

    fn hold_board(&mut self) -> Result<(), Cause> {
        if !self.tiles.is_empty() {
            self.outbox.hold(self.board()?);
            self.tiles.clear();
            (self.ended, self.done) = (0, self.done.wrapping_add(1));
        }
        Ok(())
    }

    fn push_symbol(&mut self, symbol: Symbol, place: Place) -> Result<(), Fault> {
        let scanned = self.scanner.push(symbol, place, false);
        let unexpected = |(found, place)| (Cause::Unexpected(Expected::AnyTile, found), place);
        if let Some(Token::Word(word, start)) = scanned.map_err(unexpected)? {
            self.push_word(word).map_err(|cause| (cause, start))?;
        }
        self.push_punctuation(symbol, place)
            .map_err(|cause| (cause, place))
    }

    fn push_punctuation(&mut self, symbol: Symbol, place: Place) -> Result<(), Cause> {
        match symbol {
            Symbol::Char(c) if (c == '/' || closes(c)) && self.scanner.is_between_words() => {
                self.has_slash |= c == '/';
                return self.end_row();
            }
            Symbol::Char(_) | Symbol::NotUtf8 => return Ok(()),
            Symbol::LineEnd | Symbol::End => _ = self.scanner.end_line(),
        }
        let is_board = core::mem::take(&mut self.has_slash) && self.ended < self.tiles.len();
        self.end_row()?;
        if is_board || symbol == Symbol::End || place.column == 1 {
            self.hold_board()?;
            self.outbox.release();
        }
        match symbol {
            Symbol::End if self.done == 0 => Err(Cause::NoInput),
            _ => Ok(()),
        }
    }
}

impl<C: From<Board>> Grammar for Rows<C> {
    type Case = C;

    /// No problem defines this format, so it has no strict form.
    fn new(_: Mode) -> Self {
        Self::with_size(None)
    }

    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        self.push_symbol(symbol, place)
            .map_err(|(cause, place)| ReadError::new(place, self.done.wrapping_add(1), cause))
    }

    fn has_event(&self) -> bool {
        self.outbox.has_event()
    }

    fn take_event(&mut self) -> Option<Event<C>> {
        Some(self.outbox.take()?.map(C::from))
    }

    fn is_done(&self) -> bool {
        false
    }
}
