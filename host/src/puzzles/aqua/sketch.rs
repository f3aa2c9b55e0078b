//! One second of a cascade, for a terminal.

use anstyle::AnsiColor;
use tripuz_core::aqua::Cell;
use tripuz_puzzles::aqua::Frame;

use crate::sketch::{Canvas, FAINT, Sketch, ink};

impl Sketch for Frame {
    /// `zoom` is the rows from one cell to the next.
    fn sketch(&self, zoom: usize) -> Canvas {
        let size = usize::from(self.size);
        let mut canvas = Canvas::boxed(2 * zoom * (size - 1) + 5, zoom * (size - 1) + 3);
        let at = |cell: Cell| {
            (
                2 * zoom * usize::from(cell.column) + 2,
                zoom * usize::from(cell.row) + 1,
            )
        };
        let mut crossed = vec![[false; 2]; size * size];
        for flight in &self.flights {
            for (cell, _) in
                (1..flight.cells).filter_map(|k| self.ahead(flight.from, flight.way, k))
            {
                crossed[self.index(cell)][usize::from(flight.way.0 == 0)] = true;
            }
        }
        for (&(cell, drops), crossed) in self.drops.iter().zip(crossed) {
            let bursting = format!("{drops}*");
            let (mark, style) = match (drops, crossed) {
                (0, [false, false]) => ("·", FAINT),
                (0, [true, false]) => ("|", ink(AnsiColor::Cyan)),
                (0, [false, true]) => ("-", ink(AnsiColor::Cyan)),
                (0, [true, true]) => ("+", ink(AnsiColor::Cyan)),
                (1, _) => ("1", ink(AnsiColor::Green)),
                (2, _) => ("2", ink(AnsiColor::Blue)),
                (3, _) => ("3", ink(AnsiColor::Magenta)),
                _ => (bursting.as_str(), ink(AnsiColor::Red)),
            };
            let (x, y) = at(cell);
            if self.click == Some(cell) {
                canvas.put(x - 1, y, "[ ]", ink(AnsiColor::Red));
            }
            canvas.put(x, y, mark, style);
        }
        canvas
    }
}
