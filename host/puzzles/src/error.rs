//! What is wrong. The cure, and the way to name an option, are each front end's own.

use std::fmt;

use tripuz_core::Cancelled;
use tripuz_core::read::{ReadError, Terms};
use tripuz_core::treasure::SolveError;
use tripuz_engine as engine;

/// Stands in a message for the option that it is about.
const OPTION: &str = "OPTION";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The case is bad, or what was asked for cannot be had.
    Input,
    /// The options break a rule.
    Options,
    /// A game was asked for on a board that cannot reach its goal.
    Unsolvable,
    /// The observer stopped the work.
    Cancelled,
    /// There is no memory for the pattern tables.
    OutOfMemory,
    /// The remote failed, or a solver's answer does not hold.
    Solver,
}

#[derive(Debug)]
pub struct Error {
    pub kind: ErrorKind,
    message: String,
    option: Option<&'static str>,
    /// It is printed after the message.
    unreadable: Option<Box<ReadError>>,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self {
            kind,
            message: message.to_string(),
            option: None,
            unreadable: None,
        }
    }

    pub(crate) fn input(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn options(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Options, message)
    }

    pub(crate) fn solver(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Solver, message)
    }

    /// Says which option the first word `OPTION` of the message stands for.
    pub(crate) fn about(mut self, option: &'static str) -> Self {
        self.option = Some(option);
        self
    }

    pub(crate) fn caused_by(mut self, error: ReadError) -> Self {
        self.unreadable = Some(Box::new(error));
        self
    }

    /// The message in a front end's words. `name` is given an option, such as `min-turns`.
    pub fn in_terms(&self, terms: Terms, name: impl Fn(&str) -> String) -> String {
        let message = match self.option {
            Some(option) => self.message.replacen(OPTION, &name(option), 1),
            None => self.message.clone(),
        };
        match &self.unreadable {
            Some(error) => format!("{message}{}", error.in_terms(terms)),
            None => message,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_terms(Terms::PLAIN, |option| format!("'{option}'")))
    }
}

impl std::error::Error for Error {}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::input("").caused_by(error)
    }
}

impl From<Cancelled> for Error {
    fn from(error: Cancelled) -> Self {
        Self::new(ErrorKind::Cancelled, error)
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Cancelled => Cancelled.into(),
            _ => Self::input(error),
        }
    }
}

impl From<engine::Error> for Error {
    fn from(error: engine::Error) -> Self {
        match error {
            engine::Error::Cancelled(_) => Cancelled.into(),
            engine::Error::OutOfMemory { .. } => Self::new(ErrorKind::OutOfMemory, error),
            _ => Self::input(error),
        }
    }
}

impl From<fmt::Error> for Error {
    fn from(error: fmt::Error) -> Self {
        Self::solver(error)
    }
}
