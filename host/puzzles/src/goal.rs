//! A sliding puzzle's goal as a user gives it: a name, or a board.

use derive_more::Display;
use tripuz_core::sliding::{Board, Goal, Size};

/// It prints as the user would write it.
#[derive(Clone, Copy, Display)]
#[expect(clippy::large_enum_variant, reason = "a puzzle has one goal")]
pub enum GivenGoal {
    Named(Goal),
    /// Only for boards of its own size.
    Board(Board),
    /// Each board's own: its tiles are numbered by their cell in the finished picture.
    #[display("picture")]
    Picture,
}

impl GivenGoal {
    /// The goal of that name, if there is one.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let goal = Goal::ALL.iter().find(|goal| goal.name() == name)?;
        Some(Self::Named(*goal))
    }

    /// The solved board: of that size, unless the goal has a size of its own.
    pub fn board(&self, size: Size) -> Board {
        match self {
            Self::Named(goal) => goal.board(size),
            Self::Board(board) => *board,
            Self::Picture => Goal::BlankLast.board(size),
        }
    }

    /// The same for a given board, whose numbers say where a picture's blank belongs.
    pub fn of(&self, board: &Board) -> Board {
        match self {
            Self::Picture => board.picture(),
            _ => self.board(board.size()),
        }
    }
}
