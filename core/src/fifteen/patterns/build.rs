//! Fills a table, by breadth-first search from the goal.
//!
//! A set of positions is a bit plane: a matrix with a row for each shape and a bit for each order.
//! All positions in a row have the same slides. So a slide that keeps the order is one `or` of a
//! row into another, and any other slide touches only those two rows, which stay in the cache.
//!
//! Solving a board has the opposite need, as half of its slides keep the order and change the
//! shape only a little. So the finished plane is transposed into the table.

use arrayvec::ArrayVec;

use super::group::Group;
use super::partition::{HEADER_LEN, Partition};
use super::{crossings, shape};
use crate::fifteen::cells::Cells;
use crate::pdb::order::{self, MAX_TILES};
use crate::pdb::plane::{Word, insert, transpose};

/// A slide along a column crosses three cells, so a tile moves at most this far in the order.
const REACH: usize = 3;

impl Partition {
    /// The bytes that building the table takes besides.
    #[must_use]
    pub fn scratch_len(&self) -> usize {
        let lens = self.groups().map(|group| scratch_len(&group));
        lens.fold(0, usize::max)
    }
}

/// Three bit planes, and the reorderings.
fn scratch_len(group: &Group) -> usize {
    3 * plane_len(group) + usize::from(group.size) * (2 * REACH + 1) * group.orders() * 2
}

fn plane_len(group: &Group) -> usize {
    group.shapes().next_multiple_of(8) * row_words(group) * 8
}

fn row_words(group: &Group) -> usize {
    group.orders().div_ceil(64)
}

pub fn build(
    partition: &Partition,
    table: &mut [u8],
    scratch: &mut [u8],
    progress: &mut dyn FnMut(u64, u64),
) {
    table.fill(0);
    partition.write_header(table);
    crossings::write(partition.groups(), &mut table[HEADER_LEN..]);
    let positions = |group: Group| group.shapes() as u64 * group.orders() as u64;
    let (mut done, total) = (0, partition.groups().map(positions).sum());
    for group in partition.groups() {
        let (directories, entries) = table.split_at_mut(group.entries as usize);
        let directory = &mut directories[group.directory as usize..];
        shape::write_directory(directory, group.size.into());

        let mut bfs = Bfs::new(group, directory, scratch);
        let end = done + positions(group);
        let mut distance = 0;
        while done < end {
            let found = bfs.expand_layer(distance);
            assert!(found > 0, "every position can be reached");
            (done, distance) = (done + found, distance + 1);
            progress(done, total);
        }
        let entries = &mut entries[..group.end() - group.entries as usize];
        transpose(bfs.result, group.orders(), entries);
    }
}

/// The breadth-first search over one group's positions.
struct Bfs<'a> {
    group: Group,
    directory: &'a [u8],
    /// The positions that a slide has led to.
    reached: &'a mut [Word],
    /// Those of them whose own slides have been followed.
    expanded: &'a mut [Word],
    /// Bit 1 of the distance of each of those.
    result: &'a mut [Word],
    /// For each way in which a tile can change its place in the order, what each order becomes.
    reorderings: &'a [[u8; 2]],
}

impl<'a> Bfs<'a> {
    fn new(group: Group, directory: &'a [u8], scratch: &'a mut [u8]) -> Self {
        let (planes, rest) = scratch.split_at_mut(3 * plane_len(&group));
        planes.fill(0);
        let (reached, planes) = planes.as_chunks_mut().0.split_at_mut(plane_len(&group) / 8);
        let (expanded, result) = planes.split_at_mut(reached.len());
        let reorderings = rest.as_chunks_mut().0;
        write_reorderings(&group, reorderings);
        let bfs = Self {
            group,
            directory,
            reached,
            expanded,
            result,
            reorderings,
        };
        bfs.reached[bfs.row(group.home, 15)][0] = 1;
        bfs
    }

    /// The word at which a shape's row starts.
    fn row(&self, cells: Cells, blank: u8) -> usize {
        let shape = shape::number(self.directory, self.group.size.into(), cells, blank);
        shape as usize * row_words(&self.group)
    }

    /// Expands the positions at `distance`, and counts them. Every slide changes a shape's parity,
    /// so the next layer lies in other rows and needs no plane of its own.
    fn expand_layer(&mut self, distance: u8) -> u64 {
        let odd = self.group.home.is_odd() ^ (distance % 2 == 1);
        let mut found = 0;
        for cells in shape::sets(self.group.size.into()).filter(|set| set.is_odd() == odd) {
            for (blank, region) in (!cells).regions() {
                found += self.expand_row(cells, blank, region, distance);
            }
        }
        found
    }

    fn expand_row(&mut self, cells: Cells, blank: u8, region: Cells, distance: u8) -> u64 {
        let (row, words) = (self.row(cells, blank), row_words(&self.group));
        if self.reached[row..][..words] == self.expanded[row..][..words] {
            return 0;
        }
        // The rows that the slides lead to: with the order kept, and with it changed.
        let mut kept = ArrayVec::<usize, { 4 * MAX_TILES }>::new();
        let mut changed = ArrayVec::<_, { 2 * MAX_TILES }>::new();
        for slide in shape::slides(cells, region) {
            let after = cells ^ Cells::only(slide.from) ^ Cells::only(slide.to);
            let target = self.row(after, slide.from);
            let (from, to) = (cells.before(slide.from), after.before(slide.to));
            if from == to {
                kept.push(target);
            } else {
                let start = reordering(&self.group, from, to);
                changed.push((target, &self.reorderings[start..][..self.group.orders()]));
            }
        }

        let mut found = 0;
        for word in 0..words {
            let fresh = u64::from_le_bytes(self.reached[row + word])
                ^ u64::from_le_bytes(self.expanded[row + word]);
            if fresh == 0 {
                continue;
            }
            insert(&mut self.expanded[row + word], fresh);
            if distance & 2 != 0 {
                insert(&mut self.result[row + word], fresh);
            }
            for target in &kept {
                insert(&mut self.reached[target + word], fresh);
            }
            let reached = self.reached.as_flattened_mut();
            let mut rest = fresh;
            while rest != 0 {
                let order = 64 * word + rest.trailing_zeros() as usize;
                for (target, reordering) in &changed {
                    let order = usize::from(u16::from_le_bytes(reordering[order]));
                    reached[8 * target + order / 8] |= 1 << (order % 8);
                }
                rest &= rest - 1;
                found += 1;
            }
        }
        found
    }
}

/// Where the orders start that result when the tile at place `from` goes to place `to`.
fn reordering(group: &Group, from: usize, to: usize) -> usize {
    (from * (2 * REACH + 1) + to + REACH - from) * group.orders()
}

fn write_reorderings(group: &Group, reorderings: &mut [[u8; 2]]) {
    let size = usize::from(group.size);
    let labels = &mut [0; MAX_TILES][..size];
    for rank in 0..group.orders() {
        for from in 0..size {
            for to in from.saturating_sub(REACH)..size.min(from + REACH + 1) {
                order::unrank(rank as u16, labels);
                order::shift(labels, from, to);
                reorderings[reordering(group, from, to) + rank] = order::rank(labels).to_le_bytes();
            }
        }
    }
}
