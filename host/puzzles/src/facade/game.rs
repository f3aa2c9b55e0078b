//! Any puzzle's game behind one type.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::Error;
use crate::picture::{Draw, Step};
use crate::play::GameView;
use crate::solver::Solver;

pub trait AnyGame {
    /// An action that the rules refuse changes only the message.
    fn act(&mut self, action: &Action, solver: &Solver) -> Result<Position, Error>;

    /// How the game stands, with nothing of how it came to.
    fn position(&self) -> Position;

    fn remarks(&self, solver: &Solver) -> Result<Remarks, Error>;
}

/// What a person has done in a game. Hints count, since a later one builds on an earlier.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// As it is typed in `play`.
    Move(String),
    Hint,
    Undo,
}

#[derive(Debug, Serialize)]
pub struct Position {
    /// What the last action did.
    pub message: String,
    pub status: String,
    pub over: bool,
    pub frame: Value,
    /// After a legal move, what comes between it and `frame`.
    pub animation: Vec<Step<Value>>,
    /// After a hint, its move.
    pub hinted: Option<String>,
}

/// A game's review, in words.
#[derive(Debug, Serialize)]
pub struct Remarks {
    pub moves: Vec<Remark>,
    pub summary: String,
}

#[derive(Debug, Serialize)]
pub struct Remark {
    pub words: String,
    pub mistake: bool,
}

impl<G: GameView<Frame: Draw>> AnyGame for G {
    fn act(&mut self, action: &Action, solver: &Solver) -> Result<Position, Error> {
        let (hook, mut has_moved) = (&mut solver.hook(), false);
        match action {
            Action::Move(text) => {
                let refusal =
                    |_| Error::input(format!("{text:?} is no move; {}", self.move_help()));
                let parsed = text.trim().parse().map_err(refusal)?;
                has_moved = self.play(parsed, hook).map_err(Into::into)?;
            }
            Action::Hint => self.hint(hook).map_err(Into::into)?,
            Action::Undo => _ = self.undo(),
        }
        let animation = has_moved.then(|| Step::as_data(self.animation()));
        Ok(Position {
            animation: animation.unwrap_or_default(),
            hinted: self.hinted().filter(|_| *action == Action::Hint),
            ..self.position()
        })
    }

    fn position(&self) -> Position {
        Position {
            message: self.message(),
            status: self.status(),
            over: self.is_over(),
            frame: self.frame().to_json(),
            animation: Vec::new(),
            hinted: None,
        }
    }

    fn remarks(&self, solver: &Solver) -> Result<Remarks, Error> {
        let review = self.review(solver)?;
        let moves = review.moves.into_iter().map(|made| Remark {
            words: made.words,
            mistake: made.mistake,
        });
        Ok(Remarks {
            moves: moves.collect(),
            summary: review.summary,
        })
    }
}
