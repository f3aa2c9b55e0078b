//! How a click ends, and which clicks would have won.

use std::fmt;

use serde::Serialize;
use tripuz_core::aqua::Case;

use super::clicks;
use super::frame::{self, Frame};
use crate::error::Error;
use crate::picture::Step;
use crate::puzzle::{Choice, Solved};
use crate::solver::Solver;
use crate::words::write_list;

#[derive(Serialize)]
pub struct Explanation {
    #[serde(skip)]
    case: Case,
    #[serde(skip)]
    headline: String,
    cleared: bool,
    seconds: u16,
    remaining: u16,
    /// Rows and columns as users count them, from 1.
    winning_clicks: Vec<(u8, u8)>,
}

impl Explanation {
    pub fn new(case: &Case, solver: &Solver) -> Result<Self, Error> {
        let outcome = solver.outcome(case)?;
        let winning = solver.winning_clicks(case.grid())?;
        Ok(Self {
            case: case.clone(),
            headline: clicks::result(case, outcome),
            cleared: outcome.cleared,
            seconds: outcome.seconds,
            remaining: outcome.remaining,
            winning_clicks: winning
                .iter()
                .map(|at| (at.row + 1, at.column + 1))
                .collect(),
        })
    }
}

impl Solved for Explanation {
    type Frame = Frame;

    fn steps(&self) -> Vec<Step<Frame>> {
        frame::steps(&self.case)
    }

    fn headline(&self) -> String {
        self.headline.clone()
    }

    fn choices(&self) -> Vec<Choice> {
        clicks::choices(self.case.grid())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if self.winning_clicks.is_empty() {
            return writeln!(f, "  no click clears this board");
        }
        let pair = |(row, column): &(u8, u8)| format!("({row},{column})");
        let clicks = self.winning_clicks.iter().map(pair);
        write_list(f, "winning clicks (row,column):", clicks)
    }
}
