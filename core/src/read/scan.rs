//! Characters to words: numbers and the ways to write a blank. Separators and comments are dropped.
//!
//! A line that starts with a letter is *prose*. It may be a title, or a label with a case after it,
//! and only its words can tell which. So they are scanned as on any line, and whatever would be an
//! error elsewhere becomes [`Token::Text`].

use super::found::{Found, MAX_DIGITS};
use super::mode::Mode;
use super::place::Place;
use super::text::{CTRL_Z, Symbol, is_space};

/// The words that a format has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    Numbers,
    /// Numbers and blanks.
    Tiles,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Number(u64),
    /// `x`, `X`, `_`, `__`, `-` or `-1`.
    Blank,
}

#[derive(Clone, Copy)]
pub enum Token {
    /// A word, and where it starts.
    Word(Word, Place),
    /// Anything else, in prose. It shows that the words before it on the line were prose too.
    Text,
}

impl From<Word> for Found {
    fn from(word: Word) -> Self {
        match word {
            Word::Number(value) => Self::Number(value),
            Word::Blank => Self::Blank,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Between,
    Number,
    /// The blank's first character, and whether a second has come.
    Blank {
        mark: u8,
        long: bool,
    },
    Text,
    /// After a `#` in prose. It starts a comment unless a digit follows, as in `Puzzle #2:`.
    Hash,
    Comment,
}

/// What the current line has proved to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    /// Nothing but white space has come.
    Indent,
    /// A leading `x` is a blank, unless it starts a word or is a name, as in `x = [`.
    LeadingX,
    Data,
    /// `labelled` says that the text so far ends in `:`, `=` or an opening bracket.
    Prose {
        labelled: bool,
    },
}

/// Turns symbols into [`Token`]s.
///
/// Its helpers are not inlined: at each of their calls they would fill a small chip's flash.
pub struct Scanner {
    mode: Mode,
    vocabulary: Vocabulary,
    state: State,
    line: LineKind,
    /// Where the line's first character other than white space stands.
    line_start: Place,
    /// Where the current word starts.
    start: Place,
    value: u64,
    digits: u8,
    /// A bit for each hexadecimal digit since the last other character.
    hexadecimal: u16,
}

/// A token, or a fault and its place.
pub type Scanned = Result<Option<Token>, (Found, Place)>;

impl Scanner {
    pub fn new(mode: Mode, vocabulary: Vocabulary) -> Self {
        Self {
            mode,
            vocabulary,
            state: State::Between,
            line: LineKind::Indent,
            line_start: Place::START,
            start: Place::START,
            value: 0,
            digits: 0,
            hexadecimal: 0,
        }
    }

    /// Whether the last symbol was a separator, and not a part of a word or of a comment.
    pub fn is_between_words(&self) -> bool {
        self.state == State::Between
    }

    pub const fn is_prose(&self) -> bool {
        matches!(self.line, LineKind::Prose { .. })
    }

    /// Whether this is prose in which only separators and words have come since a label.
    pub fn is_labelled(&self) -> bool {
        self.line == LineKind::Prose { labelled: true }
    }

    /// Takes the line for data from here on.
    pub fn end_prose(&mut self) {
        self.line = LineKind::Data;
    }

    /// Must follow each line end. Returns where the line started, if it was prose to its end.
    pub fn end_line(&mut self) -> Option<Place> {
        let prose = self.is_prose().then_some(self.line_start);
        (self.line, self.state) = (LineKind::Indent, State::Between);
        prose
    }

    /// Takes a symbol. A word is returned only when the symbol after it shows that it has ended.
    /// `prose` says whether the line may be prose.
    pub fn push(&mut self, symbol: Symbol, place: Place, prose: bool) -> Scanned {
        let stray = Err((Found::Symbol(symbol), place));
        let (c, scanned) = match (symbol, self.state) {
            (Symbol::LineEnd, State::Between) if self.mode == Mode::Strict => return stray,
            (Symbol::LineEnd | Symbol::End, _) => ('\n', Ok(self.end_word())),
            // These show that the file is not the text that it seems to be.
            (Symbol::Char('\0' | CTRL_Z), _) => return stray,
            (_, State::Comment) => return Ok(None),
            (Symbol::NotUtf8, _) => (char::REPLACEMENT_CHARACTER, stray),
            (Symbol::Char(c), State::Between) => (c, self.start_word(c, place, prose)),
            (Symbol::Char(c), _) => (c, self.extend_word(c, place)),
        };
        // All sixteen are a board in one word, which must not be skipped as a title.
        self.hexadecimal = c.to_digit(16).map_or(0, |d| self.hexadecimal | 1 << d);
        if self.hexadecimal == u16::MAX && self.vocabulary == Vocabulary::Tiles {
            self.end_prose();
            return Err((Found::Hexadecimal, self.start));
        }
        match (scanned, self.line) {
            (Err(_), LineKind::Prose { .. }) => {}
            (Err(_), LineKind::LeadingX)
                if self.state != State::Between || matches!(c, ':' | '=') => {}
            _ => return scanned,
        }
        let labelled = matches!(c, ':' | '=');
        self.line = LineKind::Prose { labelled };
        self.state = match c {
            _ if labelled || separates(c) => self.pass_separator(c),
            _ => State::Text,
        };
        Ok(Some(Token::Text))
    }

