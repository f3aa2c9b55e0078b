//! Aqua Splash.

mod check;
mod contest;
mod keys;
mod package;
mod sketch;

use tripuz_puzzles::aqua::Aqua;

use crate::puzzle::CommandPuzzle;

impl CommandPuzzle for Aqua {
    const PROMPT: &'static str =
        "the number of cases, then for each a line `n x y` and n rows of n cells";
}
