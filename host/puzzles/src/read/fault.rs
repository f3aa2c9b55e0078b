//! What is wrong with some text, and where.

use std::fmt::Display;

use tripuz_core::read::Place;

use crate::error::Error;

#[derive(Clone)]
pub struct Fault {
    place: Place,
    cause: String,
    option: Option<&'static str>,
}

impl Fault {
    pub fn new(place: Place, cause: impl Display) -> Self {
        Self {
            place,
            cause: cause.to_string(),
            option: None,
        }
    }

    /// Says which option the word `OPTION` in the cause stands for.
    pub fn about(self, option: &'static str) -> Self {
        let option = Some(option);
        Self { option, ..self }
    }

    /// The error, worded as the core's are.
    pub fn in_case(self, case: u64) -> Error {
        let error = Error::input(format!("{}, case {case}: {}", self.place, self.cause));
        match self.option {
            Some(option) => error.about(option),
            None => error,
        }
    }
}
