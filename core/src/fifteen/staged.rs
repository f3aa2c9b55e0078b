//! A solution at once, by placing a few tiles at a time.

use arrayvec::ArrayVec;

use super::cells::Cells;
use super::{Board, Move, Solution};

/// What the five digits in a byte of the table are each worth.
const PLACES: [u8; 5] = [1, 3, 9, 27, 81];

/// Solves any solvable board at once, in at most 116 moves, from 45 KB of tables.
///
/// It places tile 1, then the rest of the top row, then the left column, then the last 3×3
/// square, each in the fewest moves that leave the earlier tiles alone.
#[derive(Clone, Copy)]
pub struct Staged<'a> {
    /// A digit in base 3 for each position of each stage: its distance from the stage's end,
    /// modulo 3.
    table: &'a [u8],
}

impl<'a> Staged<'a> {
    /// The bytes that the table takes.
    pub const TABLE_LEN: usize = Self::SCRATCH_LEN.div_ceil(PLACES.len());
    /// The bytes that building it takes besides.
    pub const SCRATCH_LEN: usize = STAGES[3].first + STAGES[3].positions();

    /// Fills `table`, whose bytes are the same on every machine.
    ///
    /// # Panics
    /// Unless the slices are [`Self::TABLE_LEN`] and [`Self::SCRATCH_LEN`] long.
    pub fn build(table: &'a mut [u8], scratch: &mut [u8]) -> Self {
        assert!(table.len() == Self::TABLE_LEN && scratch.len() == Self::SCRATCH_LEN);
        for stage in &STAGES {
            stage.fill_distances(&mut scratch[stage.first..][..stage.positions()]);
        }
        for (byte, distances) in table.iter_mut().zip(scratch.chunks(PLACES.len())) {
            *byte = distances.iter().rfold(0, |byte, d| 3 * byte + d % 3);
        }
        Self { table }
    }

    /// Reads a table that [`Self::build`] has filled. `None` if its length is wrong.
    #[must_use]
    pub const fn new(table: &'a [u8]) -> Option<Self> {
        if table.len() == Self::TABLE_LEN {
            Some(Self { table })
        } else {
            None
        }
    }

    /// A solution that is not marked optimal. `None` if the board cannot be solved.
    ///
    /// # Panics
    /// May panic if the table is damaged.
    #[must_use]
    pub fn solve(&self, mut board: Board) -> Option<Solution> {
        if !board.is_solvable() {
            return None;
        }
        let mut moves = ArrayVec::new();
        for stage in &STAGES {
            for step in self.descent(stage, stage.position_on(board)) {
                (board, _) = board.play(step)?;
                // A stage may begin by undoing the end of the one before.
                if moves.last() == Some(&step.opposite()) {
                    moves.pop();
                } else {
                    moves.push(step);
                }
            }
        }
        assert!(board == Board::GOAL, "the staged table is damaged");
        Some(Solution {
            moves,
            optimal: false,
            nodes: 0,
        })
    }

    /// The fewest moves to the end of a stage. A move changes the distance by at most 1, so the
    /// distance modulo 3 tells which moves lead nearer.
    fn descent(&self, stage: &Stage, mut position: PieceCells) -> impl Iterator<Item = Move> {
        let read = |position: &PieceCells| {
            let entry = stage.first + stage.rank(position);
            self.table[entry / PLACES.len()] / PLACES[entry % PLACES.len()] % 3
        };
        core::iter::from_fn(move || {
            let nearer = (read(&position) + 2) % 3;
            let step;
            (step, position) = stage.moves(position).find(|(_, to)| read(to) == nearer)?;
            Some(step)
        })
    }
}

struct Stage {
    /// The cells that earlier stages have left free.
    free: Cells,
    /// The blank, and the tiles that the stage places.
    pieces: &'static [u8],
    /// Where its positions start in the table.
    first: usize,
}

/// The cell of each of a stage's pieces.
type PieceCells = [u8; 7];

const STAGES: [Stage; 4] = {
    let corner = Stage {
        free: Cells(0xffff),
        pieces: &[0, 1],
        first: 0,
    };
    let row = corner.then(Cells(0xfffe), &[0, 2, 3, 4]);
    let column = row.then(Cells(0xfff0), &[0, 5, 9, 13]);
    // Once all else is home, parity leaves tiles 14 and 15 no choice.
    let square = column.then(Cells(0xeee0), &[0, 6, 7, 8, 10, 11, 12]);
    [corner, row, column, square]
};

