//! Why a frame that arrived intact is still not accepted.

use derive_more::{Display, Error};

/// Why the message in an intact frame cannot be accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Refusal {
    /// It is of another [`VERSION`](super::VERSION).
    #[display("the message is of another version")]
    Version = 1,
    /// It is of a kind that this end does not know.
    #[display("the message is of an unknown kind")]
    Unknown = 2,
    /// Its fields are too few or too many, or make no legal value.
    #[display("the message is malformed")]
    Malformed = 3,
}
