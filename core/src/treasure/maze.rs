//! Cells, directions and walls.

use derive_more::Display;

/// The most cells along a maze's side.
pub const MAX_SIZE: u8 = 6;

/// The most walls that the problem allows in a maze. A [`Maze`] may have more, and the solver
/// takes any number.
pub const MAX_WALLS: u8 = 30;

/// A side of a cell, or the way that a player or a rocket goes. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[display(rename_all = "lowercase")]
pub enum Direction {
    /// Up; 8 in a move's code.
    North,
    /// Right; 6 in a move's code.
    East,
    /// Down; 2 in a move's code.
    South,
    /// Left; 4 in a move's code.
    West,
}

impl Direction {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction that points back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A cell of the largest maze. Rows and columns count from 0, from the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at that place, if both numbers are under [`MAX_SIZE`].
    #[must_use]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < MAX_SIZE && column < MAX_SIZE {
            Some(Self { row, column })
        } else {
            None
        }
    }

    /// The row, from 0.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The cell's bit in a bitboard. Rows are [`MAX_SIZE`] bits apart in a maze of any size.
    pub(crate) const fn index(self) -> u8 {
        self.row * MAX_SIZE + self.column
    }
}

/// A place for a wall. Each cell has its own four, so two walls can stand between neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Wall {
    /// The cell that it belongs to.
    pub cell: Cell,
    /// Which of that cell's sides it is on.
    pub side: Direction,
}

/// A square of cells and the walls that stand in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Maze {
    size: u8,
    /// For each side, a bitboard of the cells with a wall there.
    walls: [u64; 4],
}

impl Maze {
    /// A maze with no walls, if `size` is from 2 to [`MAX_SIZE`].
    #[must_use]
    pub const fn new(size: u8) -> Option<Self> {
        match size {
            2..=MAX_SIZE => Some(Self {
                size,
                walls: [0; 4],
            }),
            _ => None,
        }
    }

    /// The number of cells along a side.
    #[must_use]
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell { row, column }))
    }

    /// Every wall that stands, cell by cell in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Wall> + use<> {
        let maze = *self;
        self.cells()
            .flat_map(|cell| Direction::ALL.map(|side| Wall { cell, side }))
            .filter(move |&wall| maze.has(wall))
    }

    /// Whether that wall stands.
    #[must_use]
    pub const fn has(&self, wall: Wall) -> bool {
        self.walls[wall.side as usize] >> wall.cell.index() & 1 == 1
    }

    /// Builds or removes a wall. Returns `false`, and does nothing, if its cell is outside.
    pub const fn set(&mut self, wall: Wall, stands: bool) -> bool {
        let inside = self.contains(wall.cell);
        if inside && self.has(wall) != stands {
            self.walls[wall.side as usize] ^= 1 << wall.cell.index();
        }
        inside
    }

    /// The next cell that way, whatever walls there are, or `None` at the border.
    pub(crate) fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let Cell { row, column } = cell;
        let (row, column) = match way {
            Direction::North => (row.checked_sub(1)?, column),
            Direction::East => (row, column + 1),
            Direction::South => (row + 1, column),
            Direction::West => (row, column.checked_sub(1)?),
        };
        Some(Cell { row, column }).filter(|&next| self.contains(next))
    }

    /// The first wall met on leaving `cell` that way: its own, or else its neighbour's.
    pub(crate) fn wall_ahead(&self, cell: Cell, way: Direction) -> Option<Wall> {
        let near = Wall { cell, side: way };
        if self.has(near) {
            return Some(near);
        }
        let far = Wall {
            cell: self.neighbour(cell, way)?,
            side: way.opposite(),
        };
        self.has(far).then_some(far)
    }

    pub(crate) const fn contains(&self, cell: Cell) -> bool {
        cell.row < self.size && cell.column < self.size
    }
}
