//! Additive pattern databases, at one bit an entry.
//!
//! A group's entry is found from two numbers. Its *shape* is the set of cells that its tiles
//! cover, together with the region between them that holds the blank. Its *order* is the
//! permutation in which those tiles are read off the board. Each board is looked up in two
//! *views*: as it is, and mirrored.

mod build;
mod crossings;
mod group;
mod partition;
mod shape;
mod view;

use arrayvec::ArrayVec;

use self::crossings::Crossings;
use self::group::Group;
pub use self::partition::Partition;
use self::partition::{HEADER_LEN, MAX_GROUPS};
use self::view::{SlideEffect, View};
use super::cells::Cells;
use super::{Board, Heuristic, MOST_MOVES, Slide};
use crate::pdb::order::{self, MAX_TILES};

/// Additive pattern databases, in memory that the caller lends.
///
/// For each group of a [`Partition`], the table knows how often that group's tiles must move to
/// get home, from any cells and with the blank in any region between them. A move slides one tile,
/// so the groups' distances add up to a lower bound. The estimate is the higher of that sum for the
/// board and for its mirror image.
///
/// A slide changes its group's distance by exactly 1, so the table holds only bit 1 of each
/// distance, which is enough to tell up from down.
///
/// ```
/// use tripuz_core::fifteen::{Board, Heuristic, Partition, Patterns};
///
/// let partition = Partition::FOURS;
/// let mut table = vec![0; partition.table_len()];
/// let mut scratch = vec![0; partition.scratch_len()];
/// let patterns = Patterns::build(&partition, &mut table, &mut scratch, |_, _| ());
/// assert_eq!(patterns.assess(Board::GOAL).1, 0);
/// ```
pub struct Patterns<'a> {
    table: &'a [u8],
    /// For each tile of the plain board, its group in each view.
    members: [[Member; 2]; 16],
    crossings: &'a Crossings,
}

/// The group that a tile belongs to.
#[derive(Clone, Copy, Default)]
struct Member {
    group: Group,
    /// The group's index in a [`State`].
    slot: u8,
}

/// Where a group's tiles are.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Placement {
    cells: Cells,
    order: u16,
}

const SLOTS: usize = 2 * MAX_GROUPS;

/// The placement and the distance of each group in each view, and each view's sum.
#[derive(Clone, Copy, Default)]
pub struct State {
    placements: [Placement; SLOTS],
    distances: [u8; SLOTS],
    sums: [u8; 2],
}

/// For each view: the group that has moved, its new placement, and the entry for that.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    placements: [Placement; 2],
    entries: [u32; 2],
    slots: [u8; 2],
}

impl<'a> Patterns<'a> {
    /// Fills `table`, whose bytes are the same on every machine. Now and then `progress` is told
    /// how many entries are done, and how many there are.
    ///
    /// # Panics
    /// Unless the slices are [`Partition::table_len`] and [`Partition::scratch_len`] long.
    pub fn build(
        partition: &Partition,
        table: &'a mut [u8],
        scratch: &mut [u8],
        mut progress: impl FnMut(u64, u64),
    ) -> Self {
        assert!(table.len() == partition.table_len() && scratch.len() == partition.scratch_len());
        build::build(partition, table, scratch, &mut progress);
        Self::over(partition, table)
    }

    /// Reads a table that [`Self::build`] has filled. `None` if its header or its length is wrong.
    ///
    /// The entries are taken on trust. A damaged one can cause a panic or a solution that is not
    /// shortest, so keep a checksum with a table that is stored.
    #[must_use]
    pub fn new(table: &'a [u8]) -> Option<Self> {
        let partition = Partition::read_header(table)?;
        (table.len() == partition.table_len()).then(|| Self::over(&partition, table))
    }

    fn over(partition: &Partition, table: &'a [u8]) -> Self {
        let mut members = <[[Member; 2]; 16]>::default();
        for (index, group) in partition.groups().enumerate() {
            for view in View::BOTH {
                let slot = (2 * index + view as usize) as u8;
                for tile in group.tiles(view) {
                    members[tile][view as usize] = Member { group, slot };
                }
            }
        }
        Self {
            table,
            members,
            crossings: crossings::read(&table[HEADER_LEN..]),
        }
    }

    /// The change in the order of the sliding tile's group, in the view where there is one.
    #[inline]
    fn reordering(&self, board: Board, slide: Slide) -> u16 {
        let crossings = &self.crossings[crossings::row(slide.step, board.tile(slide.from).into())];
        let crossed = SlideEffect::of(slide).crossed.into_iter();
        let terms =
            crossed.map(|cell| u16::from_le_bytes(crossings[usize::from(board.tile(cell))]));
        terms.fold(0, u16::wrapping_add)
    }

