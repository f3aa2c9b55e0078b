//! The highest sum of a few partitions, as the search's heuristic.
//!
//! A move slides one tile, so it changes one group of each partition, and takes one look-up in each.

use tripuz_core::sliding::Problem;

use super::database::Database;
use super::key::Key;
use super::lookup::{Lookups, Reader};
use super::partitions::{Group, Partition};
use super::slots::Slots;
use super::tightness::{MAX_SUMS, Tightness};
use crate::config::Methods;
use crate::search::{BATCH, Batch, BatchHeuristic, Cell, Edges, Flags, Node, Picks};

/// The look-ups that a child has left after its first, when they come in two rounds.
const OTHERS: usize = MAX_SUMS - 1;

/// What a node remembers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct State<const GROUPS: usize> {
    keys: [Key; GROUPS],
    tightness: Tightness,
}

/// `SUMS` partitions, with room for `GROUPS` groups in all.
pub struct Sums<'a, const SUMS: usize, const GROUPS: usize> {
    slots: Box<Slots<SUMS, GROUPS>>,
    groups: &'a [Group],
    reader: Reader<'a>,
    lazy: bool,
}

/// What is known of a batch's children. Each array is for each edge.
pub struct Scratch {
    /// The parent's at first, and then the child's.
    tightness: [Tightness; BATCH],
    /// Every look-up, edge by edge, or else those of the first round.
    firsts: Lookups,
    /// The rest is only for two rounds: the tile that slides, and the parent's first tight sum.
    tiles: [Cell; BATCH],
    tight: [u8; BATCH],
    /// The edges that the first round has left open, each one's place among them, and their other
    /// look-ups in that order.
    open: Picks,
    places: [u8; BATCH],
    others: Lookups,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            tightness: [Tightness::default(); BATCH],
            firsts: Lookups::default(),
            tiles: [Cell::default(); BATCH],
            tight: [0; BATCH],
            open: Picks::default(),
            places: [0; BATCH],
            others: Lookups::default(),
        }
    }
}

impl<'a, const SUMS: usize, const GROUPS: usize> Sums<'a, SUMS, GROUPS> {
    /// Each partition is given as indices into `groups`.
    pub fn new(
        database: &'a Database,
        groups: &'a [Group],
        partitions: impl Iterator<Item = &'a Partition>,
        methods: &Methods,
    ) -> Self {
        let slots = Slots::new(database, groups, partitions);
        let used = slots.groups.iter().map(|&(index, _)| &groups[index]);
        let reader = Reader::new(database, used, methods.instructions());
        Self {
            slots,
            groups,
            reader,
            lazy: methods.lazy,
        }
    }

    /// Like [`BatchHeuristic::assess`], given the key of the group of each index.
    pub fn state(&self, key_of: impl Fn(usize) -> Key) -> (State<GROUPS>, u32) {
        let (mut keys, mut sums) = ([Key::default(); GROUPS], [0; SUMS]);
        for (slot, &(group, is_part)) in self.slots.groups.iter().enumerate() {
            keys[slot] = key_of(group).in_slot(slot);
            for (sum, is_part) in sums.iter_mut().zip(is_part) {
                *sum += u32::from(keys[slot].distance()) * u32::from(is_part);
            }
        }
        let estimate = sums.into_iter().fold(0, u32::max);
        let tightness = Tightness::new(sums, estimate);
        (State { keys, tightness }, estimate)
    }

    /// With fewer sums, a second round costs more than the look-ups that it saves.
    #[inline(always)]
    fn has_two_rounds(&self) -> bool {
        SUMS == MAX_SUMS && self.lazy
    }

    /// Gives each child all its look-ups at once.
    #[inline(always)]
    fn one_round(
        &self,
        scratch: &mut Scratch,
        parents: &Batch<State<GROUPS>>,
        edges: &Edges,
        within: &mut Flags,
    ) {
        let (slots, requests) = (&*self.slots, &mut *scratch.firsts.requests);
        for (edge, (parent, transition)) in edges.iter().enumerate() {
            let Node { tiles, state, .. } = &parents[parent];
            let tile = tiles[transition.target()];
            scratch.tightness[edge] = state.tightness;
            for sum in 0..SUMS {
                let at = edge * SUMS + sum;
                (requests.keys[at], requests.sources[at]) =
                    slots.request(&state.keys, transition, tile, sum);
            }
        }
        self.reader.answer(&mut scratch.firsts, edges.len() * SUMS);
        for edge in edges.vectorised() {
            let mut rises = [0; MAX_SUMS];
            rises[..SUMS].copy_from_slice(&scratch.firsts.rises[edge * SUMS..][..SUMS]);
            scratch.tightness[edge] = scratch.tightness[edge].after(rises, 0);
            within[edge] = scratch.tightness[edge].is_within();
        }
    }

