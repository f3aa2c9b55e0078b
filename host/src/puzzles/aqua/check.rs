//! Somebody's answer to a click.

use tripuz_core::aqua::Case;
use tripuz_core::write;
use tripuz_puzzles::Solver;
use tripuz_puzzles::aqua::Aqua;
use tripuz_puzzles::words::Counted;

use crate::kit::answers::{Fault, Words};
use crate::kit::check::{Check, yes_and_no};

impl Check for Aqua {
    fn check(&self, number: u64, case: &Case, words: &mut Words, _: &Solver) -> Result<(), Fault> {
        let [yes, no] = yes_and_no(|out, cleared| write::aqua(out, number, cleared))?;
        let (said, truth) = (words.either(&yes, &no)?, case.outcome());
        let (seconds, left) = (
            Counted(truth.seconds, "second"),
            Counted(truth.remaining, "blister"),
        );
        Err(Fault::Answer(match (said, truth.cleared) {
            (false, true) => format!("found No, but the click clears the board in {seconds}"),
            (true, false) if truth.remaining == 0 => {
                "found Yes, but the click hits an empty cell".into()
            }
            (true, false) => format!("found Yes, but the click leaves {left} after {seconds}"),
            _ => return Ok(()),
        }))
    }
}
