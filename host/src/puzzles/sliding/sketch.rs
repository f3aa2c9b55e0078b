//! One frame of a solution, for a terminal.

use anstyle::AnsiColor;
use tripuz_puzzles::sliding::Frame;

use crate::sketch::{Canvas, PLAIN, Sketch, ink};

impl Sketch for Frame {
    fn sketch(&self, zoom: usize) -> Canvas {
        if zoom > 1 {
            return large(self);
        }
        let rows = self.text_rows();
        let mut canvas = Canvas::boxed(rows[0].len() + 2, rows.len() + 2);
        for (y, row) in (1..).zip(&rows) {
            canvas.put(1, y, row, PLAIN);
            if let Some((start, end)) = row.find('[').zip(row.find(']')) {
                canvas.put(1 + start, y, &row[start..=end], ink(AnsiColor::Green));
            }
        }
        canvas
    }
}

/// Each tile in a box of its own, which is heavy round the one that has just slid.
fn large(frame: &Frame) -> Canvas {
    let (size, inside) = (frame.board.size(), frame.digits().max(2) + 2);
    let width = inside + 2;
    let mut canvas = Canvas::boxed(
        usize::from(size.columns()) * width + 2,
        usize::from(size.rows()) * 3 + 2,
    );
    for (y, row) in (1..).step_by(3).zip(frame.board.rows()) {
        for (x, &tile) in (1..).step_by(width).zip(row).filter(|&(_, &tile)| tile > 0) {
            let ([top_left, top_right, bottom_left, bottom_right, across, down], style) =
                match frame.slid == Some(tile) {
                    true => (["┏", "┓", "┗", "┛", "━", "┃"], ink(AnsiColor::Green)),
                    false => (["┌", "┐", "└", "┘", "─", "│"], PLAIN),
                };
            let edge = across.repeat(inside);
            canvas.put(x, y, &format!("{top_left}{edge}{top_right}"), style);
            canvas.put(
                x,
                y + 1,
                &format!("{down}{1:0$} {down}", inside - 1, frame.board.number(tile)),
                style,
            );
            canvas.put(
                x,
                y + 2,
                &format!("{bottom_left}{edge}{bottom_right}"),
                style,
            );
        }
    }
    canvas
}