    /// Gives each child one look-up, in a sum that has no slack. Half of all children are cut off,
    /// and most of them by any such sum.
    #[inline(always)]
    fn first_round(
        &self,
        scratch: &mut Scratch,
        parents: &Batch<State<GROUPS>>,
        edges: &Edges,
        within: &mut Flags,
    ) {
        let (slots, requests) = (&*self.slots, &mut *scratch.firsts.requests);
        for (edge, (parent, transition)) in edges.iter().enumerate() {
            let Node { tiles, state, .. } = &parents[parent];
            let (tile, tight) = (tiles[transition.target()], state.tightness.first_tight());
            scratch.tightness[edge] = state.tightness;
            (scratch.tiles[edge], scratch.tight[edge]) = (tile, tight);
            (requests.keys[edge], requests.sources[edge]) =
                slots.request(&state.keys, transition, tile, usize::from(tight) % SUMS);
        }
        self.reader.answer(&mut scratch.firsts, edges.len());
        for edge in edges.vectorised() {
            let has_slack = usize::from(scratch.tight[edge]) == MAX_SUMS;
            within[edge] = has_slack | (scratch.firsts.rises[edge] == 0);
        }
    }

    /// Gives the children that are still `within` the bound their look-ups in the other sums.
    #[inline(always)]
    fn second_round(
        &self,
        scratch: &mut Scratch,
        parents: &Batch<State<GROUPS>>,
        edges: &Edges,
        within: &mut Flags,
    ) {
        let (slots, requests) = (&*self.slots, &mut *scratch.others.requests);
        let open = scratch.open.select(within, edges.len());
        for (place, edge) in open.iter().enumerate() {
            let (parent, transition) = edges.get(edge);
            let (keys, tile) = (&parents[parent].state.keys, scratch.tiles[edge]);
            let next = usize::from(scratch.tight[edge]) + 1;
            for other in 0..OTHERS {
                let at = place * OTHERS + other;
                (requests.keys[at], requests.sources[at]) =
                    slots.request(keys, transition, tile, (next + other) % SUMS);
            }
        }
        self.reader.answer(&mut scratch.others, open.len() * OTHERS);
        for (place, edge) in open.iter().enumerate() {
            // One load takes the three, and a fourth that the first round's then replaces.
            let mut rises = [0; MAX_SUMS];
            rises.copy_from_slice(&scratch.others.rises[place * OTHERS..][..MAX_SUMS]);
            rises[OTHERS] = scratch.firsts.rises[edge];
            let tightness = scratch.tightness[edge].after(rises, scratch.tight[edge] + 1);
            (scratch.tightness[edge], scratch.places[edge]) = (tightness, place as u8);
            within[edge] = tightness.is_within();
        }
    }
}

impl<const SUMS: usize, const GROUPS: usize> BatchHeuristic for Sums<'_, SUMS, GROUPS> {
    type State = State<GROUPS>;
    type Scratch = Scratch;

    fn assess(&self, problem: &Problem) -> (Self::State, u32) {
        let assess = self.reader.database.assessor(problem);
        self.state(|index| assess(&self.groups[index]))
    }

    fn is_goal(&self, state: &Self::State) -> bool {
        state.keys.iter().all(|key| key.distance() == 0)
    }

    #[inline(always)]
    fn loosen(&self, state: &mut Self::State, steps: u8) {
        state.tightness.loosen(steps);
    }

    #[inline(always)]
    fn judge(
        &self,
        scratch: &mut Scratch,
        parents: &Batch<Self::State>,
        edges: &Edges,
        within: &mut Flags,
    ) {
        if self.has_two_rounds() {
            self.first_round(scratch, parents, edges, within);
            self.second_round(scratch, parents, edges, within);
        } else {
            self.one_round(scratch, parents, edges, within);
        }
    }

    #[inline(always)]
    fn follow(&self, scratch: &Scratch, edge: usize, state: &mut Self::State) {
        let (firsts, others) = (&scratch.firsts.requests.keys, &scratch.others.requests.keys);
        let mut store = |keys: &[Key]| keys.iter().for_each(|key| key.store(&mut state.keys));
        if self.has_two_rounds() {
            store(&firsts[edge..][..1]);
            store(&others[usize::from(scratch.places[edge]) * OTHERS..][..OTHERS]);
        } else {
            store(&firsts[edge * SUMS..][..SUMS]);
        }
        state.tightness = scratch.tightness[edge];
    }
}
