//! Feeds a source to a reader, and words what it reports.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tripuz_core::read::{self as plain, Event, Readable, Warning};
use tripuz_puzzles::Error;
use tripuz_puzzles::read::Reader;

use super::source::Source;
use crate::console;
use crate::failure::Failure;

const BUFFER_BYTES: usize = 64 << 10;

/// Skipped lines past this many are counted, not listed.
const LISTED_TITLES: u64 = 5;

/// What [`Input::pull`] gives.
pub enum Item<C> {
    /// A case, and its number from 1.
    Case(u64, C),
    /// Words for the user.
    Warning(String),
    /// The next item may have to wait for the source, so it is time to flush.
    Drained,
}

/// The names that an input has for the cases that are yet to be answered, on any thread.
#[derive(Clone, Default)]
pub struct Names(Arc<Mutex<HashMap<u64, String>>>);

impl Names {
    pub fn take(&self, case: u64) -> Option<String> {
        self.lock().remove(&case)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<u64, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The cases that a reader finds in a source.
pub struct Input<C: Readable> {
    source: Source,
    reader: Reader<C>,
    buffer: Box<[u8]>,
    unread: std::ops::Range<usize>,
    state: State,
    /// The one case of an input that was read elsewhere.
    given: Option<C>,
    names: Option<Names>,
    cases: u64,
    titles: u64,
}

#[derive(PartialEq)]
enum State {
    Drained,
    Feeding,
    Ended,
    Given,
}

impl<C: Readable> Input<C> {
    /// Reads input as people bring it. The reader may know more, such as a board's size.
    pub fn with_reader(source: Source, reader: impl Into<Reader<C>>) -> Self {
        Self::new(source.decoded(), reader.into())
    }

    /// Reads exactly the problem's format.
    pub fn strict(source: Source) -> Self {
        Self::new(source, plain::Reader::strict().into())
    }

    /// An input of one case, which has been read already.
    pub fn given(name: &str, case: C) -> Self {
        Self {
            state: State::Given,
            given: Some(case),
            ..Self::strict(Source::new(name, std::io::empty()))
        }
    }

    fn new(source: Source, reader: Reader<C>) -> Self {
        Self {
            source,
            reader,
            buffer: vec![0; BUFFER_BYTES].into(),
            unread: 0..0,
            state: State::Drained,
            given: None,
            names: None,
            cases: 0,
            titles: 0,
        }
    }

    #[cold]
    fn refusal(&self, error: Error) -> Failure {
        Failure::Input(format!("{}, {}", self.name(), Failure::from(error)))
    }

    fn words(&mut self, warning: &Warning) -> Option<String> {
        self.titles += 1;
        (self.titles <= LISTED_TITLES).then(|| format!("{}, {warning}", self.name()))
    }

    fn unlisted_titles(&mut self) -> Option<Item<C>> {
        let titles = std::mem::take(&mut self.titles);
        (titles > LISTED_TITLES).then(|| {
            Item::Warning(format!(
                "{}: {titles} lines were skipped in all",
                self.name()
            ))
        })
    }

    /// What to call the source in a message.
    pub fn name(&self) -> &str {
        self.source.name()
    }

    /// Keeps each later case's name until it is taken.
    pub fn keep_names(&mut self) -> Names {
        self.names.get_or_insert_default().clone()
    }

    /// How many cases have been read.
    pub fn count(&self) -> u64 {
        self.cases
    }

    /// The next case and its number, with any warnings before it printed.
    pub fn case(&mut self) -> Result<Option<(u64, C)>, Failure> {
        loop {
            match self.pull()? {
                Some(Item::Case(number, case)) => return Ok(Some((number, case))),
                Some(Item::Warning(words)) => console::warning(words),
                Some(Item::Drained) => {}
                None => return Ok(None),
            }
        }
    }

    /// The next item, or `None` at the end.
    #[inline]
    pub fn pull(&mut self) -> Result<Option<Item<C>>, Failure> {
        if self.state == State::Given {
            self.cases = 1;
            return Ok(self.given.take().map(|case| Item::Case(1, case)));
        }
        loop {
            if self.state == State::Drained {
                self.unread = 0..self.source.read(&mut self.buffer)?;
                self.state = if self.unread.is_empty() {
                    State::Ended
                } else {
                    State::Feeding
                };
            }
            let event = if self.state == State::Ended {
                self.reader.finish()
            } else {
                let mut bytes = &self.buffer[self.unread.clone()];
                let event = self.reader.feed(&mut bytes);
                self.unread.start = self.unread.end - bytes.len();
                event
            };
            match event.map_err(|error| self.refusal(*error))? {
                Some(Event::Case(case)) => {
                    self.cases += 1;
                    if let Some(names) = &self.names
                        && let Some(name) = self.reader.name()
                    {
                        names.lock().insert(self.cases, name.into());
                    }
                    return Ok(Some(Item::Case(self.cases, case)));
                }
                Some(Event::Warning(warning)) => {
                    if let Some(words) = self.words(&warning) {
                        return Ok(Some(Item::Warning(words)));
                    }
                }
                None if self.state == State::Ended => return Ok(self.unlisted_titles()),
                None => {
                    self.state = State::Drained;
                    return Ok(Some(Item::Drained));
                }
            }
        }
    }
}
