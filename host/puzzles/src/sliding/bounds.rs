//! How far each board along a person's moves is from the goal.
//!
//! Neighbouring boards differ in distance by exactly 1. So a way from one is, with one more move or
//! one fewer, a way from the next, and a lower bound carries over less 1. Most need no search.

use std::rc::Rc;

use tripuz_core::sliding::{Heuristic, Move, Problem, Size};
use tripuz_engine::Budget;

use super::budget::SharedBudget;
use super::moves::after;
use crate::error::{Error, ErrorKind};
use crate::solver::{Effort, Solver};

/// Past 4×4 a proof can take hours, so unless a budget is given, all the searches share this many
/// nodes. They are too few to call for the large tables of 5×5.
const NODES_FOR_A_LARGE_BOARD: u64 = 40_000_000;

/// What is known of one board.
pub struct Bounds {
    pub problem: Problem,
    /// Of the shortest way that has been found.
    pub length: u32,
    lower_bound: u32,
    way: Way,
}

/// A way to the goal. Boards share their ways, which can have thousands of moves.
#[derive(Clone)]
enum Way {
    /// These moves, from that index on.
    Found(Rc<[Move]>, usize),
    /// A move, and then the way from the board of that index.
    Through(Move, usize),
}

impl Bounds {
    pub fn is_proved(&self) -> bool {
        self.length == self.lower_bound
    }

    /// The first move of the shortest way that has been found. `None` at the goal.
    pub fn best_move(&self) -> Option<Move> {
        match &self.way {
            Way::Found(moves, start) => moves.get(*start).copied(),
            Way::Through(step, _) => Some(*step),
        }
    }
}

/// The bounds for the start, and for the board after each of the legal `moves`.
pub fn along(
    start: &Problem,
    moves: &[Move],
    effort: Effort,
    solver: &Solver,
) -> Result<Vec<Bounds>, Error> {
    let size = start.size();
    let mut budget = SharedBudget::new(
        match size.cells() > Size::FIFTEEN.cells() && effort == Effort::default() {
            true => Effort::Shortest(Budget::nodes(NODES_FOR_A_LARGE_BOARD)),
            false => effort,
        },
    );
    let mut path = Path::new(start, moves);
    let end = path.boards[moves.len()].problem;
    let Some(quick) = solver.solve(&end, Effort::Quick)? else {
        let why = "this board cannot reach its goal, so no move is better than another";
        return Err(Error::new(ErrorKind::Unsolvable, why));
    };
    path.learn(moves.len(), quick.moves, 0);
    for at in 0..moves.len() {
        if path.boards[at].problem.board() == start.goal() {
            path.learn(at, Vec::new(), 0);
        }
    }
    // The start gets a large share: its length is the headline, and it may have tables to load.
    path.search(0, if moves.is_empty() { 1 } else { 3 }, &mut budget, solver)?;
    loop {
        // The last boards come first, since their proofs are cheap and leave more for the rest.
        let unproved = (0..=moves.len())
            .rev()
            .filter(|&at| !path.boards[at].is_proved());
        let (unproved, searches) = (Vec::from_iter(unproved), budget.searches_left(size));
        if unproved.is_empty() || searches == 0 {
            return Ok(path.boards);
        }
        let chosen = unproved.iter().step_by(unproved.len().div_ceil(searches));
        for (parts, &at) in (1..=chosen.len()).rev().zip(chosen) {
            if budget.searches_left(size) > 0 {
                path.search(at, parts, &mut budget, solver)?;
            }
        }
    }
}

struct Path<'a> {
    moves: &'a [Move],
    boards: Vec<Bounds>,
}

impl<'a> Path<'a> {
    /// No board has a way until the first call of [`Self::learn`].
    fn new(start: &Problem, moves: &'a [Move]) -> Self {
        let later = moves.iter().scan(*start, |problem, &step| {
            *problem = after(problem, step);
            Some(*problem)
        });
        let boards = [*start].into_iter().chain(later).map(|problem| Bounds {
            problem,
            length: u32::MAX,
            lower_bound: Heuristic::LinearConflicts.estimate(&problem),
            way: Way::Found(Rc::default(), 0),
        });
        let boards = boards.collect();
        Self { moves, boards }
    }

    fn search(
        &mut self,
        at: usize,
        parts: usize,
        budget: &mut SharedBudget,
        solver: &Solver,
    ) -> Result<(), Error> {
        if !self.boards[at].is_proved() {
            let search = |effort| solver.improve(&self.boards[at].problem, &self.way(at), effort);
            let found = budget.spend(parts, search)?;
            let found = found.expect("moves keep a board solvable");
            self.learn(at, found.moves, found.distance.lower_bound());
        }
        Ok(())
    }

    fn way(&self, mut at: usize) -> Vec<Move> {
        let mut way = Vec::new();
        loop {
            match &self.boards[at].way {
                Way::Found(moves, start) => return [&way, &moves[*start..]].concat(),
                Way::Through(step, next) => {
                    way.push(*step);
                    at = *next;
                }
            }
        }
    }

    /// Takes in a board's way and bound, and passes them on in both directions while they are news.
    fn learn(&mut self, at: usize, way: Vec<Move>, lower_bound: u32) {
        self.offer(at, way.len() as u32, Way::Found(way.into(), 0), lower_bound);
        let moves = self.moves;
        _ = (0..at)
            .rev()
            .all(|to| self.pass_on(to + 1, to, moves[to].opposite()));
        _ = (at..moves.len()).all(|from| self.pass_on(from, from + 1, moves[from]));
    }

    /// `step` leads from the one board to the other.
    fn pass_on(&mut self, from: usize, to: usize, step: Move) -> bool {
        let source = &self.boards[from];
        let (length, way) = match &source.way {
            _ if source.best_move() != Some(step) => {
                (source.length + 1, Way::Through(step.opposite(), from))
            }
            Way::Found(moves, start) => (source.length - 1, Way::Found(moves.clone(), start + 1)),
            Way::Through(_, next) => (self.boards[*next].length, self.boards[*next].way.clone()),
        };
        self.offer(to, length, way, source.lower_bound.saturating_sub(1))
    }

    /// Keeps whatever is better than what the board has, and says whether anything was.
    fn offer(&mut self, at: usize, length: u32, way: Way, lower_bound: u32) -> bool {
        let board = &mut self.boards[at];
        let is_news = length < board.length || lower_bound > board.lower_bound;
        if length < board.length {
            (board.length, board.way) = (length, way);
        }
        board.lower_bound = board.lower_bound.max(lower_bound);
        is_news
    }
}
