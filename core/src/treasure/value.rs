//! The answers that the solver gives.

use derive_more::Display;

use super::{Move, MoveSet};

/// How a game ends for the player to move, when the winner hurries and the loser holds out.
///
/// It prints as the rest of a sentence about a move of this value, such as `wins in 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Value {
    /// A win, after this many turns of both players.
    #[display("wins in {_0}")]
    Win(u16),
    /// A loss, after this many turns of both players.
    #[display("loses in {_0}")]
    Lose(u16),
    /// Neither player can force a win.
    #[display("draws")]
    Draw,
}

/// A position's value, and every move that keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Analysis {
    /// The value for the player to move.
    pub value: Value,
    /// Never empty.
    pub best_moves: MoveSet,
}

/// As much of a position's value as the judge asks for. It is quicker to find than an [`Analysis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Verdict {
    /// The player to move wins.
    Win {
        /// The turns of both players that it takes.
        plies: u16,
        /// The first of the moves that win so fast, in the order of [`Move::ALL`].
        first: Move,
    },
    /// The player to move loses. The judge has them give up at once, so no length is needed.
    Lose,
    /// Neither player can force a win.
    Draw,
}
