//! The highest sum of a few partitions, as the search's heuristic.
//!
//! A move slides one tile, so it changes one group of each partition, and takes one look-up in each.

use tripuz_core::sliding::Problem;

use super::database::{Assessment, Database};
use super::format::{Format, Key, SMALL_GROUPS};
use super::lookup::{Lookup, Member, Reader};
use super::offsets::LINE;
use super::partitions::{Group, Partition};
use crate::geometry::each;
use crate::search::{BATCH, Batch, BatchHeuristic, Cell, Edges, Node, Picks, Transition};

/// A 1 in each byte, and the top bit of each.
const ONES: u32 = 0x0101_0101;
const TOPS: u32 = ONES << 7;

/// What a node remembers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct State<const GROUPS: usize> {
    keys: [Key; GROUPS],
    /// A byte for each sum: 127 less its slack. The slack is how often the sum may still rise, at a
    /// cost of 2 moves, within the bound. So in `0x7d7f` the first sum has no slack and the second
    /// has 2, and a sum that passes the bound sets the top bit of its byte.
    tightness: u32,
}

/// `SUMS` partitions, with room for `GROUPS` groups in all.
pub struct Sums<'a, const SUMS: usize, const GROUPS: usize> {
    /// For each tile and sum.
    members: Box<[[Member; SUMS]; Cell::COUNT]>,
    groups: &'a [Group],
    /// For each of a node's keys, its group's index, and a mask of the sums that use the group:
    /// `0x0001_0001` is the first and the third.
    keyed: Vec<(usize, u32)>,
    database: &'a Database,
    lazy: bool,
}

impl<'a, const SUMS: usize, const GROUPS: usize> Sums<'a, SUMS, GROUPS> {
    const FORMAT: Format = if GROUPS == SMALL_GROUPS {
        Format::Small
    } else {
        Format::Large
    };

    /// Each partition is given as indices into `groups`. With `lazy`, a child that its first look-up cuts off is spared the others.
    pub fn new(
        database: &'a Database,
        groups: &'a [Group],
        partitions: impl Iterator<Item = &'a Partition>,
        lazy: bool,
    ) -> Self {
        assert!(Self::FORMAT == Format::of(database.geometry.size));
        let empty = Member {
            view: 0,
            start: 0,
            row_bits: 0,
            rise: 0,
            group: 0,
            crossings: [0; Cell::COUNT],
        };
        let mut members = Box::new([[empty; SUMS]; Cell::COUNT]);
        let mut keyed = Vec::new();
        for (sum, partition) in partitions.enumerate() {
            let rise = 1 << (8 * sum);
            for &index in partition {
                let known = keyed.iter().position(|&(known, _)| known == index);
                let place = known.unwrap_or_else(|| {
                    keyed.push((index, 0));
                    keyed.len() - 1
                });
                keyed[place].1 |= rise;
                let group = groups[index];
                let table = &database.offsets.tables[group.table];
                for (tile, other, change) in database.views[group.view].crossings(table.homes) {
                    members[tile][sum].crossings[other] = change as i16;
                }
                for tile in each(group.tiles) {
                    let member = &mut members[usize::from(tile)][sum];
                    member.view = group.view as u8;
                    member.start = (table.start / LINE) as u32;
                    member.row_bits = 8 * table.row_len as u32;
                    (member.rise, member.group) = (rise, place as u8);
                }
            }
        }
        assert!(keyed.len() <= GROUPS);
        Self {
            members,
            groups,
            keyed,
            database,
            lazy,
        }
    }

    /// Like [`BatchHeuristic::assess`], given what the group of each index says of the board.
    pub fn state(&self, assess: impl Fn(usize) -> Assessment) -> (State<GROUPS>, u32) {
        let (mut keys, mut sums) = ([0; GROUPS], [0; SUMS]);
        for (key, &(group, parts)) in keys.iter_mut().zip(&self.keyed) {
            let (placement, distance) = assess(group);
            *key = (self.database.shapes).key(placement.cells, placement.order, distance);
            for (sum, is_part) in sums.iter_mut().zip(parts.to_le_bytes()) {
                *sum += u32::from(distance) * u32::from(is_part);
            }
        }
        let estimate = sums.into_iter().fold(0, u32::max);
        let bytes = sums.map(|sum| 127_u32.saturating_sub((estimate - sum) / 2));
        let tightness = bytes.into_iter().rfold(0, |all, byte| all << 8 | byte);
        (State { keys, tightness }, estimate)
    }
}

