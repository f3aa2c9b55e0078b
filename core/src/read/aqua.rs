//! An Aqua Splash case: `n x y`, then n rows of n cells.

use core::ops::RangeInclusive;

use super::cause::{Cause, Expected, Fault};
use super::counted::{Builder, Counted};
use super::grammar::Sealed;
use super::mode::Mode;
use super::place::Place;
use super::scan::{Vocabulary, Word};
use crate::aqua::{Case, Cell, MAX_DROPS, MAX_SIZE, Rows};

impl Sealed for Case {
    type Grammar = Counted<CaseBuilder>;
}

/// The numbers before the cells.
const HEADER: u16 = 3;

/// A case with its cells at two bits each, in reading order: a quarter of the size of a [`Case`].
#[derive(Clone, Copy)]
pub struct PackedCase {
    size: u8,
    click: Cell,
    cells: [u8; (MAX_SIZE as usize).pow(2) / 4],
}

impl Default for PackedCase {
    fn default() -> Self {
        Self {
            size: 0,
            click: Cell { row: 0, column: 0 },
            cells: [0; (MAX_SIZE as usize).pow(2) / 4],
        }
    }
}

#[derive(Default)]
pub struct CaseBuilder {
    case: PackedCase,
    numbers: u16,
    /// Where the next cell goes.
    row: u8,
    column: u8,
}

impl CaseBuilder {
    /// Returns whether that was the last cell.
    fn push_cell(&mut self, index: u16, drops: u8) -> bool {
        if let Some(byte) = self.case.cells.get_mut(usize::from(index / 4)) {
            *byte |= drops << (index % 4 * 2);
        }
        self.column = self.column.wrapping_add(1);
        if self.column == self.case.size {
            (self.row, self.column) = (self.row.wrapping_add(1), 0);
        }
        self.row == self.case.size
    }
}

impl Builder for CaseBuilder {
    type Case = Case;
    type Completed = PackedCase;

    const VOCABULARY: Vocabulary = Vocabulary::Numbers;
    const MAX_COUNT: u64 = u64::MAX;
    /// A title may number the columns.
    const MAX_TITLE_RUN: u16 = u16::MAX;
    const DAMAGED_ROW: RangeInclusive<u16> = 2..=2;

    fn expected(&self) -> Expected {
        match self.numbers {
            0 => Expected::BoardSize,
            1 => Expected::ClickRow(self.case.size),
            2 => Expected::ClickColumn(self.case.size),
            _ => Expected::Drops,
        }
    }

    fn push(&mut self, word: Word, place: Place, mode: Mode) -> Result<Option<PackedCase>, Fault> {
        let expected = self.expected();
        let allowed = match expected {
            Expected::BoardSize => 1..=MAX_SIZE.into(),
            Expected::Drops => 0..=MAX_DROPS.into(),
            _ => 1..=self.case.size.into(),
        };
        let value = match word {
            Word::Number(value) if allowed.contains(&value) => value as u8,
            _ => return Err((Cause::Unexpected(expected, word.into()), place)),
        };
        let index = self.numbers.wrapping_sub(HEADER);
        self.numbers = self.numbers.wrapping_add(1);
        let clicked = (self.row, self.column) == (self.case.click.row, self.case.click.column);
        match expected {
            Expected::BoardSize => self.case.size = value,
            Expected::ClickRow(_) => self.case.click.row = value.wrapping_sub(1),
            Expected::ClickColumn(_) => self.case.click.column = value.wrapping_sub(1),
            _ if mode == Mode::Strict && clicked && value == 0 => {
                return Err((Cause::EmptyClick, place));
            }
            _ => return Ok(self.push_cell(index, value).then_some(self.case)),
        }
        Ok(None)
    }

    fn unpack(packed: PackedCase) -> Case {
        let (side, mut rows, mut index) = (usize::from(packed.size), Rows::default(), 0);
        for row in rows.iter_mut().take(side) {
            for drops in row.iter_mut().take(side) {
                *drops = packed
                    .cells
                    .get(index / 4)
                    .map_or(0, |byte| byte >> (index % 4 * 2) & 3);
                index += 1;
            }
        }
        Case::from_checked(packed.size, rows, packed.click)
    }

    fn progress(&self) -> (u16, u16) {
        let size = u16::from(self.case.size);
        (self.numbers, HEADER + size * size)
    }

    fn at_line_start(&self) -> bool {
        self.column == 0 && !(1..HEADER).contains(&self.numbers)
    }

    #[inline]
    fn fast_path(input: &mut &[u8]) -> Option<(Case, u8)> {
        let (size, rest) = small_number(input, MAX_SIZE)?;
        let (row, rest) = small_number(rest.strip_prefix(b" ")?, size)?;
        let (column, rest) = small_number(rest.strip_prefix(b" ")?, size)?;
        let (rows, rest) = match rest {
            [b'\n', rest @ ..] => fast_rows::<false>(size, rest)?,
            [b'\r', b'\n', rest @ ..] => fast_rows::<true>(size, rest)?,
            _ => return None,
        };
        *input = rest;
        let click = Cell {
            row: row.wrapping_sub(1),
            column: column.wrapping_sub(1),
        };
        Some((Case::from_checked(size, rows, click), size.wrapping_add(1)))
    }
}

/// A number from 1 to `most`, of one or two digits, and what follows it.
fn small_number(input: &[u8], most: u8) -> Option<(u8, &[u8])> {
    let (value, rest) = match *input {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ref rest @ ..] => {
            ((tens & 15) * 10 + (ones & 15), rest)
        }
        [ones @ b'1'..=b'9', ref rest @ ..] => (ones & 15, rest),
        _ => return None,
    };
    (value <= most).then_some((value, rest))
}

/// Reads rows of single digits and single spaces. Exclusive or with the text `0 0 … 0\n` leaves
/// each cell's drops if the row is well formed, and a larger value if not. Every row is read as a
/// block of the greatest width and then masked, so the loop has no branch and compilers vectorise it.
fn fast_rows<const CRLF: bool>(size: u8, mut input: &[u8]) -> Option<(Rows, &[u8])> {
    const SIDE: usize = MAX_SIZE as usize;
    let size = usize::from(size);
    // A cell is two bytes: its digit, then a space or the line's end.
    let (mut zeros, mut mask) = ([u16::from_le_bytes(*b"0 "); SIDE], [0_u16; SIDE]);
    *zeros.get_mut(size.wrapping_sub(1))? =
        u16::from_le_bytes(if CRLF { *b"0\r" } else { *b"0\n" });
    mask.get_mut(..size)?.fill(u16::MAX);

    let mut rows = Rows::default();
    let mut differences = [0; SIDE];
    for row in rows.iter_mut().take(size) {
        let cells = input.first_chunk::<{ 2 * SIDE }>()?.as_chunks().0;
        for (column, &cell) in cells.iter().enumerate().take(SIDE) {
            let drops = (u16::from_le_bytes(cell) ^ zeros[column]) & mask[column];
            differences[column] |= drops;
            row[column] = drops as u8;
        }
        input = input.get(2 * size..)?;
        if CRLF {
            input = input.strip_prefix(b"\n")?;
        }
    }
    (differences.iter().fold(0, |all, bits| all | bits) <= 3).then_some((rows, input))
}
