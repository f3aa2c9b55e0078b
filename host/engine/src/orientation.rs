//! Turns a problem so that it can share tables with its rotations and reflections.

use tripuz_core::sliding::{Board, Move, Problem, Size};

/// One of the eight symmetries of a square: a transposition, and then two flips.
#[derive(Clone, Copy)]
pub struct Orientation {
    transpose: bool,
    flip_rows: bool,
    flip_columns: bool,
}

impl Orientation {
    /// The first changes nothing, and the second only transposes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..8).map(|bits| Self {
            transpose: bits & 1 != 0,
            flip_rows: bits & 4 != 0,
            flip_columns: bits & 2 != 0,
        })
    }

    /// The one that makes the rows no longer than the columns, and then puts the blank's home as
    /// late in reading order as it can. The usual 15-puzzle stays as it is.
    pub fn standard(problem: &Problem) -> Self {
        let size = problem.size();
        Self::all()
            .rev()
            .max_by_key(|turn| {
                (
                    turn.size(size).rows(),
                    turn.cell(size, problem.goal().blank()),
                )
            })
            .expect("there are eight")
    }

    /// One that puts the blank's home in cell 0, if that is a corner.
    pub fn blank_first(problem: &Problem) -> Option<Self> {
        Self::all().find(|turn| turn.cell(problem.size(), problem.goal().blank()) == 0)
    }

    /// The turned problem.
    pub fn apply(self, problem: &Problem) -> Problem {
        let (size, turned) = (problem.size(), self.size(problem.size()));
        let [board, goal] = [problem.board(), problem.goal()].map(|board| {
            let mut tiles = [0; Size::MAX_CELLS];
            for (cell, &tile) in board.tiles().iter().enumerate() {
                tiles[usize::from(self.cell(size, cell as u8))] = tile;
            }
            Board::new(turned, &tiles[..size.cells()]).expect("the tiles have only changed places")
        });
        Problem::new(board, goal).expect("both have been turned")
    }

    /// What a move on the turned board is on the given one.
    pub fn restore(self, step: Move) -> Move {
        let flipped = match step {
            Move::Up | Move::Down => self.flip_rows,
            Move::Left | Move::Right => self.flip_columns,
        };
        let step = if flipped { step.opposite() } else { step };
        // In `UDLR`, a move and its transpose are two places apart.
        Move::ALL[step as usize ^ (2 * usize::from(self.transpose))]
    }

    pub fn size(self, size: Size) -> Size {
        Size::new(size.columns(), size.rows())
            .filter(|_| self.transpose)
            .unwrap_or(size)
    }

    pub fn cell(self, size: Size, cell: u8) -> u8 {
        let ((mut row, mut column), turned) = (size.locate(cell), self.size(size));
        if self.transpose {
            (row, column) = (column, row);
        }
        if self.flip_rows {
            row = turned.rows() - 1 - row;
        }
        if self.flip_columns {
            column = turned.columns() - 1 - column;
        }
        row * turned.columns() + column
    }
}
