//! Counts and lists as they read in a sentence, and line wrapping.

use std::borrow::Cow;
use std::fmt::{self, Display};

/// A number and its noun, such as `1 move` or `2 moves`.
#[derive(derive_more::Display)]
#[display("{_0} {_1}{}", if *_0 == 1.into() { "" } else { "s" })]
#[display(bound(N: PartialEq + From<u8>))]
pub struct Counted<N>(pub N, pub &'static str);

/// Joins items as in `a, b and c`.
pub fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// Writes an indented, labelled list on lines that fit a terminal of 80 columns.
pub fn write_list(
    f: &mut fmt::Formatter<'_>,
    label: &str,
    items: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    let text: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let first = format!("  {label} ");
    let later = " ".repeat(first.len());
    let options = at_spaces(80)
        .initial_indent(&first)
        .subsequent_indent(&later);
    writeln!(f, "{}", textwrap::fill(&text.join(" "), options))
}

/// Breaks `text` at spaces into lines of at most `width` characters, where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, at_spaces(width))
}

fn at_spaces<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
}
