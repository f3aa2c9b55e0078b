//! The part of a solution to solve again, and in which direction.
//!
//! A network knows only goals whose blank is in a corner. So a window ends, or when it is solved
//! backwards starts, where the blank is in one. Each such end names the tiles differently, which
//! gives the evaluation other errors, and so the search another chance.

use tripuz_core::sliding::{Board, Move, Problem};

use crate::path::{after, joined, reversed};

pub struct Window {
    /// Its goal has the blank in a corner.
    pub problem: Problem,
    /// The moves that follow it, to the goal or, if it is solved backwards, to the board.
    rest: Vec<Move>,
    is_backward: bool,
    /// Only a solution of fewer moves could make the whole shorter.
    pub to_beat: usize,
}

impl Window {
    /// All the way from the board, to the goal with its blank walked to the nearest corner.
    pub fn whole(problem: &Problem, known: &[Move]) -> Self {
        let (size, goal) = (problem.size(), problem.goal());
        let (row, column) = size.locate(goal.blank());
        let to_edge = |line: u8, lines: u8, back, on| {
            let (step, steps) = if 2 * line < lines {
                (back, line)
            } else {
                (on, lines - 1 - line)
            };
            std::iter::repeat_n(step, steps.into())
        };
        let walk = to_edge(row, size.rows(), Move::Up, Move::Down).chain(to_edge(
            column,
            size.columns(),
            Move::Left,
            Move::Right,
        ));
        let walk = Vec::from_iter(walk);
        Self {
            problem: with_goal(problem, after(goal, &walk)),
            rest: reversed(&walk),
            is_backward: false,
            // The walk back may undo the last moves.
            to_beat: known.len() + walk.len(),
        }
    }

    /// From the board, to the last corner among the first `span` of the known moves.
    pub fn opening(problem: &Problem, known: &[Move], span: usize) -> Option<Self> {
        let end = last_corner(problem.board(), known.iter().copied().take(span))?;
        Some(Self {
            problem: with_goal(problem, after(problem.board(), &known[..end])),
            rest: known[end..].into(),
            is_backward: false,
            to_beat: end,
        })
    }

    /// From the goal, back to the first corner among the last `span` of the known moves.
    pub fn ending(problem: &Problem, known: &[Move], span: usize) -> Option<Self> {
        let back = Self::opening(&problem.reversed(), &reversed(known), span)?;
        Some(Self {
            is_backward: true,
            ..back
        })
    }

    /// The whole solution, given one of the window's problem.
    pub fn solution(&self, moves: &[Move]) -> Vec<Move> {
        let whole = joined([moves, &self.rest]);
        if self.is_backward {
            reversed(&whole)
        } else {
            whole
        }
    }
}

fn with_goal(problem: &Problem, goal: Board) -> Problem {
    problem.reversed().with_board(goal).reversed()
}

/// The most of these moves that leave the blank in a corner.
fn last_corner(board: &Board, moves: impl Iterator<Item = Move>) -> Option<usize> {
    let size = board.size();
    let cells = moves.scan(board.blank(), |cell, step| {
        *cell = size.neighbour(*cell, step)?;
        Some(size.locate(*cell))
    });
    let is_corner =
        |(row, column)| row % (size.rows() - 1) == 0 && column % (size.columns() - 1) == 0;
    (1..)
        .zip(cells)
        .filter_map(|(count, cell)| is_corner(cell).then_some(count))
        .last()
}
