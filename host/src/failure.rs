//! The ways that a command fails, each with its exit code.

use std::{fmt, io};

use derive_more::Display;
use tripuz_core::read::Terms;
use tripuz_puzzles::{Error, ErrorKind};

/// The cures that the command offers for bad input.
pub const TERMS: Terms = Terms {
    other_boards: Some("`solve sliding` takes boards of other sizes and forms"),
};

#[derive(Debug, Display)]
pub enum Failure {
    /// The input is bad, or what was asked for cannot be had.
    Input(String),
    /// The command line is wrong.
    Usage(String),
    /// A file or a device failed.
    Io(String),
    /// Nobody reads the output any more.
    #[display("the output pipe is closed")]
    ClosedPipe,
}

impl Failure {
    /// `attempt` finishes the sentence "cannot …".
    pub fn io(attempt: impl fmt::Display, error: &io::Error) -> Self {
        Self::Io(format!("cannot {attempt}: {error}"))
    }

    /// A failed write to standard output.
    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::io("write the output", &error),
        }
    }

    /// Says which case a solver gave up on. A device's own failure needs no case.
    #[cold]
    pub fn in_case(self, file: &str, number: u64) -> Self {
        match self {
            Self::Input(message) => Self::Input(format!("{file}, case {number}: {message}")),
            other => other,
        }
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Input(_) => 1,
            Self::Usage(_) => 2,
            Self::Io(_) => 3,
        }
    }
}

/// The library says what is wrong. This names its options as flags, and adds the command's cure.
impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let message = error.in_terms(TERMS, |option| format!("--{option}"));
        match error.kind {
            ErrorKind::Input | ErrorKind::Cancelled => Self::Input(message),
            ErrorKind::Unsolvable => Self::Input(message + "; solve says why"),
            ErrorKind::Options => Self::Usage(message),
            ErrorKind::OutOfMemory => Self::Io(message + "; smaller --tables need less"),
            ErrorKind::OutOfDisk => Self::Io(
                message + "; TRIPUZ_CACHE_DIR picks their folder, and smaller --tables need less",
            ),
            ErrorKind::Solver => Self::Io(message),
        }
    }
}

impl std::error::Error for Failure {}

impl From<fmt::Error> for Failure {
    fn from(error: fmt::Error) -> Self {
        Self::Io(error.to_string())
    }
}
