//! Which groups a node has keys for, and what each move does to them.
//!
//! That is worked out once for a search, so that the inner loop only looks it up.

use tripuz_core::sliding::Move;

use super::database::Database;
use super::format::Format;
use super::key::{Key, Slide};
use super::lookup::Source;
use super::partitions::{Group, Partition};
use super::shapes::Field;
use crate::geometry::each;
use crate::search::{Cell, TILES, Transition};

/// The groups of `SUMS` partitions. Each has a *slot* among a node's `GROUPS` keys, and one that is
/// in several partitions still has only one.
pub struct Slots<const SUMS: usize, const GROUPS: usize> {
    /// For each slot, the index of its group, and which sums it is part of.
    pub groups: Vec<(usize, [bool; SUMS])>,
    /// For each tile and sum, the slot of the tile's group.
    of_tiles: [[u8; SUMS]; Cell::COUNT],
    /// For each tile, move of the blank and sum.
    slides: [[[Slide; SUMS]; 4]; Cell::COUNT],
    /// For each cell that the blank goes to, and slot.
    sources: [[Source; GROUPS]; TILES],
}

impl<const SUMS: usize, const GROUPS: usize> Slots<SUMS, GROUPS> {
    /// Each partition is given as indices into `groups`.
    pub fn new<'a>(
        database: &Database,
        groups: &[Group],
        partitions: impl Iterator<Item = &'a Partition>,
    ) -> Box<Self> {
        let mut slots = Box::new(Self {
            groups: Vec::new(),
            of_tiles: [[0; SUMS]; Cell::COUNT],
            slides: [[[Slide::default(); SUMS]; 4]; Cell::COUNT],
            sources: [[Source::default(); GROUPS]; TILES],
        });
        for (sum, partition) in partitions.enumerate() {
            for &index in partition {
                let known = slots.groups.iter().position(|&(known, _)| known == index);
                let slot = known.unwrap_or_else(|| {
                    slots.groups.push((index, [false; SUMS]));
                    slots.groups.len() - 1
                });
                slots.add(database, &groups[index], slot, sum);
            }
        }
        slots
    }

    /// Makes the group in this slot a part of this sum.
    fn add(&mut self, database: &Database, group: &Group, slot: usize, sum: usize) {
        self.groups[slot].1[sum] = true;
        for cell in each(database.geometry.all()) {
            self.sources[usize::from(cell)][slot] = source_of(database, group, cell);
        }
        for (tile, slides) in slides_of(database, group) {
            self.of_tiles[tile][sum] = slot as u8;
            for (sums, slide) in self.slides[tile].iter_mut().zip(slides) {
                sums[sum] = slide;
            }
        }
    }

    /// The look-up that a move takes in one sum, from a node with these keys. `tile` is the one
    /// that slides.
    #[inline(always)]
    pub fn request(
        &self,
        keys: &[Key; GROUPS],
        transition: Transition,
        tile: Cell,
        sum: usize,
    ) -> (Key, Source) {
        let slot = usize::from(self.of_tiles[tile as usize][sum]) % GROUPS;
        let slide = self.slides[tile as usize][transition.direction()][sum];
        (
            keys[slot].after(slide),
            self.sources[transition.target()][slot],
        )
    }
}

/// Where a group is looked up when the blank is in this cell.
pub fn source_of(database: &Database, group: &Group, blank: u8) -> Source {
    let blank = database.views[group.view].name(blank);
    let field = Field::of(blank, Format::of(database.geometry.size));
    Source::new(&database.offsets.tables[group.table], field)
}

/// Each of a group's tiles, with what each move of the blank adds to the key if that tile slides.
pub fn slides_of(database: &Database, group: &Group) -> impl Iterator<Item = (usize, [Slide; 4])> {
    let (table, view) = (
        &database.offsets.tables[group.table],
        &database.views[group.view],
    );
    // A tile goes the opposite way to the blank.
    let offsets = Move::ALL.map(|step| view.offset(database.geometry.size, step.opposite()));
    each(table.homes).enumerate().map(move |(label, home)| {
        let slides = offsets.map(|offset| Slide::new(label, offset));
        (view.real(home).into(), slides)
    })
}
