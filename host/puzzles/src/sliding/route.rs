//! A way to the goal, kept up to date while a person plays. Hints come from it.

use tripuz_core::Cancelled;
use tripuz_core::sliding::{Move, Problem};

use crate::error::{Error, ErrorKind};
use crate::solver::{Effort, Solver};

#[derive(Clone)]
pub struct Route {
    /// The next move is last.
    pub moves: Vec<Move>,
    is_shortest: bool,
    /// Whether the person has left the solver's moves, so that it may now know a shorter way.
    is_detour: bool,
}

impl Route {
    pub fn find(
        problem: &Problem,
        known: &[Move],
        effort: Effort,
        solver: &Solver,
    ) -> Result<Self, Error> {
        let no_game = "this board cannot reach its goal, so there is no game";
        match solver.improve(problem, known, effort)? {
            None => Err(Error::new(ErrorKind::Unsolvable, no_game)),
            Some(solution) if solution.cancelled => Err(Cancelled.into()),
            Some(solution) => Ok(Self {
                is_shortest: solution.distance.is_exact(),
                moves: solution.moves.into_iter().rev().collect(),
                is_detour: false,
            }),
        }
    }

    /// Makes this a route from the board after that move.
    pub fn follow(&mut self, step: Move) {
        if self.moves.pop_if(|next| *next == step).is_none() {
            self.moves.push(step.opposite());
            (self.is_shortest, self.is_detour) = (false, true);
        }
    }

    /// Searches again after a detour. It never trades this route for a longer one, so following
    /// the hints always ends at the goal.
    pub fn improve(
        &mut self,
        problem: &Problem,
        effort: Effort,
        solver: &Solver,
    ) -> Result<(), Error> {
        if self.is_detour {
            let known = Vec::from_iter(self.moves.iter().rev().copied());
            let found = Self::find(problem, &known, effort, solver)?;
            if found.moves.len() <= self.moves.len() {
                *self = found;
            }
            self.is_detour = false;
        }
        Ok(())
    }

    /// What goes before its length in a sentence.
    pub fn at_most(&self) -> &'static str {
        if self.is_shortest { "" } else { "at most " }
    }
}
