//! The shape that aqua and fifteen share: a count, then cases that are runs of numbers.
//!
//! Most things are settled at the end of a line, because only the whole line shows what its first
//! words were: a count or a tile, a title or a label, a board or the start of a larger one. Until
//! then each word goes to the [`Builder`] on trial, and the first fault waits.

use core::ops::RangeInclusive;

use super::cause::{Cause, Expected, Fault};
use super::found::Found;
use super::grammar::Grammar;
use super::hint::Hint;
use super::layout::Layout;
use super::mode::Mode;
use super::outbox::Outbox;
use super::place::Place;
use super::report::{Event, ReadError, Warning};
use super::scan::{Scanner, Token, Vocabulary, Word, closes};
use super::text::Symbol;

/// A fault stops waiting for the end of a line that has this many words, as it may have no end.
const LONG_LINE: u16 = 300;

/// Builds one case from its numbers.
pub trait Builder: Default {
    type Case;
    /// A complete case, in a form that is small enough for a microcontroller to hold two more.
    type Completed;

    const VOCABULARY: Vocabulary;
    /// The largest count that the problem allows.
    const MAX_COUNT: u64;
    /// More numbers than this in a run are no part of a title, even if they are not a case.
    const MAX_TITLE_RUN: u16;
    /// Text and then this many numbers may be a case's first line, with a cell that is mistyped.
    /// To skip that would shift every case after it.
    const DAMAGED_ROW: RangeInclusive<u16>;

    /// What the next number is.
    fn expected(&self) -> Expected;

    /// Takes a word, and returns the case if that completes it.
    fn push(
        &mut self,
        word: Word,
        place: Place,
        mode: Mode,
    ) -> Result<Option<Self::Completed>, Fault>;

    fn unpack(completed: Self::Completed) -> Self::Case;

    /// How many numbers have come, and how many the case needs. The second holds once one has come.
    fn progress(&self) -> (u16, u16);

    /// Whether the last number ended a line of the problem's layout.
    fn at_line_start(&self) -> bool;

    /// See [`Grammar::fast_path`].
    fn fast_path(input: &mut &[u8]) -> Option<(Self::Case, u8)>;

    /// Whether the numbers so far, after a label, are surely a case's first rows.
    fn has_whole_rows(&self) -> bool {
        false
    }

    /// Called when a line ends inside a case that follows `held`. Refuses a line that can be read
    /// in two ways.
    fn check_overhang(&self, _held: &Self::Completed, _: &Layout) -> Result<(), Fault> {
        Ok(())
    }

    /// Refuses a complete case whose rows show that it is something else.
    fn check_rows(_: &Layout) -> Result<(), Fault> {
        Ok(())
    }

    /// The true cause of a fault, as far as the layout shows it, and a hint.
    fn diagnose(&self, fault: Fault, _: &Layout) -> (Fault, Hint) {
        (fault, Hint::None)
    }
}

#[derive(Clone, Copy)]
enum Count {
    Unread,
    /// The first number, which is the count if its line holds no other.
    Tentative(u64),
    Given(u64),
    Absent,
}

pub struct Counted<B: Builder> {
    mode: Mode,
    scanner: Scanner,
    layout: Layout,
    count: Count,
    /// The cases that are complete, a held one included.
    done: u64,
    builder: B,
    /// The first fault on this line.
    fault: Option<Fault>,
    outbox: Outbox<B::Completed>,
}

impl<B: Builder> Counted<B> {
    fn in_case(&self) -> bool {
        self.builder.progress().0 > 0
    }

    fn is_count_reached(&self) -> bool {
        matches!(self.count, Count::Given(count) if self.done == count)
    }

    #[cold]
    #[inline(never)]
    fn error(&self, (cause, place): Fault) -> ReadError {
        // What spoils the line of a held case is that case's fault, until another has begun.
        let of_next = self.in_case() && !matches!(cause, Cause::ExtraColumn(_));
        let of_held = self.outbox.held().is_some() && !of_next;
        ReadError::new(place, self.done.wrapping_add((!of_held).into()), cause)
    }

    /// The error for a fault whose line has ended.
    #[cold]
    fn diagnosed(&self, fault: Fault) -> ReadError {
        let (fault, hint) = match self.mode {
            Mode::Lenient => self.builder.diagnose(fault, &self.layout),
            Mode::Strict => (fault, Hint::None),
        };
        self.error(fault).with_hint(hint)
    }

    /// The error for something that is not a word.
    #[cold]
    fn unexpected(&self, found: Found, place: Place) -> ReadError {
        let expected = match (self.count, self.fault) {
            (Count::Tentative(_), _) => B::default().expected(),
            (_, Some(fault)) if !self.scanner.is_prose() => return self.error(fault),
            (Count::Unread, _) if !self.in_case() && self.done == 0 => Expected::Count,
            _ if self.is_count_reached() => Expected::End,
            _ => self.builder.expected(),
        };
        self.error((Cause::Unexpected(expected, found), place))
    }

    fn take_word(&mut self, word: Word, place: Place) -> Result<(), Fault> {
        self.layout.add_word(place);
        if let Count::Unread | Count::Tentative(_) = self.count {
            self.count = match word {
                Word::Number(count) if self.layout.line_words == 1 => Count::Tentative(count),
                _ => Count::Unread,
            };
        }
        if self.fault.is_none() {
            match self.build(word, place) {
                Ok(Some(case)) => self.complete(case),
                Ok(None) => {}
                Err(fault) => self.fault = Some(fault),
            }
        }
        if self.layout.line_words > B::MAX_TITLE_RUN {
            self.scanner.end_prose();
        }
        match self.fault {
            Some(fault) if self.layout.line_words >= LONG_LINE && !self.scanner.is_prose() => {
                Err(fault)
            }
            _ => Ok(()),
        }
    }

