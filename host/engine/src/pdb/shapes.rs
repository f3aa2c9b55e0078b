//! Numbers for the shapes that a group's tiles can make.
//!
//! A shape is the set of cells that the tiles cover, with the region between them that holds the
//! blank. A set's rank among those of its size leads to its entry in a directory, and the entry
//! has the number of each of its shapes.

use std::collections::BTreeSet;

use tripuz_core::pdb::order::MAX_TILES;

use super::format::Format;
use crate::geometry::{Cells, Geometry, each};

/// Where an entry of the directory says which region a cell is in.
#[derive(Clone, Copy)]
pub struct Field {
    pub word: u8,
    pub shift: u8,
}

impl Field {
    pub fn of(cell: u8, format: Format) -> Self {
        let cells = format.cells_a_word() as u8;
        Self {
            word: cell / cells,
            shift: cell % cells * 3,
        }
    }
}

/// The shape whose blank has its region at `shift` in this word of the directory.
#[inline(always)]
pub fn shape(word: u64, shift: u8, format: Format) -> u64 {
    (word >> (3 * format.cells_a_word())) + (word.wrapping_shr(shift.into()) & 7)
}

/// The shapes of groups of several sizes, on one board.
pub struct Shapes {
    /// An entry for each set of each size, in rising order. A word has three bits for each of its
    /// cells, which say what region it is in, and above them the number of the set's first shape.
    /// So if that is 700, and the blank's cell is in region 2, the shape is 702.
    directory: Vec<u64>,
    pub ranks: Box<Ranks>,
    format: Format,
    /// For each number of tiles, its [kind](Self::kind), and how many shapes it has.
    kinds: [u32; MAX_TILES + 1],
    counts: [usize; MAX_TILES + 1],
}

impl Shapes {
    /// `sizes` has the tiles of each group.
    pub fn new(geometry: &Geometry, sizes: impl IntoIterator<Item = usize>) -> Self {
        let format = Format::of(geometry.size);
        let mut shapes = Self {
            directory: Vec::new(),
            ranks: Ranks::new(format),
            format,
            kinds: [0; MAX_TILES + 1],
            counts: [0; MAX_TILES + 1],
        };
        for (kind, tiles) in (0..).zip(BTreeSet::from_iter(sizes)) {
            shapes.kinds[tiles] = kind;
            shapes.add(geometry, tiles);
        }
        shapes
    }

    /// Sets with the same number of cells in each row get numbers that are close together, so that
    /// a slide along a row often stays in its cache line.
    fn add(&mut self, geometry: &Geometry, tiles: usize) {
        let width = geometry.size.columns();
        let class = |set: Cells| {
            let counts =
                (0..geometry.size.rows()).map(|row| set >> (row * width) & ((1 << width) - 1));
            counts.fold(0, |class, row| {
                class * (u32::from(width) + 1) + row.count_ones()
            })
        };
        let mut numbering = Vec::with_capacity(sets(geometry, tiles).count());
        let (format, words) = (self.format, self.format.words());
        self.directory.reserve_exact(words * numbering.capacity());
        for set in sets(geometry, tiles) {
            let (high, low) = halves(self.with_kind(set), format);
            self.ranks.high[high] = self.directory.len() as u32 - u32::from(self.ranks.low[low]);
            let (mut entry, mut regions) = ([0; 2], 0_u8);
            for region in geometry.regions(set) {
                // The first region's number, 0, is there already.
                for cell in each(region).take_while(|_| regions > 0) {
                    let Field { word, shift } = Field::of(cell, format);
                    entry[usize::from(word)] |= u64::from(regions) << shift;
                }
                regions += 1;
            }
            assert!(regions <= 8, "a region's number has three bits");
            numbering.push((class(set), self.directory.len() as u32, regions));
            self.directory.extend(&entry[..words]);
        }
        numbering.sort_unstable();
        for (_, index, regions) in numbering {
            for word in &mut self.directory[index as usize..][..words] {
                *word |= (self.counts[tiles] as u64) << (3 * format.cells_a_word());
            }
            self.counts[tiles] += usize::from(regions);
        }
        assert!(self.counts[tiles] as u64 >> (64 - 3 * format.cells_a_word()) == 0);
    }

    /// How many shapes so many tiles can make.
    pub fn count(&self, tiles: usize) -> usize {
        self.counts[tiles]
    }

    /// A set's *kind*: the index of its number of cells among the sizes of the file's groups.
    #[inline]
    pub fn kind(&self, set: Cells) -> u32 {
        self.kinds[set.count_ones() as usize]
    }

    /// A set with its kind above its cells, as [`Ranks`] takes it.
    #[inline]
    fn with_kind(&self, set: Cells) -> u32 {
        self.kind(set) << self.format.cells() | set
    }

    /// Where a set is in the [directory](Self::directory).
    #[inline]
    pub fn entry(&self, set: Cells) -> usize {
        self.ranks.entry(self.with_kind(set), self.format)
    }

    #[inline(always)]
    pub fn directory(&self) -> &[u64] {
        &self.directory
    }

    /// The shape of a set, with the blank in that cell.
    #[inline]
    pub fn shape(&self, set: Cells, blank: u8) -> usize {
        let Field { word, shift } = Field::of(blank, self.format);
        let word = self.directory[self.entry(set) + usize::from(word)];
        shape(word, shift, self.format) as usize
    }
}

/// Finds a set's entry as the sum of a number for each half of its cells. That works because the
/// sets with one high half stand together, and a low half has the same place among them all.
pub struct Ranks {
    /// For each low half, the words of the lower ones that have as many cells.
    low: [u16; 1 << Format::Large.low_cells()],
    /// For each kind and high half, where its sets start.
    high: [u32; MAX_TILES << (Format::Large.cells() - Format::Large.low_cells())],
}

impl Ranks {
    /// The high halves are filled in with the directory.
    fn new(format: Format) -> Box<Self> {
        let mut seen = [0; 17];
        let rank = |half: usize| {
            seen[half.count_ones() as usize] += 1;
            (seen[half.count_ones() as usize] - 1) * format.words() as u16
        };
        Box::new(Self {
            low: std::array::from_fn(rank),
            high: std::array::from_fn(|_| 0),
        })
    }

    /// Where a set, with its kind above its cells, is in the directory. The inner loop passes
    /// `format` as a constant, and the remainder spares it the check of an index.
    #[inline(always)]
    pub fn entry(&self, set: u32, format: Format) -> usize {
        let (high, low) = halves(set, format);
        self.high[high % self.high.len()] as usize + usize::from(self.low[low])
    }
}

/// A set's kind with the high half of its cells, and the low half.
#[inline(always)]
fn halves(set: u32, format: Format) -> (usize, usize) {
    let (set, low_cells) = (set as usize, format.low_cells());
    (set >> low_cells, set % (1 << low_cells))
}

/// Every set of so many cells, in rising order (Gosper's method).
pub fn sets(geometry: &Geometry, tiles: usize) -> impl Iterator<Item = Cells> + use<> {
    let next = |&set: &Cells| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    let all = geometry.all();
    std::iter::successors(Some((1 << tiles) - 1), next).take_while(move |&set| set <= all)
}
