//! The file in which tables are kept between runs.
//!
//! A file is read into this process's own memory and checked there, not mapped. So nothing that
//! happens to it afterwards can reach the search, and the memory can have huge pages.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use xxhash_rust::xxh3::xxh3_128;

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

/// What comes before these tables in their file.
pub fn header(tables: &[u8]) -> Vec<u8> {
    header_of(tables.chunks(PIECE).map(xxh3_128))
}

/// The checksum is the hash of the pieces' hashes, so that threads can share the work.
fn header_of(hashes: impl IntoIterator<Item = u128>) -> Vec<u8> {
    let hashes: Vec<u8> = hashes.into_iter().flat_map(u128::to_le_bytes).collect();
    [MAGIC, xxh3_128(&hashes).to_le_bytes()].concat()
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
            *hash = xxh3_128(piece);
        }
        io::Result::Ok(())
    })?;
    if header_of(hashes) != stored {
        return Err(io::Error::other("it is damaged"));
    }
    Ok(())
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
