//! A file that is written whole or not at all.
//!
//! It is not synced to the disk. That would guard against a power cut too, but makes a folder of
//! 1000 tests take half a minute, not a fraction of a second.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use super::identity::standard_stream;
use crate::escaped;
use crate::failure::Failure;

/// Until [`Self::finish`], the file's name keeps its old contents. Every file that the command
/// writes goes through this, or is part of an `OutputFolder`.
pub struct OutputFile {
    path: PathBuf,
    file: File,
    /// What `file` will replace, or `None` if it is written in place, as a device or a pipe is.
    target: Option<PathBuf>,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self, Failure> {
        let (file, target) = open(path).map_err(|error| write_failure(path, &error))?;
        let path = path.into();
        Ok(Self { path, file, target })
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        let written = self.file.write_all(text.as_ref());
        written.map_err(|error| write_failure(&self.path, &error))
    }

    pub fn finish(self) -> Result<(), Failure> {
        let Some(target) = self.target else {
            return Ok(());
        };
        replace(&target, self.file).map_err(|error| write_failure(&self.path, &error))
    }
}

/// The file to write to, and what it will replace.
fn open(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    if let Some(stream) = standard_stream(path) {
        return Ok((stream.as_file().try_clone()?, None));
    }
    // A draft has no name, so that a process that is killed while it writes leaves nothing behind.
    let draft = |target: PathBuf| Ok((tempfile::tempfile_in(folder_of(&target))?, Some(target)));
    // Opening the old file also refuses one that is read-only, which a rename would not.
    let old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return draft(link_target(path)),
        old => old?,
    };
    if !old.metadata()?.is_file() {
        return Ok((old, None));
    }
    path.canonicalize()
        .and_then(draft)
        .or_else(|error| match error.kind() {
            // The file has no name left, or its folder takes no new files.
            ErrorKind::NotFound | ErrorKind::PermissionDenied => {
                old.set_len(0).map(|()| (old, None))
            }
            _ => Err(error),
        })
}

/// Gives `target` the draft's contents in one step. It keeps its mode, or if new follows the umask.
fn replace(target: &Path, mut draft: File) -> io::Result<()> {
    let mut new = tempfile::Builder::new()
        .prefix(".tripuz-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        new.as_file().set_permissions(old.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, new.as_file_mut())?;
    Ok(new.into_temp_path().persist(target)?)
}

fn folder_of(file: &Path) -> PathBuf {
    file.with_file_name(".")
}

/// Where a chain of symbolic links leads, for a path whose file does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(target) => link_target(&path.with_file_name(target)),
        Err(_) => path.into(),
    }
}

pub fn write_failure(path: &Path, error: &io::Error) -> Failure {
    Failure::io(format_args!("write {}", escaped::path(path)), error)
}
