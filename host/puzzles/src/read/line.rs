//! Text that knows where each of its characters stood in the input.

use tripuz_core::read::{Place, Symbol};

/// Bytes that are not UTF-8 are kept as this.
pub const NOT_UTF8: char = char::REPLACEMENT_CHARACTER;

/// A line, with its `\n` if it had a line end.
#[derive(Clone, Default)]
pub struct Line {
    text: String,
    /// One for each byte.
    places: Vec<Place>,
    /// Whether a wrapping has been taken off it.
    pub is_rewritten: bool,
    /// Whether it was too long, and stops at any character. Its rest is the next line.
    pub is_cut: bool,
}

impl Line {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, c: char, place: Place) {
        self.text.push(c);
        self.places.resize(self.text.len(), place);
    }

    /// Where `part` starts, which is a slice of the text. An empty one at the end is at the last character.
    pub fn place(&self, part: &str) -> Place {
        let place = self.places.get(self.offset(part)).or(self.places.last());
        place.copied().unwrap_or(Place::START)
    }

    /// The characters of `part`, which is a slice of the text.
    pub fn chars<'a>(&'a self, part: &'a str) -> impl Iterator<Item = (char, Place)> + 'a {
        let places = &self.places[self.offset(part)..];
        part.char_indices().map(move |(at, c)| (c, places[at]))
    }

    pub fn symbols(&self) -> impl Iterator<Item = (Symbol, Place)> {
        self.chars(&self.text).map(|(c, place)| match c {
            '\n' => (Symbol::LineEnd, place),
            NOT_UTF8 => (Symbol::NotUtf8, place),
            _ => (Symbol::Char(c), place),
        })
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

impl Extend<(char, Place)> for Line {
    fn extend<I: IntoIterator<Item = (char, Place)>>(&mut self, chars: I) {
        chars.into_iter().for_each(|(c, place)| self.push(c, place));
    }
}

impl FromIterator<(char, Place)> for Line {
    fn from_iter<I: IntoIterator<Item = (char, Place)>>(chars: I) -> Self {
        let mut line = Self::default();
        line.extend(chars);
        line
    }
}
