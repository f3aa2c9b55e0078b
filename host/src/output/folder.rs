//! A folder that is written whole or not at all.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::file::write_failure;
use crate::escaped;
use crate::failure::Failure;

/// Ends the name of the hidden folder in which the files are gathered. What a killed run leaves
/// there, the next one removes.
const DRAFT: &str = ".tripuz-part";

/// One of a folder's files.
pub struct Entry {
    /// Within the folder.
    pub path: PathBuf,
    pub text: String,
    pub is_executable: bool,
}

/// A place for a folder: a name that is free, or an empty folder.
pub struct OutputFolder {
    path: PathBuf,
    is_new: bool,
}

impl OutputFolder {
    /// Refuses a folder that holds anything, and writes nothing yet.
    pub fn reserve(path: &Path) -> Result<Self, Failure> {
        let shown = escaped::path(path);
        let is_new = match path.read_dir() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => true,
            Err(error) => return Err(Failure::io(format_args!("read {shown}"), &error)),
            Ok(mut entries) => {
                if entries.any(|entry| !entry.is_ok_and(|entry| entry.file_name() == DRAFT)) {
                    let message = format!("{shown} is not empty; name a new or empty folder");
                    return Err(Failure::Usage(message));
                }
                false
            }
        };
        // A rename takes no name that ends in `/.`.
        let path = path.components().collect();
        Ok(Self { path, is_new })
    }

    pub fn save(self, entries: &[Entry]) -> Result<(), Failure> {
        let draft = self.draft();
        let _ = fs::remove_dir_all(&draft);
        let saved = (entries.iter().try_for_each(|entry| write(&draft, entry)))
            .and_then(|()| self.publish(&draft));
        let _ = fs::remove_dir_all(&draft);
        saved.map_err(|error| write_failure(&self.path, &error))
    }

    /// A folder that exists is filled, not replaced: it may be a shell's own, or a mount point.
    fn draft(&self) -> PathBuf {
        if !self.is_new {
            return self.path.join(DRAFT);
        }
        let name = self.path.file_name().unwrap_or_default().display();
        self.path.with_file_name(format!(".{name}{DRAFT}"))
    }

    fn publish(&self, draft: &Path) -> io::Result<()> {
        if self.is_new {
            return fs::rename(draft, &self.path);
        }
        let entries = draft.read_dir()?.collect::<io::Result<Vec<_>>>()?;
        let move_up =
            |entry: &fs::DirEntry| fs::rename(entry.path(), self.path.join(entry.file_name()));
        entries.iter().try_for_each(move_up)
    }
}

fn write(folder: &Path, entry: &Entry) -> io::Result<()> {
    let path = folder.join(&entry.path);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(&path, &entry.text)?;
    #[cfg(unix)]
    if entry.is_executable {
        use std::os::unix::fs::PermissionsExt;
        // Whoever can read it may run it.
        let mode = path.metadata()?.permissions().mode();
        fs::set_permissions(path, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))?;
    }
    Ok(())
}
