//! Bytes to characters and line ends, each with its place.

use utf8parse::{Parser, Receiver};

use super::mode::Mode;
use super::place::Place;

pub const CTRL_Z: char = '\x1a';
pub const BYTE_ORDER_MARK: char = '\u{feff}';
const ESCAPE: char = '\x1b';
/// Terminals put this before a paste, and the same with 201 after it.
const PASTE_START: &[u8; 6] = b"\x1b[200~";

/// What a [`Reader`](super::Reader) makes of bytes, before it looks for cases in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A character in a line.
    Char(char),
    /// Some bytes that are no character.
    NotUtf8,
    /// LF, CRLF or CR.
    LineEnd,
    /// The end of the input.
    End,
}

/// A space, or one of the no-break or ideographic spaces that web pages put in its place.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}')
}

/// What the UTF-8 parser made of a byte: nothing, until a sequence ends.
struct Decoded(Option<Symbol>);

impl Receiver for Decoded {
    fn codepoint(&mut self, c: char) {
        self.0 = Some(Symbol::Char(c));
    }

    fn invalid_sequence(&mut self) {
        self.0 = Some(Symbol::NotUtf8);
    }
}

/// Some bytes that mean nothing until more have come.
enum Partial {
    None,
    Character(Parser),
    /// This many bytes of a mark such as [`PASTE_START`].
    PasteMark(u8),
}

pub struct Text {
    mode: Mode,
    /// Where the next character stands.
    place: Place,
    partial: Partial,
    after_cr: bool,
    /// Where a Ctrl-Z stood. It is DOS's mark for a file's end, so only line ends may follow it.
    ctrl_z: Option<Place>,
}

impl Text {
    pub const fn new(mode: Mode) -> Self {
        Self {
            mode,
            place: Place::START,
            partial: Partial::None,
            after_cr: false,
            ctrl_z: None,
        }
    }

    pub const fn place(&self) -> Place {
        self.place
    }

    #[inline]
    pub fn at_line_start(&self) -> bool {
        self.place.column == 1 && matches!(self.partial, Partial::None) && self.ctrl_z.is_none()
    }

    /// Accounts for whole lines, ended by LF, that the fast path took.
    #[inline]
    pub fn skip_lines(&mut self, lines: u8) {
        self.place.line = self.place.line.wrapping_add(lines.into());
        self.after_cr = false;
    }

    /// Takes the next symbol off `input`, or all of `input` if it holds no whole one.
    ///
    /// The LF of a CRLF is taken together with its CR if it has come, so that `input` is left at
    /// the start of a line, where the fast path can begin.
    pub fn take(&mut self, input: &mut &[u8]) -> Option<(Symbol, Place)> {
        loop {
            let symbol = self.decode(input)?;
            let after_cr = core::mem::take(&mut self.after_cr);
            let lenient = self.mode == Mode::Lenient;
            let symbol = match symbol {
                Symbol::Char('\n') if after_cr => continue,
                Symbol::Char('\n') => Symbol::LineEnd,
                Symbol::Char('\r') if lenient => {
                    match input.strip_prefix(b"\n") {
                        Some(rest) => *input = rest,
                        None => self.after_cr = true,
                    }
                    Symbol::LineEnd
                }
                // At any line's start, because files that each have one get joined.
                Symbol::Char(BYTE_ORDER_MARK) if lenient && self.place.column == 1 => continue,
                Symbol::Char(CTRL_Z) if lenient => {
                    self.ctrl_z.get_or_insert(self.place);
                    continue;
                }
                _ => symbol,
            };
            match self.ctrl_z {
                None => return Some(self.placed(symbol)),
                Some(_) if symbol == Symbol::LineEnd => {}
                Some(place) => return Some((Symbol::Char(CTRL_Z), place)),
            }
        }
    }

    /// What is left when the input has ended: a cut-off character, then [`Symbol::End`].
    pub fn end(&mut self) -> (Symbol, Place) {
        match core::mem::replace(&mut self.partial, Partial::None) {
            Partial::Character(_) => self.placed(Symbol::NotUtf8),
            Partial::PasteMark(_) => self.placed(Symbol::Char(ESCAPE)),
            Partial::None => (Symbol::End, self.place),
        }
    }

    fn placed(&mut self, symbol: Symbol) -> (Symbol, Place) {
        let place = self.place;
        if symbol == Symbol::LineEnd {
            self.place.line = place.line.wrapping_add(1);
            self.place.column = 1;
        } else {
            self.place.column = place.column.wrapping_add(1);
        }
        (symbol, place)
    }

    fn decode(&mut self, input: &mut &[u8]) -> Option<Symbol> {
        match (&self.partial, input.split_first()?) {
            (Partial::None, (&byte @ ..0x80, rest)) if byte != ESCAPE as u8 => {
                *input = rest;
                Some(Symbol::Char(byte.into()))
            }
            _ => self.decode_sequence(input),
        }
    }

    /// A byte that breaks a sequence off stays in `input`: it may be the end of a title's line.
    #[cold]
    #[inline(never)]
    fn decode_sequence(&mut self, input: &mut &[u8]) -> Option<Symbol> {
        loop {
            let (&byte, rest) = input.split_first()?;
            let before = core::mem::replace(input, rest);
            let (mut parser, is_first) = match core::mem::replace(&mut self.partial, Partial::None)
            {
                Partial::None if byte == ESCAPE as u8 && self.mode == Mode::Lenient => {
                    self.partial = Partial::PasteMark(1);
                    continue;
                }
                Partial::PasteMark(5) if byte == b'~' => continue,
                Partial::PasteMark(len @ ..5)
                    if byte == PASTE_START[usize::from(len)] || (len, byte) == (4, b'1') =>
                {
                    self.partial = Partial::PasteMark(len + 1);
                    continue;
                }
                Partial::PasteMark(_) => {
                    *input = before;
                    return Some(Symbol::Char(ESCAPE));
                }
                Partial::None => (Parser::new(), true),
                Partial::Character(parser) => (parser, false),
            };
            let mut decoded = Decoded(None);
            parser.advance(&mut decoded, byte);
            match decoded.0 {
                None => self.partial = Partial::Character(parser),
                Some(Symbol::NotUtf8) if !is_first => {
                    *input = before;
                    return Some(Symbol::NotUtf8);
                }
                symbol => return symbol,
            }
        }
    }
}
