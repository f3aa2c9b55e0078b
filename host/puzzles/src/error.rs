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
    /// There is no room for their file.
    OutOfDisk,
    /// The remote failed, or a solver's answer does not hold.
    Solver,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    message: String,
    options: Vec<&'static str>,
    /// It is printed after the message.
    unreadable: Option<Box<ReadError>>,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self {
            kind,
            message: message.to_string(),
            options: Vec::new(),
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

    /// Says which option the next word `OPTION` of the message stands for.
    pub(crate) fn about(mut self, option: &'static str) -> Self {
        self.options.push(option);
        self
    }

    /// An error in the text of an option, as one of the options.
    pub(crate) fn in_option(self, option: &'static str) -> Self {
        let message = format!("{OPTION}, {}", self.message);
        let options = [&[option], &self.options[..]].concat();
        let kind = ErrorKind::Options;
        Self {
            kind,
            message,
            options,
            ..self
        }
    }

    /// The message in a front end's words. `name` is given an option, such as `min-turns`.
    pub fn in_terms(&self, terms: Terms, name: impl Fn(&str) -> String) -> String {
        let named = |message: String, option: &&str| message.replacen(OPTION, &name(option), 1);
        let message = self.options.iter().fold(self.message.clone(), named);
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
        Self {
            unreadable: Some(Box::new(error)),
            ..Self::input("")
        }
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
            engine::Error::OutOfDisk { .. } => Self::new(ErrorKind::OutOfDisk, error),
            _ => Self::input(error),
        }
    }
}

impl From<fmt::Error> for Error {
    fn from(error: fmt::Error) -> Self {
        Self::solver(error)
    }
}
