//! A board from its frame, and what a picture of it needs to know of its goal.

use serde::Deserialize;
use serde_json::{Value, json};
use tripuz_core::sliding::Problem;

use super::Sliding;
use super::frame::numbers;
use crate::edit::Edit;
use crate::error::Error;
use crate::puzzle::Puzzle;

#[derive(Deserialize)]
pub struct Fields {
    tiles: Vec<Vec<u16>>,
}

impl Edit for Sliding {
    type Fields = Fields;

    /// The reader knows what the numbers may be, which depends on the goal.
    fn case_of(&self, Fields { tiles }: Fields) -> Result<Problem, Error> {
        self.reader().parse(&json!({"board": tiles}).to_string())
    }

    /// `goal` is the value of that option which gives this goal.
    fn details(&self, problem: &Problem) -> Value {
        let unsolvable = (!problem.is_solvable()).then(|| {
            let answer = self.explanation(problem, None).expect("it has no moves");
            let mut reason = String::new();
            _ = answer.write_reason(&mut reason);
            let goals = answer.other_goals().into_iter().flatten();
            json!({"reason": reason, "otherGoals": Vec::from_iter(goals.map(|goal| goal.name()))})
        });
        json!({
            "goal": self.goal_of(problem).to_string(),
            "goalTiles": numbers(problem.goal()),
            "unsolvable": unsolvable,
        })
    }
}
