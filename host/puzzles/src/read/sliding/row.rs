//! One row of a board, as it was written.

use tripuz_core::read::Place;

/// A number in a row. The blank is 0 or -1, or may yet prove to be the number of cells.
#[derive(Clone, Copy)]
pub struct Tile {
    pub number: i64,
    pub place: Place,
}

#[derive(Clone)]
pub struct Row {
    /// At least one.
    pub tiles: Vec<Tile>,
    pub gaps: Gaps,
    /// Whether its line holds nothing else, so that it could be a size or a count.
    pub is_line: bool,
    pub after_blank_line: bool,
}

impl Row {
    pub fn new(tiles: Vec<Tile>) -> Self {
        Self {
            tiles,
            gaps: Gaps::default(),
            is_line: false,
            after_blank_line: false,
        }
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    pub fn start(&self) -> Place {
        self.tiles[0].place
    }

    /// Its tiles, if it is as wide as a `whole` row, or would be with an empty cell as the blank.
    pub fn fitted(&self, whole: &Self) -> Option<Vec<Tile>> {
        match whole.len().checked_sub(self.len())? {
            0 => Some(self.tiles.clone()),
            1 => self.with_blank(whole.gaps),
            _ => None,
        }
    }

    /// The same for a board on one line, which has no other row to compare with.
    pub fn with_blank_on_one_line(&self) -> Option<Vec<Tile>> {
        let is_csv = matches!(self.gaps.delimiter, ',' | ';');
        self.with_blank(Gaps::default())
            .filter(|_| is_csv || self.gaps.inner == 1)
    }

    fn with_blank(&self, whole: Gaps) -> Option<Vec<Tile>> {
        let gaps = self.gaps;
        let ends = (gaps.leading > whole.leading, gaps.trailing > whole.trailing);
        let index = match (gaps.inner, ends) {
            (1, _) => gaps.inner_index,
            (0, (true, false)) => 0,
            (0, (false, true)) => self.len(),
            _ => return None,
        };
        let (mut tiles, place) = (self.tiles.clone(), self.start());
        tiles.insert(index, Tile { number: 0, place });
        Some(tiles)
    }
}

/// Where a row of a table or a grid has empty cells.
///
/// An empty cell can be the blank, but tables are also padded, and indented with tabs. So it counts
/// only in a row that is one number short, and at an end only if other rows have no such cell.
#[derive(Clone, Copy, Default)]
pub struct Gaps {
    /// The last delimiter: a comma, a semicolon, a tab or a bar.
    pub delimiter: char,
    /// The delimiters before the first word, and those since the last.
    leading: usize,
    trailing: usize,
    /// How many empty cells there are between words, and how many words precede the last.
    inner: usize,
    inner_index: usize,
}

impl Gaps {
    /// Notes the row's word of that index.
    pub fn push_word(&mut self, index: usize) {
        let delimiters = std::mem::take(&mut self.trailing);
        if index == 0 {
            self.leading = delimiters;
        } else if delimiters > 1 {
            (self.inner, self.inner_index) = (self.inner + delimiters - 1, index);
        }
    }

    pub fn push_delimiter(&mut self, c: char) {
        if c == self.delimiter {
            self.trailing += 1;
        } else if c != '\t' || self.trailing == 0 {
            // A tab after another delimiter is only padding.
            (self.delimiter, self.trailing) = (c, 1);
        }
    }
}
