//! Find the Treasure.

mod check;
mod keys;
mod package;
mod shrink;
mod sketch;

use tripuz_puzzles::treasure::Treasure;

use crate::pipeline::Pace;
use crate::puzzle::{CommandPuzzle, Contest};

impl CommandPuzzle for Treasure {
    const PROMPT: &'static str = "the maze's size N, then its 3N rows";
}

impl Contest for Treasure {
    fn pace(&self) -> Pace {
        Pace::Brief
    }
}
