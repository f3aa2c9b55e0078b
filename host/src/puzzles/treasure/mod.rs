//! Find the Treasure.

mod check;
mod contest;
mod keys;
mod package;
mod sketch;

use tripuz_puzzles::treasure::Treasure;

use crate::puzzle::CommandPuzzle;

impl CommandPuzzle for Treasure {
    const PROMPT: &'static str = "the maze's size N, then its 3N rows";
}
