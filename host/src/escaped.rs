//! Users' text, made safe to print.

use std::path::Path;

/// The text on one line, with an escape such as `\u{1b}` in place of each character that could act
/// on a terminal or reorder the line.
pub fn text(text: &str) -> String {
    let escape = |c: char| {
        // Unicode's line and paragraph separators, and its overrides of the writing direction.
        let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || c.is_control() && c != '\t' {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    text.chars().map(escape).collect()
}

pub fn path(path: &Path) -> String {
    text(&path.to_string_lossy())
}
