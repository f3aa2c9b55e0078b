//! The contest's sizes, and simpler boards for `stress`.

use std::ops::RangeInclusive;

use tripuz_core::fifteen::{Board, MAX_BOARDS, MOST_MOVES};
use tripuz_puzzles::fifteen::Fifteen;

use crate::pipeline::Pace;
use crate::puzzle::Contest;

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

    /// One swap puts a tile in its place. Two do that for two tiles, and keep the verdict.
    fn simpler(&board: &Board) -> Vec<Board> {
        let tidier = |board: Board| {
            let homes = board.tiles().map(|tile| usize::from((tile + 15) % 16));
            (0..16)
                .filter(move |&cell| homes[cell] != cell)
                .map(move |cell| swapped(board, cell, homes[cell]))
        };
        let mut seen = std::collections::HashSet::new();
        tidier(board)
            .flat_map(tidier)
            .chain(tidier(board))
            .filter(|&board| seen.insert(board))
            .collect()
    }
}
