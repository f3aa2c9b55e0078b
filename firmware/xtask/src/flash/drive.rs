//! Flashing by copying a file to a board's USB drive.
//!
//! Such a drive is no real file system. It flashes the file as it arrives, and then leaves the
//! bus. A Pico's stays away. The others come back without the file, and with `FAIL.TXT` if they
//! failed: the copy itself reports no error.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

use crate::boards::{self, Board, Drive};
use crate::image::Image;

const POLL: Duration = Duration::from_millis(100);

/// How a copy ended, if the drive reported no failure.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The drive did what it does after a success.
    Flashed,
    /// It did not within the time allowed, perhaps because nothing mounted it again.
    Unconfirmed,
}

/// Every place where Linux, macOS or Windows may have mounted a USB drive.
pub(super) fn mount_points() -> Vec<PathBuf> {
    if cfg!(windows) {
        return ('D'..='Z')
            .map(|letter| format!("{letter}:\\").into())
            .collect();
    }
    let user = env::var("USER").unwrap_or_default();
    let parents = [
        &format!("/media/{user}"),
        &format!("/run/media/{user}"),
        "/media",
        "/mnt",
        "/Volumes",
    ];
    let entries = parents
        .into_iter()
        .flat_map(fs::read_dir)
        .flatten()
        .flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths.dedup();
    paths
}

/// The one of `candidates` that is `board`'s drive. It is an error if several are, or if none is
/// but another board's drive is there, or one that cannot take the firmware.
pub fn find(board: &Board, candidates: &[PathBuf]) -> Result<Option<PathBuf>> {
    let matches: Vec<&PathBuf> = candidates
        .iter()
        .filter(|path| is_drive_of(board, path))
        .collect();
    match matches[..] {
        [path] => Ok(Some(path.clone())),
        [] => match candidates.iter().find(|path| is_known(path)) {
            Some(path) => bail!(wrong_drive(board, path)),
            None => Ok(None),
        },
        _ => {
            bail!("several {board} boards are plugged in, at {matches:?}: choose one with --drive")
        }
    }
}

/// Copies the image to the drive at `path`, and waits up to `patience` for the drive's verdict.
pub fn copy(image: &Image, path: &Path, patience: Duration) -> Result<Outcome> {
    let board = image.board;
    let drive = board
        .drive
        .with_context(|| format!("the {board} has no USB drive: use --probe"))?;
    ensure!(is_drive_of(board, path), wrong_drive(board, path));
    let leaves_for_good = matches!(drive, Drive::Uf2 { .. });
    let is_mounted = || board_id(drive, path).is_some();

    let file = path
        .join("tripuz")
        .with_extension(image.drive_format().extension());
    if let Err(error) = write(&file, &fs::read(image.drive_file())?, is_mounted) {
        check_for_failure(path)?;
        let cure = match (drive, error.kind()) {
            (Drive::StLink { .. }, io::ErrorKind::StorageFull) => {
                "; upgrade the ST-LINK's own firmware, or use --probe"
            }
            _ => "",
        };
        bail!("cannot write to {}: {error}{cure}", path.display());
    }
    // Until the file has gone, a FAIL.TXT may be left from an earlier attempt.
    let has_finished = || {
        if leaves_for_good {
            !is_mounted()
        } else {
            !file.exists() && is_mounted()
        }
    };
    let deadline = Instant::now() + patience;
    let outcome = loop {
        match has_finished() {
            true => break Outcome::Flashed,
            false if Instant::now() >= deadline => break Outcome::Unconfirmed,
            false => thread::sleep(POLL),
        }
    };
    check_for_failure(path)?;
    Ok(outcome)
}

/// What to tell a user whose board's drive was not found.
pub(super) fn how_to_connect(image: &Image) -> String {
    let how = match image.board.drive {
        Some(Drive::Uf2 { .. }) => {
            "hold its BOOTSEL button while you plug it in (or if it runs tripuz, set its port to \
             1200 baud)"
        }
        _ => "plug it in",
    };
    format!(
        "found no drive of a {}: {how}, and see that it is mounted; \
         or give --drive, or copy {} to it yourself",
        image.board.product,
        image.drive_file().display()
    )
}

