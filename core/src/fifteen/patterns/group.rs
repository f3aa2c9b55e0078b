//! One group of tiles, and where its entries lie in the table.

use super::shape::SHAPES;
use super::view::View;
use crate::fifteen::cells::Cells;
use crate::pdb::order::FACTORIALS;

/// A group's part of the table: a row for each order of its tiles, with a bit for each shape.
#[derive(Clone, Copy, Default)]
pub struct Group {
    /// The cells in which the goal has its tiles.
    pub home: Cells,
    /// The number of its tiles.
    pub size: u8,
    /// The byte at which the directory of shapes starts.
    pub directory: u32,
    /// The byte at which the first row starts.
    pub entries: u32,
    /// The bytes in a row.
    pub row_len: u32,
}

impl Group {
    /// The tiles of the plain board that make up the group in that view, in the order of their labels.
    pub fn tiles(&self, view: View) -> impl Iterator<Item = usize> + use<> {
        self.home.iter().map(move |cell| view.tile(cell + 1).into())
    }

    pub fn orders(&self) -> usize {
        FACTORIALS[usize::from(self.size)].into()
    }

    pub fn shapes(&self) -> usize {
        SHAPES[usize::from(self.size)]
    }

    /// The byte after its last row.
    pub fn end(&self) -> usize {
        self.entries as usize + self.orders() * self.row_len as usize
    }
}
