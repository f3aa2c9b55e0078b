//! Why a solver gave no solution.

use std::{fmt, io};

use crate::solution::Solution;

/// Why a [`Solver`](crate::Solver) gave no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// No moves lead from the board to its goal.
    Unsolvable,
    /// The callback stopped the search. This is the best solution known, with the bound proved.
    Cancelled(Box<Solution>),
    /// The system has no memory for the tables.
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the block that it refused.
        bytes: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolvable => f.write_str("no moves lead from the board to its goal"),
            Self::Cancelled(_) => f.write_str("the search was cancelled"),
            Self::OutOfMemory { bytes } => write_lack(f, *bytes),
        }
    }
}

impl std::error::Error for Error {}

/// Why a [`Solver`](crate::Solver) could not give or take tables.
#[derive(Debug)]
#[non_exhaustive]
pub enum TablesError {
    /// The bytes are damaged, or are other tables.
    Rejected(io::Error),
    /// The callback stopped the work.
    Cancelled,
    /// The system has no memory for the tables.
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the block that it refused.
        bytes: usize,
    },
}

impl fmt::Display for TablesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(error) => write!(f, "the tables cannot be used: {error}"),
            Self::Cancelled => f.write_str("the building of the tables was cancelled"),
            Self::OutOfMemory { bytes } => write_lack(f, *bytes),
        }
    }
}

impl std::error::Error for TablesError {}

fn write_lack(f: &mut fmt::Formatter<'_>, bytes: usize) -> fmt::Result {
    let megabytes = bytes.div_ceil(1_000_000);
    write!(f, "out of memory: the tables need {megabytes} MB more")
}
