//! The search for a shortest solution, for any heuristic and any board of up to 25 cells.
//!
//! From the outside in: `ida` raises the bound; `iteration` shares a `frontier` among the threads;
//! `dfs` searches below it, with the moves that `pruning` allows.

mod batch;
mod context;
mod dfs;
mod frontier;
mod ida;
mod iteration;
mod node;
mod pruning;
mod record;

pub use batch::{BATCH, Batch, BatchHeuristic, Edges, Flags, MAX_EDGES, Picks};
pub use context::{Context, Forecast};
pub use ida::IdaStar;
pub use node::{Cell, Node, TILES, tiles_of};
pub use pruning::{Pruners, Transition};
pub use record::{Outcome, Record};
