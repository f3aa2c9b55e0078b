//! The board without its tiles: its size, the blank's home, and sets of its cells.

use tripuz_core::sliding::{Move, Problem, Size};

/// A set of cells: bit `i` is cell `i`.
pub type Cells = u32;

/// The cells of a set, in reading order.
pub fn each(mut cells: Cells) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as u8)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// How many cells of a set come before `cell` in reading order.
pub fn before(cells: Cells, cell: u8) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// All that tables depend on. Tiles are named by their home cells, so the rest of a goal is
/// always the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub size: Size,
    /// The blank's cell in the goal, which is also the blank's name.
    pub home: u8,
    left_edge: Cells,
}

impl Geometry {
    pub fn new(size: Size, home: u8) -> Self {
        let left_edge = (0..size.rows())
            .map(|row| 1 << (row * size.columns()))
            .sum();
        Self {
            size,
            home,
            left_edge,
        }
    }

    pub fn of(problem: &Problem) -> Self {
        Self::new(problem.size(), problem.goal().blank())
    }

    pub fn cells(&self) -> u8 {
        self.size.cells() as u8
    }

    pub fn all(&self) -> Cells {
        (1 << self.cells()) - 1
    }

    /// Whether mirroring in the main diagonal takes the goal to itself, once tiles are renamed.
    /// Then a board and its mirror image need equally many moves.
    pub fn has_mirror(&self) -> bool {
        self.size.rows() == self.size.columns() && self.mirror(self.home) == self.home
    }

    /// A cell's image in the main diagonal of a square board.
    pub fn mirror(&self, cell: u8) -> u8 {
        let (row, column) = self.size.locate(cell);
        column * self.size.rows() + row
    }

    /// Where `step` leads from each of these cells, unless the edge is in the way.
    pub fn moved(&self, cells: Cells, step: Move) -> Cells {
        match step {
            Move::Up => cells >> self.size.columns(),
            Move::Down => cells << self.size.columns() & self.all(),
            Move::Left => (cells & !self.left_edge) >> 1,
            Move::Right => cells << 1 & !self.left_edge & self.all(),
        }
    }

    /// The cells that the blank can reach from `blank` without moving a tile in `tiles`.
    pub fn region(&self, tiles: Cells, blank: u8) -> Cells {
        let mut region = 1 << blank;
        loop {
            let [up, down, left, right] = Move::ALL.map(|step| self.moved(region, step));
            let grown = region | (up | down | left | right) & !tiles;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// The regions between `tiles`, in the order of their first cells.
    pub fn regions(&self, tiles: Cells) -> impl Iterator<Item = Cells> {
        let mut rest = self.all() & !tiles;
        std::iter::from_fn(move || {
            let region = self.region(tiles, each(rest).next()?);
            rest ^= region;
            Some(region)
        })
    }

    /// The slides of `tiles` into `region`, as the cell that a tile leaves and the one that it
    /// enters. Those along a row come first.
    pub fn slides(&self, tiles: Cells, region: Cells) -> impl Iterator<Item = (u8, u8)> {
        let width = self.size.columns() as i8;
        let steps = [
            (Move::Left, -1),
            (Move::Right, 1),
            (Move::Up, -width),
            (Move::Down, width),
        ];
        steps.into_iter().flat_map(move |(step, offset)| {
            each(self.moved(tiles, step) & region)
                .map(move |to| (to.wrapping_add_signed(-offset), to))
        })
    }

    /// Whether an odd number of the cells are dark, as on a chessboard. Any slide changes that.
    pub fn is_odd(&self, cells: Cells) -> bool {
        let dark = each(cells)
            .map(|cell| self.size.locate(cell))
            .filter(|(row, column)| (row + column) % 2 == 1);
        dark.count() % 2 == 1
    }
}
