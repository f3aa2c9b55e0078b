//! Characters to words: numbers and the ways to write a blank. Separators and comments are dropped.
//!
//! A line that starts with a letter is *prose*. It may be a title, or a label with a case after it,
//! and only its words can tell which. So they are scanned as on any line, and whatever would be an
//! error elsewhere becomes [`Token::Text`].

use super::found::{Found, MAX_DIGITS};
use super::mode::Mode;
use super::place::Place;
use super::text::{CTRL_Z, Symbol, is_space};

/// The words that a format has. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    Numbers,
    /// Blanks, and a board packed into one hexadecimal word.
    Tiles,
    /// The lines of a drawn grid.
    Grids,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Number(u64),
    /// `x`, `X`, `_`, `__` or `-1`.
    Blank,
    /// A blank written `-`, or a part of a grid's line.
    Dashes,
    /// Hexadecimal digits, with at least one letter. [`Scanner::digits`] has them.
    Hexadecimal,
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
            Word::Blank | Word::Dashes => Self::Blank,
            Word::Hexadecimal => Self::Hexadecimal,
        }
    }
}

/// The digits of a word, one to a nibble. Only the last 16 are kept.
#[derive(Clone, Copy, Default)]
pub struct Digits {
    nibbles: u64,
    len: u8,
}

impl Digits {
    fn push(&mut self, digit: u32) {
        self.nibbles = self.nibbles << 4 | u64::from(digit);
        self.len = self.len.wrapping_add(1);
    }

    pub const fn len(self) -> u8 {
        self.len
    }

