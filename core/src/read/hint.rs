//! The likely reason for an error, or its cure. It is printed after the cause.

use core::fmt::{self, Formatter};

use super::cause::{Cause, Expected};
use super::found::Found;
use super::terms::Terms;
use super::text::Symbol;

/// What the input round a fault suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Nothing, beyond what the cause itself does.
    None,
    LooksLike {
        rows: u8,
        columns: u8,
    },
    RowsOf(u8),
    CountMayBeSize(u8),
    BlankLeftOut,
    BlankRowsLost,
}

impl Hint {
    pub fn write(self, cause: Cause, terms: Terms, f: &mut Formatter<'_>) -> fmt::Result {
        match (self, cause) {
            (Self::None, Cause::Unexpected(Expected::Tile, found)) if is_of_other_board(found) => {}
            (Self::None, Cause::Unexpected(expected, found)) => {
                return f.write_str(for_mismatch(expected, found));
            }
            (Self::None, Cause::SizeLine) => {}
            (Self::None, _) => return Ok(()),
            (Self::BlankLeftOut, _) => {
                return f.write_str("; only the blank is missing; write the blank as 0, x, _ or -");
            }
            (Self::BlankRowsLost, _) => {
                return f.write_str("; add an empty line for each last row that is blank");
            }
            (Self::LooksLike { rows, columns }, _) => {
                write!(f, "; this looks like a {rows}×{columns} board")?;
            }
            (Self::RowsOf(width), _) => write!(f, "; the rows have {width} numbers")?,
            (Self::CountMayBeSize(count), _) => write!(f, "; the count of {count} may be a size")?,
        }
        terms
            .other_boards
            .map_or(Ok(()), |cure| write!(f, "; {cure}"))
    }
}

/// Whether it is a larger board's tile, a packed board, or a line of a drawn grid.
const fn is_of_other_board(found: Found) -> bool {
    matches!(
        found,
        Found::Number(17..=256)
            | Found::Hexadecimal
            | Found::Symbol(Symbol::Char('A' | 'C'..='F' | '|' | '+' | '\u{2500}'..='\u{257f}'))
    )
}

/// The hint that follows from what was found in place of what was expected. It may be empty.
fn for_mismatch(expected: Expected, found: Found) -> &'static str {
    use Expected::{AnyTile, Centre, ClickColumn, ClickRow, Corner, NextMaze, RowEnd, Tile, Wall};
    let c = match (expected, found) {
        (ClickRow(_) | ClickColumn(_), Found::Number(0)) => {
            return "; rows and columns count from 1";
        }
        (_, Found::Symbol(Symbol::NotUtf8)) => return "; save the file as ASCII or UTF-8",
        (_, Found::Symbol(Symbol::Char(c))) => c,
        _ => return "",
    };
    match (expected, c) {
        (_, '\0') => "; this is not text, or it is UTF-16 with no byte-order mark",
        (_, '\r') => "; lines must end in LF alone",
        (_, '"' | '\'') => "; remove the quotes",
        (Tile | AnyTile, '*' | '.' | '?' | 'b' | 'B' | 'o' | 'O') => "; write the blank as 0",
        (Wall(_) | Centre | Corner | RowEnd(_), '\t') => "; a maze is drawn with spaces, not tabs",
        (Wall('|') | Centre | Corner, '1' | '2' | '*' | '-' | '|') => {
            "; were leading spaces or blank rows lost?"
        }
        (Wall(_), '1' | '2' | '*') => "; was a blank row lost or added?",
        (NextMaze, '-' | '|' | '.' | '*') => {
            "; does the last maze have too many rows for its size?"
        }
        _ => "",
    }
}
