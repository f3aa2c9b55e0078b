//! `FromStr` for the puzzles' values. It lives here, so that the rules need not know the reader.

use core::str::FromStr;

use arrayvec::ArrayVec;

use super::cause::{Cause, Expected};
use super::found::Found;
use super::mode::Mode;
use super::place::Place;
use super::report::{Event, ReadError};
use super::scan::{Scanner, Token, Vocabulary, Word};
use super::text::{Symbol, Text};
use super::{Readable, Reader};
use crate::aqua::{self, Grid, MAX_DROPS, MAX_SIZE};
use crate::{fifteen, sliding, treasure};

macro_rules! parse_with_reader {
    ($($case:ty),*) => {$(
        impl FromStr for $case {
            type Err = ReadError;

            fn from_str(text: &str) -> Result<Self, ReadError> {
                Reader::new().parse(text)
            }
        }
    )*};
}

parse_with_reader!(
    aqua::Case,
    fifteen::Board,
    sliding::Board,
    treasure::Position
);

impl<C: Readable> Reader<C> {
    /// Reads `text` as the whole input, which must hold exactly one case.
    ///
    /// # Errors
    /// As for [`Self::feed`]. Titles are skipped with no warning.
    pub fn parse(mut self, text: &str) -> Result<C, ReadError> {
        let (mut input, mut first) = (text.as_bytes(), None);
        loop {
            let event = match self.feed(&mut input)? {
                None => self.finish()?,
                event => event,
            };
            let place = self.text.place();
            match event {
                Some(Event::Case(_)) if first.is_some() => {
                    return Err(ReadError::new(place, 2, Cause::SecondCase));
                }
                Some(Event::Case(case)) => first = Some(case),
                Some(Event::Warning(_)) => {}
                None => return first.ok_or(error(Cause::NoInput, place)),
            }
        }
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut cells = ArrayVec::<u8, { (MAX_SIZE as usize).pow(2) }>::new();
        // The length of the first row, once a second has begun.
        let mut width = None;
        let (mut numbers, mut line) = (Numbers::new(text), None);
        while let Some((drops, place)) = numbers.next(Expected::Drops, 0, MAX_DROPS)? {
            let starts_line = line
                .replace(place.line)
                .is_some_and(|last| last != place.line);
            if starts_line {
                width.get_or_insert(cells.len());
            }
            let starts_row = width.is_some_and(|width| cells.len() % width == 0);
            if starts_line != starts_row || cells.try_push(drops).is_err() {
                return Err(error(Cause::NotSquare, place));
            }
        }
        let cause = if cells.is_empty() {
            Cause::NoInput
        } else {
            Cause::NotSquare
        };
        let size = u8::try_from(width.unwrap_or(cells.len().isqrt())).unwrap_or(u8::MAX);
        Self::new(size, &cells).or(Err(error(cause, numbers.text.place())))
    }
}

impl FromStr for aqua::Cell {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut numbers = Numbers::new(text);
        let mut index = |expected| match numbers.next(expected, 1, MAX_SIZE)? {
            Some((number, _)) => Ok(number - 1),
            None => {
                let cause = Cause::Unexpected(expected, Found::Symbol(Symbol::End));
                Err(error(cause, numbers.text.place()))
            }
        };
        let row = index(Expected::ClickRow(MAX_SIZE))?;
        let column = index(Expected::ClickColumn(MAX_SIZE))?;
        // No number is in this range, so any that follows is an error.
        numbers.next(Expected::End, 1, 0)?;
        Ok(Self { row, column })
    }
}

/// The numbers in a string, for the values that are not a whole case.
struct Numbers<'a> {
    input: &'a [u8],
    text: Text,
    scanner: Scanner,
}

impl<'a> Numbers<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            input: text.as_bytes(),
            text: Text::new(Mode::Lenient),
            scanner: Scanner::new(Mode::Lenient, Vocabulary::Numbers),
        }
    }

    /// The next number, which must be from `least` to `most`, or `None` at the end.
    fn next(
        &mut self,
        expected: Expected,
        least: u8,
        most: u8,
    ) -> Result<Option<(u8, Place)>, ReadError> {
        let unexpected = |(found, place)| error(Cause::Unexpected(expected, found), place);
        loop {
            let next = self.text.take(&mut self.input);
            let (symbol, place) = next.unwrap_or_else(|| self.text.end());
            let scanned = self.scanner.push(symbol, place, false);
            if matches!(symbol, Symbol::LineEnd | Symbol::End) {
                self.scanner.end_line();
            }
            match scanned.map_err(unexpected)? {
                Some(Token::Word(Word::Number(number), start))
                    if (least.into()..=most.into()).contains(&number) =>
                {
                    return Ok(Some((number as u8, start)));
                }
                Some(Token::Word(word, start)) => return Err(unexpected((word.into(), start))),
                _ if symbol == Symbol::End => return Ok(None),
                _ => {}
            }
        }
    }
}

fn error(cause: Cause, place: Place) -> ReadError {
    ReadError::new(place, 1, cause)
}
