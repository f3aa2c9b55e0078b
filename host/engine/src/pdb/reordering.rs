//! What a slide along a column does to a row of orders, 24 orders at a time.
//!
//! An order's number, divided by 24, says where all but the first four tiles are in reading order.
//! The remainder says how those four stand among themselves. A slide moves a tile by its place,
//! whichever tile that is. So it takes each *block* of 24 orders to one block, and shuffles its bits
//! in one of a few ways, which a table can do a byte at a time.

use tripuz_core::pdb::order::{self, FACTORIALS, MAX_TILES};

use crate::geometry::Geometry;

pub const BLOCK_BYTES: usize = 3;
const BLOCK: usize = 8 * BLOCK_BYTES;
pub const FULL_BLOCK: u32 = (1 << BLOCK) - 1;

/// For each byte of a block and its value, the bits that those become.
type Shuffle = [[u32; 256]; BLOCK_BYTES];

/// A tile that moves among four can shuffle them in ten ways, if staying is one.
const MAX_SHUFFLES: usize = 16;

pub struct Reorderings {
    /// For a tile's place before and after the slide, and for each block: the block that it
    /// becomes, and the index of the shuffle that takes that one back.
    blocks: [[Vec<(u16, u8)>; MAX_TILES]; MAX_TILES],
    shuffles: Box<[Shuffle; MAX_SHUFFLES]>,
}

impl Reorderings {
    pub fn new(geometry: &Geometry, tiles: usize) -> Self {
        let mut all = Self {
            blocks: Default::default(),
            shuffles: Box::new([[[0; 256]; BLOCK_BYTES]; MAX_SHUFFLES]),
        };
        let mut known = Vec::new();
        let moves = (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to)));
        let columns = usize::from(geometry.size.columns());
        for (from, to) in moves.filter(|&(from, to)| (1..columns).contains(&from.abs_diff(to))) {
            let after = |rank| {
                let labels = &mut [0; MAX_TILES][..tiles];
                order::unrank(rank, labels);
                order::shift(labels, from, to);
                usize::from(order::rank(labels))
            };
            for block in Vec::from_iter((0..FACTORIALS[tiles]).map(after)).chunks(BLOCK) {
                let bits = Vec::from_iter(block.iter().map(|order| order % BLOCK));
                let index = known.iter().position(|known| *known == bits);
                let index = index.unwrap_or_else(|| {
                    all.shuffles[known.len()] = shuffle(&bits);
                    known.push(bits);
                    known.len() - 1
                });
                all.blocks[from][to].push(((block[0] / BLOCK) as u16, index as u8));
            }
        }
        all
    }

    /// Adds to some `blocks` of a row, each with its index, the orders that a slide between these
    /// places takes to one that is in `source`.
    pub fn gather(
        &self,
        [from, to]: [u8; 2],
        source: &[[u8; BLOCK_BYTES]],
        blocks: &mut [(u32, u32)],
    ) {
        let targets = &self.blocks[usize::from(from)][usize::from(to)][..];
        for (index, bits) in blocks {
            let (target, shuffle) = targets[*index as usize];
            let shuffle = &self.shuffles[usize::from(shuffle) % MAX_SHUFFLES];
            for (values, &byte) in shuffle.iter().zip(&source[usize::from(target)]) {
                *bits |= values[usize::from(byte)];
            }
        }
    }
}

/// The shuffle that fills each bit from the one that `sources` names.
fn shuffle(sources: &[usize]) -> Shuffle {
    let mut shuffle = [[0; 256]; BLOCK_BYTES];
    for (bit, source) in sources.iter().enumerate() {
        for (byte, bits) in shuffle[source / 8].iter_mut().enumerate() {
            *bits |= (byte as u32 >> (source % 8) & 1) << bit;
        }
    }
    shuffle
}
