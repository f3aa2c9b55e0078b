//! A goal as a user gives it: a name, or a board.

use derive_more::Display;
use tripuz_core::read::Reader;
use tripuz_core::sliding::{Board, Goal, Size};

use crate::error::Error;

/// It prints as the user would write it.
#[derive(Clone, Copy, Display)]
#[expect(clippy::large_enum_variant, reason = "a puzzle has one goal")]
pub enum GivenGoal {
    Named(Goal),
    /// Only for boards of its own size.
    Board(Board),
}

impl GivenGoal {
    pub(super) fn parse(text: &str, reader: Reader<Board>) -> Result<Self, Error> {
        if let Some(&goal) = Goal::ALL.iter().find(|goal| goal.name() == text) {
            return Ok(Self::Named(goal));
        }
        reader.parse(text).map(Self::Board).map_err(|error| {
            if text.contains(|c: char| c.is_ascii_digit()) {
                return Error::options("OPTION, ").about("goal").caused_by(error);
            }
            let names: Vec<_> = Goal::ALL.iter().map(|goal| goal.name()).collect();
            Error::options(format!("OPTION is {}, or a board", names.join(", "))).about("goal")
        })
    }

    /// The solved board: of that size, unless the goal has a size of its own.
    pub fn board(&self, size: Size) -> Board {
        match self {
            Self::Named(goal) => goal.board(size),
            Self::Board(board) => *board,
        }
    }
}
