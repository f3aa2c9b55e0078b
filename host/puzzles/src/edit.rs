//! Cases that a person changes in a picture, and not in a text.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::Error;
use crate::puzzle::Puzzle;

pub trait Edit: Puzzle {
    /// The fields of a frame's [JSON](crate::picture::Draw::to_json) that settle a case.
    type Fields: DeserializeOwned;

    fn case_of(&self, fields: Self::Fields) -> Result<Self::Case, Error>;

    /// What there is to know of a case that neither its text nor its frame has.
    fn details(&self, _: &Self::Case) -> Value {
        Value::Null
    }
}
