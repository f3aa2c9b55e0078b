//! Short solutions for boards of any size: a beam search, ranked by a learned evaluation.
//!
//! From the outside in: a `window` is the part of a known solution to solve again; an `attempt`
//! runs a `search` over it, as wide as its budget allows; a `node` is evaluated by a `network`.
//! `lengths` lends that evaluation to IDA*. `docs/algorithms/beam.md` explains the method.

mod attempt;
pub mod frame;
mod helpers;
pub mod layout;
mod lengths;
pub mod network;
pub mod node;
pub mod progress;
pub mod search;
mod select;
pub mod terms;
mod trail;
mod weights;
mod window;

pub use attempt::{Attempt, Pace};
pub use layout::MOVE;
pub use lengths::guess_lengths;
pub use weights::{loading_nodes, network};
pub use window::Window;

#[cfg(test)]
mod tests;
