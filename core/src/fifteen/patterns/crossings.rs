//! How a slide changes the number of its group's order.
//!
//! A tile that slides along a column passes three cells in reading order. Each tile of its group
//! that it passes, or crosses, adds a fixed term. The terms are stored in the table, so that a
//! microcontroller keeps them in flash and not in RAM.

use super::group::Group;
use super::view::View;
use crate::fifteen::Move;
use crate::pdb::order;

/// A row for each move and tile that slides, with the change for each tile that it may cross.
pub type Crossings = [[[u8; 2]; 16]; 64];

pub const LEN: usize = size_of::<Crossings>();

pub fn row(step: Move, tile: usize) -> usize {
    16 * step as usize + tile
}

/// The crossings at the start of `bytes`.
pub fn read(bytes: &[u8]) -> &Crossings {
    let rows = bytes.as_chunks().0.as_chunks().0;
    rows.first_chunk()
        .expect("the table's length has been checked")
}

/// Writes the crossings at the start of `bytes`, which must be zero.
pub fn write(groups: impl Iterator<Item = Group>, bytes: &mut [u8]) {
    let rows: &mut [[_; 16]] = bytes.as_chunks_mut().0.as_chunks_mut().0;
    for (group, step) in groups.flat_map(|group| Move::ALL.map(|step| (group, step))) {
        let labelled = || (0..).zip(group.tiles(View::reordered_by(step)));
        for (label, tile) in labelled() {
            for (other_label, other) in labelled() {
                let forwards = order::crossing(label, other_label);
                let change = match step {
                    Move::Up | Move::Left => forwards,
                    Move::Down | Move::Right => forwards.wrapping_neg(),
                };
                rows[row(step, tile)][other] = change.to_le_bytes();
            }
        }
    }
}
