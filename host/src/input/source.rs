//! The bytes of a file or of standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;
use crate::{console, escaped};

/// Bytes, and what to call them in a message.
pub struct Source {
    name: String,
    bytes: Box<dyn Read + Send>,
}

impl Source {
    /// The file, or standard input for `-`. A person at a terminal is told what to type: the `prompt`.
    pub fn open(path: &Path, prompt: &str) -> Result<Self, Failure> {
        if path != Path::new("-") {
            let name = escaped::path(path);
            return match File::open(path) {
                Ok(file) => Ok(Self::new(name, file)),
                Err(error) => Err(Failure::io(format_args!("open {name}"), &error)),
            };
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) {
                "Ctrl-Z, Enter"
            } else {
                "Ctrl-D"
            };
            console::note(format_args!("type or paste {prompt}; end with {end}"));
        }
        // A terminal gives each Ctrl-D only once, and the decoder may ask again. A chain never
        // returns to a reader that has ended.
        Ok(Self::new("standard input", io::stdin().chain(io::empty())))
    }

    pub fn new(name: impl Into<String>, bytes: impl Read + Send + 'static) -> Self {
        Self {
            name: name.into(),
            bytes: Box::new(bytes),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same source, read through an adapter.
    pub fn through<R: Read + Send + 'static>(
        self,
        adapter: impl FnOnce(Box<dyn Read + Send>) -> R,
    ) -> Self {
        Self::new(self.name, adapter(self.bytes))
    }

    /// Turns UTF-16 with a byte-order mark into UTF-8, drops the mark, and leaves all else as it is.
    pub fn decoded(self) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        self.through(|bytes| decoder.utf8_passthru(true).strip_bom(true).build(bytes))
    }

    pub fn into_reader(self) -> Box<dyn Read + Send> {
        self.bytes
    }

    /// Reads some bytes; none means the end.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Failure> {
        loop {
            match self.bytes.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => {
                    return result.map_err(|e| Failure::io(format_args!("read {}", self.name), &e));
                }
            }
        }
    }
}
