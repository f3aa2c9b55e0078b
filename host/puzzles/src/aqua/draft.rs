//! A case in a form that is easy to change.

use tripuz_core::aqua::{Case, Cell, Grid};

/// Its click is always on a blister.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Draft {
    pub size: usize,
    pub drops: Vec<u8>,
    pub click: usize,
}

impl Draft {
    pub fn of(case: &Case) -> Self {
        let (grid, size) = (case.grid(), usize::from(case.grid().size()));
        Self {
            size,
            drops: grid.cells().map(|cell| grid.drops(cell)).collect(),
            click: usize::from(case.click().row) * size + usize::from(case.click().column),
        }
    }

    pub fn case(&self) -> Case {
        let click = Cell {
            row: (self.click / self.size) as u8,
            column: (self.click % self.size) as u8,
        };
        let case = Grid::new(self.size as u8, &self.drops).and_then(|grid| Case::new(grid, click));
        case.expect("a draft is a valid board")
    }
}
