//! Moves as a person types them in a game.

use std::str::FromStr;

use tripuz_core::moves;
use tripuz_core::sliding::{Move, Notation};

/// One or more moves.
pub enum Typed {
    /// As they are typed: the ways that the blank goes, or the tiles do if the game's notation says.
    Ways(String),
    /// The tiles that slide.
    Tiles(String),
    /// The blank's move, in any notation, as a key gives it.
    Blank(Move),
}

impl Typed {
    /// The text, and its notation in a game that has that one.
    pub(super) fn written(self, chosen: Notation) -> (Notation, String) {
        match self {
            Self::Ways(text) if chosen == Notation::Tile => (chosen, text),
            Self::Ways(text) => (Notation::Blank, text),
            Self::Tiles(text) => (Notation::Numbers, text),
            Self::Blank(step) => (Notation::Blank, step.to_string()),
        }
    }
}

impl FromStr for Typed {
    type Err = ();

    /// The first word settles the notation, and a later one that does not fit is a bad move.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.split_whitespace();
        let first = words
            .find(|word| moves::split(word).next().is_some())
            .ok_or(())?;
        match Notation::Blank.count(first) {
            Ok(_) => Ok(Self::Ways(text.into())),
            Err(_) if Notation::Numbers.count(first).is_ok() => Ok(Self::Tiles(text.into())),
            Err(_) => Err(()),
        }
    }
}
