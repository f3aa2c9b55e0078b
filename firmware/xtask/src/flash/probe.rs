//! Flashing through a debug probe, with probe-rs.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::boards::Board;
use crate::tools;

pub(super) const PROGRAM: &str = "probe-rs";

/// Without these, probe-rs halts a board that has crashed, in place of letting it restart.
const LET_IT_RESTART: [&str; 2] = ["--no-catch-reset", "--no-catch-hardfault"];

/// Flashes `board` with the probe-rs at `program`, and shows its log.
pub fn run(program: &Path, board: &Board, elf: &Path) -> Result<()> {
    // Later nRF52 chips lock their debug port at power-on, and only erasing them opens it.
    let unlock = board
        .chip
        .starts_with("nRF52")
        .then_some("--allow-erase-all");
    tools::run(
        Command::new(program)
            .args(["run", "--chip", board.chip])
            .args(unlock)
            .args(LET_IT_RESTART)
            .arg(elf),
    )
}
