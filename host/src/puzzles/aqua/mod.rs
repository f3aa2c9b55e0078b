//! Aqua Splash.

mod check;
mod keys;
mod package;
mod shrink;
mod sketch;

use tripuz_puzzles::aqua::Aqua;

use crate::pipeline::Pace;
use crate::puzzle::{CommandPuzzle, Contest};

impl CommandPuzzle for Aqua {
    const PROMPT: &'static str =
        "the number of cases, then for each a line `n x y` and n rows of n cells";
}

impl Contest for Aqua {
    fn pace(&self) -> Pace {
        Pace::Instant
    }
}