    fn start_word(&mut self, c: char, place: Place, prose: bool) -> Scanned {
        let stray = Err((Found::Symbol(Symbol::Char(c)), place));
        let lenient = self.mode == Mode::Lenient;
        if lenient && (c == '\t' || is_space(c)) {
            return Ok(None);
        }
        let tiles = self.vocabulary == Vocabulary::Tiles;
        self.line = match (self.line, c) {
            (LineKind::Indent, _) if prose && lenient && !c.is_ascii_digit() => {
                self.line_start = place;
                match c {
                    'x' | 'X' if tiles => LineKind::LeadingX,
                    // The judges' formats have no comments, so a line of one is a title.
                    '#' => {
                        (self.line, self.state) =
                            (LineKind::Prose { labelled: false }, State::Comment);
                        return Ok(None);
                    }
                    _ if c.is_alphabetic() => LineKind::Prose { labelled: false },
                    _ => LineKind::Data,
                }
            }
            (LineKind::LeadingX, ':' | '=') => return stray,
            (LineKind::Prose { .. }, _) => self.line,
            _ => LineKind::Data,
        };
        self.start = place;
        self.state = match c {
            '0'..='9' => {
                (self.value, self.digits) = (u64::from(c) & 15, 1);
                State::Number
            }
            _ if !lenient => return stray,
            'x' | 'X' | '_' | '-' if tiles => State::Blank {
                mark: c as u8,
                long: false,
            },
            _ if separates(c) => self.pass_separator(c),
            _ => return stray,
        };
        Ok(None)
    }

    fn extend_word(&mut self, c: char, place: Place) -> Scanned {
        let lenient = self.mode == Mode::Lenient;
        if self.state == State::Hash {
            self.state = if c.is_ascii_digit() {
                State::Text
            } else {
                State::Comment
            };
            return Ok((self.state == State::Text).then_some(Token::Text));
        }
        if c == ' ' || lenient && !c.is_ascii_digit() && separates(c) {
            let word = self.end_word();
            self.state = self.pass_separator(c);
            return Ok(word);
        }
        self.state = match (self.state, c) {
            (State::Number, '0'..='9') => {
                if self.digits == MAX_DIGITS {
                    return Err((Found::TooManyDigits, self.start));
                } else if self.value == 0 && !lenient {
                    return Err((Found::LeadingZero, self.start));
                }
                self.value = self.value.wrapping_mul(10).wrapping_add(u64::from(c) & 15);
                self.digits = self.digits.wrapping_add(1);
                State::Number
            }
            (State::Blank { mark, long: false }, _)
                if matches!((mark, c), (b'_', '_') | (b'-', '1')) =>
            {
                State::Blank { mark, long: true }
            }
            (State::Blank { mark, .. }, _) => {
                return Err((Found::Symbol(Symbol::Char(mark.into())), self.start));
            }
            (State::Number, '.') => return Err((Found::Fraction, self.start)),
            _ => return Err((Found::Symbol(Symbol::Char(c)), place)),
        };
        Ok(None)
    }

    #[inline(never)]
    fn end_word(&self) -> Option<Token> {
        let word = match self.state {
            State::Number => Word::Number(self.value),
            State::Blank { .. } => Word::Blank,
            State::Between | State::Text | State::Hash | State::Comment => return None,
        };
        Some(Token::Word(word, self.start))
    }

    /// The state after the separator `c`.
    #[inline(never)]
    fn pass_separator(&mut self, c: char) -> State {
        if let LineKind::Prose { labelled } = &mut self.line {
            *labelled |= opens(c);
        }
        match c {
            '#' if self.is_prose() => State::Hash,
            '#' => State::Comment,
            _ => State::Between,
        }
    }
}

#[inline(never)]
fn separates(c: char) -> bool {
    matches!(c, '\t' | ',' | ';' | '/' | '#') || is_space(c) || opens(c) || closes(c)
}

const fn opens(c: char) -> bool {
    matches!(c, '[' | '(' | '{')
}

pub const fn closes(c: char) -> bool {
    matches!(c, ']' | ')' | '}')
}
