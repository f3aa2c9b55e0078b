//! The nodes that are expanded together, and what the search asks of a heuristic.

use std::ops::Range;

use tripuz_core::sliding::Problem;

use super::node::Node;
use super::pruning::{Row, Transition};

/// Room for a batch. Any byte is an index into it, and needs no check.
pub const BATCH: usize = 256;

/// The most edges that a batch has.
pub const MAX_EDGES: usize = 192;

pub type Batch<S> = [Node<S>; BATCH];

/// A yes or a no for each of a batch's edges.
pub type Flags = [bool; BATCH];

/// A lower bound, kept up to date move by move, for a batch of nodes at a time.
///
/// The search relies on three things: an estimate is never too high, it is 0 for the goal alone,
/// and a move changes it by exactly 1. So bounds are 2 apart.
pub trait BatchHeuristic: Sync {
    /// What a node remembers, which includes how far it is from the bound.
    type State: Copy + Send + Sync;
    /// Working memory, for one thread.
    type Scratch: Default;

    /// The estimate for a solvable board, and its state when that is the bound.
    fn assess(&self, problem: &Problem) -> (Self::State, u32);

    /// Whether a state's estimate is 0.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Tells a state that the bound has risen by 2, so many times.
    fn loosen(&self, state: &mut Self::State, steps: u8);

    /// Says which of the edges stay `within` the bound.
    fn judge(
        &self,
        scratch: &mut Self::Scratch,
        parents: &Batch<Self::State>,
        edges: &Edges,
        within: &mut Flags,
    );

    /// Turns a parent's state into its child's, for an edge that was judged to be within the bound.
    fn follow(&self, scratch: &Self::Scratch, edge: usize, state: &mut Self::State);
}

/// The moves to try, each from one of a batch's parents.
pub struct Edges {
    parents: [u8; BATCH + 4],
    transitions: [Transition; BATCH + 4],
    count: usize,
}

impl Default for Edges {
    fn default() -> Self {
        Self {
            parents: [0; BATCH + 4],
            transitions: [Transition::default(); BATCH + 4],
            count: 0,
        }
    }
}

impl Edges {
    /// Starts again, with the moves of each parent in turn.
    #[inline(always)]
    pub fn fill<'a>(&mut self, rows: impl Iterator<Item = &'a Row>) {
        let mut count = 0;
        for (parent, row) in rows.enumerate() {
            // How many moves there are is too random for a branch, so all three are written.
            self.parents[count % BATCH..][..4].fill(parent as u8);
            self.transitions[count % BATCH..][..3].copy_from_slice(&row.transitions);
            count += row.count as usize;
        }
        self.count = count;
    }

    #[inline(always)]
    pub fn push(&mut self, parent: usize, transition: Transition) {
        (self.parents[self.count], self.transitions[self.count]) = (parent as u8, transition);
        self.count += 1;
    }

    /// Its one check lets the compiler leave out those of the indices in a loop.
    #[inline(always)]
    pub fn len(&self) -> usize {
        assert!(self.count <= MAX_EDGES);
        self.count
    }

    /// The edges' indices, and a few more to fill the last vector. That is faster than to finish a
    /// loop of plain arithmetic one edge at a time.
    #[inline(always)]
    pub fn vectorised(&self) -> Range<usize> {
        0..self.len().next_multiple_of(32).min(MAX_EDGES)
    }

    /// An edge's parent and move.
    #[inline(always)]
    pub fn get(&self, edge: usize) -> (usize, Transition) {
        (self.parents[edge].into(), self.transitions[edge])
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, Transition)> {
        (0..self.len()).map(|edge| self.get(edge))
    }
}

/// Some of a batch's edges, by their indices.
pub struct Picks {
    indices: [u8; BATCH + 8],
    count: usize,
}

/// For each byte, the places of its set bits, a byte each: `0b1010_0100` has `0x07_05_02`.
static SET_BITS: [u64; 256] = {
    let (mut all, mut byte) = ([0; 256], 1_usize);
    while byte < 256 {
        all[byte] = all[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    all
};

impl Default for Picks {
    fn default() -> Self {
        Self {
            indices: [0; BATCH + 8],
            count: 0,
        }
    }
}

impl Picks {
    /// Starts again, with those of the first `edges` that are `wanted`. Which they are is too
    /// random for a branch, so they are taken eight at a time from a table.
    #[inline(always)]
    pub fn select(&mut self, wanted: &Flags, edges: usize) -> &Self {
        let mut count = 0;
        for (first, flags) in (0..edges).step_by(8).zip(wanted.as_chunks::<8>().0) {
            // The product has the eight flags as the bits of its top byte.
            let flags = u64::from_le_bytes(flags.map(u8::from));
            let bits = flags.wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let bits = bits & ((1 << (edges - first).min(8)) - 1);
            let indices = SET_BITS[bits as usize] + u64::from_le_bytes([first as u8; 8]);
            self.indices[count % BATCH..][..8].copy_from_slice(&indices.to_le_bytes());
            count += bits.count_ones() as usize;
        }
        self.count = count;
        self
    }

    /// It is checked as [`Edges::len`] is.
    #[inline(always)]
    pub fn len(&self) -> usize {
        assert!(self.count <= MAX_EDGES);
        self.count
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).map(|place| self.indices[place].into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picks_are_the_wanted_edges_in_order() {
        let (mut rng, mut picks) = (fastrand::Rng::with_seed(1), Picks::default());
        for edges in 0..=MAX_EDGES {
            for wanted in [[true; BATCH], [(); BATCH].map(|()| rng.bool())] {
                let expected = (0..edges).filter(|&edge| wanted[edge]);
                assert!(picks.select(&wanted, edges).iter().eq(expected), "{edges}");
            }
        }
    }
}
