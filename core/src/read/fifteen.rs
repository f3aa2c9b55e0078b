//! A 15-puzzle board: four rows of four tiles.

use core::ops::RangeInclusive;

use super::cause::{Cause, Expected, Fault};
use super::counted::{Builder, Counted};
use super::found::Found;
use super::grammar::Sealed;
use super::hint::Hint;
use super::layout::Layout;
use super::mode::Mode;
use super::pairs;
use super::place::Place;
use super::scan::{Vocabulary, Word};
use crate::fifteen::{Board, MAX_BOARDS};

impl Sealed for Board {
    type Grammar = Counted<BoardBuilder>;
}

#[derive(Default)]
pub struct BoardBuilder {
    tiles: [u8; 16],
    count: u8,
    /// A bit for each tile before the first repeat.
    seen: u16,
    /// Where the first repeated tile stands. The error waits for the board's end, which shows the
    /// tile that is missing.
    repeat: Option<Place>,
}

impl Builder for BoardBuilder {
    type Case = Board;
    type Completed = Board;

    const VOCABULARY: Vocabulary = Vocabulary::Tiles;
    const MAX_COUNT: u64 = MAX_BOARDS;
    /// One more is an 8-puzzle.
    const MAX_TITLE_RUN: u16 = 8;
    const DAMAGED_ROW: RangeInclusive<u16> = 3..=4;

    fn expected(&self) -> Expected {
        Expected::Tile
    }

    fn push(&mut self, word: Word, place: Place, mode: Mode) -> Result<Option<Board>, Fault> {
        let tile = match word {
            Word::Number(tile @ ..16) => tile as u8,
            Word::Number(16) | Word::Blank if mode == Mode::Lenient => 0,
            _ => return Err((Cause::Unexpected(Expected::Tile, word.into()), place)),
        };
        match self.repeat {
            None if self.seen >> tile & 1 == 1 => self.repeat = Some(place),
            None => self.seen |= 1 << tile,
            Some(_) => {}
        }
        let cell = self.count % 16;
        self.tiles[usize::from(cell)] = tile;
        self.count = cell + 1;
        if self.count < 16 {
            return Ok(None);
        }
        match Board::new(self.tiles) {
            Ok(board) => Ok(Some(board)),
            Err(error) => Err((Cause::Board(error), self.repeat.unwrap_or(place))),
        }
    }

    fn unpack(board: Board) -> Board {
        board
    }

    fn progress(&self) -> (u16, u16) {
        (self.count.into(), 16)
    }

    fn at_line_start(&self) -> bool {
        self.count.is_multiple_of(4)
    }

    #[inline]
    fn fast_path(input: &mut &[u8]) -> Option<(Board, u8)> {
        pairs::take_board(input).map(|board| (board, 4))
    }

    fn has_whole_rows(&self) -> bool {
        self.count > 0 && self.at_line_start() && self.repeat.is_none()
    }

    /// If a line of 17 starts and ends with the same number, its first 16 and its last 16 are both
    /// boards. Any other such line may be one of a wrapped list, which the next case will show.
    fn check_overhang(&self, held: &Board, layout: &Layout) -> Result<(), Fault> {
        match (layout.case_start, layout.start_line_words, self.count) {
            (Some(start), 17, 1) if self.tiles[0] == held.tile(0) => {
                Err((Cause::ExtraColumn(17), start))
            }
            _ => Ok(()),
        }
    }

    fn check_rows(layout: &Layout) -> Result<(), Fault> {
        match (layout.width(), layout.case_start) {
            (Some(width @ (2 | 8)), Some(start)) => Err((Cause::RowWidth(width), start)),
            _ => Ok(()),
        }
    }

    fn diagnose(&self, fault: Fault, layout: &Layout) -> (Fault, Hint) {
        // A row of one or two sides, and then longer rows.
        let size_line = layout.first_width <= 2 && layout.last_width > 2 && self.tiles[0] >= 2;
        match (layout.case_start, layout.start_line_words) {
            (Some(start), words @ (17 | 18)) => ((Cause::ExtraColumn(words), start), Hint::None),
            (Some(start), words @ (1 | 2)) if size_line && words == layout.first_width.into() => {
                ((Cause::SizeLine, start), Hint::None)
            }
            _ => (fault, self.hint(fault.0, layout.width())),
        }
    }
}

impl BoardBuilder {
    /// `width` is that of the rows, if they all have the same.
    fn hint(&self, cause: Cause, width: Option<u8>) -> Hint {
        let looks_like = |rows, columns| Hint::LooksLike { rows, columns };
        let side_of = |cells: u8| (1..16).find(|side| side * side == cells);
        match cause {
            Cause::FewerThanCount {
                read: 0,
                count: number,
            }
            | Cause::Unexpected(_, Found::Number(number))
                if is_packed_eight_puzzle(number) =>
            {
                return looks_like(3, 3);
            }
            Cause::RowWidth(2) => return looks_like(8, 2),
            Cause::RowWidth(_) => return looks_like(2, 8),
            Cause::FewerThanCount { read: 1, count: 4 } => return Hint::CountMayBeSize(4),
            // The tiles up to here, or up to the first repeat, may be whole in themselves.
            Cause::EndsInCase { .. } | Cause::Board(_) => {
                let cells = self.seen.count_ones() as u8;
                let whole = self.seen.trailing_ones() == cells.into();
                match (width, cells) {
                    _ if self.seen == 0xfffe => return Hint::BlankLeftOut,
                    (Some(9), 9) if whole => return looks_like(3, 3),
                    (Some(width @ 2..), _)
                        if whole && cells > width && cells.is_multiple_of(width) =>
                    {
                        return looks_like(cells / width, width);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        match (width, width.and_then(side_of)) {
            (_, Some(side @ (3 | 5..))) => looks_like(side, side),
            (Some(width @ (3 | 5..16)), _) => Hint::RowsOf(width),
            _ => Hint::None,
        }
    }
}

/// Whether the number's nine digits, a leading zero included, are 0 to 8.
fn is_packed_eight_puzzle(number: u64) -> bool {
    let Ok(mut rest) = u32::try_from(number) else {
        return false;
    };
    let mut seen = u32::from(rest < 100_000_000);
    while rest > 0 {
        seen |= 1 << (rest % 10);
        rest /= 10;
    }
    seen == 0x1ff && number < 1_000_000_000
}
