//! A solution for a front end that shows each better one as it comes, a push at a time.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tripuz_core::sliding::{Heuristic, Move, Notation, Problem};

use super::pushes::{self, Push};
use super::{Sliding, moves};
use crate::error::{Error, ErrorKind};
use crate::solver::{Distance, Solution, Solver};

/// All that is worth keeping of a search.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    /// The blank's letters.
    pub moves: String,
    pub lower_bound: u32,
}

#[derive(Debug, Serialize)]
pub struct Walkthrough {
    /// Such as `52 moves, proved shortest`.
    pub result: String,
    pub optimal: bool,
    /// The moves in each notation, by its name.
    pub notations: BTreeMap<&'static str, String>,
    pub pushes: Vec<Push>,
}

impl Found {
    fn moves_on(&self, problem: &Problem) -> Result<Vec<Move>, Error> {
        Ok(moves::read(problem, &self.moves, Notation::Blank, "moves")?.0)
    }
}

impl Sliding {
    /// Searches within the options' budget, and gives no worse than what is `known`.
    pub fn improve(
        &self,
        problem: &Problem,
        known: &Found,
        solver: &Solver,
    ) -> Result<Found, Error> {
        let solution = solver.improve(problem, &known.moves_on(problem)?, self.effort)?;
        let unsolvable = || Error::new(ErrorKind::Unsolvable, tripuz_engine::Error::Unsolvable);
        let solution = solution.ok_or_else(unsolvable)?;
        Ok(Found {
            moves: moves::letters(&solution.moves),
            lower_bound: solution.distance.lower_bound().max(known.lower_bound),
        })
    }

    /// The moves are replayed, since they may have been stored.
    pub fn walk_through(&self, problem: &Problem, found: &Found) -> Result<Walkthrough, Error> {
        let (board, moves) = (problem.board(), found.moves_on(problem)?);
        let bound = (found.lower_bound).max(Heuristic::LinearConflicts.estimate(problem));
        let distance = match bound.cmp(&(moves.len() as u32)) {
            Ordering::Less => Distance::AtLeast(bound),
            Ordering::Equal => Distance::Exactly(bound),
            Ordering::Greater => return Err(Error::input("the moves are fewer than their bound")),
        };
        let written =
            |notation: &Notation| (notation.name(), notation.display(board, &moves).to_string());
        let notations = Notation::ALL.iter().map(written).collect();
        let pushes = pushes::along(*board, &moves)
            .map(|(push, _)| push)
            .collect();
        let solution = Solution {
            moves,
            distance,
            cancelled: false,
            nodes: 0,
            time: Duration::ZERO,
            stats: None,
        };
        Ok(Walkthrough {
            result: self.explanation(problem, Some(solution))?.result(),
            optimal: distance.is_exact(),
            notations,
            pushes,
        })
    }
}
