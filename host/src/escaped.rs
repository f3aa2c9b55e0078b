//! Users' text, made safe to print.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};
use std::path::Path;

/// Text from a user, such as a file's name. It prints on one line, with an escape such as
/// `\u{1b}` in place of each character that could act on a terminal or reorder the line.
pub struct Escaped<'a>(Cow<'a, str>);

impl<'a> Escaped<'a> {
    pub fn text(text: &'a str) -> Self {
        Self(text.into())
    }

    pub fn path(path: &'a Path) -> Self {
        Self(path.to_string_lossy())
    }
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| {
            // Unicode's line and paragraph separators, and its overrides of the writing direction.
            let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if reorders || c.is_control() && c != '\t' {
                write!(f, "{}", c.escape_default())
            } else {
                f.write_char(c)
            }
        })
    }
}
