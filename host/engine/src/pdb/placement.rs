//! Where one group's tiles are, followed a slide at a time outside the search's inner loop.

use tripuz_core::pdb::order::{MAX_TILES, crossing};

use crate::geometry::{Cells, each};

/// A group's tiles and the blank, in the view of the group's table. A tile's label is its place
/// among the group's homes.
#[derive(Clone, Copy)]
pub struct Placement {
    pub cells: Cells,
    pub order: u16,
    pub blank: u8,
    /// For each label, its tile's cell. Spare labels are past every cell.
    places: [u8; MAX_TILES],
}

impl Placement {
    /// `cell_of` finds the tile that has a home.
    pub fn new(homes: Cells, blank: u8, cell_of: impl Fn(u8) -> u8) -> Self {
        let (mut cells, mut order, mut places) = (0, 0, [u8::MAX; MAX_TILES]);
        for (label, cell) in each(homes).map(cell_of).enumerate() {
            let passed = (0..label).filter(|&lower| places[lower] > cell);
            order += passed.map(|lower| crossing(lower, label)).sum::<u16>();
            (places[label], cells) = (cell, cells | 1 << cell);
        }
        Self {
            cells,
            order,
            blank,
            places,
        }
    }

    pub fn cell_of(&self, label: usize) -> u8 {
        self.places[label]
    }

    /// The placement after the tile with this label has slid to the cell `to`.
    #[inline]
    pub fn after(mut self, label: usize, to: u8) -> Self {
        let from = std::mem::replace(&mut self.places[label], to);
        let (low, high, mut change) = (from.min(to), from.max(to), 0_u16);
        for (other, &cell) in self.places.iter().enumerate() {
            let is_passed = u16::from((low < cell) & (cell < high));
            change = change.wrapping_add(is_passed * crossing(label, other));
        }
        Self {
            cells: self.cells ^ 1 << from ^ 1 << to,
            order: if from < to {
                self.order.wrapping_add(change)
            } else {
                self.order.wrapping_sub(change)
            },
            blank: from,
            ..self
        }
    }
}
