//! What the command asks of a puzzle, beyond what `tripuz-puzzles` has. `play` and `kit` add
//! traits of their own, and `puzzles` implements them all.

use std::io::Cursor;

use tripuz_puzzles::Puzzle;

use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::pipeline::Pace;
use crate::sketch::Sketch;

/// A puzzle with the words and the input that only the command has.
pub trait CommandPuzzle: Puzzle<Frame: Sketch> {
    /// Describes the input to a person who is about to type it.
    const PROMPT: &'static str;

    /// Reads input in any of the forms that people bring.
    fn read(&self, source: Source) -> Input<Self::Case> {
        Input::with_reader(source, self.reader())
    }

    /// Reads the value of `--board`.
    fn read_board(&self, text: &str) -> Result<Input<Self::Case>, Failure> {
        Ok(self.read(Source::new("--board", Cursor::new(text.to_owned()))))
    }

    /// A last line for one case of `solve`'s text, which names options to try.
    fn cure(_: &Self::Explanation) -> Option<String> {
        None
    }

    /// A line for the end of that text, which is printed once however many cases give it.
    fn advice(_: &Self::Explanation) -> Option<String> {
        None
    }
}

/// A puzzle that is a contest's problem, and so has a judge and one strict input format.
pub trait Contest: CommandPuzzle {
    /// How long [`Puzzle::answer`] takes.
    fn pace(&self) -> Pace;
}
