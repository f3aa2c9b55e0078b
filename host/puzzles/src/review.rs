//! What each of a person's moves was worth.

use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value};

/// It prints as `review`'s text, and serialises as its JSON.
#[derive(Serialize)]
pub struct Review {
    pub(crate) moves: Vec<ReviewedMove>,
    /// Whether the moves end the game.
    pub(crate) finished: bool,
    #[serde(flatten)]
    pub(crate) figures: Figures,
    /// The last line.
    #[serde(skip)]
    pub(crate) summary: String,
}

#[derive(Serialize)]
pub(crate) struct ReviewedMove {
    pub r#move: String,
    pub mistake: bool,
    /// The move itself, unless it is a mistake. `None` if the best was to stop.
    pub best: Option<String>,
    #[serde(flatten)]
    pub figures: Figures,
    /// Its line, after the number.
    #[serde(skip)]
    pub words: String,
}

/// The JSON fields that are one puzzle's own.
pub(crate) type Figures = Map<String, Value>;

pub(crate) fn figures<const N: usize>(fields: [(&str, Value); N]) -> Figures {
    Map::from_iter(fields.map(|(name, value)| (name.into(), value)))
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, reviewed) in (1..).zip(&self.moves) {
            let mark = if reviewed.mistake { '?' } else { ' ' };
            writeln!(f, "{mark} {number:3}. {}", reviewed.words)?;
        }
        writeln!(f, "{}", self.summary)
    }
}
