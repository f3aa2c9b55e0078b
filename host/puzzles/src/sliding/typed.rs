//! Moves as a person types them in a game.

use std::str::FromStr;

use tripuz_core::moves;
use tripuz_core::sliding::{Move, Notation};

/// One or more moves, as they are typed: the ways that the blank goes, or the tiles that slide.
pub struct Typed(pub(super) Notation, pub(super) String);

impl FromStr for Typed {
    type Err = ();

    /// The first word settles the notation, and a later one that does not fit is a bad move.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.split_whitespace();
        let first = words
            .find(|word| moves::split(word).next().is_some())
            .ok_or(())?;
        let mut notations = [Notation::Blank, Notation::Numbers].into_iter();
        let notation = notations.find(|notation| notation.count(first).is_ok());
        Ok(Self(notation.ok_or(())?, text.into()))
    }
}

impl From<Move> for Typed {
    fn from(step: Move) -> Self {
        Self(Notation::Blank, step.to_string())
    }
}
