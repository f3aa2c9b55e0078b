#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

#[allow(missing_docs, reason = "its items are public only for the trainer")]
mod beam;
mod budget;
mod cache;
mod config;
mod conflicts;
#[allow(missing_docs, reason = "likewise")]
mod cpu;
mod error;
mod event;
mod first_try;
mod geometry;
mod improver;
mod memory;
mod opening;
mod orientation;
mod pacer;
mod path;
mod pdb;
mod proof;
mod search;
mod solution;
mod solver;
mod store;
#[allow(missing_docs, reason = "likewise")]
mod threads;
mod with_tables;

pub use budget::Budget;
pub use cache::CacheFile;
pub use config::{Config, Methods, Tables};
pub use error::{Error, TablesError};
pub use event::Event;
pub use pdb::TablesFile;
pub use solution::{Iteration, Solution};
pub use solver::Solver;
pub use tripuz_core::sliding::{
    Board, BoardError, Goal, Move, Notation, NotationError, ParseSizeError, Problem, Size,
};
pub use tripuz_core::{fifteen, read};

/// What the program that trains the networks needs. It is not part of the API.
#[doc(hidden)]
pub mod training {
    pub use crate::beam::frame::{FrameWork, SIDES, in_frame};
    pub use crate::beam::layout::{HALF, Kind, Layout, MOVE, OUTPUT_SCALE, UNIT_SCALE, UNITS};
    pub use crate::beam::network::Network;
    pub use crate::beam::node::{Node, Role};
    pub use crate::beam::progress::Progress;
    pub use crate::beam::search::Beam;
    pub use crate::beam::terms::Sharing;
    pub use crate::cpu::Instructions;
    pub use crate::threads::ThreadBudget;
}
