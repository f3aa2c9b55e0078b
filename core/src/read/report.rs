//! What a reader reports: cases, warnings and errors.

use core::fmt;

use super::cause::Cause;
use super::hint::{Hint, write_other_boards};
use super::kind::ErrorKind;
use super::place::Place;
use super::terms::Terms;

/// What a [`Reader`](super::Reader) finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<C> {
    /// The next case.
    Case(C),
    /// Something that was passed over or assumed, and that the user should hear of.
    Warning(Warning),
}

/// A report, printed with a front end's terms.
struct InTerms<T>(T, Terms);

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

impl fmt::Display for InTerms<&ReadError> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(error, terms) = *self;
        write!(f, "{}, case {}: ", error.place, error.case)?;
        error.cause.write(terms, f)?;
        error.hint.write(error.cause, terms, f)
    }
}

impl core::error::Error for ReadError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Title,
    MissingRows {
        read: u8,
        rows: u8,
    },
    ShortLastRow,
    /// A 15-puzzle board came in rows of this many.
    RowWidth(u8),
}

/// Something that the reader passed over or assumed. It prints as its place and what that was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    place: Place,
    notice: Notice,
}

impl Warning {
    pub(super) const fn new(place: Place, notice: Notice) -> Self {
        Self { place, notice }
    }

    /// Where it happened.
    #[must_use]
    pub const fn place(&self) -> Place {
        self.place
    }

    /// Whether the reader assumed something that could change an answer, and did not just skip a title.
    #[must_use]
    pub const fn is_guess(&self) -> bool {
        !matches!(self.notice, Notice::Title)
    }

    /// The message, with a front end's own cures.
    #[must_use]
    pub fn in_terms(&self, terms: Terms) -> impl fmt::Display {
        InTerms(self, terms)
    }

    /// The error to give in place of a guess, where nobody would see a warning.
    pub(super) const fn refusal(&self) -> Option<Cause> {
        match self.notice {
            Notice::Title => None,
            Notice::MissingRows { .. } | Notice::ShortLastRow => Some(Cause::CutShort),
            Notice::RowWidth(width) => Some(Cause::RowWidth(width)),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_terms(Terms::PLAIN).fmt(f)
    }
}

impl fmt::Display for InTerms<&Warning> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(warning, terms) = *self;
        write!(f, "line {}: ", warning.place.line)?;
        match warning.notice {
            Notice::Title => f.write_str("skipped, as it starts with a letter or '#'"),
            Notice::ShortLastRow => f.write_str(
                "the maze's last row is short and has no line end, while the others are whole; \
                 if the input was cut, walls there could change the answer",
            ),
            Notice::RowWidth(width) => {
                write!(f, "rows of {width} numbers were read as a 4×4 board")?;
                write_other_boards(terms, f)
            }
            Notice::MissingRows { read, rows } => write!(
                f,
                "the input ends after {read} of the maze's {rows} rows; \
                 the rest are read as blank, and walls there could change the answer"
            ),
        }
    }
}