    /// The index of the table's bit for a placement.
    #[inline]
    fn entry(&self, group: &Group, placement: Placement, blank: u8) -> u32 {
        let directory = &self.table[group.directory as usize..];
        let shape = shape::number(directory, group.size.into(), placement.cells, blank);
        8 * (group.entries + u32::from(placement.order) * group.row_len) + shape
    }

    /// Whether `entry`, one slide from an entry at `distance`, is at `distance + 1` and not at
    /// `distance - 1`. Those two always differ in bit 1, which is the bit that the table holds.
    #[inline]
    fn is_farther(&self, entry: u32, distance: u8) -> bool {
        (self.bit(entry) ^ distance.wrapping_add(1) >> 1) & 1 == 0
    }

    #[inline]
    fn bit(&self, entry: u32) -> u8 {
        self.table[entry as usize / 8] >> (entry % 8) & 1
    }

    /// A group's whole distance. The table tells only which slides lead nearer home, so this
    /// follows them and counts.
    fn distance(&self, group: &Group, mut board: Board, mut placement: Placement) -> u8 {
        let mut blank = board.blank();
        let odd = placement.cells.is_odd() != group.home.is_odd();
        let low_bits = 2 * self.bit(self.entry(group, placement, blank)) + u8::from(odd);
        for walked in 0..=MOST_MOVES as u8 {
            let region = (!placement.cells).region(blank);
            let nearer = shape::slides(placement.cells, region).find_map(|slide| {
                let next = placement.after(slide, View::Plain, self.reordering(board, slide));
                let entry = self.entry(group, next, slide.from);
                (!self.is_farther(entry, low_bits.wrapping_sub(walked))).then_some((slide, next))
            });
            let Some((slide, next)) = nearer else {
                return walked;
            };
            (board, placement, blank) = (slide.apply(board), next, slide.from);
        }
        panic!("the pattern table is damaged");
    }
}

impl Heuristic for Patterns<'_> {
    type State = State;
    type Probe = Probe;

    fn assess(&self, board: Board) -> (State, u8) {
        let mut state = State::default();
        for tile in 1..16 {
            let Member { group, slot } = &self.members[tile][View::Plain as usize];
            if group.home.before(tile as u8 - 1) > 0 {
                continue; // Each group is done once, at its lowest tile.
            }
            for view in View::BOTH {
                let (board, slot) = (view.board(board), usize::from(*slot) + view as usize);
                state.placements[slot] = Placement::new(group, board);
                state.distances[slot] = self.distance(group, board, state.placements[slot]);
                state.sums[view as usize] += state.distances[slot];
            }
        }
        (state, state.sums[0].max(state.sums[1]))
    }

    #[inline]
    fn probe(&self, state: &State, board: Board, slide: Slide, prefetch: impl Fn(&u8)) -> Probe {
        let members = &self.members[usize::from(board.tile(slide.from))];
        let reordering = self.reordering(board, slide);
        let mut probe = Probe::default();
        for (index, view) in View::BOTH.into_iter().enumerate() {
            let Member { group, slot } = &members[index];
            let before = state.placements[usize::from(*slot) % SLOTS];
            let placement = before.after(slide, view, reordering);
            let entry = self.entry(group, placement, SlideEffect::of(slide).blank[index]);
            prefetch(&self.table[entry as usize / 8]);
            probe.placements[index] = placement;
            probe.entries[index] = entry;
            probe.slots[index] = *slot;
        }
        probe
    }

    #[inline]
    fn update(&self, state: &mut State, probe: &Probe) -> u8 {
        for view in 0..2 {
            let slot = usize::from(probe.slots[view]) % SLOTS;
            let rise = 2 * u8::from(self.is_farther(probe.entries[view], state.distances[slot]));
            state.placements[slot] = probe.placements[view];
            state.distances[slot] = state.distances[slot] + rise - 1;
            state.sums[view] = state.sums[view] + rise - 1;
        }
        state.sums[0].max(state.sums[1])
    }
}

impl Placement {
    fn new(group: &Group, board: Board) -> Self {
        let (mut cells, mut labels) = (Cells::NONE, ArrayVec::<u8, MAX_TILES>::new());
        for cell in 0..16 {
            let home = (board.tile(cell) + 15) % 16;
            if group.home.contains(home) {
                cells = cells | Cells::only(cell);
                labels.push(group.home.before(home) as u8);
            }
        }
        let order = order::rank(&labels);
        Self { cells, order }
    }

    #[inline]
    fn after(self, slide: Slide, view: View, reordering: u16) -> Self {
        let effect = SlideEffect::of(slide);
        Self {
            cells: self.cells ^ effect.cells[view as usize],
            order: (self.order).wrapping_add(reordering & effect.reordered[view as usize]),
        }
    }
}