/// Writes the bytes alone, since the drive cannot keep a file's attributes.
fn write(path: &Path, bytes: &[u8], is_mounted: impl Fn() -> bool) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    // A drive leaves as soon as it has the last block, and that can fail the sync.
    file.sync_all().or_else(|error| {
        thread::sleep(10 * POLL);
        if is_mounted() && path.exists() {
            Err(error)
        } else {
            Ok(())
        }
    })
}

fn check_for_failure(path: &Path) -> Result<()> {
    match read_text(path, "FAIL.TXT") {
        Some(report) => bail!(
            "the drive at {} reports in FAIL.TXT: {}",
            path.display(),
            report.trim()
        ),
        None => Ok(()),
    }
}

fn wrong_drive(board: &Board, path: &Path) -> String {
    let folder = path.display();
    if let Some(what) = unusable(path) {
        return format!("{folder} is {what}");
    }
    if let Some(other) = owner(path) {
        return format!(
            "{folder} is the drive of a {}, not of a {}: use `cargo xtask flash {other}`",
            other.product, board.product
        );
    }
    let reason = board
        .drive
        .map_or_else(String::new, |drive| match board_id(drive, path) {
            Some(id) => format!(": its board id is {id}"),
            None => format!(": it has no board id in {}", id_location(drive).0),
        });
    format!("{folder} is not the drive of a {}{reason}", board.product)
}

/// What the drive is, if it could be taken for a supported board's.
fn unusable(path: &Path) -> Option<&'static str> {
    let says = |name, words| read_text(path, name).is_some_and(|text| text.contains(words));
    if says("INFO_UF2.TXT", "Board-ID: RP2350") {
        Some("the drive of a Pico 2 or another RP2350 board, which the firmware does not run on")
    } else if says("DETAILS.TXT", "Daplink Mode: Bootloader") {
        Some(
            "a MAINTENANCE drive, which takes only DAPLink's own firmware: \
             plug the board in again, without holding its reset button",
        )
    } else {
        None
    }
}

fn is_known(path: &Path) -> bool {
    owner(path).is_some() || unusable(path).is_some()
}

fn owner(path: &Path) -> Option<&'static Board> {
    boards::ALL
        .into_iter()
        .find(|board| is_drive_of(board, path))
}

fn is_drive_of(board: &Board, path: &Path) -> bool {
    let Some((drive, id)) = board
        .drive
        .filter(|_| unusable(path).is_none())
        .and_then(|drive| Some((drive, board_id(drive, path)?)))
    else {
        return false;
    };
    match drive {
        Drive::Uf2 { board_id, .. } => id == board_id,
        Drive::DapLink { board_ids } => board_ids.iter().any(|start| id.starts_with(start)),
        Drive::StLink { board_id } => id.starts_with(board_id),
    }
}

/// The file in which a drive names its board, and the words that may stand before the id.
const fn id_location(drive: Drive) -> (&'static str, &'static [&'static str]) {
    match drive {
        Drive::Uf2 { .. } => ("INFO_UF2.TXT", &["Board-ID: "]),
        Drive::DapLink { .. } => ("DETAILS.TXT", &["Unique ID: "]),
        Drive::StLink { .. } => ("MBED.HTM", &["?code=", "?auth="]),
    }
}

fn board_id(drive: Drive, path: &Path) -> Option<String> {
    let (name, labels) = id_location(drive);
    let text = read_text(path, name)?;
    // The micro:bit v1.3 came with a DAPLink of its own, which gives only its version.
    if matches!(drive, Drive::DapLink { .. }) && text.lines().any(|line| line == "Version: 0234") {
        return Some("9900".into());
    }
    let (_, rest) = labels.iter().find_map(|label| text.split_once(label))?;
    Some(
        rest.chars()
            .take_while(|&c| c.is_ascii_alphanumeric() || c == '-')
            .collect(),
    )
}

fn read_text(folder: &Path, name: &str) -> Option<String> {
    let bytes = fs::read(folder.join(name)).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
