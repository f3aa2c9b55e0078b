//! What the command asks of a puzzle, beyond what `tripuz-puzzles` has. `play` and `kit` add
//! traits of their own, and `puzzles` implements them all.

use std::io::Cursor;
use std::ops::RangeInclusive;

use tripuz_puzzles::{Generate, Puzzle};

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
/// Its cases come in sizes: the number of cells along a side.
pub trait Contest: CommandPuzzle + Generate {
    /// The cases in the judge's largest input, if the problem states that.
    const FULL_COUNT: Option<u64> = None;

    const SIZES: RangeInclusive<u8>;

    fn size_of(case: &Self::Case) -> u8;

    /// The case's variables that the statement bounds, each with its value and its bounds.
    fn variables(_: &Self::Case) -> Vec<(&'static str, u8, RangeInclusive<u8>)> {
        Vec::new()
    }

    /// The walls of the cases that take a solution the most time and memory, if they have any.
    fn most_walls(_size: u8) -> Option<u8> {
        None
    }

    /// The sizes that `self` is set to generate.
    fn sizes(&self) -> RangeInclusive<u8> {
        let size = self.gen_options().size;
        size.map_or(Self::SIZES, |size| size..=size)
    }

    /// Valid cases that are a step simpler, the largest steps first. Repeated steps must come to an
    /// end.
    fn simpler(case: &Self::Case) -> Vec<Self::Case>;

    /// How long [`Puzzle::answer`] takes.
    fn pace(&self) -> Pace;
}
