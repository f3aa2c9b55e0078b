//! Symbols to lines, less the fences, JSON and quotes round them.

use std::mem;

use tripuz_core::read::{Place, Symbol};

use super::cells::{self, Cells};
use super::json::{self, Value};
use super::line::{Line, NOT_UTF8};

/// Past this many bytes a line is handed on in parts: after a `]`, or at twice this length anywhere.
pub const LONG_LINE: usize = 1 << 16;

pub enum Piece {
    Line(Line),
    Json(Value),
    End(Place),
}

pub struct Unwrapper {
    cells: Cells,
    line: Line,
    json: Option<json::Document>,
    has_fence: bool,
}

impl Unwrapper {
    pub fn new(cells: Cells) -> Self {
        Self {
            cells,
            line: Line::default(),
            json: None,
            has_fence: false,
        }
    }

    /// Takes a symbol, and gives the pieces that it completes.
    pub fn push(&mut self, symbol: Symbol, mut place: Place) -> Vec<Piece> {
        let c = match symbol {
            Symbol::Char(c) => c,
            Symbol::NotUtf8 => NOT_UTF8,
            Symbol::LineEnd => '\n',
            Symbol::End => {
                // A last fence is no row of a maze.
                if is_fence(self.line.text()) {
                    place.column = 1;
                }
                let mut pieces = self.end_line();
                pieces.extend(self.end_json());
                pieces.push(Piece::End(place));
                return pieces;
            }
        };
        self.line.push(c, place);
        let text = self.line.text();
        let ends_list = c == ']' && text.len() > LONG_LINE && !text.contains('#');
        self.line.is_cut = text.len() > 2 * LONG_LINE;
        if c == '\n' || ends_list || self.line.is_cut {
            self.end_line()
        } else {
            Vec::new()
        }
    }

    /// Whether nothing is kept back, and no fence may be open.
    pub fn is_idle(&self) -> bool {
        self.line.text().is_empty() && self.json.is_none() && !self.has_fence
    }

    /// Whether the line that has yet to end has a word, which could be `goal`.
    pub fn may_be_in_heading(&self) -> bool {
        self.line.text().contains(char::is_alphabetic)
    }

    fn end_line(&mut self) -> Vec<Piece> {
        let line = mem::take(&mut self.line);
        if is_fence(line.text()) {
            self.has_fence = true;
            return self.end_json();
        }
        if self.cells != Cells::Picture && json::starts(line.text()) {
            self.json.get_or_insert_default();
        }
        match &mut self.json {
            None if line.text().is_empty() => Vec::new(),
            None => vec![Piece::Line(cells::plain(line, self.cells))],
            Some(document) => match document.push(line) {
                true => self.end_json(),
                false => Vec::new(),
            },
        }
    }

    fn end_json(&mut self) -> Vec<Piece> {
        let values = self.json.take().map(|json| json.values(self.cells));
        values.into_iter().flatten().map(Piece::Json).collect()
    }
}

/// Whether it opens or closes a block of code in Markdown. The block may have a language.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']).trim_start();
    (line.starts_with("```") || line.starts_with("~~~"))
        && language
            .chars()
            .all(|c| c.is_ascii_alphabetic() || c == '+')
}
