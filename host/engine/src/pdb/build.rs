//! Fills a group's table, by breadth-first search from the goal.
//!
//! The search keeps the positions that it has reached as a bit plane, with a row for each shape and
//! a bit for each order. All positions in a row have the same slides, so a row gains those of the
//! rows that are a slide away: by one `or` if the slide keeps the order, and else by one of
//! the [`Reorderings`]. The search for solutions is best served the other way round, so the result is
//! transposed at the end.

use arrayvec::ArrayVec;
use tripuz_core::pdb::order::MAX_TILES;
use tripuz_core::pdb::plane::{Word, insert, transpose};

use super::offsets::{LINE, Table};
use super::reordering::{BLOCK_BYTES, FULL_BLOCK, Reorderings};
use super::shapes::{Shapes, sets};
use crate::cpu::prefetch;
use crate::error::TablesError;
use crate::geometry::{Geometry, before};
use crate::memory;
use crate::threads::ThreadBudget;

/// The words of a plane that a thread takes in one go.
const SHARE: usize = 1 << 17;

/// Room for a shape's [`Row`] and its slides.
const BYTES_A_SHAPE: u64 = 250;

/// A slide from some shape.
#[derive(Clone, Copy)]
struct Slide {
    /// The shape that it leads to, among those of the other colour.
    row: u32,
    /// The tile's place in reading order, before and after.
    places: [u8; 2],
}

/// One shape's part of the search.
struct Row<'a> {
    /// The orders that have been reached, and bit 1 of the distance of each.
    reached: &'a mut [Word],
    result: &'a mut [Word],
    slides: &'a [Slide],
    /// How many orders have not.
    left: u16,
}

/// The shapes of one colour, as [`Geometry::is_odd`] tells them. A slide leads to the other colour,
/// so each distance writes one of the two and only reads the other, and threads can share the work.
#[derive(Default)]
struct Colour<'a> {
    rows: Vec<Row<'a>>,
    /// Whether each row gained any orders in this colour's last turn.
    has_gained: Vec<bool>,
}

/// Builds the tables of groups of one size.
pub struct Builder<'a> {
    geometry: &'a Geometry,
    shapes: &'a Shapes,
    /// For each shape, its colour, its place among those of that colour, and its part of `slides`.
    rows: Vec<(bool, u32, [u32; 2])>,
    slides: Vec<Slide>,
    reorderings: Reorderings,
    planes: memory::Block,
}

impl<'a> Builder<'a> {
    /// About the memory that it takes for such a table: two planes, and what it knows of each shape.
    pub fn bytes(table: &Table) -> u64 {
        2 * table.len() as u64 + 8 * table.row_len as u64 * BYTES_A_SHAPE
    }

    pub fn new(
        geometry: &'a Geometry,
        shapes: &'a Shapes,
        table: &Table,
    ) -> Result<Self, TablesError> {
        let mut rows = vec![(false, 0, [0; 2]); shapes.count(table.tiles)];
        let all = || {
            sets(geometry, table.tiles).flat_map(|set| {
                let with =
                    move |region: u32| (set, region, shapes.shape(set, region.ilog2() as u8));
                geometry.regions(set).map(with)
            })
        };
        all().for_each(|(set, _, shape)| rows[shape].0 = geometry.is_odd(set));
        let mut counts = [0; 2];
        for (is_odd, place, _) in &mut rows {
            *place = counts[usize::from(*is_odd)];
            counts[usize::from(*is_odd)] += 1;
        }
        let mut slides = Vec::new();
        for (set, region, shape) in all() {
            let start = slides.len();
            slides.extend(geometry.slides(set, region).map(|(from, to)| {
                let after = set ^ 1 << from ^ 1 << to;
                Slide {
                    row: rows[shapes.shape(after, from)].1,
                    places: [before(set, from) as u8, before(after, to) as u8],
                }
            }));
            rows[shape].2 = [start as u32, slides.len() as u32];
        }
        let plane = 8 * table.row_len * table.orders().div_ceil(64) * size_of::<Word>();
        Ok(Self {
            geometry,
            shapes,
            rows,
            slides,
            reorderings: Reorderings::new(geometry, table.tiles),
            planes: memory::zeroed(2 * plane as u64)?,
        })
    }

