//! The short answer to a board, which `check` accepts.

use std::fmt::Write;

use derive_more::Display;
use tripuz_core::Cancelled;
use tripuz_core::sliding::{MAX_SEARCH_CELLS, Problem, Size};

use super::Sliding;
use super::moves::after;
use crate::error::Error;
use crate::solver::{Effort, Solver};

/// The words of a short answer that are not moves.
pub const NO_MOVES: &str = "-";
pub const UNSOLVABLE: &str = "unsolvable";

/// What a short answer holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, Display)]
#[display(rename_all = "lowercase")]
pub enum Expect {
    #[default]
    Moves,
    /// That of a shortest solution.
    Length,
    /// Each board on the way to the goal.
    Boards,
}

impl Expect {
    pub(super) const ALL: &[Self] = &[Self::Moves, Self::Length, Self::Boards];
}

/// Unless they must be, the moves are not the fewest where that could take hours, as on a shuffled
/// board past 4×4.
pub fn write(
    puzzle: &Sliding,
    problem: &Problem,
    solver: &Solver,
    out: &mut String,
) -> Result<(), Error> {
    let searched = match puzzle.gen_options.moves {
        _ if puzzle.shortest || puzzle.expect == Expect::Length => Size::MAX_CELLS,
        Some(_) => MAX_SEARCH_CELLS,
        None => Size::FIFTEEN.cells(),
    };
    let effort = if problem.size().cells() <= searched {
        Effort::default()
    } else {
        Effort::Quick
    };
    let moves = match solver.solve(problem, effort)? {
        None => return Ok(writeln!(out, "{UNSOLVABLE}")?),
        Some(solution) if solution.cancelled => return Err(Cancelled.into()),
        Some(solution) => solution.moves,
    };
    match puzzle.expect {
        Expect::Moves if moves.is_empty() => writeln!(out, "{NO_MOVES}")?,
        Expect::Moves => writeln!(
            out,
            "{}",
            puzzle.notation().display(problem.board(), &moves)
        )?,
        Expect::Length => writeln!(out, "{}", moves.len())?,
        Expect::Boards => {
            let mut problem = *problem;
            writeln!(out, "{}", problem.board())?;
            for step in moves {
                problem = after(&problem, step);
                writeln!(out, "{}", problem.board())?;
            }
        }
    }
    Ok(())
}
