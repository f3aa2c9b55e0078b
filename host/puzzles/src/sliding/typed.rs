//! Moves as a person types them in a game.

use std::str::FromStr;

use tripuz_core::sliding::{Move, Notation};

/// One or more moves, as they are typed: the ways that the blank goes, or the tiles that slide.
pub struct Typed(pub(super) Notation, pub(super) String);

impl FromStr for Typed {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let marks = || text.chars().filter(|&c| c != ',' && !c.is_whitespace());
        let notation = if marks().next().is_none() {
            return Err(());
        } else if marks().all(|c| c.is_ascii_digit()) {
            Notation::Numbers
        } else if marks().all(|c| Move::try_from(c).is_ok()) {
            Notation::Blank
        } else {
            return Err(());
        };
        Ok(Self(notation, text.into()))
    }
}

impl From<Move> for Typed {
    fn from(step: Move) -> Self {
        Self(Notation::Blank, step.to_string())
    }
}
