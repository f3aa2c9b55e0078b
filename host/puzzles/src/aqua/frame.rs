//! What there is to see in one second of a cascade.

use tripuz_core::aqua::{Cascade, Case, Cell};

use crate::picture::Step;
use crate::words::Counted;

/// The way that a drop flies, as a change of row and of column.
pub type Way = (i8, i8);

/// A drop's flight. Its last cell holds the blister that it joins, or is just off the board.
pub struct Flight {
    pub from: Cell,
    pub way: Way,
    pub cells: i8,
    pub leaves: bool,
}

pub struct Frame {
    pub size: u8,
    /// In reading order. 4 or more are bursting.
    pub drops: Vec<(Cell, u8)>,
    pub click: Option<Cell>,
    pub flights: Vec<Flight>,
}

impl Frame {
    fn new(case: &Case, drops: impl Fn(Cell) -> u8) -> Self {
        let drops = case
            .grid()
            .cells()
            .map(|cell| (cell, drops(cell)))
            .collect();
        Self {
            size: case.grid().size(),
            drops,
            click: None,
            flights: Vec::new(),
        }
    }

    /// The board before the click, with the click marked.
    pub fn before(case: &Case) -> Self {
        Self {
            click: Some(case.click()),
            ..Self::new(case, |cell| case.grid().drops(cell))
        }
    }

    /// The drops in the cell that far from `from`, unless it is off the board.
    pub fn ahead(&self, from: Cell, way: Way, cells: i8) -> Option<(Cell, u8)> {
        let inside = |line: u8, change: i8| {
            line.checked_add_signed(change * cells)
                .filter(|&n| n < self.size)
        };
        let (row, column) = (inside(from.row, way.0)?, inside(from.column, way.1)?);
        Some(self.drops[self.index(Cell { row, column })])
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.size) + usize::from(cell.column)
    }

    fn throw_from(&mut self, from: Cell) {
        for way in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let mut cells = 1;
            while let Some((_, 0 | 4..)) = self.ahead(from, way, cells) {
                cells += 1;
            }
            let leaves = self.ahead(from, way, cells).is_none();
            self.flights.push(Flight {
                from,
                way,
                cells,
                leaves,
            });
        }
    }
}

/// A cell in words, counted from 1.
pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.column + 1)
}

/// The click, each second in which blisters burst, and the end.
pub fn steps(case: &Case) -> Vec<Step<Frame>> {
    let mut steps = vec![Step {
        caption: format!("click on {}", place(case.click())),
        frame: Frame::before(case),
    }];
    let mut cascade = Cascade::new(case);
    loop {
        let mut frame = Frame::new(case, |cell| cascade.drops(cell));
        let mut bursting: Vec<_> = cascade.bursting().collect();
        bursting.sort();
        bursting.iter().for_each(|&cell| frame.throw_from(cell));
        if !cascade.step() {
            let left = frame.drops.iter().filter(|(_, drops)| *drops > 0).count();
            let caption = format!("the end: {} left", Counted(left, "blister"));
            steps.push(Step { caption, frame });
            return steps;
        }
        let caption = format!(
            "second {}: {}",
            steps.len(),
            Counted(bursting.len(), "burst")
        );
        steps.push(Step { caption, frame });
    }
}