    /// Fills the `bytes` of a table. Now and then `progress` is told how many more entries are
    /// done, and may stop the work by returning an error.
    pub fn build(
        &mut self,
        table: &Table,
        bytes: &mut [u8],
        threads: &ThreadBudget,
        progress: impl Fn(u64) -> Result<(), TablesError> + Sync,
    ) -> Result<(), TablesError> {
        let (orders, words) = (table.orders(), table.orders().div_ceil(64));
        self.planes.fill(0);
        let planes = self.planes.as_chunks_mut().0;
        let (reached, result) = planes.split_at_mut(planes.len() / 2);
        let mut colours = [Colour::default(), Colour::default()];
        let planes = reached.chunks_mut(words).zip(result.chunks_mut(words));
        for (&(is_odd, _, [start, end]), (reached, result)) in self.rows.iter().zip(planes) {
            let colour = &mut colours[usize::from(is_odd != self.geometry.is_odd(table.homes))];
            colour.has_gained.push(false);
            colour.rows.push(Row {
                reached,
                result,
                slides: &self.slides[start as usize..end as usize],
                left: orders as u16,
            });
        }
        let [mut last, mut next] = colours;
        let home = self.shapes.shape(table.homes, table.region.ilog2() as u8);
        let home = self.rows[home].1 as usize;
        (last.rows[home].reached[0][0], last.has_gained[home]) = (1, true);
        last.rows[home].left -= 1;

        let (mut distance, share) = (0, SHARE / words.max(16));
        while last.has_gained.contains(&true) {
            distance += 1;
            let shares = (next.rows.chunks_mut(share)).zip(next.has_gained.chunks_mut(share));
            threads.try_each(shares.len(), shares, |(rows, has_gained)| {
                let (mut scratch, mut found) = (Scratch::new(orders), 0);
                for (row, has_gained) in rows.iter_mut().zip(has_gained) {
                    let gained = row.advance(&last, distance, &self.reorderings, &mut scratch);
                    (*has_gained, found) = (gained > 0, found + u64::from(gained));
                }
                progress(found)
            })?;
            std::mem::swap(&mut last, &mut next);
        }
        // On a narrow board some positions are never reached. No solvable board has them.
        let rows = last.rows.iter().chain(&next.rows);
        let unreached: u64 = rows.map(|row| u64::from(row.left)).sum();
        transpose(result, orders, bytes);
        progress(1 + unreached)
    }
}

/// A row while it grows.
struct Scratch {
    row: Vec<Word>,
    /// The blocks of it that are not full, each with its index.
    open: Vec<(u32, u32)>,
}

impl Scratch {
    fn new(orders: usize) -> Self {
        Self {
            row: vec![[0; 8]; orders.div_ceil(64)],
            open: vec![(0, 0); orders.div_ceil(8 * BLOCK_BYTES)],
        }
    }
}

impl Row<'_> {
    /// Adds the orders that are at `distance`, and counts them. `last` has all that are one nearer.
    fn advance(
        &mut self,
        last: &Colour<'_>,
        distance: u32,
        reorderings: &Reorderings,
        Scratch { row, open }: &mut Scratch,
    ) -> u16 {
        if self.left == 0 {
            return 0;
        }
        let mut sources = ArrayVec::<_, { 4 * MAX_TILES }>::new();
        for slide in self.slides {
            if last.has_gained[slide.row as usize] {
                let source = last.rows[slide.row as usize].reached.as_flattened();
                (0..source.len() + LINE - 1)
                    .step_by(LINE)
                    .for_each(|at| prefetch(source, at));
                sources.push((source, slide.places));
            }
        }
        if sources.is_empty() {
            return 0;
        }

        row.copy_from_slice(self.reached);
        let bytes = row.as_flattened_mut();
        for (source, _) in sources.iter().filter(|(_, [old, new])| old == new) {
            (bytes.iter_mut().zip(*source)).for_each(|(byte, more)| *byte |= more);
        }
        let (blocks, mut count) = (bytes.as_chunks_mut::<BLOCK_BYTES>().0, 0);
        for (index, &[low, middle, high]) in (0..open.len() as u32).zip(&*blocks) {
            // Whether a block is full is too random for a branch, so it is always written.
            let bits = u32::from_le_bytes([low, middle, high, 0]);
            open[count] = (index, bits);
            count += usize::from(bits != FULL_BLOCK);
        }
        for (source, places) in sources.iter().filter(|(_, [old, new])| old != new) {
            reorderings.gather(*places, source.as_chunks().0, &mut open[..count]);
        }
        for &(index, bits) in &open[..count] {
            blocks[index as usize].copy_from_slice(&bits.to_le_bytes()[..BLOCK_BYTES]);
        }

        let mut gained = 0;
        for ((now, reached), result) in row.iter().zip(&mut *self.reached).zip(&mut *self.result) {
            let fresh = u64::from_le_bytes(*now) ^ u64::from_le_bytes(*reached);
            (*reached, gained) = (*now, gained + fresh.count_ones());
            if distance & 2 != 0 {
                insert(result, fresh);
            }
        }
        self.left -= gained as u16;
        gained as u16
    }
}
