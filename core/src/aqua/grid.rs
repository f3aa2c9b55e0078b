//! The board before the click.

use core::fmt;

use derive_more::{Display, Error};

use crate::rows::write_rows;

/// The most cells along a board's side.
pub const MAX_SIZE: u8 = 20;

/// The most drops in a blister. One more makes it burst.
pub const MAX_DROPS: u8 = 3;

/// The drops in each cell of the largest board.
pub(crate) type Rows = [[u8; MAX_SIZE as usize]; MAX_SIZE as usize];

/// A place on a board. Cells compare in reading order.
///
/// It prints and parses as the problem writes a click: the row and then the column, **from 1**.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[display("{} {}", u16::from(*row) + 1, u16::from(*column) + 1)]
pub struct Cell {
    /// From 0, at the top.
    pub row: u8,
    /// From 0, at the left.
    pub column: u8,
}

impl Cell {
    /// The cells of a board of that size, in reading order.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }
}

/// A square board. Each cell is empty (0), or holds a blister of 1, 2 or 3 drops.
///
/// It prints and parses as its rows, one to a line. No line end is printed after the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grid {
    size: u8,
    /// Zero outside the board.
    rows: Rows,
}

impl Grid {
    /// A board of `size` rows, from the drops in its cells in reading order.
    ///
    /// # Errors
    /// Unless `size` is from 1 to [`MAX_SIZE`], and there are `size` × `size` cells of 0 to 3.
    pub fn new(size: u8, drops: &[u8]) -> Result<Self, GridError> {
        let side = usize::from(size);
        if !(1..=MAX_SIZE).contains(&size) || drops.len() != side * side {
            return Err(GridError::Size);
        }
        if drops.iter().any(|&count| count > MAX_DROPS) {
            return Err(GridError::Drops);
        }
        let mut rows = Rows::default();
        for (cell, &count) in rows
            .iter_mut()
            .flat_map(|row| row.iter_mut().take(side))
            .zip(drops)
        {
            *cell = count;
        }
        Ok(Self { size, rows })
    }

    /// The number of cells along a side.
    #[must_use]
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.size)
    }

    /// The cells that the player may click, which are those with a blister, in reading order.
    pub fn legal_clicks(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.drops(cell) > 0)
    }

    /// The drops in that cell, or 0 if it is outside the board.
    #[must_use]
    pub fn drops(&self, cell: Cell) -> u8 {
        let row = self.rows.get(usize::from(cell.row));
        *row.and_then(|row| row.get(usize::from(cell.column)))
            .unwrap_or(&0)
    }

    pub(super) const fn rows(&self) -> &Rows {
        &self.rows
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = usize::from(self.size);
        write_rows(f, self.rows[..side].iter().map(|row| &row[..side]), "\n")
    }
}

/// A board, and the cell that the player clicks.
///
/// It prints and parses as in the judge's input: a line `n x y`, and then the [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[display("{} {click}\n{grid}", grid.size)]
pub struct Case {
    grid: Grid,
    click: Cell,
}

impl Case {
    /// A click on that board. A click on an empty cell is allowed, and never wins.
    ///
    /// # Errors
    /// If the cell is outside the board.
    pub fn new(grid: Grid, click: Cell) -> Result<Self, GridError> {
        if click.row >= grid.size || click.column >= grid.size {
            return Err(GridError::Click);
        }
        Ok(Self { grid, click })
    }

    /// For the reader, which has checked each number as it came.
    pub(crate) const fn from_checked(size: u8, rows: Rows, click: Cell) -> Self {
        Self {
            grid: Grid { size, rows },
            click,
        }
    }

    /// The board before the click.
    #[must_use]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cell that is clicked.
    #[must_use]
    pub const fn click(&self) -> Cell {
        self.click
    }
}

/// Why some numbers are not a [`Grid`] or a [`Case`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GridError {
    /// The size is out of range, or does not match the number of cells.
    #[display("a board is a square with 1 to {MAX_SIZE} cells a side")]
    Size,
    /// A cell holds more than 3 drops.
    #[display("a cell holds 0 to {MAX_DROPS} drops")]
    Drops,
    /// The click is outside the board.
    #[display("the click is outside the board")]
    Click,
}
