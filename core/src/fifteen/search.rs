//! IDA*, on a fixed stack.

use arrayvec::ArrayVec;

use super::{Board, Heuristic, MOST_MOVES, Move, Slide, Solution};

/// An IDA* search that can be paused after any node.
///
/// Each iteration is a depth-first search that cuts off a board when its depth plus its estimate
/// is over a bound. The bound rises until an iteration reaches the goal. So whatever the
/// [`Heuristic`], the answer is the first of the shortest solutions in the order `UDLR`.
///
/// ```
/// use tripuz_core::fifteen::{Board, LinearConflicts, Search};
///
/// let board = Board::new([5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12])?;
/// let mut search = Search::new(board, &LinearConflicts).expect("it is solvable");
/// let solution = loop {
///     match search.run(10) {
///         Some(solution) => break solution,
///         None => println!("it takes at least {} moves", search.bound()),
///     }
/// };
/// assert_eq!(solution.to_string(), "UUURDDDRUUURDDD");
/// # Ok::<(), tripuz_core::fifteen::BoardError>(())
/// ```
pub struct Search<'a, H: Heuristic> {
    heuristic: &'a H,
    /// The boards from the start to the current one, which is at `depth`.
    path: [PathEntry<H::State>; MOST_MOVES as usize + 1],
    depth: u8,
    /// The current board.
    board: Board,
    bound: u8,
    nodes: u64,
}

#[derive(Clone, Copy)]
struct PathEntry<S> {
    state: S,
    blank: u8,
    /// Bit `i` stands for `Move::ALL[i]`.
    untried: u8,
    /// The move that is being tried.
    step: Move,
}

const ALL_MOVES: u8 = 0b1111;

impl<'a, H: Heuristic> Search<'a, H> {
    /// A search that has yet to run. `None` if the board cannot be solved.
    #[inline]
    pub fn new(board: Board, heuristic: &'a H) -> Option<Self> {
        if !board.is_solvable() {
            return None;
        }
        let (state, estimate) = heuristic.assess(board);
        let blank = board.blank();
        // Colour the cells as a chessboard: every move takes the blank to the other colour. So all
        // solutions have the parity of the blank's distance from home, and so can every bound.
        let bound = estimate + (estimate + blank / 4 + blank % 4) % 2;
        let start = PathEntry {
            state,
            blank,
            untried: ALL_MOVES,
            step: Move::Up,
        };
        Some(Self {
            heuristic,
            path: [start; MOST_MOVES as usize + 1],
            depth: 0,
            board,
            bound,
            nodes: 0,
        })
    }

    /// It has been proved that no solution is shorter than this.
    pub fn bound(&self) -> u32 {
        self.bound.into()
    }

    /// How many boards have been generated.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Goes on for at most `nodes` more nodes. `None` if that is not enough.
    pub fn run(&mut self, nodes: u32) -> Option<Solution> {
        let mut left = nodes;
        while self.board != Board::GOAL && left > 0 {
            if let Some(slide) = self.next_slide() {
                left -= 1;
                self.try_slide(slide);
            }
        }
        self.nodes += u64::from(nodes - left);
        (self.board == Board::GOAL).then(|| Solution {
            moves: ArrayVec::from_iter(self.path[..self.depth.into()].iter().map(|at| at.step)),
            optimal: true,
            nodes: self.nodes,
        })
    }

    /// Takes the next move of the current board, or steps back if it has none left.
    fn next_slide(&mut self) -> Option<Slide> {
        let frame = &mut self.path[usize::from(self.depth)];
        if frame.untried == 0 {
            self.step_back();
            return None;
        }
        frame.step = Move::ALL[frame.untried.trailing_zeros() as usize % 4];
        frame.untried &= frame.untried - 1;
        Slide::new(frame.blank, frame.step)
    }

    /// Makes the slide, unless the heuristic rules it out.
    fn try_slide(&mut self, slide: Slide) {
        let depth = usize::from(self.depth);
        let state = self.path[depth].state;
        let probe = self.heuristic.probe(&state, self.board, slide, |_| ());
        let child = &mut self.path[depth + 1];
        child.state = state;
        if self.heuristic.update(&mut child.state, &probe) < self.bound - self.depth {
            child.blank = slide.from;
            child.untried = ALL_MOVES ^ 1 << slide.step.opposite() as u8;
            self.board = slide.apply(self.board);
            self.depth += 1;
        }
    }

    /// Takes back the last move, or starts the next iteration if there is none.
    fn step_back(&mut self) {
        let from = self.path[usize::from(self.depth)].blank;
        if let Some(depth) = self.depth.checked_sub(1) {
            let PathEntry { blank, step, .. } = self.path[usize::from(depth)];
            let to = blank;
            self.board = Slide { from, to, step }.apply(self.board);
            self.depth = depth;
        } else {
            self.bound += 2;
            self.path[0].untried = ALL_MOVES;
        }
    }
}
