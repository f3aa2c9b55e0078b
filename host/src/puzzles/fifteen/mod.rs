//! The 15-puzzle.

mod check;
mod draw;
mod explain;
mod generate;
mod goal;
mod package;
mod play;

use std::path::Path;

use tripuz_core::fifteen::{Board, MOST_MOVES, MOVE_LIMIT};
use tripuz_core::link::question;
use tripuz_core::{sliding, write};

use crate::backend::Backend;
use crate::failure::Failure;
use crate::input::{Input, Source, TERMS};
use crate::pipeline::Pace;
use crate::puzzle::{Contest, Puzzle};
use crate::puzzles::sliding::{GenOptions, Options};
pub use goal::Goal;

#[derive(Clone)]
pub struct Fifteen {
    pub goal: Goal,
    /// The most moves for which the answer is Yes.
    pub limit: u32,
    pub options: Options,
    pub gen_options: GenOptions,
}

impl Default for Fifteen {
    fn default() -> Self {
        Self {
            goal: Goal::BlankLast,
            limit: MOVE_LIMIT,
            options: Options::default(),
            gen_options: GenOptions::default(),
        }
    }
}

/// The value of `--board`, which is written as for `sliding`.
fn typed(text: &str) -> Result<Board, Failure> {
    let board = (text.parse::<sliding::Board>())
        .map_err(|error| Failure::Input(format!("--board, {}", error.in_terms(TERMS))))?;
    board.try_into().map_err(|_| {
        Failure::Input(format!(
            "--board is {}, and fifteen takes only 4x4 boards; use the puzzle sliding",
            board.size()
        ))
    })
}

impl Puzzle for Fifteen {
    type Case = Board;
    type Cases = Input<Board>;
    type Explanation = explain::Explanation;

    const NAME: &'static str = "fifteen";
    const CASE_NOUN: &'static str = "board";
    const PROMPT: &'static str =
        "the number of boards, then four rows of four tiles for each, with 0 as the blank";

    fn read(&self, source: Source) -> Input<Board> {
        Input::lenient(source)
    }

    fn open(&self, path: &Path) -> Result<Input<Board>, Failure> {
        let as_input = |text: &str| Ok(format!("1\n{}\n", typed(text)?));
        Ok(self.read(self.options.source(path, Self::PROMPT, as_input)?))
    }

    #[inline]
    fn answer(
        &self,
        _: u64,
        board: &Board,
        backend: &mut Backend,
        out: &mut String,
    ) -> Result<(), Failure> {
        let (board, limit) = (self.goal.standard(*board), self.limit);
        let within = backend.ask(question::Within { board, limit })?;
        Ok(write::fifteen(out, within)?)
    }

    fn explain(&self, board: &Board, backend: &mut Backend) -> Result<Self::Explanation, Failure> {
        explain::Explanation::new(self, *board, backend)
    }

    /// The two goals differ in parity, so every board reaches one of them.
    fn advice(&self, explanation: &Self::Explanation) -> Option<&'static str> {
        explanation
            .answer
            .solution
            .is_none()
            .then_some(match self.goal {
                Goal::BlankLast => "Unsolvable boards can be solved with --goal blank-first.",
                Goal::BlankFirst => "Unsolvable boards can be solved with --goal blank-last.",
            })
    }
}

impl Contest for Fifteen {
    fn pace(&self) -> Pace {
        if self.limit >= MOST_MOVES {
            Pace::Instant
        } else {
            Pace::Long
        }
    }
}
