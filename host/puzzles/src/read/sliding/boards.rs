//! Rows to boards: where one ends and the next begins.
//!
//! Rows that make a board may be only the top of a larger one: `0 1 2` and `3 4 5` are a board, and
//! so are they with `6 7 8` below. So a board ends only where the input says so, or where a row
//! cannot belong to it. In the second case that row may instead be mistyped, so the board waits
//! until the rows after it prove to be another board.

use std::mem;

use tripuz_core::read::Place;
use tripuz_core::sliding::{Board, Size};

use super::row::{Row, Tile};
use super::table::{self, Table};
use crate::read::fault::Fault;

/// What came after the last row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    Nothing,
    BlankLine,
    /// A name or a title, which may stand between a size line and its board.
    Heading,
    /// A sign that no more rows belong to the board.
    End,
}

/// A comment of numbers, whose `#` may have been meant as the blank.
pub struct Comment {
    pub place: Place,
    pub numbers: Vec<i64>,
    /// The length of its row, if so.
    pub width: usize,
}

#[derive(Default)]
pub struct Boards {
    /// The size of every board, if it is known.
    pub size: Option<Size>,
    /// Whether the tiles are numbered by their cell in a picture.
    pub is_picture: bool,
    /// The size in the last heading, which may be rows or columns first.
    pub size_in_heading: Option<Size>,
    pub comment: Option<Comment>,
    /// The boards that have ended, and where each starts.
    pub found: Vec<(Board, Place)>,
    rows: Vec<Row>,
    after_blank_line: bool,
}

impl Boards {
    pub fn push(&mut self, mut row: Row) -> Result<(), Fault> {
        row.after_blank_line = mem::take(&mut self.after_blank_line);
        // Most rows plainly go on with a board, and so settle nothing.
        let old = || self.rows.iter().flat_map(|row| &row.tiles);
        let is_new = |tile: &Tile| old().all(|old| old.number != tile.number);
        let goes_on = match self.rows.first() {
            Some(first) => first.len() == row.len() && row.tiles.iter().all(is_new),
            None => self.size.is_none(),
        };
        let is_small = row.len().max(self.rows.len()) < Size::MAX_SIDE.into();
        self.rows.push(row);
        match goes_on && is_small {
            true => Ok(()),
            false => self.settle(After::Nothing),
        }
    }

    /// Whether a row of that width here would go on with the one before.
    pub fn continues(&self, width: usize) -> bool {
        !self.after_blank_line && self.rows.last().is_some_and(|row| row.len() == width)
    }

    /// Whether a size is known that has tiles of three digits, so that `205` is not a row.
    pub fn has_large_size(&self) -> bool {
        let is_large = |row: &Row| match &row.tiles[..] {
            [side] => side.number > 10,
            [rows, columns] => rows.number.saturating_mul(columns.number) >= 100,
            _ => false,
        };
        let is_given = self.size.is_some_and(|size| size.cells() >= 100);
        is_given || self.rows.iter().any(is_large)
    }

    /// Moves each board that is known to have ended to `found`.
    pub fn settle(&mut self, after: After) -> Result<(), Fault> {
        self.after_blank_line |= after == After::BlankLine;
        let is_closed = matches!(after, After::Heading | After::End);
        let is_size_line = |table: &Table| after == After::Heading && table.width == 0;
        let waits = |table: &Table| table.is_open && !is_closed;
        while !self.rows.is_empty() {
            let table = Table::first(&self.rows, self.size, self.is_picture);
            let rest = &self.rows[table.rows..];
            match &table.board {
                Err(_) if waits(&table) || is_size_line(&table) => break,
                Err(fault) => return Err(self.comment_fault(&table).unwrap_or(fault.clone())),
                Ok(_) if rest.is_empty() => {
                    let is_gap = after == After::BlankLine && !table.is_double_spaced;
                    if !(is_closed || table.is_complete || is_gap && table.has_blank) {
                        break;
                    }
                }
                Ok(_) => {
                    let next = Table::first(rest, self.size, self.is_picture);
                    match next.board {
                        Err(_) if waits(&next) => break,
                        Err(fault) if !is_size_line(&next) => {
                            let misfit = table.misfit.filter(|_| !rest[0].after_blank_line);
                            return Err(match self.abandon(&[]) {
                                true => fault,
                                false => misfit.unwrap_or(fault),
                            });
                        }
                        _ => {}
                    }
                }
            }
            self.take(table)?;
        }
        Ok(())
    }

    /// Reading stops at a fault, in a row with those `numbers`. Gives out the board before it if what
    /// came since was clearly another, and says whether it did.
    ///
    /// More rows of the same board would bring new numbers, and another board the same ones again.
    pub fn abandon(&mut self, numbers: &[i64]) -> bool {
        if self.rows.is_empty() {
            return false;
        }
        let table = Table::first(&self.rows, self.size, self.is_picture);
        let Ok(size) = table.board.as_ref().map(Board::size) else {
            return false;
        };
        let rest = self.rows[table.rows..].iter().flat_map(|row| &row.tiles);
        let since = rest.map(|tile| tile.number).chain(numbers.iter().copied());
        let is_again = |number: &i64| *number < size.cells() as i64 + i64::from(!table.has_blank);
        let is_square = size.rows() == size.columns() && table.has_blank;
        let next_row = || since.clone().take(table.width);
        let again = next_row().filter(is_again).count();
        let new = next_row().count() - again;
        let most_again = 2 * since.clone().filter(is_again).count() > size.cells();
        let is_another = again > new && most_again || is_square && new == 0;
        is_another && self.take(table).is_ok()
    }

    fn take(&mut self, table: Table) -> Result<(), Fault> {
        self.comment_fault(&table).map_or(Ok(()), Err)?;
        let board = table.board?;
        let size = board.size();
        if let Some(named) = self.size_in_heading.filter(|_| self.size.is_none())
            && (table.width, named.cells()) == (size.cells(), size.cells())
            && named != size
        {
            let cause = format!(
                "{named} may be rows or columns first; put '/' between the rows, or give OPTION"
            );
            return Err(Fault::new(table.start, cause).about("size"));
        }
        self.found.push((board, table.start));
        self.rows.drain(..table.rows);
        // A comment after the board may yet prove to be a row of the next.
        let next_line = self.rows.first().map_or(u64::MAX, |row| row.start().line);
        self.comment
            .take_if(|comment| comment.place.line.saturating_add(1) < next_line);
        Ok(())
    }

    /// Refuses rows with no blank if a comment holds the tiles that they lack.
    fn comment_fault(&self, table: &Table) -> Option<Fault> {
        let comment = self.comment.as_ref().filter(|_| !table.has_blank)?;
        let mut tiles = self.rows[..table.rows].iter().flat_map(|row| &row.tiles);
        let is_row = match table.board {
            Ok(_) => {
                let is_whole =
                    comment.width == table.width || table::square(comment.width).is_some();
                is_whole && !comment.numbers.is_empty()
            }
            Err(_) => comment.width >= table.width,
        };
        (is_row && !tiles.any(|tile| comment.numbers.contains(&tile.number))).then(|| {
            let cause = "'#' starts a comment, which holds the cells that this board lacks; \
                         write the blank as 0";
            Fault::new(comment.place, cause)
        })
    }
}
