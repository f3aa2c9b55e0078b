//! What a user can choose, as any front end collects it.

use std::fmt::Display;

use serde::Deserialize;

use crate::error::Error;

/// The options of all the puzzles, unchecked. They have the names and meanings of the command's.
///
/// [`Puzzle::new`](crate::Puzzle::new) checks those that its puzzle takes, and ignores the rest.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    /// The cells along a side, or for `sliding` the rows and columns, such as `3x4`.
    pub size: Option<String>,
    /// The name of a [`Kind`](crate::Kind) of case to make up.
    pub kind: Option<String>,
    /// The moves to play first.
    pub after: Option<String>,
    pub all_moves: bool,

    /// A goal's name, or for `sliding` any board.
    pub goal: Option<String>,
    pub notation: Option<String>,
    pub quick: bool,
    pub max_nodes: Option<u64>,
    pub seconds: Option<f64>,
    pub stats: bool,
    /// The moves that make the case from the goal.
    pub scramble: Option<String>,
    /// Whether to give every shortest solution.
    pub all: bool,
    pub steps: bool,
    /// The length of a made-up board's shortest solution.
    pub moves: Option<u32>,
    /// With this, that length is any from `moves` up to it.
    pub most_moves: Option<u32>,
    /// Whether only the fewest moves are a right answer.
    pub shortest: bool,
    /// The name of what a short answer holds: an [`Expect`](crate::sliding::Expect).
    pub expect: Option<String>,
    /// The most moves for which the short answer of `fifteen` is Yes.
    pub within: Option<u32>,

    pub walls: Option<u8>,
    pub min_turns: Option<u16>,
    /// The player that the person is: 1 or 2.
    #[serde(rename = "as")]
    pub person: Option<u8>,
    pub no_comments: bool,
}

/// The one of `values` that prints as `name`, if the option was given.
pub fn one_of<T: Copy + Display>(
    option: &'static str,
    name: Option<&str>,
    values: &[T],
) -> Result<Option<T>, Error> {
    let Some(name) = name else {
        return Ok(None);
    };
    let names: Vec<_> = values.iter().map(T::to_string).collect();
    match names.iter().position(|known| known == name) {
        Some(index) => Ok(Some(values[index])),
        None => {
            let rule = format!("for this puzzle, OPTION is one of {}", names.join(", "));
            Err(Error::options(rule).about(option))
        }
    }
}
