//! Fills a group's table, by breadth-first search from the goal.
//!
//! The search keeps its sets of positions as bit planes, with a row for each shape and a bit for
//! each order. All positions in a row have the same slides, so a slide that keeps the order is one
//! `or` of two rows, and any other stays within two rows that are in the cache. The search for
//! solutions is best served the other way round, so the result is transposed at the end.

use arrayvec::ArrayVec;
use tripuz_core::pdb::order::{self, FACTORIALS, MAX_TILES};
use tripuz_core::pdb::plane::{Word, insert, transpose};

use super::offsets::Table;
use super::shapes::{Shapes, sets};
use crate::error::TablesError;
use crate::geometry::{Cells, Geometry, before, each};
use crate::memory;

/// Fills the `bytes` of a table. After each distance, `progress` is
/// told how many more entries are done, and may stop the work by returning an error.
pub fn build(
    geometry: &Geometry,
    shapes: &Shapes,
    table: &Table,
    bytes: &mut [u8],
    mut progress: impl FnMut(u64) -> Result<(), TablesError>,
) -> Result<(), TablesError> {
    let (homes, tiles) = (table.homes, table.tiles);
    let orders = usize::from(FACTORIALS[tiles]);
    let words = orders.div_ceil(64);
    let plane = shapes.count(tiles).next_multiple_of(8) * words;
    let mut planes = memory::zeroed(3 * plane * size_of::<Word>())?;
    let (reached, rest) = planes.as_chunks_mut().0.split_at_mut(plane);
    let (settled, result) = rest.split_at_mut(plane);
    let mut search = Bfs {
        geometry,
        shapes,
        words,
        reached,
        settled,
        result,
    };
    search.reached[search.row(homes, table.region.ilog2() as u8)][0] = 1;

    // A slide leads to a shape of the other colour, so one distance cannot run into the next.
    let mut by_parity = [Vec::new(), Vec::new()];
    for set in sets(geometry, tiles) {
        let odd = usize::from(geometry.is_odd(set ^ homes));
        by_parity[odd].extend(geometry.regions(set).map(|region| (set, region)));
    }
    let reorderings = Reorderings::new(geometry, tiles);
    let mut left = shapes.count(tiles) as u64 * orders as u64;
    for distance in 0.. {
        let rows = by_parity[distance % 2].iter();
        let found = rows
            .map(|&(set, region)| search.expand(set, region, distance, &reorderings))
            .sum();
        // On a narrow board some positions are never reached. No solvable board has them.
        if found == 0 {
            break;
        }
        left -= found;
        progress(found)?;
    }
    transpose(search.result, orders, bytes);
    progress(left)
}

struct Bfs<'a> {
    geometry: &'a Geometry,
    shapes: &'a Shapes,
    /// The words in a row of a plane.
    words: usize,
    /// The positions that a slide has led to.
    reached: &'a mut [Word],
    /// Those of them whose own slides have been followed.
    settled: &'a mut [Word],
    /// Bit 1 of the distance of each of those.
    result: &'a mut [Word],
}

impl Bfs<'_> {
    /// The word at which a shape's row starts.
    fn row(&self, set: Cells, blank: u8) -> usize {
        self.shapes.shape(set, blank) * self.words
    }

    /// Settles a shape's positions that were reached last, and counts them.
    fn expand(
        &mut self,
        set: Cells,
        region: Cells,
        distance: usize,
        reorderings: &Reorderings,
    ) -> u64 {
        let row = self.row(set, each(region).next().unwrap_or(0));
        if self.reached[row..][..self.words] == self.settled[row..][..self.words] {
            return 0;
        }
        // The rows that the slides lead to: with the order kept, and with it changed.
        let (mut kept, mut changed) = (
            ArrayVec::<_, { 4 * MAX_TILES }>::new(),
            ArrayVec::<_, { 2 * MAX_TILES }>::new(),
        );
        for (from, to) in self.geometry.slides(set, region) {
            let after = set ^ 1 << from ^ 1 << to;
            match (before(set, from), before(after, to)) {
                (old, new) if old == new => kept.push(self.row(after, from)),
                (old, new) => changed.push((self.row(after, from), reorderings.of(old, new))),
            }
        }

        let mut found = 0;
        for word in 0..self.words {
            let fresh = u64::from_le_bytes(self.reached[row + word])
                ^ u64::from_le_bytes(self.settled[row + word]);
            if fresh == 0 {
                continue;
            }
            insert(&mut self.settled[row + word], fresh);
            if distance & 2 != 0 {
                insert(&mut self.result[row + word], fresh);
            }
            for target in &kept {
                insert(&mut self.reached[target + word], fresh);
            }
            let (reached, mut rest) = (self.reached.as_flattened_mut(), fresh);
            while rest != 0 {
                let order = 64 * word + rest.trailing_zeros() as usize;
                for (target, reordering) in &changed {
                    let order = usize::from(reordering[order]);
                    reached[8 * target + order / 8] |= 1 << (order % 8);
                }
                rest &= rest - 1;
                found += 1;
            }
        }
        found
    }
}

/// For each way in which a slide can change a tile's place in reading order, what each order becomes.
struct Reorderings([[Vec<u16>; MAX_TILES]; MAX_TILES]);

impl Reorderings {
    fn new(geometry: &Geometry, tiles: usize) -> Self {
        let reordered = |from: usize, to: usize| {
            let possible = from.max(to) < tiles
                && (1..geometry.size.columns().into()).contains(&from.abs_diff(to));
            let orders = if possible { FACTORIALS[tiles] } else { 0 };
            let after = |rank| {
                let labels = &mut [0; MAX_TILES][..tiles];
                order::unrank(rank, labels);
                order::shift(labels, from, to);
                order::rank(labels)
            };
            (0..orders).map(after).collect()
        };
        Self(std::array::from_fn(|from| {
            std::array::from_fn(|to| reordered(from, to))
        }))
    }

    fn of(&self, from: usize, to: usize) -> &[u16] {
        &self.0[from][to]
    }
}
