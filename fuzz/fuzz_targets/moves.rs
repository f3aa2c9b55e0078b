//! Any text, as moves in each notation and for each puzzle.

#![no_main]

use tripuz_core::moves;
use tripuz_core::sliding::{Goal, Notation, Size};
use tripuz_puzzles::sliding::Typed;
use tripuz_puzzles::treasure::Opening;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = Goal::Snail.board(Size::FIFTEEN);
    let spaced = moves::split(text).collect::<Vec<_>>().join(" ");
    for notation in Notation::ALL {
        let mut steps = Vec::new();
        let end = notation.replay(&board, text, |step| steps.push(step));
        assert_eq!(notation.replay(&board, &spaced, |_| ()), end);
        match end {
            // What was read can be written in any notation, and read again.
            Ok(end) => {
                assert_eq!(notation.count(text), Ok(steps.len()));
                for other in Notation::ALL {
                    let written = other.display(&board, &steps).to_string();
                    assert_eq!(other.replay(&board, &written, |_| ()), Ok(end));
                }
            }
            Err(error) => {
                assert!(error.number > steps.len() && error.fits != Some(*notation));
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
    let _ = text.parse::<Typed>();
    if let Err(why) = text.parse::<Opening>() {
        assert!(!why.contains(char::is_control));
    }
});
