//! The trained networks. `cargo run --release -p tripuz-train` writes their files.

use std::sync::OnceLock;

use tripuz_core::sliding::Size;

use super::frame::SIDES;
use super::network::{Network, Placement, Units};
use crate::memory::can_spare;

pub static FILES: [&[u8]; SIDES.len()] = [
    include_bytes!("../../weights/5.bin"),
    include_bytes!("../../weights/6.bin"),
    include_bytes!("../../weights/7.bin"),
    include_bytes!("../../weights/8.bin"),
    include_bytes!("../../weights/10.bin"),
    include_bytes!("../../weights/12.bin"),
    include_bytes!("../../weights/16.bin"),
];

static NETWORKS: [OnceLock<Network>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];

/// The index of the smallest frame that holds the board.
fn frame(size: Size) -> usize {
    SIDES.partition_point(|&side| side < size.rows().max(size.columns()).into())
}

/// The network for a size. `None` if there is no memory for it.
pub fn network(size: Size) -> Option<&'static Network> {
    let frame = frame(size);
    let bytes = SIDES[frame].pow(4) * (size_of::<Units>() + size_of::<Placement>());
    let load = || NETWORKS[frame].get_or_init(|| Network::new(SIDES[frame], FILES[frame]));
    NETWORKS[frame]
        .get()
        .or_else(|| can_spare(bytes).then(load))
}

/// The nodes that could be made in the time that [`network`] would take.
pub fn loading_nodes(size: Size) -> u64 {
    let frame = frame(size);
    NETWORKS[frame]
        .get()
        .map_or(3 * SIDES[frame].pow(4) as u64, |_| 0)
}
