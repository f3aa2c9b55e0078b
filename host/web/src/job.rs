//! What the page can ask about a subject.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tripuz_puzzles::Error;
use tripuz_puzzles::facade::Action;
use tripuz_puzzles::sliding::Found;

use crate::game;
use crate::subject::{Subject, engine};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Job {
    Read,
    Edit(Value),
    MakeUp(u64),
    Judge,
    Solve,
    Play(Vec<Action>),
    Review(Vec<Action>),
    // The rest are for a sliding board.
    Improve(Found),
    WalkThrough(Found),
    TablesNeeded,
}

impl Job {
    pub fn run(self, subject: Subject) -> Result<String, Error> {
        let (puzzle, solver) = (subject.puzzle()?, subject.solver());
        match self {
            Self::Read => reply(puzzle.read(&subject.text)?),
            Self::Edit(frame) => reply(puzzle.edit(frame)?),
            Self::MakeUp(seed) => reply(puzzle.make_up(seed, solver)?),
            Self::Judge => reply(puzzle.judge(&subject.text, solver)?),
            Self::Solve => reply(puzzle.solve(&subject.text, solver)?),
            Self::Play(actions) => game::after(subject, actions, |_, position| reply(position)),
            Self::Review(actions) => {
                game::after(subject, actions, |game, _| reply(game.remarks(solver)?))
            }
            Self::Improve(known) => {
                let (sliding, problem) = subject.sliding()?;
                reply(sliding.improve(&problem, &known, solver)?)
            }
            Self::WalkThrough(found) => {
                let (sliding, problem) = subject.sliding()?;
                reply(sliding.walk_through(&problem, &found)?)
            }
            Self::TablesNeeded => {
                let (goal, nodes) = (*subject.sliding()?.1.goal(), subject.options.max_nodes);
                let file = engine().tables_needed(goal, nodes.into());
                reply(file.map(|file| json!({"name": file.name, "bytes": file.bytes})))
            }
        }
    }
}

fn reply(value: impl Serialize) -> Result<String, Error> {
    Ok(serde_json::to_string(&value).expect("a reply is plain data"))
}
