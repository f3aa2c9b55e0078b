//! The causes of errors, sorted into a few kinds that a program can match on.

use super::cause::{Cause, Expected};
use super::found::Found;
use super::text::Symbol;

/// What sort of fault a [`ReadError`](super::ReadError) is.
///
/// ```
/// use tripuz_core::fifteen::Board;
/// use tripuz_core::read::ErrorKind;
///
/// let error = "1 2 3 4".parse::<Board>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Incomplete);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input holds no case.
    Empty,
    /// The input is not ASCII or UTF-8 text.
    Encoding,
    /// A character stands where the format has no place for it.
    Syntax,
    /// A number is outside its range, or the input is past a limit.
    OutOfRange,
    /// The rows are not as many, or as long, as the case needs.
    Shape,
    /// The case breaks the puzzle's rules: a tile repeats, say, or a player is missing.
    Illegal,
    /// The input ends inside a case, or has fewer cases than its count.
    Incomplete,
    /// The input goes on after its last case.
    Trailing,
}

impl ErrorKind {
    pub(super) const fn of(cause: Cause) -> Self {
        match cause {
            Cause::NoInput => Self::Empty,
            Cause::Unexpected(expected, found) => match (expected, found) {
                (_, Found::Symbol(Symbol::NotUtf8 | Symbol::Char('\0'))) => Self::Encoding,
                (_, Found::Symbol(Symbol::End)) => Self::Incomplete,
                (Expected::End, _) => Self::Trailing,
                (Expected::RowEnd(_), _) => Self::Shape,
                (Expected::LineEnd, _) => Self::Syntax,
                (_, Found::Number(_) | Found::TooManyDigits) => Self::OutOfRange,
                _ => Self::Syntax,
            },
            Cause::Dots | Cause::TextInRow => Self::Syntax,
            Cause::CountRange { .. } | Cause::TooManyWalls => Self::OutOfRange,
            Cause::ShortRow(_)
            | Cause::NotSquare
            | Cause::NotBoard
            | Cause::ExtraColumn(_)
            | Cause::SizeLine
            | Cause::RowWidth(_) => Self::Shape,
            Cause::EmptyClick | Cause::Board(_) | Cause::Second(_) | Cause::Missing(_) => {
                Self::Illegal
            }
            Cause::ShortLastRow
            | Cause::FewerThanCount { .. }
            | Cause::EndsInCase { .. }
            | Cause::EndsInMaze { .. } => Self::Incomplete,
            Cause::MoreThanCount(_) | Cause::SecondCase => Self::Trailing,
        }
    }
}
