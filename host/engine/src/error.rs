//! Why a solver gave no solution.

use std::io;

use derive_more::Display;

use crate::solution::Solution;

/// Why a [`Solver`](crate::Solver) gave no solution.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum Error {
    /// No moves lead from the board to its goal.
    #[display("no moves lead from the board to its goal")]
    Unsolvable,
    /// The callback stopped the search. This is the best solution known, with the bound proved.
    #[display("the search was cancelled")]
    Cancelled(Box<Solution>),
    /// The system has no memory for the tables.
    #[non_exhaustive]
    #[display("out of memory: the tables need {} MB to be free", bytes.div_ceil(1_000_000))]
    OutOfMemory {
        /// What it refused.
        bytes: u64,
    },
    /// The cache folder has no room for tables that take minutes to build.
    #[non_exhaustive]
    #[display("out of disk space: the tables need {} MB to be free", bytes.div_ceil(1_000_000))]
    OutOfDisk {
        /// The size of their file.
        bytes: u64,
    },
}

impl std::error::Error for Error {}

/// Why a [`Solver`](crate::Solver) could not give or take tables.
#[derive(Debug, Display)]
#[non_exhaustive]
pub enum TablesError {
    /// The bytes are damaged, or are other tables.
    #[display("the tables cannot be used: {_0}")]
    Rejected(io::Error),
    /// The callback stopped the work.
    #[display("the building of the tables was cancelled")]
    Cancelled,
    /// The system has no memory for the tables.
    #[non_exhaustive]
    #[display("out of memory: the tables need {} MB to be free", bytes.div_ceil(1_000_000))]
    OutOfMemory {
        /// What it refused.
        bytes: u64,
    },
    /// The cache folder has no room for tables that take minutes to build.
    #[non_exhaustive]
    #[display("out of disk space: the tables need {} MB to be free", bytes.div_ceil(1_000_000))]
    OutOfDisk {
        /// The size of their file.
        bytes: u64,
    },
}

impl std::error::Error for TablesError {}
