//! The other ways to solve a board: by each first move, and in the fewest moves.

use std::collections::HashMap;

use serde::{Serialize, Serializer};
use tripuz_core::Cancelled;
use tripuz_core::sliding::{Board, Heuristic, Move, Problem};

use super::budget::SharedBudget;
use super::moves::after;
use crate::error::Error;
use crate::solver::{Distance, Effort, Solution, Solver};

/// A legal move, and the shortest solution that was found to start with it.
#[derive(Serialize)]
pub struct FirstMove {
    #[serde(rename = "move", serialize_with = "letter")]
    pub step: Move,
    /// The move is included.
    pub length: usize,
    pub optimal: bool,
}

fn letter<S: Serializer>(step: &Move, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(step)
}

/// Each legal move. If one of them leads to fewer moves than `solution` has, those replace them.
pub fn first_moves(
    problem: &Problem,
    solution: &mut Solution,
    budget: &mut SharedBudget,
    solver: &Solver,
) -> Result<Vec<FirstMove>, Error> {
    let legal = Vec::from_iter(problem.board().legal_moves());
    let (bound, mut all) = (solution.distance.lower_bound() as usize, Vec::new());
    for (index, &step) in legal.iter().enumerate() {
        let (mut rest, mut is_proved) = (detour(&solution.moves, step), false);
        if rest.len() + 1 > bound {
            let search = |effort| solver.improve(&after(problem, step), &rest, effort);
            if let Some(found) = budget.spend(legal.len() - index, search)?
                && found.moves.len() <= rest.len()
            {
                (rest, is_proved) = (found.moves, found.distance.is_exact());
            }
        }
        let length = rest.len() + 1;
        let optimal = is_proved || length == bound;
        all.push(FirstMove {
            step,
            length,
            optimal,
        });
        if length < solution.moves.len() {
            solution.moves = [&[step], &rest[..]].concat();
        }
    }
    if solution.moves.len() == bound || all.iter().all(|first| first.optimal) {
        solution.distance = Distance::Exactly(solution.moves.len() as u32);
    }
    Ok(all)
}

/// A way to the goal after `step`, given one from before it.
fn detour(way: &[Move], step: Move) -> Vec<Move> {
    match way {
        [first, rest @ ..] if *first == step => rest.into(),
        _ => [&[step.opposite()], way].concat(),
    }
}

/// Every shortest solution, given one of them, in the alphabetical order of the blank's letters.
pub fn all_shortest(
    problem: &Problem,
    one: &[Move],
    solver: &Solver,
) -> Result<Vec<Vec<Move>>, Error> {
    let mut walk = Walk {
        solver,
        ways: HashMap::new(),
        path: Vec::new(),
        solutions: Vec::new(),
    };
    walk.visit(problem, one)?;
    Ok(walk.solutions)
}

/// A depth-first walk over the boards that lie on a shortest solution.
struct Walk<'a> {
    solver: &'a Solver,
    /// A shortest way from each board that has been searched. Many solutions share a board.
    ways: HashMap<Board, Vec<Move>>,
    path: Vec<Move>,
    solutions: Vec<Vec<Move>>,
}

impl Walk<'_> {
    /// `way` is a shortest one from that board.
    fn visit(&mut self, problem: &Problem, way: &[Move]) -> Result<(), Error> {
        if way.is_empty() {
            self.solutions.push(self.path.clone());
        }
        for step in [Move::Down, Move::Left, Move::Right, Move::Up] {
            if problem.board().play(step).is_none() || self.path.last() == Some(&step.opposite()) {
                continue;
            }
            let (next, mut rest) = (after(problem, step), detour(way, step));
            if rest.len() > way.len()
                && (Heuristic::LinearConflicts.estimate(&next) as usize) < way.len()
            {
                rest = self.shortest(&next, &rest)?;
            }
            if rest.len() < way.len() {
                self.path.push(step);
                self.visit(&next, &rest)?;
                self.path.pop();
            }
        }
        Ok(())
    }

    fn shortest(&mut self, problem: &Problem, known: &[Move]) -> Result<Vec<Move>, Error> {
        if !self.ways.contains_key(problem.board()) {
            let found = self.solver.improve(problem, known, Effort::default())?;
            // With no budget, only the observer stops a search short of its proof.
            let found = found.filter(|found| found.distance.is_exact());
            self.ways
                .insert(*problem.board(), found.ok_or(Cancelled)?.moves);
        }
        Ok(self.ways[problem.board()].clone())
    }
}
