//! Somebody's output, as words.

use std::fmt::Display;
use std::io::{BufReader, Bytes, Read};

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

pub struct Words {
    name: String,
    bytes: Bytes<BufReader<Box<dyn Read + Send>>>,
    /// Of the next byte.
    line: u64,
    /// The last word, or `None` at the end of the output, and its line.
    last: (Option<String>, u64),
}

impl Words {
    pub fn new(source: Source) -> Self {
        Self {
            name: source.name().into(),
            bytes: BufReader::new(source.decoded().into_reader()).bytes(),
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
        self.advance(MAX_WORD, |_| false)?;
        self.last
            .0
            .as_deref()
            .and_then(meaning)
            .ok_or_else(|| self.unexpected(expected))
    }

    /// The next word, which may be long. If `goes_on` says so, the rest of its line comes with it.
    pub fn read_list(
        &mut self,
        expected: impl Display,
        goes_on: impl Fn(&str) -> bool,
    ) -> Result<String, Fault> {
        self.advance(MAX_LIST, goes_on)?;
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
        self.advance(MAX_WORD, |_| false)?;
        match self.last.0 {
            Some(_) => Err(self.unexpected("the end of the output")),
            None => Ok(()),
        }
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

    fn advance(&mut self, longest: usize, goes_on: impl Fn(&str) -> bool) -> Result<(), Failure> {
        let (mut word, mut line, mut whole_line) = (Vec::new(), self.line, false);
        while let Some(byte) = self.byte()? {
            if !(byte.is_ascii_whitespace() || byte == 0x0b) {
                line = self.line;
                word.push(byte);
            } else if !word.is_empty() {
                whole_line =
                    byte != b'\n' && (whole_line || goes_on(&String::from_utf8_lossy(&word)));
                if !whole_line {
                    break;
                }
                word.push(b' ');
            }
            if word.len() > longest {
                word.extend("…".bytes());
                break;
            }
        }
        self.last = (
            (!word.is_empty()).then(|| String::from_utf8_lossy(&word).into()),
            line,
        );
        Ok(())
    }

    fn byte(&mut self) -> Result<Option<u8>, Failure> {
        let unreadable = |error| Failure::io(format_args!("read {}", self.name), &error);
        let byte = self.bytes.next().transpose().map_err(unreadable)?;
        self.line += u64::from(byte == Some(b'\n'));
        Ok(byte)
    }
}
