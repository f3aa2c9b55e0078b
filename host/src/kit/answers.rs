//! Somebody's output, as words.

use std::fmt::Display;
use std::io::{BufReader, Bytes, Cursor, Read};
use std::iter::Peekable;

use crate::failure::Failure;
use crate::input::Source;

/// Only a list of moves has a longer word, so the rest of one is not waited for, or quoted.
const MAX_WORD: usize = 40;

/// The most bytes of a list of moves: a hundred times what the largest sliding board needs.
const MAX_LIST: usize = 4 << 20;

/// Why output is not accepted.
#[derive(Debug)]
pub enum Fault {
    /// It can be read, and is untrue.
    Answer(String),
    /// It cannot be read as the answers.
    Format(String),
    /// The checker itself failed.
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Fault {
    fn from(failure: E) -> Self {
        Self::Failed(failure.into())
    }
}

/// How much of the output to read at once.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Whole,
    Line,
    Word,
}

pub struct Words {
    name: String,
    bytes: Peekable<Bytes<BufReader<Box<dyn Read + Send>>>>,
    /// That of one case's list of moves.
    list: Extent,
    /// Of the next byte.
    line: u64,
    /// The last word, or `None` at the end of the output, and its line.
    last: (Option<String>, u64),
}

impl Words {
    pub fn new(source: Source) -> Self {
        Self {
            name: source.name().into(),
            bytes: BufReader::new(source.decoded().into_reader())
                .bytes()
                .peekable(),
            list: Extent::Line,
            line: 1,
            last: (None, 1),
        }
    }

    /// The next word, as `meaning` reads it. `expected` describes the words that it can read.
    pub fn read<T>(
        &mut self,
        expected: impl Display,
        meaning: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.advance(MAX_WORD, Extent::Word)?;
        self.last
            .0
            .as_deref()
            .and_then(meaning)
            .ok_or_else(|| self.unexpected(expected))
    }

    /// Says that the input has one case, so that its list may run over any number of lines.
    pub fn expect_one_answer(&mut self) {
        self.list = Extent::Whole;
    }

    /// One case's list of moves. That is a line, or a word if one line has several cases' lists.
    pub fn read_list(&mut self, expected: impl Display) -> Result<String, Fault> {
        let is_first = self.last.0.is_none();
        self.advance(MAX_LIST, self.list)?;
        if is_first && self.list == Extent::Line && self.skip_spaces()? {
            let line = Cursor::new(self.last.0.take().unwrap_or_default());
            let line: Box<dyn Read + Send> = Box::new(line);
            self.bytes = BufReader::new(line).bytes().peekable();
            (self.line, self.list) = (self.last.1, Extent::Word);
            self.advance(MAX_LIST, self.list)?;
        }
        match &self.last.0 {
            Some(list) if list.len() <= MAX_LIST => Ok(list.clone()),
            Some(_) => Err(self.unexpected(format_args!("at most {MAX_LIST} bytes of moves"))),
            None => Err(self.unexpected(expected)),
        }
    }

    /// Reads the words of one of two texts, and says whether it was the first.
    pub fn either(&mut self, first: &str, second: &str) -> Result<bool, Fault> {
        let mut texts = [first, second].map(|text| Some(text.split_ascii_whitespace()));
        loop {
            let due = texts
                .each_mut()
                .map(|text| text.as_mut().and_then(Iterator::next));
            let expected = match due {
                [None, None] => return Ok(texts[0].is_some()),
                [Some(a), Some(b)] if a != b => format_args!("'{a}' or '{b}'").to_string(),
                [Some(word), _] | [_, Some(word)] => format!("'{word}'"),
            };
            let fits = self.read(expected, |word| {
                Some(due.map(|due| due == Some(word))).filter(|fits| fits.contains(&true))
            })?;
            for (text, _) in texts.iter_mut().zip(fits).filter(|(_, fits)| !fits) {
                *text = None;
            }
        }
    }

    /// Requires that no word is left.
    pub fn end(&mut self) -> Result<(), Fault> {
        self.advance(MAX_WORD, Extent::Word)?;
        match self.last.0 {
            Some(_) => Err(self.unexpected("the end of the output")),
            None => Ok(()),
        }
    }

    /// Whether no word is left.
    pub fn is_at_end(&mut self) -> Result<bool, Failure> {
        self.skip_spaces()
    }

    /// Drops the rest of the last word's line, unless that has the later cases' answers too.
    pub fn skip_line(&mut self) -> Result<(), Failure> {
        for _ in 0..MAX_LIST {
            if self.list == Extent::Word || self.line != self.last.1 || self.byte()?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Refuses the word that has just been read.
    pub fn unexpected(&self, expected: impl Display) -> Fault {
        Fault::Format(match &self.last {
            (Some(word), line) => {
                let start: String = word.chars().take(MAX_WORD + 1).collect();
                let more = if start.len() < word.len() { "…" } else { "" };
                let start = start.escape_debug();
                format!("expected {expected}, found '{start}{more}' on line {line}")
            }
            (None, _) => format!("expected {expected}, found the end of the output"),
        })
    }

    /// Reads a word, or as much more as `extent` says.
    fn advance(&mut self, longest: usize, extent: Extent) -> Result<(), Failure> {
        self.skip_spaces()?;
        let (mut word, line) = (Vec::new(), self.line);
        while let Some(byte) = self.byte()? {
            match extent {
                Extent::Word if is_space(byte) => break,
                Extent::Line if matches!(byte, b'\n' | b'\r') => break,
                _ => word.push(byte),
            }
            if word.len() > longest {
                word.extend("…".bytes());
                break;
            }
        }
        let word = String::from_utf8_lossy(word.trim_ascii_end());
        self.last = ((!word.is_empty()).then(|| word.into()), line);
        Ok(())
    }

    /// Returns whether the output ends after them.
    fn skip_spaces(&mut self) -> Result<bool, Failure> {
        while matches!(self.bytes.peek(), Some(&Ok(byte)) if is_space(byte)) {
            self.byte()?;
        }
        Ok(self.bytes.peek().is_none())
    }

    fn byte(&mut self) -> Result<Option<u8>, Failure> {
        let unreadable = |error| Failure::io(format_args!("read {}", self.name), &error);
        let byte = self.bytes.next().transpose().map_err(unreadable)?;
        let is_lone_cr = byte == Some(b'\r') && !matches!(self.bytes.peek(), Some(Ok(b'\n')));
        self.line += u64::from(byte == Some(b'\n') || is_lone_cr);
        Ok(byte)
    }
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}
