//! Numbers for the shapes that a group's tiles can make.
//!
//! A shape is the set of cells that the tiles cover, and the region between them that holds the
//! blank. A directory has eight bytes for each set: 3 bits for each cell, which say what region it
//! is in, and above those the number of the set's first shape.

use crate::fifteen::cells::Cells;
use crate::fifteen::{Move, Slide};

/// How many shapes there are, for each number of tiles.
pub const SHAPES: [usize; 9] = [1, 16, 124, 632, 2442, 7284, 16412, 27748, 35347];

/// The bytes in the directory, for each number of tiles.
pub const fn directory_len(size: usize) -> usize {
    8 * [1, 16, 120, 560, 1820, 4368, 8008, 11440, 12870][size]
}

/// The number of the shape that `size` tiles make in `cells`, with the blank in `blank`.
#[inline]
pub fn number(directory: &[u8], size: usize, cells: Cells, blank: u8) -> u32 {
    let entry = u64::from_le_bytes(directory.as_chunks().0[rank(size, cells)]);
    (entry >> 48) as u32 + ((entry >> (3 * blank)) as u32 & 7)
}

/// The slides of the tiles in `cells` into the blank's `region`, those along a row first.
pub fn slides(cells: Cells, region: Cells) -> impl Iterator<Item = Slide> {
    Move::ALL.into_iter().rev().flat_map(move |step| {
        let blanks = region & cells.moved(step.opposite());
        blanks
            .iter()
            .filter_map(move |blank| Slide::new(blank, step))
    })
}

/// Every set of `size` cells, in rising order.
pub fn sets(size: usize) -> impl Iterator<Item = Cells> {
    (0..=u16::MAX)
        .map(Cells)
        .filter(move |set| set.len() == size)
}

/// Fills the directory. Sets with the same number of cells in each row get numbers that are close
/// together, so that a slide along a row seldom leaves the cache line.
pub fn write_directory(directory: &mut [u8], size: usize) {
    let class = |set: Cells| (0..4).fold(0, |c, row| c * 5 + (set & Cells(15 << (4 * row))).len());
    let mut next = [0_u16; 625];
    for set in sets(size) {
        next[class(set)] += (!set).regions().count() as u16;
    }
    let mut total = 0;
    for count in &mut next {
        (*count, total) = (total, total + *count);
    }
    assert_eq!(usize::from(total), SHAPES[size]);

    for (set, bytes) in sets(size).zip(directory.as_chunks_mut().0) {
        let mut entry = u64::from(next[class(set)]) << 48;
        for (index, (_, region)) in (0..).zip((!set).regions()) {
            next[class(set)] += 1;
            for cell in region.iter() {
                entry |= index << (3 * cell);
            }
        }
        *bytes = entry.to_le_bytes();
    }
}

/// How many sets of `size` cells are lower than `cells`.
#[inline]
fn rank(size: usize, cells: Cells) -> usize {
    let [low, high] = cells.0.to_le_bytes().map(usize::from);
    usize::from(RANKS.high[(size - 1) % 8][high]) + usize::from(RANKS.low[low])
}

struct Ranks {
    /// How many lower bytes have as many bits.
    low: [u8; 256],
    /// For each size from 1, how many sets of that size have a lower high byte.
    high: [[u16; 256]; 8],
}

static RANKS: Ranks = {
    let (mut low, mut high) = ([0; 256], [[0; 256]; 8]);
    let mut bytes_with = [0; 9];
    let mut byte = 0_usize;
    while byte < 256 {
        low[byte] = bytes_with[byte.count_ones() as usize];
        bytes_with[byte.count_ones() as usize] += 1;
        byte += 1;
    }
    let mut size = 1_usize;
    while size <= 8 {
        let mut byte = 0_usize;
        while byte < 255 {
            let sets = match size.checked_sub(byte.count_ones() as usize) {
                Some(rest) => bytes_with[rest] as u16,
                None => 0,
            };
            high[size - 1][byte + 1] = high[size - 1][byte] + sets;
            byte += 1;
        }
        size += 1;
    }
    Ranks { low, high }
};
