//! Instruction counts and stack depths, taken in an emulator.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tripuz::input::{Input, Source};
use tripuz::serial::Client;
use tripuz_core::link::{Reply, Request};
use tripuz_core::read::{Readable, Reader};

use crate::connect::{explain, open_port};
use crate::emulator::Emulator;
use crate::tools::workspace;

/// The reply to a request, and every instruction from before its first byte to after the reply's
/// last, interrupts included.
pub fn count(emulator: &mut Emulator<'_>, request: &Request) -> Result<(Reply, u64)> {
    let mut client = Client::new(open_port(emulator.port())?);
    // The board may still be starting.
    client
        .ask(&Request::Hello, &mut |_| true)
        .map_err(explain)?;
    let before = emulator.instructions()?;
    let reply = client.ask(request, &mut |_| true).map_err(explain)?;
    Ok((reply, emulator.instructions()? - before))
}

/// The project's hardest mazes.
pub fn hard_mazes() -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(workspace().join("tests/mazes"))? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort();
    Ok(paths)
}

/// The cases in a judge's input file.
pub fn read_cases<C: Readable>(path: &Path) -> Result<Vec<C>> {
    let mut input = Input::with_reader(Source::open(path, "the cases")?, Reader::new());
    let cases = std::iter::from_fn(|| input.case().transpose());
    cases.map(|read| Ok(read?.1)).collect()
}
