//! Moves as people write them, for any puzzle: where one ends and the next begins.
//!
//! ```
//! let moves: Vec<_> = tripuz_core::moves::split("['Left', 'up'] R2d, 15").collect();
//! assert_eq!(moves, ["Left", "up", "R2", "d", "15"]);
//! ```

use core::fmt::{self, Write};

use arrayvec::ArrayString;

/// The ways to go, in the order of [`Move::ALL`](crate::sliding::Move::ALL).
const WAYS: [&str; 4] = ["up", "down", "left", "right"];

/// The text of each move: a way's word or letter with any digits after it, another letter with its
/// digits, or a number. Anything else is given whole, up to the next separator, for an error to quote.
///
/// White space, commas, semicolons, brackets and quotes separate moves, but none is needed.
pub fn split(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        text = text.trim_start_matches(separates);
        let digits_end = |from: usize| {
            let rest = text[from..].trim_start_matches(|c: char| c.is_ascii_digit());
            text.len() - rest.len()
        };
        let end = match (way(text), text.as_bytes()) {
            (_, []) => return None,
            (Some((_, count)), _) => digits_end(text.len() - count.len()),
            (_, [b'0'..=b'9', ..] | [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]) => digits_end(1),
            _ => text.find(separates).unwrap_or(text.len()),
        };
        let (written, rest) = text.split_at(end);
        text = rest;
        Some(written)
    })
}

fn separates(c: char) -> bool {
    c.is_whitespace() || ",;[](){}'\"，、".contains(c)
}

/// The way that `text` starts with, as its index in `UDLR`, and the rest.
pub(crate) fn way(text: &str) -> Option<(usize, &str)> {
    let after = |name: &str| {
        let (start, rest) = text.split_at_checked(name.len())?;
        start.eq_ignore_ascii_case(name).then_some(rest)
    };
    let mut ways = WAYS.into_iter().enumerate();
    ways.find_map(|(index, word)| Some((index, after(word).or_else(|| after(&word[..1]))?)))
}

/// The start of a move's text. It prints in quotes, and is safe to send to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excerpt {
    start: ArrayString<24>,
    is_cut: bool,
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut start = ArrayString::new();
        let is_cut = text.chars().any(|c| start.try_push(c).is_err());
        Self { start, is_cut }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}", self.start.escape_debug())?;
        if self.is_cut {
            f.write_char('…')?;
        }
        f.write_char('\'')
    }
}
