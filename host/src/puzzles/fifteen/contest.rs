//! The contest's sizes, and simpler boards for `stress`.

use std::ops::RangeInclusive;

use tripuz_core::fifteen::{Board, MAX_BOARDS, MOST_MOVES};
use tripuz_core::sliding::Problem;
use tripuz_puzzles::fifteen::Fifteen;

use crate::pipeline::Pace;
use crate::puzzle::Contest;
use crate::puzzles::sliding::stress::tidier;

/// The board with the contents of two cells exchanged.
pub fn swapped(board: Board, a: usize, b: usize) -> Board {
    let mut tiles = board.tiles();
    tiles.swap(a, b);
    Board::new(tiles).expect("a swap keeps the tiles distinct")
}

impl Contest for Fifteen {
    const FULL_COUNT: Option<u64> = Some(MAX_BOARDS);
    const SIZES: RangeInclusive<u8> = 4..=4;

    fn size_of(_: &Board) -> u8 {
        4
    }

    fn pace(&self) -> Pace {
        if self.limit >= MOST_MOVES {
            Pace::Instant
        } else {
            Pace::Long
        }
    }

    fn simpler(&board: &Board) -> Vec<Board> {
        let four_by_four = |problem: Problem| Board::try_from(*problem.board()).ok();
        tidier(&board.into()).filter_map(four_by_four).collect()
    }
}
