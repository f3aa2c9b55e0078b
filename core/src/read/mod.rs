//! Readers for the judges' input formats.
//!
//! A [`Reader`] takes bytes in slices of any length, keeps no more than the case that it is in,
//! and never panics. So a file buffer and a single byte from a UART go through the same code.
//!
//! ```
//! use tripuz_core::fifteen::Board;
//! use tripuz_core::read::{Event, Reader};
//!
//! let mut boards = Vec::new();
//! let mut keep = |event| match event {
//!     Event::Case(board) => boards.push(board),
//!     Event::Warning(warning) => eprintln!("warning: {warning}"),
//! };
//! let mut reader = Reader::<Board>::new();
//! for mut piece in ["1\n1 2 3 4\n5 6 7 8\n9 1".as_bytes(), b"0 11 12\n13 14 15 0"] {
//!     while let Some(event) = reader.feed(&mut piece)? {
//!         keep(event);
//!     }
//! }
//! // Only now is the last number known to be whole, and a file that is cut short found out.
//! while let Some(event) = reader.finish()? {
//!     keep(event);
//! }
//! assert_eq!(boards, [Board::GOAL]);
//! # Ok::<(), tripuz_core::read::ReadError>(())
//! ```
//!
//! For one case that is already in a string, use [`str::parse`].

// Bytes become characters in `text`, and characters become words in `scan`. A `grammar` turns those
// into events: `counted` does so for `aqua` and `fifteen`, and `sliding` and `treasure` each
// have their own.
mod aqua;
mod cause;
mod counted;
mod fifteen;
mod found;
mod grammar;
mod hint;
mod kind;
mod layout;
mod mode;
mod outbox;
mod pairs;
mod parse;
mod place;
mod report;
mod scan;
mod sliding;
mod terms;
mod text;
mod treasure;

use grammar::{Grammar, Sealed};
pub use kind::ErrorKind;
use mode::Mode;
pub use place::Place;
pub use report::{Event, ReadError, Warning};
pub use terms::Terms;
pub use text::Symbol;
use text::Text;

/// A case of one of the puzzles: an [`aqua::Case`](crate::aqua::Case), a
/// [`fifteen::Board`](crate::fifteen::Board), a [`Position`](crate::treasure::Position), or a
/// [`sliding::Board`](crate::sliding::Board), alone or as a [`Problem`](crate::sliding::Problem)
/// with the usual goal.
pub trait Readable: Sealed {}

impl Readable for crate::aqua::Case {}
impl Readable for crate::fifteen::Board {}
impl Readable for crate::sliding::Board {}
impl Readable for crate::sliding::Problem {}
impl Readable for crate::treasure::Position {}

/// Turns ASCII or UTF-8 text into cases.
pub struct Reader<C: Readable> {
    text: Text,
    grammar: C::Grammar,
    error: Option<ReadError>,
    /// Whether an event or the error is waiting. One flag, as the fast path tests it for each case.
    paused: bool,
}

impl<C: Readable> Reader<C> {
    /// A reader for input as people bring it: any line ends, titles, pasted lists, no count.
    #[must_use]
    pub fn new() -> Self {
        Self::with_mode(Mode::Lenient)
    }

    /// A reader that allows exactly the problem's format and limits. Sliding boards have no such
    /// format; for them it only insists on LF line ends and no byte-order mark.
    #[must_use]
    pub fn strict() -> Self {
        Self::with_mode(Mode::Strict)
    }

    fn with_mode(mode: Mode) -> Self {
        Self {
            text: Text::new(mode),
            grammar: C::Grammar::new(mode),
            error: None,
            paused: false,
        }
    }

    /// Takes bytes off the front of `input`, up to the next event. `None` asks for more input.
    ///
    /// A case that ends in the middle of a line is given only when the line ends or the next case
    /// is complete. Until then it might be the start of something else, such as a larger board.
    ///
    /// # Errors
    /// At the first place that is wrong. Every later call gives the same error.
    #[inline]
    pub fn feed(&mut self, input: &mut &[u8]) -> Result<Option<Event<C>>, ReadError> {
        while !self.paused {
            if self.text.at_line_start()
                && let Some((case, lines)) = self.grammar.fast_path(input)
            {
                self.text.skip_lines(lines);
                return Ok(Some(Event::Case(case)));
            }
            let Some((symbol, place)) = self.text.take(input) else {
                return Ok(None);
            };
            self.push(symbol, place);
        }
        self.take_event()
    }

    /// Tells the reader that the input has ended. Call it until it gives `None`.
    ///
    /// # Errors
    /// If the input is incomplete, or an earlier call failed.
    pub fn finish(&mut self) -> Result<Option<Event<C>>, ReadError> {
        while !self.paused {
            let (symbol, place) = self.text.end();
            self.push(symbol, place);
            if symbol == Symbol::End {
                break;
            }
        }
        self.take_event()
    }

    /// Whether a whole judge input has been read: all the counted cases, or one maze.
    ///
    /// This is for a stream with no end, such as a UART. Input with no count is never done.
    #[must_use]
    pub fn is_done(&self) -> bool {
        !self.grammar.has_event() && self.grammar.is_done()
    }

    /// The first half of [`Self::feed`], for a caller that rewrites the text: takes one symbol off
    /// `input`. With no `input`, the text has ended, and the last symbol is [`Symbol::End`].
    pub fn decode(&mut self, input: Option<&mut &[u8]>) -> Option<(Symbol, Place)> {
        match input {
            Some(input) => self.text.take(input),
            None => Some(self.text.end()),
        }
    }

    /// The second half: reads a symbol, and passes each event that it causes to `emit`. Any error
    /// names the places that were given.
    ///
    /// # Errors
    /// As for [`Self::feed`].
    pub fn feed_symbol(
        &mut self,
        symbol: Symbol,
        place: Place,
        mut emit: impl FnMut(Event<C>),
    ) -> Result<(), ReadError> {
        if !self.paused {
            self.push(symbol, place);
        }
        while let Some(event) = self.take_event()? {
            emit(event);
        }
        Ok(())
    }

    fn push(&mut self, symbol: Symbol, place: Place) {
        match self.grammar.push(symbol, place) {
            Ok(()) => self.paused = self.grammar.has_event(),
            Err(error) => (self.error, self.paused) = (Some(error), true),
        }
    }

    #[inline(never)]
    fn take_event(&mut self) -> Result<Option<Event<C>>, ReadError> {
        match (self.grammar.take_event(), self.error) {
            (None, Some(error)) => Err(error),
            (event, error) => {
                self.paused = error.is_some() || self.grammar.has_event();
                Ok(event)
            }
        }
    }
}

impl Reader<crate::sliding::Board> {
    /// A reader for boards that all have that size, so that the input need not show it.
    ///
    /// ```
    /// use tripuz_core::read::Reader;
    ///
    /// let board = Reader::with_size("2x3".parse()?).parse("1 2 3 4 0 5")?;
    /// assert_eq!(board.to_string(), "1 2 3/4 0 5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_size(size: crate::sliding::Size) -> Self {
        Self {
            grammar: sliding::Rows::with_size(Some(size)),
            ..Self::new()
        }
    }
}

impl<C: Readable> Default for Reader<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Readable> core::fmt::Debug for Reader<C> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Reader")
            .field("error", &self.error)
            .finish_non_exhaustive()
    }
}