    /// In strict mode nothing is in doubt. `separator` is the symbol after the word, and its place.
    fn take_strict_word(
        &mut self,
        word: Word,
        place: Place,
        separator: (Symbol, Place),
    ) -> Result<(), Fault> {
        let case = match (self.count, word) {
            (Count::Unread, Word::Number(count)) => {
                let most = B::MAX_COUNT;
                if !(1..=most).contains(&count) {
                    return Err((Cause::CountRange { count, most }, place));
                }
                self.count = Count::Given(count);
                None
            }
            _ => self.build(word, place)?,
        };
        let (expected, symbol) = if self.builder.at_line_start() {
            (Expected::LineEnd, Symbol::LineEnd)
        } else {
            (Expected::Space, Symbol::Char(' '))
        };
        if separator.0 != symbol {
            return Err((
                Cause::Unexpected(expected, Found::Symbol(separator.0)),
                separator.1,
            ));
        }
        if let Some(case) = case {
            self.complete(case);
        }
        Ok(())
    }

    fn build(&mut self, word: Word, place: Place) -> Result<Option<B::Completed>, Fault> {
        if self.is_count_reached() {
            return Err((Cause::MoreThanCount(self.done), place));
        }
        let case = self.builder.push(word, place, self.mode)?;
        if case.is_some() {
            B::check_rows(&self.layout)?;
        }
        Ok(case)
    }

    fn complete(&mut self, case: B::Completed) {
        self.outbox.hold(case);
        self.done = self.done.wrapping_add(1);
        (self.builder, self.layout.case_start) = (B::default(), None);
        self.scanner.end_prose();
    }

    /// Forgets the words of a line that began between cases and has completed none.
    #[inline(never)]
    fn discard_line(&mut self) {
        (self.builder, self.layout, self.fault) = (B::default(), Layout::default(), None);
        if let Count::Tentative(_) = self.count {
            self.count = Count::Unread;
        }
    }

    fn end_line(&mut self) -> Result<(), Fault> {
        if self.scanner.is_labelled() && self.fault.is_none() && self.builder.has_whole_rows() {
            self.scanner.end_prose();
        }
        let is_row = B::DAMAGED_ROW.contains(&self.layout.line_words)
            && self.layout.first_width == 0
            && self.fault.is_none();
        if let Some(start) = self.scanner.end_line() {
            if is_row {
                return Err((Cause::TextInRow, start));
            }
            self.outbox.warn(Warning::title(start));
            self.discard_line();
        }
        match self.count {
            Count::Tentative(count) => {
                self.discard_line();
                self.count = Count::Given(count);
            }
            Count::Unread if self.layout.line_words > 0 => self.count = Count::Absent,
            _ => {}
        }
        self.layout.end_line();
        match (self.fault, self.outbox.held()) {
            (Some(fault), _) => Err(fault),
            (None, Some(held)) if self.in_case() => self.builder.check_overhang(held, &self.layout),
            (None, Some(_)) => {
                self.outbox.release();
                self.layout = Layout::default();
                Ok(())
            }
            (None, None) => Ok(()),
        }
    }

    fn check_end(&self) -> Result<(), Cause> {
        match (self.count, self.builder.progress()) {
            (Count::Unread, _) => Err(Cause::NoInput),
            (_, (read @ 1.., all)) => Err(Cause::EndsInCase { read, all }),
            (Count::Given(count), _) if self.done < count => Err(Cause::FewerThanCount {
                read: self.done,
                count,
            }),
            _ => Ok(()),
        }
    }
}

impl<B: Builder> Grammar for Counted<B> {
    type Case = B::Case;

    fn new(mode: Mode) -> Self {
        Self {
            mode,
            scanner: Scanner::new(mode, B::VOCABULARY),
            layout: Layout::default(),
            count: Count::Unread,
            done: 0,
            builder: B::default(),
            fault: None,
            outbox: Outbox::EMPTY,
        }
    }

    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        match self.scanner.push(symbol, place, !self.in_case()) {
            Ok(None) => {}
            Ok(Some(Token::Word(word, start))) => match self.mode {
                Mode::Lenient => self.take_word(word, start),
                Mode::Strict => self.take_strict_word(word, start, (symbol, place)),
            }
            .map_err(|fault| self.error(fault))?,
            Ok(Some(Token::Text)) => self.discard_line(),
            Err((found, place)) => return Err(self.unexpected(found, place)),
        }
        match symbol {
            Symbol::Char(c) if (c == '/' || closes(c)) && self.scanner.is_between_words() => {
                self.layout.end_row();
                Ok(())
            }
            Symbol::Char(_) | Symbol::NotUtf8 => Ok(()),
            Symbol::LineEnd => self.end_line(),
            Symbol::End => {
                (self.end_line()).and_then(|()| self.check_end().map_err(|cause| (cause, place)))
            }
        }
        .map_err(|fault| self.diagnosed(fault))
    }

    #[inline]
    fn has_event(&self) -> bool {
        self.outbox.has_event()
    }

    fn take_event(&mut self) -> Option<Event<B::Case>> {
        Some(self.outbox.take()?.map(B::unpack))
    }

    #[inline]
    fn fast_path(&mut self, input: &mut &[u8]) -> Option<(B::Case, u8)> {
        let due = match self.count {
            Count::Given(count) => self.done < count,
            Count::Absent => true,
            Count::Unread | Count::Tentative(_) => false,
        };
        if !due || self.in_case() || self.mode == Mode::Strict {
            return None;
        }
        let taken = B::fast_path(input)?;
        self.done = self.done.wrapping_add(1);
        Some(taken)
    }

    fn is_done(&self) -> bool {
        self.is_count_reached() && self.outbox.held().is_none()
    }
}
