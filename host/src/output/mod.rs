//! Results, to standard output or to a file.

mod file;
mod identity;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::{console, escaped};
pub use file::OutputFile;
use file::write_failure;
pub use identity::{is_rewritable, refuse_overwriting};

/// Writes `text` to standard output now.
pub fn print(text: &str) -> Result<(), Failure> {
    if text.is_empty() {
        return Ok(());
    }
    console::clear_of_bars(|| {
        let mut stdout = io::stdout().lock();
        stdout
            .write_all(text.as_bytes())
            .and_then(|()| stdout.flush())
    })
    .map_err(Failure::output)
}

/// Writes `text` to standard output, and empties it for more.
pub fn flush(text: &mut String) -> Result<(), Failure> {
    print(text)?;
    text.clear();
    Ok(())
}

/// Writes `text` as the whole of a file.
pub fn save(path: &Path, text: &str) -> Result<(), Failure> {
    let mut file = OutputFile::create(path)?;
    file.write(text)?;
    file.finish()
}

/// Creates a folder and its parents, unless they are there.
pub fn create_folder(path: &Path) -> Result<(), Failure> {
    fs::create_dir_all(path)
        .map_err(|error| Failure::io(format_args!("create {}", escaped::path(path)), &error))
}

/// Lets whoever can read the file run it, on systems where a mode says that.
pub fn make_executable(path: &Path) -> Result<(), Failure> {
    let change = |file: fs::Metadata| {
        let permissions = file.permissions();
        #[cfg(unix)]
        let permissions = {
            use std::os::unix::fs::PermissionsExt;
            let readers = permissions.mode() & 0o444;
            fs::Permissions::from_mode(permissions.mode() | readers >> 2)
        };
        fs::set_permissions(path, permissions)
    };
    path.metadata()
        .and_then(change)
        .map_err(|error| write_failure(path, &error))
}
