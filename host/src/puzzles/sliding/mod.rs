//! Sliding puzzles of any size. `fifteen` has the same frames and the same game.

mod boards;
mod check;
mod keys;
mod sketch;
pub mod stress;

use tripuz_puzzles::sliding::{Explanation, Sliding};
use tripuz_puzzles::words::and_list;

use crate::puzzle::CommandPuzzle;

impl CommandPuzzle for Sliding {
    const PROMPT: &'static str = "boards such as 1 2 3/4 0 6/7 5 8, with 0 as the blank";

    fn cure(explanation: &Explanation) -> Option<String> {
        let goals = match &explanation.other_goals()?[..] {
            [] => "none of the named goals".into(),
            goals => and_list(goals.iter().map(|goal| format!("--goal {goal}"))),
        };
        Some(format!("  it can reach {goals}"))
    }
}
