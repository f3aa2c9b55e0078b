//! The files in which tables are kept between runs.
//!
//! A file is read into this process's own memory and checked there, not mapped. So nothing that
//! happens to it afterwards can reach the search, and the memory can have huge pages.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tripuz_core::sliding::Size;
use twox_hash::XxHash3_128;

use crate::error::TablesError;
use crate::memory::HUGE;
use crate::threads::ThreadBudget;

/// Starts a file. The number is the format's version, and is in the file's name too, so that
/// releases with different formats do not fight over one file.
const MAGIC: [u8; 16] = *b"tripuz tables 1\n";

/// That, and a checksum.
const HEADER_LEN: usize = 32;

/// A piece is hashed while it is still in the processor's cache from being read.
const PIECE: usize = 256 << 10;

/// The pieces that a thread reads in one go.
const RUN: usize = 16;

/// More threads than this would only wait for memory.
const MAX_READERS: usize = 8;

/// An unfinished file that has not grown for this long has no writer any more.
const ABANDONED: Duration = Duration::from_secs(60);

/// A file that a [`Solver`](crate::Solver) has written to its cache folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CacheFile {
    /// Where it is.
    pub path: PathBuf,
    /// The size of board that its tables are for, or `None` if its writer has not finished it.
    pub size: Option<Size>,
    /// Its length.
    pub bytes: u64,
}

impl CacheFile {
    /// Those in `folder`, in order of name. Other files are left out: it may be the user's own folder.
    ///
    /// # Errors
    /// If the folder is there, and cannot be read.
    pub fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let mut files = Vec::from_iter(entries.iter().filter_map(|entry| Self::at(entry.path())));
        files.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(files)
    }

    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let size = name.strip_suffix(".v1").and_then(size_named);
        let is_part = name.strip_suffix(".part").and_then(size_named).is_some();
        let file = path.metadata().ok().filter(fs::Metadata::is_file)?;
        let is_ours = size.is_some() || is_part || is_older_part(name) && has_magic(&path);
        let bytes = file.len();
        is_ours.then_some(Self { path, size, bytes })
    }
}

/// Earlier releases wrote an unfinished file as `.tmpXXXXXX`, and then as `.NAME.v1.XXXXXX`.
fn is_older_part(name: &str) -> bool {
    let start = name.get(..name.len().saturating_sub(6)).unwrap_or_default();
    let tables = start.strip_prefix('.').and_then(|s| s.strip_suffix(".v1."));
    start == ".tmp" || tables.and_then(size_named).is_some()
}

/// The size of board in the name of a file of tables, less its extension.
fn size_named(name: &str) -> Option<Size> {
    if let "fifteen-standard" | "fifteen-large" = name {
        return Size::new(4, 4);
    }
    let (size, hash) = name.strip_prefix("sliding-")?.split_once('-')?;
    let is_hash = hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
    size.parse().ok().filter(|_| is_hash)
}

fn has_magic(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == MAGIC
}

/// Removes the unfinished files that killed writers have left.
pub fn remove_abandoned(folder: &Path) {
    let age = |path: &Path| path.metadata().ok()?.modified().ok()?.elapsed().ok();
    for file in CacheFile::all_in(folder).unwrap_or_default() {
        if file.size.is_none() && age(&file.path) > Some(ABANDONED) {
            let _ = fs::remove_file(file.path);
        }
    }
}

/// What comes before these tables in their file.
pub fn header(tables: &[u8]) -> Vec<u8> {
    header_of(tables.chunks(PIECE).map(XxHash3_128::oneshot))
}

/// The checksum is the hash of the pieces' hashes, so that threads can share the work.
fn header_of(hashes: impl IntoIterator<Item = u128>) -> Vec<u8> {
    let hashes: Vec<u8> = hashes.into_iter().flat_map(u128::to_le_bytes).collect();
    [MAGIC, XxHash3_128::oneshot(&hashes).to_le_bytes()].concat()
}

/// Fills `tables` from a file, or from bytes that hold one. Each thread calls `open` for a reader
/// of its own.
pub fn load<R: Read + Seek>(
    open: impl Fn() -> io::Result<R> + Sync,
    tables: &mut [u8],
    threads: &ThreadBudget,
) -> io::Result<()> {
    let (mut file, mut stored) = (open()?, [0; HEADER_LEN]);
    if file.seek(SeekFrom::End(0))? != (HEADER_LEN + tables.len()) as u64 {
        return Err(io::Error::other("it has the wrong length"));
    }
    file.rewind()?;
    file.read_exact(&mut stored)?;
    let mut hashes = vec![0; tables.len().div_ceil(PIECE)];
    let runs = tables.chunks_mut(RUN * PIECE).zip(hashes.chunks_mut(RUN));
    threads.try_each(MAX_READERS, runs.enumerate(), |(index, (run, hashes))| {
        let mut file = open()?;
        file.seek(SeekFrom::Start((HEADER_LEN + index * RUN * PIECE) as u64))?;
        for (piece, hash) in run.chunks_mut(PIECE).zip(hashes) {
            file.read_exact(piece)?;
            *hash = XxHash3_128::oneshot(piece);
        }
        io::Result::Ok(())
    })?;
    if header_of(hashes) != stored {
        return Err(io::Error::other("it is damaged"));
    }
    Ok(())
}

/// Refuses gigabytes of `tables` if the disk has no room for their file.
pub fn require(path: &Path, tables: u64) -> Result<(), TablesError> {
    let bytes = HEADER_LEN as u64 + tables;
    // The folder may not be there yet.
    let free = || {
        path.ancestors()
            .skip(1)
            .chain([Path::new(".")])
            .find_map(free_space)
    };
    if bytes >= HUGE && free().is_some_and(|free| free < bytes) {
        return Err(TablesError::OutOfDisk { bytes });
    }
    Ok(())
}

#[cfg(not(target_family = "wasm"))]
fn free_space(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

#[cfg(target_family = "wasm")]
fn free_space(_: &Path) -> Option<u64> {
    None
}

/// Writes the file as `NAME.part`, and renames it when it is whole.
///
/// All writers of a name write the same bytes to the same places. So they can share that file,
/// and the next one finishes what a killed one has left.
pub fn save(path: &Path, tables: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
    let part = path.with_extension("part");
    let write = || {
        let mut options = File::options();
        let mut file = options.write(true).create(true).open(&part)?;
        file.write_all(&header(tables))?;
        file.write_all(tables)?;
        file.set_len((HEADER_LEN + tables.len()) as u64)?;
        fs::rename(&part, path)
    };
    match write() {
        // Another writer has renamed it.
        Err(error) if error.kind() == io::ErrorKind::NotFound && path.is_file() => Ok(()),
        saved => saved.inspect_err(|_| drop(fs::remove_file(&part))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tables_that_the_disk_cannot_hold_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("not/there/yet");
        assert!(require(&path, free_space(folder.path()).unwrap() / 2).is_ok());
        assert_eq!(
            require(&path, 10_u64.pow(18)).unwrap_err().to_string(),
            "out of disk space: the tables need 1000000000001 MB to be free"
        );
    }
}
