//! Lines to rows.

use std::mem;

use tripuz_core::read::Place;

use super::boards::{After, Boards, Comment};
use super::row::{Gaps, Row, Tile};
use super::word::{self, Token};
use crate::read::fault::Fault;
use crate::read::line::Line;

/// The text of a line, and its comment from the `#` on. That of `Puzzle #2` starts none.
pub fn split_comment(text: &str) -> (&str, &str) {
    let is_titled = text.trim_start().starts_with(char::is_alphabetic);
    let is_number = |at: usize| text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let mut marks = text.match_indices('#').map(|(at, _)| at);
    let start = marks.find(|&at| !(is_titled && is_number(at)));
    text.split_at(start.unwrap_or(text.len()))
}

/// The comment, if it holds only numbers. The line has `before` words before it.
pub fn numbers_in(line: &Line, comment: &str, before: usize) -> Option<Comment> {
    let tokens = word::tokens(comment.strip_prefix('#')?);
    let words = tokens.iter().filter_map(Token::word);
    let numbers: Vec<_> = words.map(word::tile).collect::<Option<_>>()?;
    Some(Comment {
        place: line.place(comment),
        width: before + 1 + numbers.len(),
        numbers,
    })
}

/// Reads the rows of one line.
pub struct Rows<'a> {
    line: &'a Line,
    boards: &'a mut Boards,
    words: Vec<&'a str>,
    gaps: Gaps,
    /// How many rows have ended on the line.
    rows: usize,
}

impl<'a> Rows<'a> {
    /// `after_bracket` says that one has closed since the last word or opening bracket, on this
    /// line or before. A second ends the board.
    pub fn read(
        line: &'a Line,
        tokens: &[Token<'a>],
        boards: &'a mut Boards,
        after_bracket: &mut bool,
    ) -> Result<(), Fault> {
        let mut rows = Self {
            line,
            boards,
            words: Vec::new(),
            gaps: Gaps::default(),
            rows: 0,
        };
        // A word after a `/` shows that the line is a whole board.
        let (mut has_slash, mut is_board) = (false, false);
        for &token in tokens {
            // In MATLAB's `[1 2; 3 0]` a semicolon ends a row, and in a table's `1;2` only a cell.
            let is_matlab = rows.words.len() >= 2 && rows.gaps.delimiter != ';';
            match token {
                Token::Word(word) | Token::Colon(word) => {
                    rows.gaps.push_word(rows.words.len());
                    rows.words.push(word);
                    (is_board, *after_bracket) = (has_slash, false);
                }
                Token::Delimiter(c) if !(c == ';' && is_matlab) => rows.gaps.push_delimiter(c),
                Token::Slash | Token::Delimiter(_) => {
                    rows.end_row(false)?;
                    (has_slash, is_board) = (rows.rows > 0, false);
                }
                Token::Open => {
                    *after_bracket = false;
                    // The commas before it separate lists, not cells.
                    if rows.words.is_empty() {
                        rows.gaps = Gaps::default();
                    }
                }
                Token::Close => {
                    rows.end_row(false)?;
                    if mem::replace(after_bracket, true) {
                        rows.boards.settle(After::End)?;
                    }
                }
            }
        }
        rows.end_row(rows.rows == 0)?;
        match is_board {
            true => rows.boards.settle(After::End),
            false => Ok(()),
        }
    }

    fn end_row(&mut self, is_line: bool) -> Result<(), Fault> {
        let (words, gaps) = (mem::take(&mut self.words), mem::take(&mut self.gaps));
        if words.is_empty() {
            return Ok(());
        }
        self.rows += 1;
        if let Some(rows) = self.packed(&words) {
            for row in rows {
                let is_board = row.len() > 5;
                self.boards.push(row)?;
                if is_board {
                    self.boards.settle(After::End)?;
                }
            }
            return match words.len() {
                1 => Ok(()),
                _ => self.boards.settle(After::End),
            };
        }
        if let Some(bad) = words.iter().find(|word| word::tile(word).is_none()) {
            let numbers: Vec<_> = words.iter().filter_map(|word| word::tile(word)).collect();
            self.boards.abandon(&numbers);
            return Err(Fault::new(self.line.place(bad), word::refusal(bad)));
        }
        let tile = |word: &&str| Some(tile(word::tile(word)?, self.line.place(word)));
        self.boards.push(Row {
            gaps,
            is_line,
            ..Row::new(words.iter().filter_map(tile).collect())
        })
    }

    /// The rows, or whole boards, of words that have a tile to a character.
    fn packed(&self, words: &[&str]) -> Option<Vec<Row>> {
        let len = words[0].len();
        // Only a board of at least seven columns, or a number to a line, has tiles of three digits.
        if len == 3 && (words.len() > 3 || self.boards.has_large_size()) {
            return None;
        }
        let row = |word: &&str| {
            let numbers = word::packed(word).filter(|_| word.len() == len)?;
            let places = self.line.chars(word).map(|(_, place)| place);
            let tiles = numbers.into_iter().zip(places);
            Some(Row::new(
                tiles.map(|(number, place)| tile(number, place)).collect(),
            ))
        };
        words.iter().map(row).collect()
    }
}

fn tile(number: i64, place: Place) -> Tile {
    Tile { number, place }
}
