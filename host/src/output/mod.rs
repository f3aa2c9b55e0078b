//! Results, to standard output or to a file.

mod existing;
mod file;
mod folder;
mod identity;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::{console, escaped};
pub use existing::{Overwrite, has_contents, refusal, start_of};
pub use file::OutputFile;
pub use folder::{Entry, OutputFolder};
pub use identity::{is_rewritable, refuse_overwriting};

/// Writes `text` to standard output now.
pub fn print(text: &str) -> Result<(), Failure> {
    print_bytes(text.as_bytes())
}

/// As [`print`], for what is not UTF-8.
pub fn print_bytes(text: &[u8]) -> Result<(), Failure> {
    if text.is_empty() {
        return Ok(());
    }
    console::clear_of_bars(|| {
        let mut stdout = io::stdout().lock();
        stdout.write_all(text).and_then(|()| stdout.flush())
    })
    .map_err(Failure::output)
}

/// One line of JSON, with its end.
pub fn json_line(fields: &impl serde::Serialize) -> String {
    serde_json::to_string(fields).expect("the fields are plain data") + "\n"
}

/// Writes `text` to standard output, and empties it for more.
pub fn flush(text: &mut String) -> Result<(), Failure> {
    print(text)?;
    text.clear();
    Ok(())
}

/// Writes `text` as the whole of a file.
pub fn save(path: &Path, text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut file = OutputFile::create(path)?;
    file.write(text)?;
    file.finish()
}

/// Creates a folder and its parents, unless they are there.
pub fn create_folder(path: &Path) -> Result<(), Failure> {
    fs::create_dir_all(path)
        .map_err(|error| Failure::io(format_args!("create {}", escaped::path(path)), &error))
}
