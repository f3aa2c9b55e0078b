//! Flashing through a debug probe, with probe-rs.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::image::Image;
use crate::tools;

pub(super) const PROGRAM: &str = "probe-rs";

/// Without these, probe-rs halts a board that has crashed, in place of letting it restart.
const LET_IT_RESTART: [&str; 2] = ["--no-catch-reset", "--no-catch-hardfault"];

/// Flashes the image with the probe-rs at `program`, and shows its log.
pub fn run(program: &Path, image: &Image) -> Result<()> {
    tools::run(
        Command::new(program)
            .args(["run", "--chip", image.board.chip])
            .args(LET_IT_RESTART)
            .arg(&image.elf_path),
    )
}
