//! Instruction counts and stack depths, taken in an emulator.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tripuz::serial::Client;
use tripuz_core::link::{Reply, Request};
use tripuz_core::read::{Event, Readable, Reader};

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
    let name = || path.display().to_string();
    let text = fs::read(path).with_context(name)?;
    let (mut reader, mut rest, mut cases) = (Reader::new(), text.as_slice(), Vec::new());
    loop {
        let event = match reader.feed(&mut rest).with_context(name)? {
            None => reader.finish().with_context(name)?,
            event => event,
        };
        match event {
            Some(Event::Case(case)) => cases.push(case),
            Some(Event::Warning(_)) => {}
            None => return Ok(cases),
        }
    }
}
