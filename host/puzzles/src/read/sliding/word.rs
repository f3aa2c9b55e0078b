//! The words and marks of a line, and the tiles that a word stands for.

use tripuz_core::moves::Excerpt;
use tripuz_core::sliding::Size;

use crate::read::line::NOT_UTF8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// `,`, `;`, a tab or `|`.
    Delimiter(char),
    Slash,
    Open,
    Close,
    /// The `:` or `=` after a name, as a slice of its line.
    Colon(&'a str),
}

impl<'a> Token<'a> {
    pub fn word(&self) -> Option<&'a str> {
        match *self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }
}

/// Spaces and the lines of a grid only part words.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let ends_word = |c: char| c.is_whitespace() || is_box(c) || ",;|+/()[]{}:=".contains(c);
    let mut tokens = Vec::new();
    for part in text.split_inclusive(ends_word) {
        let (word, end) = part.split_at(part.trim_end_matches(ends_word).len());
        // A Prolog fact ends with a full stop, which is no blank.
        if !(word.is_empty() || word == "." && tokens.last() == Some(&Token::Close)) {
            tokens.push(Token::Word(word));
        }
        tokens.extend(end.chars().find_map(|c| match c {
            ',' | ';' | '\t' | '|' => Some(Token::Delimiter(c)),
            '│' | '┃' | '║' => Some(Token::Delimiter('|')),
            '/' => Some(Token::Slash),
            '(' | '[' | '{' => Some(Token::Open),
            ')' | ']' | '}' => Some(Token::Close),
            ':' | '=' => Some(Token::Colon(end)),
            _ => None,
        }));
    }
    tokens
}

pub fn is_box(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

const BLANKS: &str = "xX_-.*bB";

/// The number of one tile. The blank is 0, or -1 if it is written so.
pub fn tile(word: &str) -> Option<i64> {
    match word {
        "-1" => Some(-1),
        "__" => Some(0),
        _ if word.len() == 1 && BLANKS.contains(word) => Some(0),
        _ => word.parse().ok().filter(|_| !word.starts_with('-')),
    }
}

/// The tiles of a row or a board that has no spaces: one to a character, and past 9 hexadecimal.
pub fn packed(word: &str) -> Option<Vec<i64>> {
    let radix = match word.len() {
        3..=9 => 10,
        10..=16 => 16,
        _ => return None,
    };
    let tile = |c: char| c.to_digit(radix).or(BLANKS.contains(c).then_some(0));
    let tiles: Vec<_> = (word.chars().map(|c| tile(c).map(i64::from))).collect::<Option<_>>()?;
    // A word as long as a whole board is one even with a mistake, which its error then names.
    let is_long = word.len() == 9 || word.len() >= 12;
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let is_distinct = (1..tiles.len()).all(|at| !tiles[..at].contains(&tiles[at]));
    (is_distinct && digits >= 2 || is_long && digits >= 7).then_some(tiles)
}

pub fn is_tiles(word: &str) -> bool {
    tile(word).is_some() || packed(word).is_some()
}

/// The size in a word such as `3x4`.
pub fn size(word: &str) -> Option<Size> {
    word.parse().ok().filter(|_| tile(word).is_none())
}

/// Why the word is not a tile.
pub fn refusal(word: &str) -> String {
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    let cure = match word {
        _ if word.contains(NOT_UTF8) => {
            return "expected a tile, found a byte that is not UTF-8; save the file as ASCII or UTF-8"
                .into();
        }
        _ if word.contains('\0') => "; this is not text, or it is UTF-16 with no byte-order mark",
        _ if word.contains(['"', '\'']) => "; remove the quotes",
        _ if has_digit && word.trim_start_matches('-').contains('-') => {
            "; spaces or commas part the tiles"
        }
        _ if has_digit && word.contains('.') => "; numbers must be whole",
        _ if has_digit => "",
        _ if word.chars().count() == 1 => "; tiles are numbers, and the blank is 0",
        _ => "; a note after a board needs '#' before it",
    };
    format!("expected a tile, found {}{cure}", Excerpt::from(word))
}