impl Stage {
    const fn then(&self, free: Cells, pieces: &'static [u8]) -> Self {
        Self {
            free,
            pieces,
            first: self.first + self.positions(),
        }
    }

    const fn positions(&self) -> usize {
        let (mut positions, mut piece) = (1, 0);
        while piece < self.pieces.len() {
            positions *= self.free.len() - piece;
            piece += 1;
        }
        positions
    }

    fn position_on(&self, board: Board) -> PieceCells {
        let mut position = [u8::MAX; 7];
        for cell in 0..16 {
            if let Some(piece) = self.pieces.iter().position(|&p| p == board.tile(cell)) {
                position[piece] = cell;
            }
        }
        position
    }

    /// A number in mixed radix, whose digits say which of the cells still free each piece takes.
    fn rank(&self, position: &PieceCells) -> usize {
        let (mut free, mut rank) = (self.free, 0);
        for (piece, &cell) in position[..self.pieces.len()].iter().enumerate() {
            rank = rank * (self.free.len() - piece) + free.before(cell);
            free = free ^ Cells::only(cell);
        }
        rank
    }

    fn unrank(&self, mut rank: usize) -> PieceCells {
        let mut position = [u8::MAX; 7];
        for piece in (0..self.pieces.len()).rev() {
            let choices = self.free.len() - piece;
            position[piece] = (rank % choices) as u8;
            rank /= choices;
        }
        let mut free = self.free;
        for place in &mut position[..self.pieces.len()] {
            let cell = free.iter().nth(usize::from(*place));
            *place = cell.expect("a digit is under the number of free cells");
            free = free ^ Cells::only(*place);
        }
        position
    }

    fn moves(&self, position: PieceCells) -> impl Iterator<Item = (Move, PieceCells)> {
        Move::ALL.into_iter().filter_map(move |step| {
            let blank = position[0];
            let from = step
                .target(blank)
                .filter(|&cell| self.free.contains(cell))?;
            let mut next = position.map(|cell| if cell == from { blank } else { cell });
            next[0] = from;
            Some((step, next))
        })
    }

    /// Finds each position's distance from the end of the stage, breadth first.
    fn fill_distances(&self, distances: &mut [u8]) {
        distances.fill(u8::MAX);
        let mut end = self.position_on(Board::GOAL);
        // Only the last stage needs the blank home.
        let last = self.first == STAGES[3].first;
        let blanks = if last { Cells::only(15) } else { self.free };
        for blank in blanks.iter() {
            if !end[1..].contains(&blank) {
                end[0] = blank;
                distances[self.rank(&end)] = 0;
            }
        }
        let mut distance = 0;
        while distances.contains(&distance) {
            for rank in 0..distances.len() {
                if distances[rank] == distance {
                    for (_, next) in self.moves(self.unrank(rank)) {
                        let known = &mut distances[self.rank(&next)];
                        *known = (distance + 1).min(*known);
                    }
                }
            }
            distance += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec;

    use super::*;

    #[test]
    fn the_tables_lead_from_every_position_to_the_goal_within_116_moves() {
        let mut table = vec![0; Staged::TABLE_LEN];
        let staged = Staged::build(&mut table, &mut vec![0; Staged::SCRATCH_LEN]);
        // For each cell that the blank may be in, the most moves that the later stages take.
        let mut later = [0; 16];
        for stage in STAGES.iter().rev() {
            let (home, mut most) = (stage.position_on(Board::GOAL), [0; 16]);
            for start in (0..stage.positions()).map(|rank| stage.unrank(rank)) {
                let (mut position, mut length) = (start, 0);
                for step in staged.descent(stage, start) {
                    (_, position) = stage.moves(position).find(|to| to.0 == step).unwrap();
                    length += 1;
                }
                assert_eq!(position[1..], home[1..]);
                let most = &mut most[usize::from(start[0])];
                *most = (length + later[usize::from(position[0])]).max(*most);
            }
            later = most;
        }
        let bound = later.into_iter().max().unwrap();
        assert_eq!(bound, 116);
        assert!(bound <= Solution::MAX_MOVES);
    }
}
