//! What a reader reports: cases, warnings and errors.

use core::fmt;

use super::cause::Cause;
use super::hint::Hint;
use super::kind::ErrorKind;
use super::place::Place;
use super::terms::Terms;

/// What a [`Reader`](super::Reader) finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<C> {
    /// The next case.
    Case(C),
    /// A line that was passed over, and that the user should hear of.
    Warning(Warning),
}

impl<C> Event<C> {
    pub(super) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Event<D> {
        match self {
            Self::Case(case) => Event::Case(convert(case)),
            Self::Warning(warning) => Event::Warning(warning),
        }
    }
}

/// An error, printed with a front end's terms.
struct InTerms<'a>(&'a ReadError, Terms);

/// Bad input. It prints as its place, its case, its cause and, where one stands out, the cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    place: Place,
    case: u64,
    cause: Cause,
    hint: Hint,
}

impl ReadError {
    pub(super) const fn new(place: Place, case: u64, cause: Cause) -> Self {
        Self {
            place,
            case,
            cause,
            hint: Hint::None,
        }
    }

    pub(super) const fn with_hint(self, hint: Hint) -> Self {
        Self { hint, ..self }
    }

    /// What sort of fault it is.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        ErrorKind::of(self.cause)
    }

    /// Where the fault is.
    #[must_use]
    pub const fn place(&self) -> Place {
        self.place
    }

    /// The case that was being read or was due next, from 1.
    #[must_use]
    pub const fn case(&self) -> u64 {
        self.case
    }

    /// The message, with a front end's own cures.
    #[must_use]
    pub fn in_terms(&self, terms: Terms) -> impl fmt::Display {
        InTerms(self, terms)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_terms(Terms::PLAIN).fmt(f)
    }
}

impl fmt::Display for InTerms<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(error, terms) = *self;
        write!(f, "{}, case {}: {}", error.place, error.case, error.cause)?;
        error.hint.write(error.cause, terms, f)
    }
}

impl core::error::Error for ReadError {}

/// A line of text that the reader took for a title, and skipped. It prints as its line and that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    place: Place,
}

impl Warning {
    /// For the title that starts there.
    #[must_use]
    pub const fn title(place: Place) -> Self {
        Self { place }
    }

    /// Where the title starts.
    #[must_use]
    pub const fn place(&self) -> Place {
        self.place
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.place.line;
        write!(f, "line {line}: skipped, as it starts with a letter or '#'")
    }
}
