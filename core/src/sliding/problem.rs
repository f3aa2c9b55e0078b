//! A board with its goal, and the parity rule.

use super::{Board, BoardError, Goal, Size};
use crate::fifteen;

/// A board, and the goal that it should reach. A lone board converts to one with the blank last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Problem {
    board: Board,
    goal: Board,
}

impl Problem {
    /// Any board can be the goal; [`Goal::board`] gives the usual ones.
    ///
    /// # Errors
    /// If the two differ in size.
    pub fn new(board: Board, goal: Board) -> Result<Self, BoardError> {
        if board.size() == goal.size() {
            Ok(Self { board, goal })
        } else {
            Err(BoardError::Size)
        }
    }

    /// The same goal, from another board, such as one that moves have led to.
    ///
    /// # Panics
    /// If the board has another size.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        assert!(board.size() == self.size(), "the board has another size");
        Self { board, ..self }
    }

    /// The way back, from the goal to the board.
    ///
    /// ```
    /// use tripuz_core::sliding::{Board, Problem};
    ///
    /// let board: Board = "1 2/0 3".parse()?;
    /// let problem = Problem::from(board);
    /// let back = problem.reversed();
    /// assert_eq!((back.board(), back.goal()), (problem.goal(), &board));
    /// assert_eq!(back.with_board(board), Problem::new(board, board)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self {
            board: self.goal,
            goal: self.board,
        }
    }

    /// The board to start from.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The board to reach.
    #[must_use]
    pub const fn goal(&self) -> &Board {
        &self.goal
    }

    /// The size of both.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.board.size()
    }

    /// For each cell in reading order, the cell that its tile (or the blank) has in the goal.
    ///
    /// This is all that a solver needs: with tiles named by their homes, every goal looks the same.
    pub fn homes(&self) -> impl Iterator<Item = u8> {
        let mut homes = [0; Size::MAX_CELLS];
        for (cell, &tile) in self.goal.tiles().iter().enumerate() {
            homes[usize::from(tile)] = cell as u8;
        }
        self.board
            .tiles()
            .iter()
            .map(move |&tile| homes[usize::from(tile)])
    }

    /// Whether any sequence of moves reaches the goal.
    ///
    /// A move swaps the blank with a tile, and takes the blank one cell nearer its home or farther.
    /// So the swaps that would sort the board and the blank's distance from home must be both even
    /// or both odd. That is also enough (Johnson and Story, 1879).
    #[must_use]
    pub fn is_solvable(&self) -> bool {
        let mut homes = [0; Size::MAX_CELLS];
        for (slot, home) in homes.iter_mut().zip(self.homes()) {
            *slot = home;
        }
        let mut swaps = 0_u32;
        for cell in 0..self.size().cells() {
            while usize::from(homes[cell]) != cell {
                let home = homes[cell].into();
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        let distance = self.size().distance(self.board.blank(), self.goal.blank());
        swaps % 2 == u32::from(distance) % 2
    }
}

impl From<Board> for Problem {
    fn from(board: Board) -> Self {
        let goal = Goal::BlankLast.board(board.size());
        Self { board, goal }
    }
}

impl From<fifteen::Board> for Problem {
    fn from(board: fifteen::Board) -> Self {
        Board::from(board).into()
    }
}