impl<const SUMS: usize, const GROUPS: usize> BatchHeuristic for Sums<'_, SUMS, GROUPS> {
    type State = State<GROUPS>;
    type Scratch = Scratch<SUMS>;

    fn assess(&self, problem: &Problem) -> (Self::State, u32) {
        let assess = self.database.assessor(problem);
        self.state(|index| assess(&self.groups[index]))
    }

    #[inline(always)]
    fn loosen(&self, state: &mut Self::State, steps: u8) {
        // With its top bit set, no byte borrows from the next. One that loses that bit is made 0.
        let less = (state.tightness | TOPS) - u32::from(steps.min(127)) * ONES;
        state.tightness = less & ((less >> 7 & ONES) * 127);
    }

    /// Half of all children are cut off, most of them by any one sum that has no slack. So each
    /// child gets one such look-up first, and only those that pass get the others.
    #[inline(always)]
    fn expand(
        &self,
        scratch: &mut Self::Scratch,
        parents: &Batch<Self::State>,
        edges: &Edges,
        children: &mut Batch<Self::State>,
        kept: &mut Picks,
    ) {
        let Scratch {
            firsts,
            others,
            open,
        } = scratch;
        let (members, reader) = (&*self.members, Reader::new(self.database));
        let effects = &*self.database.effects;
        // The parent's tiles and keys, its sliding tile in each sum, and a sum that has no slack.
        let setting = |(parent, transition): (usize, Transition)| {
            let Node { tiles, state, .. } = &parents[parent];
            let tight = ((state.tightness + ONES) & TOPS).trailing_zeros() as usize / 8 % SUMS;
            (
                (tiles, &state.keys),
                &members[tiles[transition.target()] as usize],
                tight,
            )
        };

        let firsts = &mut firsts[..edges.len().min(BATCH)];
        for (edge, lookup) in edges.iter().zip(&mut *firsts) {
            let (parent, members, tight) = setting(edge);
            lookup.tightness = parents[edge.0].state.tightness;
            lookup.start(
                &members[tight],
                parent,
                &effects[edge.1.slide()],
                Self::FORMAT,
            );
        }
        reader.locate(firsts, Self::FORMAT);
        let (mut picker, over) = (open.start(), if self.lazy { TOPS } else { 0 });
        for (index, lookup) in firsts.iter_mut().enumerate() {
            let rise;
            (lookup.key, rise) = reader.finish(lookup);
            lookup.tightness += rise;
            picker.push_if(index, lookup.tightness & over == 0);
        }

        let (open, others) = (picker.finish(), others.as_flattened_mut());
        let range = |place: usize| place % BATCH * (SUMS - 1)..(place % BATCH + 1) * (SUMS - 1);
        for (place, index) in open.iter().enumerate() {
            let edge = edges.get(index);
            let (parent, members, tight) = setting(edge);
            // `SUMS` is a power of two, so this takes each other sum once.
            for (other, lookup) in (1..SUMS).zip(&mut others[range(place)]) {
                lookup.start(
                    &members[tight ^ other],
                    parent,
                    &effects[edge.1.slide()],
                    Self::FORMAT,
                );
            }
        }
        reader.locate(&mut others[..open.len() * (SUMS - 1)], Self::FORMAT);
        let mut kept = kept.start();
        for (place, index) in open.iter().enumerate() {
            let (child, first) = (&mut children[kept.len() % BATCH].state, &firsts[index]);
            let mut tightness = first.tightness;
            child.keys = parents[edges.parent(index)].state.keys;
            child.keys[usize::from(first.group) % GROUPS] = first.key;
            for lookup in &others[range(place)] {
                let (key, rise) = reader.finish(lookup);
                child.keys[usize::from(lookup.group) % GROUPS] = key;
                tightness += rise;
            }
            child.tightness = tightness;
            kept.push_if(index, tightness & TOPS == 0);
        }
        kept.finish();
    }
}

/// A batch's children, while their look-ups are under way.
pub struct Scratch<const SUMS: usize> {
    firsts: [Lookup; BATCH],
    /// Those that their first look-up has not cut off, and room for their other look-ups.
    open: Picks,
    others: [[Lookup; SUMS]; BATCH],
}

impl<const SUMS: usize> Default for Scratch<SUMS> {
    fn default() -> Self {
        Self {
            firsts: [Lookup::default(); BATCH],
            others: [[Lookup::default(); SUMS]; BATCH],
            open: Picks::default(),
        }
    }
}
