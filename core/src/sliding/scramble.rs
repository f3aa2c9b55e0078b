//! Random boards. The caller brings the random numbers: `below(n)` gives one from 0 to `n - 1`.

use super::{Board, Move, Problem};

impl Board {
    /// Any of the boards that moves can reach from this one, each as likely as another.
    ///
    /// ```
    /// use tripuz_core::sliding::{Goal, Problem, Size};
    ///
    /// let mut state = 1_u32;
    /// let mut below = |end: usize| {
    ///     state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    ///     (state >> 16) as usize % end
    /// };
    /// let goal = Goal::BlankLast.board(Size::FIFTEEN);
    /// assert!(Problem::new(goal.shuffled(&mut below), goal)?.is_solvable());
    /// assert_ne!(goal.scrambled(5, &mut below), goal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn shuffled(self, mut below: impl FnMut(usize) -> usize) -> Self {
        let swap = |board: Self, cell: usize| board.swapped(cell, below(cell + 1));
        let board = (1..self.size().cells()).fold(self, swap);
        match Problem::new(board, self).is_ok_and(|problem| problem.is_solvable()) {
            true => board,
            false => board.with_other_parity(),
        }
    }

    /// The board after so many random moves, none of which takes back the one before.
    #[must_use]
    pub fn scrambled(mut self, moves: u32, mut below: impl FnMut(usize) -> usize) -> Self {
        let mut back = None;
        for _ in 0..moves {
            let choices = || self.legal_moves().filter(|&step| Some(step) != back);
            let step = choices().nth(below(choices().count()));
            back = step.map(Move::opposite);
            self = step
                .and_then(|step| self.play(step))
                .map_or(self, |(next, _)| next);
        }
        self
    }

    /// The board with two tiles exchanged. It reaches just the goals that this one cannot.
    #[must_use]
    pub fn with_other_parity(self) -> Self {
        let first = if self.blank() < 2 { 2 } else { 0 };
        self.swapped(first, first + 1)
    }
}
