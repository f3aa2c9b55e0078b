//! Picks the children that make the next level.

use super::node::Child;
use crate::cpu::prefetch;

/// The cut-off value is taken from about this many children.
const SAMPLE: usize = 1000;

/// The slots of the table of boards, for each node of a level.
pub const SLOTS_A_NODE: usize = 8;

pub struct Selector {
    /// The last board that was kept in each slot, as the high half of its hash.
    seen: Vec<u32>,
    sample: Vec<i32>,
}

impl Selector {
    pub fn new(width: usize) -> Self {
        Self {
            seen: vec![0; (SLOTS_A_NODE * width.max(256)).next_power_of_two()],
            sample: Vec::new(),
        }
    }

    /// Keeps about `width` children, and at most `most`: those with the lowest values that are not
    /// the same as a board that it remembers. They stay in their order.
    #[inline(always)]
    pub fn select(
        &mut self,
        children: &[Vec<Child>],
        width: usize,
        most: usize,
        kept: &mut Vec<Child>,
    ) {
        let count: usize = children.iter().map(Vec::len).sum();
        let mut cut_off = i32::MAX;
        if count > width {
            let every = count.div_ceil(SAMPLE);
            self.sample.clear();
            self.sample.extend(
                children
                    .iter()
                    .flat_map(|part| part.iter().step_by(every))
                    .map(|child| child.value),
            );
            let place = (self.sample.len() as u64 * width as u64 / count as u64) as usize;
            cut_off = *self.sample.select_nth_unstable(place).1;
        }

        kept.clear();
        let mask = self.seen.len() - 1;
        for part in children.iter().flat_map(|part| part.chunks(256)) {
            // No branch depends on a value, and the slots are on their way before they are read.
            let (mut picks, mut len) = ([0_u8; 256], 0);
            for (index, child) in part.iter().enumerate() {
                picks[len % 256] = index as u8;
                len += usize::from(child.value <= cut_off);
            }
            for &index in &picks[..len] {
                prefetch(&self.seen, part[usize::from(index)].hash as usize & mask);
            }
            for &index in &picks[..len] {
                let child = &part[usize::from(index)];
                let (slot, mark) = (
                    &mut self.seen[child.hash as usize & mask],
                    (child.hash >> 32) as u32,
                );
                if *slot != mark && kept.len() < most {
                    *slot = mark;
                    kept.push(*child);
                }
            }
        }
    }
}
