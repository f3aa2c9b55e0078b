//! Fits a game's picture and words into the window.

use anstyle::Style;
use tripuz_puzzles::words::wrap;

use crate::sketch::{Canvas, PLAIN};

const BOLD: Style = Style::new().bold();

/// The columns between the picture and the words beside it, and between two keys.
const GAP: usize = 3;

/// The least room for words beside the picture, in columns and rows.
const SIDE_PANEL: (usize, usize) = (32, 16);

/// The least rows for the message and the status under the picture.
const ROWS_BELOW: usize = 3;

/// Keys, each with what it does.
type Keys<'a> = &'a [(&'a str, &'a str)];

/// The words on the screen.
pub struct Page<'a> {
    pub title: &'a str,
    /// Each group starts a line.
    pub keys: [Keys<'a>; 2],
    pub message: &'a str,
    pub status: &'a str,
}

/// Pieces of text, from left to right.
type Line = Vec<(String, Style)>;

impl Page<'_> {
    /// The whole window, with the first of the pictures that fits. The message plays no part in
    /// that choice, so the picture stays put from one move to the next.
    pub fn lay_out(&self, pictures: &[Canvas], (width, height): (usize, usize)) -> Canvas {
        let mut window = Canvas::new(width, height);
        for picture in pictures {
            let (right, bottom) = picture.size();
            let beside = width.saturating_sub(right + GAP);
            let below = height.saturating_sub(bottom);
            if bottom <= height && beside >= SIDE_PANEL.0 && height >= SIDE_PANEL.1 {
                put(&mut window, right + GAP, 0, self.beside(beside, height));
            } else if right <= width && below >= self.key_lines(width).len() + ROWS_BELOW {
                put(&mut window, 0, bottom, self.below(width, below));
            } else {
                continue;
            }
            window.paste(picture);
            return window;
        }
        let advice = "The window is too small. Enlarge it, or press q to quit.";
        put(&mut window, 0, 0, paragraph(advice, width, PLAIN));
        window
    }

    fn beside(&self, width: usize, height: usize) -> Vec<Line> {
        let mut lines = paragraph(self.title, width, BOLD);
        lines.push(Line::new());
        lines.extend(self.key_lines(width));
        lines.push(Line::new());
        lines.extend(self.message_and_status(width, height.saturating_sub(lines.len())));
        lines
    }

    fn below(&self, width: usize, height: usize) -> Vec<Line> {
        let mut lines = self.key_lines(width);
        lines.extend(self.message_and_status(width, height - lines.len()));
        lines
    }

    /// The status, and as much of the end of the message as there is room for above it.
    fn message_and_status(&self, width: usize, height: usize) -> Vec<Line> {
        let status = paragraph(self.status, width, BOLD);
        let mut lines = paragraph(self.message, width, PLAIN);
        lines.drain(
            ..(lines.len() + status.len())
                .saturating_sub(height)
                .min(lines.len()),
        );
        lines.extend(status);
        lines
    }

    fn key_lines(&self, width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for group in self.keys {
            let mut room = 0;
            for (key, action) in group {
                let length = key.len() + 1 + action.len();
                if length > room {
                    lines.push(Line::new());
                    room = width;
                }
                let rest = format!(" {action}{:GAP$}", "");
                let line = lines.last_mut().expect("the first key starts a line");
                line.extend([(key.to_string(), BOLD), (rest, PLAIN)]);
                room = room.saturating_sub(length + GAP);
            }
        }
        lines
    }
}

fn paragraph(text: &str, width: usize, style: Style) -> Vec<Line> {
    let lines = text.lines().flat_map(|line| wrap(line, width));
    lines.map(|line| vec![(line.into(), style)]).collect()
}

fn put(window: &mut Canvas, left: usize, top: usize, lines: Vec<Line>) {
    for (y, line) in (top..).zip(lines) {
        let mut x = left;
        for (text, style) in line {
            window.put(x, y, &text, style);
            x += text.chars().count();
        }
    }
}
