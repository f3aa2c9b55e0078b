//! Puts an image on a real board.

pub mod drive;
pub mod probe;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use self::drive::Outcome;
use crate::formats::Format;
use crate::image::Image;
use crate::tools::{announce, is_installed};

/// How long a drive may take to come back once it has the file.
const PATIENCE: Duration = Duration::from_secs(20);

/// By the board's USB drive if one is found, and otherwise by a debug probe.
pub fn flash(image: &Image) -> Result<()> {
    if image.board.drive.is_none() {
        return use_probe(image);
    }
    match drive::find(image.board, &drive::mount_points())? {
        Some(path) => use_drive(image, &path),
        None if is_installed(probe::PROGRAM) => {
            announce(&drive::how_to_connect(image));
            use_probe(image)
        }
        None => bail!(drive::how_to_connect(image)),
    }
}

pub fn use_drive(image: &Image, drive: &Path) -> Result<()> {
    let (file, folder) = (image.drive_file(), drive.display());
    announce(&format!("copying {} to {folder}", file.display()));
    match drive::copy(image, drive, PATIENCE)? {
        Outcome::Flashed => announce("the board has taken the image"),
        Outcome::Unconfirmed => announce(&format!(
            "the file was copied, but the drive has not said that it took it; \
             if the board does not answer, look in {folder} for FAIL.TXT"
        )),
    }
    Ok(())
}

pub fn use_probe(image: &Image) -> Result<()> {
    if !is_installed(probe::PROGRAM) {
        bail!(
            "probe-rs is missing: `cargo install probe-rs-tools`, or flash {} another way",
            image.file(Format::IntelHex).display()
        );
    }
    announce("flashing with probe-rs, which then shows the board's log until Ctrl-C");
    probe::run(Path::new(probe::PROGRAM), image.board, &image.elf_path)
}
