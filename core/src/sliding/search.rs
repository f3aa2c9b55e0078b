//! IDA*, on a fixed stack.

use arrayvec::ArrayVec;

use super::{Heuristic, MAX_SEARCH_CELLS, Move, Node, Problem, SearchError};

/// No board of up to 25 cells is this far from its goal.
const MAX_MOVES: usize = 512;

/// An IDA* search that can be paused after any node.
///
/// Each iteration tries, depth first, every sequence of moves that the heuristic allows to end
/// within a bound, and the bound rises until an iteration reaches the goal. So whatever the
/// heuristic, the answer is the first of the shortest solutions in the order `UDLR`.
#[derive(Clone, Debug)]
pub struct Search<const CELLS: usize = MAX_SEARCH_CELLS> {
    /// The board at the end of `path`.
    node: Node<CELLS>,
    path: ArrayVec<Move, MAX_MOVES>,
    /// For each of those moves, whether it raised the estimate.
    rose: [bool; MAX_MOVES],
    /// The index in [`Move::ALL`] of the next move to try on that board.
    next: usize,
    bound: u32,
    nodes: u64,
}

impl Search {
    /// A search that has yet to run.
    ///
    /// # Errors
    /// If the board cannot be solved, or is too large.
    pub fn new(problem: &Problem, heuristic: Heuristic) -> Result<Self, SearchError> {
        Self::with_room(problem, heuristic)
    }
}

impl<const CELLS: usize> Search<CELLS> {
    /// Like [`Search::new`], for a board of up to `CELLS` cells. It finds no solution of more than
    /// 512 moves, and proves no bound past that.
    ///
    /// # Errors
    /// If the board cannot be solved, or has more cells.
    pub fn with_room(problem: &Problem, heuristic: Heuristic) -> Result<Self, SearchError> {
        let node = Node::with_room(problem, heuristic)?;
        Ok(Self {
            node,
            path: ArrayVec::new(),
            rose: [false; MAX_MOVES],
            next: 0,
            bound: node.estimate(),
            nodes: 0,
        })
    }

    /// It has been proved that no solution is shorter than this.
    #[must_use]
    pub const fn bound(&self) -> u32 {
        self.bound
    }

    /// How many boards have been generated.
    #[must_use]
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Goes on until it has a shortest solution, which it returns. It returns `None` sooner, after
    /// `nodes` more nodes or when the bound has risen.
    pub fn run(&mut self, nodes: u32) -> Option<&[Move]> {
        let last = self.nodes + u64::from(nodes);
        if self.bound as usize > MAX_MOVES {
            return None;
        }
        while self.node.estimate() > 0 {
            if let Some(&step) = Move::ALL.get(self.next) {
                if self.nodes == last {
                    return None;
                }
                self.try_move(step);
            } else if let Some(step) = self.path.pop() {
                self.node
                    .slide(step.opposite(), !self.rose[self.path.len()]);
                self.next = step as usize + 1;
            } else {
                // A move changes the estimate by 1, so moves and estimate together rise in twos.
                (self.bound, self.next) = (self.bound + 2, 0);
                return None;
            }
        }
        Some(&self.path)
    }

    /// Makes the move, unless it undoes the last or the heuristic rules it out.
    fn try_move(&mut self, step: Move) {
        self.next += 1;
        if self.path.last() == Some(&step.opposite()) {
            return;
        }
        let Some(rises) = self.node.rises(step) else {
            return;
        };
        self.nodes += 1;
        if !rises || self.path.len() as u32 + self.node.estimate() < self.bound {
            self.rose[self.path.len()] = rises;
            self.path.push(step);
            self.node.slide(step, rises);
            self.next = 0;
        }
    }
}
