//! The nodes that are expanded together, and what the search asks of a heuristic.

use tripuz_core::sliding::Problem;

use super::node::Node;
use super::pruning::{Row, Transition};

/// Room for a batch. Any byte is an index into it, and needs no check.
pub const BATCH: usize = 256;

pub type Batch<S> = [Node<S>; BATCH];

/// A lower bound, kept up to date move by move, for a batch of nodes at a time.
///
/// The search relies on three things: an estimate is never too high, it is 0 for the goal alone,
/// and a move changes it by exactly 1. So the bound rises in steps of 2, and a node that is within
/// the bound at a depth equal to it is the goal.
pub trait BatchHeuristic: Sync {
    /// What a node remembers, which includes how far it is from the bound.
    type State: Copy + Send + Sync;
    /// Working memory, for one thread.
    type Scratch: Default;

    /// The estimate for a solvable board, and its state when that is the bound.
    fn assess(&self, problem: &Problem) -> (Self::State, u32);

    /// Tells a state that the bound has risen by 2, so many times.
    fn loosen(&self, state: &mut Self::State, steps: u8);

    /// Picks the edges that stay within the bound, in order, and gives the first of `children` the
    /// states that those lead to.
    fn expand(
        &self,
        scratch: &mut Self::Scratch,
        parents: &Batch<Self::State>,
        edges: &Edges,
        children: &mut Batch<Self::State>,
        kept: &mut Picks,
    );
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

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn parent(&self, index: usize) -> usize {
        self.parents[index % BATCH].into()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> (usize, Transition) {
        (self.parent(index), self.transitions[index % BATCH])
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, Transition)> {
        (0..self.count.min(BATCH)).map(|index| self.get(index))
    }
}

/// Some of a batch's edges, by their indices.
pub struct Picks {
    indices: [u8; BATCH],
    count: usize,
}

impl Default for Picks {
    fn default() -> Self {
        Self {
            indices: [0; BATCH],
            count: 0,
        }
    }
}

impl Picks {
    /// Starts again, with none.
    #[inline(always)]
    pub fn start(&mut self) -> Picker<'_> {
        Picker {
            picks: self,
            count: 0,
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.indices[..self.count].iter().map(|&index| index.into())
    }
}

/// [`Picks`] that are being made. Their count is a local, so that it can stay in a register.
#[must_use]
pub struct Picker<'a> {
    picks: &'a mut Picks,
    count: usize,
}

impl<'a> Picker<'a> {
    /// Whether an edge is wanted is too random for a branch, so it is always written.
    #[inline(always)]
    pub fn push_if(&mut self, index: usize, wanted: bool) {
        self.picks.indices[self.count % BATCH] = index as u8;
        self.count += usize::from(wanted);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn finish(self) -> &'a Picks {
        self.picks.count = self.count;
        self.picks
    }
}