    /// From the first to the last.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let digit = move |place| self.nibbles.wrapping_shr(4 * u32::from(place)) as u8 & 15;
        (0..self.len.min(16)).rev().map(digit)
    }

    /// Whether they are each of the numbers from 0 up once, as the tiles of a board are.
    pub fn are_tiles(self) -> bool {
        let seen = self.iter().fold(0_u32, |seen, digit| seen | 1 << digit);
        seen.trailing_ones() == u32::from(self.len)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Between,
    Number,
    /// The first letter, and the digits before it, place the error if this is no board.
    Hexadecimal {
        letter: u8,
        offset: u8,
    },
    /// The blank's first character, and whether a second has come.
    Blank {
        mark: u8,
        long: bool,
    },
    Dashes {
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
    digits: Digits,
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
            digits: Digits::default(),
        }
    }

    /// The digits of the last number or hexadecimal word.
    pub const fn digits(&self) -> Digits {
        self.digits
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
            (Symbol::LineEnd | Symbol::End, _) => ('\n', self.end_word()),
            // These show that the file is not the text that it seems to be.
            (Symbol::Char('\0' | CTRL_Z), _) => return stray,
            (_, State::Comment) => return Ok(None),
            (Symbol::NotUtf8, _) => (char::REPLACEMENT_CHARACTER, stray),
            (Symbol::Char(c), State::Between) => (c, self.start_word(c, place, prose)),
            (Symbol::Char(c), _) => (c, self.extend_word(c, place)),
        };
        match (scanned, self.line) {
            (Err(_), LineKind::Prose { .. }) => {}
            (Err(_), LineKind::LeadingX)
                if self.state != State::Between || matches!(c, ':' | '=') => {}
            _ => return scanned,
        }
        let labelled = matches!(c, ':' | '=');
        self.line = LineKind::Prose { labelled };
        self.state = match c {
            _ if labelled || self.separates(c) => self.pass_separator(c),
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
        let tiles = self.vocabulary != Vocabulary::Numbers;
        self.line = match (self.line, c) {
            (LineKind::Indent, _) if prose && lenient && !c.is_ascii_digit() => {
                self.line_start = place;
                match c {
                    'x' | 'X' if tiles => LineKind::LeadingX,
                    // The judges' formats have no comments, so a line of one is a title.
                    '#' if self.vocabulary != Vocabulary::Grids => {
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
        (self.start, self.digits) = (place, Digits::default());
        self.state = match (c, c.to_digit(16)) {
            (_, Some(digit @ ..10)) => {
                self.value = digit.into();
                self.digits.push(digit);
                State::Number
            }
            _ if !lenient => return stray,
            (_, Some(digit)) if tiles => {
                self.digits.push(digit);
                State::Hexadecimal {
                    letter: c as u8,
                    offset: 0,
                }
            }
            ('x' | 'X' | '_', _) if tiles => State::Blank {
                mark: c as u8,
                long: false,
            },
            ('-', _) if tiles => State::Dashes { long: false },
            _ if self.separates(c) => self.pass_separator(c),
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
        if c == ' ' || lenient && !c.is_ascii_digit() && self.separates(c) {
            let word = self.end_word()?;
            self.state = self.pass_separator(c);
            return Ok(word);
        }
        let hexadecimal = lenient && self.vocabulary != Vocabulary::Numbers && self.digits.len < 16;
        self.state = match (self.state, c, c.to_digit(16)) {
            (State::Number, _, Some(digit @ ..10)) => {
                if self.digits.len == MAX_DIGITS {
                    return Err((Found::TooManyDigits, self.start));
                } else if self.value == 0 && !lenient {
                    return Err((Found::LeadingZero, self.start));
                }
                self.value = self.value.wrapping_mul(10).wrapping_add(digit.into());
                self.digits.push(digit);
                State::Number
            }
            (State::Number, _, Some(digit)) if hexadecimal => {
                let (letter, offset) = (c as u8, self.digits.len);
                self.digits.push(digit);
                State::Hexadecimal { letter, offset }
            }
            (State::Hexadecimal { .. }, _, Some(digit)) if hexadecimal => {
                self.digits.push(digit);
                self.state
            }
            (
                State::Blank {
                    mark: b'_',
                    long: false,
                },
                '_',
                _,
            ) => State::Blank {
                mark: b'_',
                long: true,
            },
            (State::Dashes { long: false }, '1', _) => State::Blank {
                mark: b'-',
                long: true,
            },
            (State::Dashes { .. }, '-', _) if self.vocabulary == Vocabulary::Grids => {
                State::Dashes { long: true }
            }
            (State::Number, '.', _) => return Err((Found::Fraction, self.start)),
            (State::Number | State::Text, ..) => {
                return Err((Found::Symbol(Symbol::Char(c)), place));
            }
            _ => return Err(self.first_stray()),
        };
        Ok(None)
    }

    #[inline(never)]
    fn end_word(&mut self) -> Scanned {
        let word = match self.state {
            State::Number => Word::Number(self.value),
            State::Blank { .. } => Word::Blank,
            State::Dashes { .. } => Word::Dashes,
            State::Hexadecimal { .. } if self.is_packed_board() => {
                self.end_prose();
                Word::Hexadecimal
            }
            State::Hexadecimal { .. } => return Err(self.first_stray()),
            State::Between | State::Text | State::Hash | State::Comment => return Ok(None),
        };
        Ok(Some(Token::Word(word, self.start)))
    }

    /// Whether the hexadecimal word was meant as a board. Where that is one of the formats, a word
    /// with a digit lost or mistyped counts too, so that it gets an error and is not skipped.
    fn is_packed_board(&self) -> bool {
        self.digits.len >= 12 && (self.vocabulary == Vocabulary::Grids || self.digits.are_tiles())
    }

    /// The fault in a word that is not a number: its first character that is not a digit.
    #[cold]
    #[inline(never)]
    fn first_stray(&self) -> (Found, Place) {
        let (byte, offset) = match self.state {
            State::Hexadecimal { letter, offset } => (letter, offset),
            State::Blank { mark, .. } => (mark, 0),
            _ => (b'-', 0),
        };
        let mut place = self.start;
        place.column = place.column.wrapping_add(offset.into());
        (Found::Symbol(Symbol::Char(byte.into())), place)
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

    #[inline(never)]
    fn separates(&self, c: char) -> bool {
        match c {
            '\t' | ',' | ';' | '/' | '#' => true,
            '|' | '+' | '\u{2500}'..='\u{257f}' => self.vocabulary == Vocabulary::Grids,
            _ => is_space(c) || opens(c) || closes(c),
        }
    }
}

pub const fn opens(c: char) -> bool {
    matches!(c, '[' | '(' | '{')
}

pub const fn closes(c: char) -> bool {
    matches!(c, ']' | ')' | '}')
}
