//! Cases from text as a PC or a web page meets it.
//!
//! The core's reader knows the judges' formats, and runs on a microcontroller too. This one stands
//! above it. `wrapping` takes off what programs put round a case, such as JSON, quotes and fences,
//! and keeps each character's place. A format then finds the cases: `judged` asks the core, and
//! `sliding` has the forms of a board of any size.

mod cells;
mod fault;
mod format;
mod heading;
mod json;
mod judged;
mod line;
mod sliding;
mod wrapping;

use std::collections::VecDeque;

use tripuz_core::read::{self as plain, Event, Readable, Symbol};
use tripuz_core::sliding::{Problem, Size};

pub use self::cells::Cells;
use self::format::Format;
use self::wrapping::Unwrapper;
use crate::error::Error;
use crate::goal::GivenGoal;

/// Turns bytes into cases, as they come and in bounded memory.
pub struct Reader<C: Readable> {
    plain: plain::Reader<C>,
    /// Dropped once the input has shown that it needs no unwrapping, so that it costs nothing more.
    layer: Option<Box<Layer<C>>>,
}

struct Layer<C> {
    unwrapper: Unwrapper,
    format: Box<dyn Format<C>>,
    events: VecDeque<Event<C>>,
    /// What comes after `events`.
    next: Next,
    /// That of the last case given out.
    name: Option<String>,
}

enum Next {
    Lines,
    /// The rest goes straight to the core's reader.
    Plain,
    End,
    Error(Error),
}

impl<C: Readable + Send + 'static> Reader<C> {
    /// Reads a judge's format, as people bring it.
    pub fn judged(cells: Cells) -> Self {
        Self::above(cells, judged::Judged::new(cells))
    }
}

impl Reader<Problem> {
    /// Reads sliding boards, with the size and the goal that the options give.
    pub fn sliding(size: Option<Size>, goal: Option<GivenGoal>) -> Self {
        Self::above(Cells::Tiles, sliding::Sliding::new(size, goal))
    }
}

impl<C: Readable> From<plain::Reader<C>> for Reader<C> {
    /// Reads only what that reader does.
    fn from(plain: plain::Reader<C>) -> Self {
        Self { plain, layer: None }
    }
}

impl<C: Readable> Reader<C> {
    fn above(cells: Cells, format: impl Format<C> + 'static) -> Self {
        let layer = Layer {
            unwrapper: Unwrapper::new(cells),
            format: Box::new(format),
            events: VecDeque::new(),
            next: Next::Lines,
            name: None,
        };
        Self {
            plain: plain::Reader::new(),
            layer: Some(Box::new(layer)),
        }
    }

    /// Takes bytes off the front of `input`, and gives the next event. `None` asks for more input.
    ///
    /// Give all the bytes that have come: a board is not given out if they show that its goal follows.
    #[inline]
    pub fn feed(&mut self, input: &mut &[u8]) -> Result<Option<Event<C>>, Box<Error>> {
        if self.layer.is_some() {
            return self.through_layer(Some(input));
        }
        self.plain.feed(input).map_err(boxed)
    }

    /// Says that the input has ended. Call it until it gives `None`.
    pub fn finish(&mut self) -> Result<Option<Event<C>>, Box<Error>> {
        self.through_layer(None)
    }

    /// The name that the input has for the case that was just given.
    pub fn name(&self) -> Option<&str> {
        self.layer.as_ref()?.name.as_deref()
    }

    /// Reads `text` as the whole input.
    pub fn parse_all(mut self, text: &str) -> Result<Vec<C>, Error> {
        let (mut input, mut cases) = (text.as_bytes(), Vec::new());
        loop {
            let event = match self.feed(&mut input) {
                Ok(None) => self.finish(),
                event => event,
            };
            match event.map_err(|error| *error)? {
                Some(Event::Case(case)) => cases.push(case),
                Some(Event::Warning(_)) => {}
                None => return Ok(cases),
            }
        }
    }

    /// The same, for an input that must hold exactly one case.
    pub fn parse(self, text: &str) -> Result<C, Error> {
        match <[C; 1]>::try_from(self.parse_all(text)?) {
            Ok([case]) => Ok(case),
            Err(cases) => Err(Error::input(format!(
                "expected one case, found {}",
                cases.len()
            ))),
        }
    }

    /// `input` is `None` once it has ended.
    #[inline(never)]
    fn through_layer(
        &mut self,
        mut input: Option<&mut &[u8]>,
    ) -> Result<Option<Event<C>>, Box<Error>> {
        if let Some(layer) = &mut self.layer {
            if layer.events.is_empty() && matches!(layer.next, Next::Lines) {
                layer.read(&mut self.plain, input.as_deref_mut());
            }
            match (layer.events.pop_front(), &layer.next) {
                (None, Next::Error(error)) => return Err(boxed(error.clone())),
                (None, Next::Plain) => self.layer = None,
                (event, _) => {
                    if let Some(Event::Case(_)) = event {
                        layer.name = layer.format.take_name();
                    }
                    return Ok(event);
                }
            }
        }
        match input {
            Some(input) => self.plain.feed(input),
            None => self.plain.finish(),
        }
        .map_err(boxed)
    }
}

/// A small error keeps the result of the fast path in registers.
#[cold]
fn boxed(error: impl Into<Error>) -> Box<Error> {
    Box::new(error.into())
}

impl<C: Readable> Layer<C> {
    /// Reads all of `input`, or as much as shows that the rest is plain.
    fn read(&mut self, plain: &mut plain::Reader<C>, mut input: Option<&mut &[u8]>) {
        while let Next::Lines = self.next {
            let Some((symbol, place)) = plain.decode(input.as_deref_mut()) else {
                break;
            };
            let mut pieces = self.unwrapper.push(symbol, place).into_iter();
            if pieces.len() == 0 {
                continue;
            }
            self.next = match pieces.try_for_each(|piece| self.format.push(piece, plain)) {
                Err(error) => Next::Error(error),
                Ok(()) if symbol == Symbol::End => Next::End,
                Ok(()) if self.format.is_plain() && self.unwrapper.is_idle() => Next::Plain,
                Ok(()) => Next::Lines,
            };
        }
        let is_over = !matches!(self.next, Next::Lines);
        if is_over || !self.unwrapper.may_be_in_heading() {
            self.events.extend(self.format.take_due(is_over));
        }
    }
}
