//! How a click ends, and which clicks would have won.

use std::fmt;

use serde::Serialize;
use tripuz_core::aqua::{Case, Cell};

use super::frame::{self, Frame};
use crate::error::Error;
use crate::picture::Step;
use crate::puzzle::Solved;
use crate::solver::Solver;
use crate::words::{Counted, write_list};

/// A cell's row and column as users count them, from 1.
#[derive(Serialize)]
pub struct Place(u8, u8);

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self(cell.row + 1, cell.column + 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.0, self.1)
    }
}

#[derive(Serialize)]
pub struct Explanation {
    #[serde(skip)]
    case: Case,
    cleared: bool,
    seconds: u16,
    remaining: u16,
    winning_clicks: Vec<Place>,
}

impl Explanation {
    pub fn new(case: &Case, solver: &Solver) -> Result<Self, Error> {
        let outcome = solver.outcome(case)?;
        let winning = solver.winning_clicks(case.grid())?;
        Ok(Self {
            case: case.clone(),
            cleared: outcome.cleared,
            seconds: outcome.seconds,
            remaining: outcome.remaining,
            winning_clicks: winning.iter().map(Place::from).collect(),
        })
    }
}

impl Solved for Explanation {
    type Frame = Frame;

    fn steps(&self) -> Vec<Step<Frame>> {
        frame::steps(&self.case)
    }

    fn headline(&self) -> String {
        let click = self.case.click();
        let Place(row, column) = click.into();
        let (seconds, left) = (
            Counted(self.seconds, "second"),
            Counted(self.remaining, "blister"),
        );
        let result = match (self.cleared, self.case.grid().drops(click)) {
            (true, _) => format!("clears the board in {seconds}"),
            (_, 0) => format!("hits an empty cell, and leaves {left}"),
            (_, 1 | 2) => format!("bursts nothing, and leaves {left}"),
            _ => format!("leaves {left} after {seconds}"),
        };
        format!("the click on row {row}, column {column} {result}")
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if self.winning_clicks.is_empty() {
            return writeln!(f, "  no click clears this board");
        }
        write_list(f, "winning clicks (row,column):", &self.winning_clicks)
    }
}
