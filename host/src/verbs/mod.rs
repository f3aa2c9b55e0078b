//! The commands. Each file holds one: its options, and its work for any puzzle.

pub mod cache;
pub mod check;
pub mod device;
pub mod generate;
pub mod judge;
pub mod manual;
mod options;
pub mod package;
pub mod play;
pub mod review;
pub mod show;
pub mod solve;
pub mod source;
pub mod stress;
pub mod validate;
