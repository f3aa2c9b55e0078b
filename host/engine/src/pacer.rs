//! Spreads a share of the budget over the levels of a beam.

use std::sync::MutexGuard;

use web_time::Instant;

use crate::beam::Pace;
use crate::budget::Limits;
use crate::event::Observer;
use crate::memory::can_spare;
use crate::threads::CancellableLock;

/// The children of ten nodes, on average.
const CHILDREN_OF_TEN: u64 = 23;

/// A beam that has used up its share goes on at this width, since only a finished one is of use.
pub const NARROWEST: u64 = 16;

/// The memory that any beam may take, and that one at a time may.
const BYTES: usize = 64 << 20;
const WIDE_BYTES: usize = 512 << 20;

/// The nodes of a beam.
pub fn nodes_of(width: u64, levels: usize) -> u64 {
    width * levels as u64 * CHILDREN_OF_TEN / 10
}

pub struct Pacer<'a, 'o> {
    pub observer: &'a Observer<'o>,
    pub wide_beam: &'a CancellableLock,
    /// The limits of the whole search, and those that this beam should keep to.
    pub limits: Limits,
    pub share: Limits,
    /// Whether it goes on when the caller cancels, since the caller still wants an answer.
    pub is_first: bool,
    /// The search's nodes before this beam, and its bound.
    pub before: u64,
    pub lower_bound: u32,
    pub made: u64,
    /// Nodes a second: as guessed, and then as measured since `start`.
    pub speed: f64,
    pub start: Instant,
    pub lock: Option<MutexGuard<'a, ()>>,
}

impl Pace for Pacer<'_, '_> {
    fn width(&mut self, made: u64, levels: usize) -> Option<usize> {
        self.made += made;
        let nodes = self.before + self.made;
        if self.observer.searched(made, nodes, self.lower_bound) {
            // The guess counts as a few milliseconds, since a browser's clock is coarse.
            let guess = 0.004;
            self.speed = (self.made as f64 + guess * self.speed)
                / (self.start.elapsed().as_secs_f64() + guess);
        }
        if self.observer.is_cancelled() && !self.is_first || self.limits.time_left().is_zero() {
            return None;
        }
        let width = self.share.nodes_left(nodes, self.speed) / nodes_of(1, levels + 3);
        // A level has at most twice the width, and a node three children, or the root four.
        let width = width
            .max(NARROWEST)
            .min(self.limits.nodes.saturating_sub(nodes) / 6);
        (width > 0).then(|| width.min(u32::MAX as u64 / 4) as usize)
    }

    fn bytes(&mut self, wanted: usize) -> usize {
        if wanted > BYTES && self.lock.is_none() {
            // Waiting keeps the answer the same for any threads, but would use up a budget of time.
            self.lock = match self.limits.deadline {
                Some(_) => self.wide_beam.try_lock(),
                None => self.wide_beam.lock(self.observer).ok(),
            };
        }
        let mut bytes = wanted.min(if self.lock.is_some() {
            WIDE_BYTES
        } else {
            BYTES
        });
        while !can_spare(bytes) {
            bytes /= 2;
        }
        bytes
    }
}
