//! Why the solver gave no answer.

use derive_more::{Display, Error};

use crate::Cancelled;

/// Why the [`Solver`](super::Solver) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// The hook stopped the search.
    #[display("{Cancelled}")]
    Cancelled,
    /// Some line of play runs past 500 turns, which the solver cannot count.
    /// No maze is known that comes near that.
    #[display("the game is too long for the solver to count its turns")]
    TooLong,
}

impl From<Cancelled> for SolveError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
