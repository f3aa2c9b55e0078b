//! Flashing, against folders that behave as the boards' drives do, and a stand-in for probe-rs.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;
use xtask::Board;
use xtask::boards::{MICROBIT, MICROBIT_V2, NUCLEO_F401RE, PICO, STM32F405};
use xtask::flash::drive::{self, Outcome};
use xtask::flash::probe;

use crate::{image, on_each_board};

on_each_board!(the_file_goes_to_the_drive_and_its_failure_is_reported);

const PATIENCE: Duration = Duration::from_secs(120);

/// The file in which a drive names its board.
type Identity = (&'static str, &'static str);

const PICO_DRIVE: Identity = ("INFO_UF2.TXT", "UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n");
const PICO_2_DRIVE: Identity = ("INFO_UF2.TXT", "UF2 Bootloader v1.0\nBoard-ID: RP2350\n");
const V1_DRIVE: Identity = ("DETAILS.TXT", "# DAPLink\r\nUnique ID: 990100005237\r\n");
const V2_DRIVE: Identity = ("DETAILS.TXT", "# DAPLink\r\nUnique ID: 990436025882\r\n");
const V1_3_DRIVE: Identity = (
    "DETAILS.TXT",
    "DAPLink Firmware\r\nVersion: 0234\r\nBuild:   Oct 12 2015 14:53:22\r\n",
);
const MAINTENANCE_DRIVE: Identity = (
    "DETAILS.TXT",
    "Unique ID: 990436025882\r\nDaplink Mode: Bootloader\r\n",
);
const F401_DRIVE: Identity = (
    "MBED.HTM",
    "<meta content=\"0; url=/device/?code=072002210A\"/>",
);
const F411_DRIVE: Identity = (
    "MBED.HTM",
    "<meta content=\"0; url=/device/?code=074002210A\"/>",
);

const DRIVES: [(&Board, Identity, &str); 4] = [
    (&PICO, PICO_DRIVE, "tripuz.uf2"),
    (&MICROBIT, V1_DRIVE, "tripuz.hex"),
    (&MICROBIT_V2, V2_DRIVE, "tripuz.hex"),
    (&NUCLEO_F401RE, F401_DRIVE, "tripuz.hex"),
];

fn mount((name, text): Identity) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn the_file_goes_to_the_drive_and_its_failure_is_reported(board: &'static Board) {
    let image = image(board);
    let Some((_, identity, name)) = DRIVES
        .into_iter()
        .find(|(owner, ..)| owner.name == board.name)
    else {
        let error = drive::copy(image, mount(V1_DRIVE).path(), PATIENCE).unwrap_err();
        return assert!(error.to_string().contains("has no USB drive"), "{error}");
    };
    let expected = fs::read(image.drive_file()).unwrap();
    // Plays the loader: once the whole file is there, it does `finish` and removes the file.
    let flash = |finish: &(dyn Fn(&Path) + Sync)| {
        let folder = mount(identity);
        let (path, file) = (folder.path(), folder.path().join(name));
        fs::write(path.join("FAIL.TXT"), "an earlier failure").unwrap();
        thread::scope(|scope| {
            let copier = scope.spawn(|| drive::copy(image, path, PATIENCE));
            while fs::read(&file).ok().as_ref() != Some(&expected) {
                assert!(!copier.is_finished());
                thread::sleep(Duration::from_millis(10));
            }
            fs::remove_file(path.join("FAIL.TXT")).unwrap();
            finish(path);
            fs::remove_file(&file).unwrap();
            copier.join().unwrap()
        })
    };
    if board.name == PICO.name {
        let outcome = flash(&|path| fs::remove_file(path.join(identity.0)).unwrap());
        assert_eq!(outcome.unwrap(), Outcome::Flashed);
    } else {
        assert_eq!(flash(&|_| ()).unwrap(), Outcome::Flashed);
        let outcome =
            flash(&|path| fs::write(path.join("FAIL.TXT"), "error: timed out\r\n").unwrap());
        let message = outcome.unwrap_err().to_string();
        assert!(message.ends_with("FAIL.TXT: error: timed out"), "{message}");
    }
    let inert = drive::copy(image, mount(identity).path(), Duration::ZERO);
    assert_eq!(inert.unwrap(), Outcome::Unconfirmed);
}

#[test]
fn nothing_is_written_to_another_boards_drive_or_to_a_plain_folder() {
    for (identity, reason) in [
        (V2_DRIVE, "use `cargo xtask flash microbit-v2`"),
        (PICO_DRIVE, "use `cargo xtask flash pico`"),
        (("DETAILS.TXT", "Unique ID: 0240"), "its board id is 0240"),
        (("notes.txt", ""), "no board id in DETAILS.TXT"),
    ] {
        let folder = mount(identity);
        let error = drive::copy(image(&MICROBIT), folder.path(), PATIENCE).unwrap_err();
        assert!(error.to_string().ends_with(reason), "{error}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn each_board_finds_its_own_drive_among_the_rest() {
    let strangers = [F411_DRIVE].map(mount);
    let strangers: Vec<_> = strangers
        .iter()
        .map(|folder| folder.path().to_owned())
        .collect();
    let drives = DRIVES.map(|(_, identity, _)| mount(identity));
    let drives: Vec<_> = drives
        .iter()
        .map(|folder| folder.path().to_owned())
        .collect();
    let all = [strangers.clone(), drives.clone()].concat();
    for ((board, ..), own) in DRIVES.into_iter().zip(&drives) {
        assert_eq!(drive::find(board, &all).unwrap().as_ref(), Some(own));
        assert_eq!(drive::find(board, &strangers).unwrap(), None);
    }

    let error = |candidates| drive::find(&MICROBIT, candidates).unwrap_err().to_string();
    assert!(error(&drives[2..3]).contains("is the drive of a BBC micro:bit v2"));
    let second = mount(V1_DRIVE);
    let two = [drives[1].clone(), second.path().to_owned()];
    assert!(error(&two).ends_with("choose one with --drive"));
}

#[test]
fn an_old_drive_is_known_and_one_that_cannot_take_the_firmware_is_named() {
    let find = |board, identity| drive::find(board, &[mount(identity).path().to_owned()]);
    assert!(find(&MICROBIT, V1_3_DRIVE).unwrap().is_some());
    for (board, identity, words) in [
        (&MICROBIT_V2, V1_3_DRIVE, "flash microbit`"),
        (&MICROBIT_V2, MAINTENANCE_DRIVE, "without holding its reset"),
        (&PICO, PICO_2_DRIVE, "a Pico 2"),
    ] {
        let error = find(board, identity).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn probe_rs_is_told_to_let_the_board_restart_and_to_unlock_an_nrf52() {
    let folder = tempfile::tempdir().unwrap();
    let [script, program] = ["script", "probe-rs"].map(|name| folder.path().join(name));
    fs::write(&script, "#!/bin/sh\necho \"$@\" >\"$0.arguments\"\n").unwrap();
    // A child that another thread is starting would inherit a file written here, and keep it busy.
    let copied = Command::new("cp").args([&script, &program]).status();
    assert!(copied.unwrap().success());
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();

    for (board, chip) in [
        (&STM32F405, "STM32F405RG"),
        (&MICROBIT_V2, "nRF52833_xxAA --allow-erase-all"),
    ] {
        probe::run(&program, board, Path::new("image")).unwrap();
        assert_eq!(
            fs::read_to_string(program.with_extension("arguments")).unwrap(),
            format!("run --chip {chip} --no-catch-reset --no-catch-hardfault image\n")
        );
    }
}
