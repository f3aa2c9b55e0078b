//! The game that was last asked about.
//!
//! Each request has all the actions from the start, so that a new worker can answer it. But a start
//! and a hint take a search, so the game is kept, and only the new actions are played.

use std::cell::Cell;

use tripuz_puzzles::Error;
use tripuz_puzzles::facade::{Action, AnyGame, Position};

use crate::subject::Subject;

thread_local! {
    static LAST: Cell<Option<Played>> = const { Cell::new(None) };
}

struct Played {
    subject: Subject,
    actions: Vec<Action>,
    game: Box<dyn AnyGame>,
}

/// Shows `look` the game after those actions, and its position.
pub fn after<T>(
    subject: Subject,
    actions: Vec<Action>,
    look: impl FnOnce(&dyn AnyGame, Position) -> Result<T, Error>,
) -> Result<T, Error> {
    let solver = subject.solver();
    let (mut game, done) = match LAST.take() {
        Some(last) if last.subject == subject && actions.starts_with(&last.actions) => {
            (last.game, last.actions.len())
        }
        _ => (subject.puzzle()?.start(&subject.text, solver)?, 0),
    };
    let mut position = game.position();
    for action in &actions[done..] {
        position = game.act(action, solver)?;
    }
    let seen = look(&*game, position);
    LAST.set(Some(Played {
        subject,
        actions,
        game,
    }));
    seen
}
