//! Additive pattern databases, at one bit an entry, for any board of up to 25 cells.
//!
//! The tiles are split into groups. A group's table knows how often its own tiles must move to get
//! home, from any cells and with the blank in any region between them. A move slides one tile, so
//! the distances of a partition's groups add up to a lower bound.
//!
//! A slide changes its group's distance by exactly 1, so a table holds only bit 1 of each distance,
//! which is enough to tell up from down (Clausecker and Reinefeld, 2019). From 5 the distance can go
//! to 4 (`0b100`) or to 6 (`0b110`), and bit 1 says which.
//!
//! An entry is found by two numbers. Say that a group's tiles are `a`, `b` and `c`, in the order of
//! their homes, and that `.` is any other tile:
//!
//! ```text
//! _ b .
//! a . c
//! ```
//!
//! - Its *shape* is the cells that the group covers, here 1, 3 and 5, with the *region* between
//!   them that the blank is in, here the top left cell alone.
//! - Its *order* is how the tiles read, row by row: here `b a c`.
//!
//! A table has a row for each order, and in it a bit for each shape.
//!
//! | Modules | Say |
//! |---|---|
//! | `patterns`, `twenty_four`, `views`, `partitions` | Which groups have tables, and how they fit together |
//! | `shapes`, `offsets`, and the core's `pdb::order` | Where an entry is |
//! | `build`, `reordering`, `database` | How the tables are filled, loaded and read |
//! | `candidates`, `distances`, `placement` | Which partitions suit one board |
//! | `key`, `tightness`, `format` | What a node of the search remembers |
//! | `slots`, `lookup`, `sums` | How the inner loop takes that from a node to its child |

mod build;
mod candidates;
mod database;
mod distances;
mod file;
mod format;
mod key;
mod lookup;
mod offsets;
mod partitions;
mod patterns;
mod placement;
mod reordering;
mod shapes;
mod slots;
mod sums;
#[cfg(test)]
mod tests;
mod tightness;
mod twenty_four;
mod views;

pub use candidates::Candidates;
pub use database::Database;
pub use file::TablesFile;
pub use format::{Format, LARGE_GROUPS, SMALL_GROUPS};
pub use patterns::Patterns;
pub use sums::Sums;
