#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod cache;
mod config;
mod conflicts;
mod cpu;
mod error;
mod event;
mod first_try;
mod geometry;
mod memory;
mod orientation;
mod pdb;
mod search;
mod solution;
mod solver;
mod store;
mod threads;
mod with_tables;

pub use cache::CacheFile;
pub use config::{Config, Methods, Tables};
pub use error::{Error, TablesError};
pub use event::Event;
pub use solution::{Iteration, Solution};
pub use solver::Solver;
pub use tripuz_core::sliding::{
    Board, BoardError, Goal, Move, Notation, NotationError, ParseSizeError, Problem, Size,
};
pub use tripuz_core::{fifteen, read};
