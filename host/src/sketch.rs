//! Steps as blocks of characters, side by side. Colour only repeats what the characters say.

use std::borrow::Cow;
use std::fmt;

use anstyle::{AnsiColor, Style};
use tripuz_puzzles::picture::Step;
use tripuz_puzzles::words::wrap;

/// The columns between two steps.
const GAP: usize = 3;

/// Under a small board, a caption may still be this wide.
const CAPTION_WIDTH: usize = 16;

pub const PLAIN: Style = Style::new();
pub const FAINT: Style = Style::new().dimmed();

pub const fn ink(colour: AnsiColor) -> Style {
    colour.on_default().bold()
}

/// A frame that can be drawn in characters.
pub trait Sketch {
    /// Whether a case is hard to read as input, so that a report should draw it too.
    const ILLUSTRATES: bool = false;

    /// `zoom` is 1, or 2 where a game's window has room.
    fn sketch(&self, zoom: usize) -> Canvas;
}

/// A rectangle of styled characters, each one column wide.
pub struct Canvas {
    width: usize,
    rows: Vec<Vec<(char, Style)>>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            rows: vec![vec![(' ', PLAIN); width]; height],
        }
    }

    /// A canvas with a line round its edge.
    pub fn boxed(width: usize, height: usize) -> Self {
        let mut canvas = Self::new(width, height);
        let edge = "─".repeat(width - 2);
        canvas.put(0, 0, &format!("┌{edge}┐"), FAINT);
        canvas.put(0, height - 1, &format!("└{edge}┘"), FAINT);
        for y in 1..height - 1 {
            canvas.put(0, y, "│", FAINT);
            canvas.put(width - 1, y, "│", FAINT);
        }
        canvas
    }

    /// The columns and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.rows.len())
    }

    /// What falls outside is left out.
    pub fn put(&mut self, x: usize, y: usize, text: &str, style: Style) {
        let places = self.rows.get_mut(y).into_iter().flatten().skip(x);
        for (place, c) in places.zip(text.chars()) {
            *place = (c, style);
        }
    }

    /// Copies another canvas onto the top left corner.
    pub fn paste(&mut self, other: &Self) {
        for (row, source) in self.rows.iter_mut().zip(&other.rows) {
            row.iter_mut()
                .zip(source)
                .for_each(|(place, mark)| *place = *mark);
        }
    }

    /// Each row at its full width.
    pub fn lines(&self, colour: bool) -> impl Iterator<Item = String> {
        (0..self.rows.len()).map(move |y| self.line(y, colour))
    }

    fn line(&self, y: usize, colour: bool) -> String {
        let run = |run: &[(char, Style)]| {
            let text: String = run.iter().map(|&(c, _)| c).collect();
            let style = if colour { run[0].1 } else { PLAIN };
            format!("{style}{text}{style:#}")
        };
        self.rows[y].chunk_by(|a, b| a.1 == b.1).map(run).collect()
    }
}

/// Its rows, with no colour.
impl fmt::Display for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines(false)
            .try_for_each(|line| writeln!(f, "{}", line.trim_end()))
    }
}

/// Whether standard output takes colour, by what it is and by `NO_COLOR` and its kin.
pub fn uses_colour() -> bool {
    anstream::AutoStream::auto(std::io::stdout()).current_choice() != anstream::ColorChoice::Never
}

/// The title, then the steps in as many columns as fit, each over its caption. They fit
/// the terminal's width, else `COLUMNS`, else 80.
pub fn draw(title: &str, steps: &[Step<impl Sketch>]) -> String {
    let terminal = terminal_size::terminal_size_of(std::io::stdout());
    let variable = || std::env::var("COLUMNS").ok()?.parse().ok();
    let columns = terminal.map(|(width, _)| width.0.into()).or_else(variable);
    let (columns, colour): (usize, _) = (columns.unwrap_or(80), uses_colour());
    let panels: Vec<_> = steps
        .iter()
        .map(|step| (step.frame.sketch(1), &step.caption))
        .collect();
    let picture = panels
        .iter()
        .map(|(canvas, _)| canvas.width)
        .max()
        .unwrap_or(0);
    let width = picture.max(CAPTION_WIDTH.min(columns));
    let mut lines: Vec<String> = wrap(title, columns).into_iter().map(Into::into).collect();
    for band in panels.chunks((columns.saturating_add(GAP) / (width + GAP)).max(1)) {
        lines.push(String::new());
        let padding = " ".repeat(width + GAP - picture);
        for y in 0..band[0].0.rows.len() {
            lines.push(
                band.iter()
                    .map(|(canvas, _)| canvas.line(y, colour) + &padding)
                    .collect(),
            );
        }
        let captions: Vec<_> = band
            .iter()
            .map(|(_, caption)| lines_of(caption, width))
            .collect();
        for y in 0..captions.iter().map(Vec::len).max().unwrap_or(0) {
            let line = |caption: &Vec<Cow<str>>| {
                format!(
                    "{:1$}",
                    caption.get(y).map_or("", AsRef::as_ref),
                    width + GAP
                )
            };
            lines.push(captions.iter().map(line).collect());
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

/// A caption that needs two lines anyway breaks after its label.
fn lines_of(caption: &str, width: usize) -> Vec<Cow<'_, str>> {
    let (wrapped, parts) = (wrap(caption, width), caption.split_inclusive(": "));
    let labelled: Vec<_> = parts.flat_map(|part| wrap(part, width)).collect();
    if labelled.len() == wrapped.len() {
        labelled
    } else {
        wrapped
    }
}
