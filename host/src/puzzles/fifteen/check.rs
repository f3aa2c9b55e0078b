//! Somebody's verdict on a board.

use tripuz_core::fifteen::Board;
use tripuz_core::write;
use tripuz_puzzles::Solver;
use tripuz_puzzles::fifteen::Fifteen;

use crate::kit::answers::{Fault, Words};
use crate::kit::check::{Check, yes_and_no};

impl Check for Fifteen {
    fn check(&self, _: u64, board: &Board, words: &mut Words, _: &Solver) -> Result<(), Fault> {
        let [yes, no] = yes_and_no(write::fifteen)?;
        Err(Fault::Answer(
            match (words.either(&yes, &no)?, board.is_solvable()) {
                (false, true) => {
                    "found No, but the board has the goal's parity, so it can be solved".into()
                }
                (true, false) => {
                    "found Yes, but the board has the wrong parity, so it cannot be solved".into()
                }
                _ => return Ok(()),
            },
        ))
    }
}
