//! Renode, driven through its monitor on standard input and output.

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::machine::{Instance, Machine};
use super::process::{Pipes, Process};
use crate::boards::{Board, Memory};
use crate::formats::Format;
use crate::image::Image;
use crate::pty::{self, Blocking};
use crate::tools::{conda_install, exclusively, is_installed, output_folder, workspace};

/// The platform files are written for this release.
const PACKAGE: &str = "renode-cli=1.16.1";

/// The longest that a run to a breakpoint may take, on a slow and busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Renode {
    monitor: Monitor,
    _scratch: TempDir,
}

impl Renode {
    pub fn start(image: &Image, platform: &str) -> Result<Instance> {
        let scratch = tempfile::tempdir()?;
        let [config, description] = ["config", "board.repl"].map(|name| scratch.path().join(name));
        fs::write(&description, describe(image.board, platform)?)?;

        let mut command = command()?;
        command
            .args([
                "--console",
                "--disable-gui",
                "--plain",
                "--hide-log",
                "--config",
            ])
            .arg(config);
        let (port, master) = pty::create(Blocking::Yes)?;
        pty::pass_on(&mut command, vec![master])?;
        let (process, pipes) = Process::spawn(command)?;
        let mut monitor = Monitor(pipes);
        monitor.read_to_prompt()?;
        let start_at_flash = format!(
            "cpu VectorTableOffset {:#x}",
            image.board.memory.flash_start
        );
        for order in [
            "mach create \"board\"",
            &format!("machine LoadPlatformDescription {description:?}"),
            &format!("sysbus LoadHEX {:?}", image.file(Format::IntelHex)),
            &format!("macro reset \"{start_at_flash}\""),
            &start_at_flash,
            // The default is ten times finer, which keeps a core busy while the board sleeps.
            "emulation SetGlobalQuantum \"0.001\"",
            &format!("cpu PerformanceInMips {}", image.board.clock_mhz),
            &format!("include {:?}", folder().join("terminal.py")),
            "python \"attach(monitor.Machine['sysbus.uart'], monitor.Machine.LocalTimeSource, 3)\"",
        ] {
            monitor.order(order)?;
        }
        Ok(Instance {
            process,
            machine: Box::new(Self {
                monitor,
                _scratch: scratch,
            }),
            ports: vec![port],
        })
    }
}

impl Machine for Renode {
    fn halt(&mut self) -> Result<()> {
        self.monitor.order("emulation PauseAll")
    }

    fn resume(&mut self) -> Result<()> {
        self.monitor.order("emulation StartAll")
    }

    fn reset(&mut self) -> Result<()> {
        self.monitor.order("machine Reset")
    }

    fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        let bytes = self
            .monitor
            .numbers(&format!("sysbus ReadBytes {address:#x} {length}"))?;
        ensure!(
            bytes.len() == length as usize,
            "Renode read {} of {length} bytes",
            bytes.len()
        );
        Ok(bytes.into_iter().map(|byte| byte as u8).collect())
    }

    fn read_word(&mut self, address: u32) -> Result<u32> {
        Ok(self
            .monitor
            .number(&format!("sysbus ReadDoubleWord {address:#x}"))? as u32)
    }

    fn write_word(&mut self, address: u32, word: u32) -> Result<()> {
        self.monitor
            .order(&format!("sysbus WriteDoubleWord {address:#x} {word:#x}"))
    }

    fn jump_to(&mut self, address: u32) -> Result<()> {
        self.monitor.order(&format!("cpu PC {:#x}", address | 1))
    }

    fn run_to(&mut self, address: u32) -> Result<()> {
        // Halting only the processor would let virtual time race ahead of the PC's clock, and Renode
        // would then sleep for seconds, until the PC had caught up.
        self.monitor.order(&format!(
            "cpu AddHook {address:#x} \"machine.PauseAndRequestEmulationPause()\""
        ))?;
        self.resume()?;
        let deadline = Instant::now() + PATIENCE;
        while self.monitor.ask("emulation IsStarted")? != "False" {
            ensure!(
                Instant::now() < deadline,
                "the processor never reached {address:#x}"
            );
            thread::sleep(Duration::from_millis(20));
        }
        let reached = self.monitor.number("cpu PC")?;
        ensure!(
            reached == u64::from(address),
            "the processor stopped at {reached:#x}, not at {address:#x}"
        );
        self.monitor
            .order(&format!("cpu RemoveHooksAt {address:#x}"))
    }

    fn instructions(&mut self) -> Result<u64> {
        self.monitor.number("cpu ExecutedInstructions")
    }
}

struct Monitor(Pipes);

impl Monitor {
    /// Runs a command that prints nothing unless it fails.
    fn order(&mut self, command: &str) -> Result<()> {
        let printed = self.ask(command)?;
        ensure!(
            printed.is_empty(),
            "Renode answered `{command}` with: {printed}"
        );
        Ok(())
    }

    fn number(&mut self, command: &str) -> Result<u64> {
        match self.numbers(command)?[..] {
            [number] => Ok(number),
            _ => bail!("Renode did not answer `{command}` with a number"),
        }
    }

    /// Runs a command that prints numbers in hexadecimal.
    fn numbers(&mut self, command: &str) -> Result<Vec<u64>> {
        let printed = self.ask(command)?;
        let words = printed
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let numbers = words.map(|word| u64::from_str_radix(word.strip_prefix("0x")?, 16).ok());
        numbers
            .collect::<Option<_>>()
            .with_context(|| format!("Renode answered `{command}` with: {printed}"))
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.0.input, "{command}")?;
        let shown = self.read_to_prompt()?;
        let (_echo, printed) = shown.split_once('\n').unwrap_or_default();
        Ok(printed.trim().to_owned())
    }

    fn read_to_prompt(&mut self) -> Result<String> {
        let mut shown = Vec::new();
        loop {
            let count = self.0.output.read_until(b' ', &mut shown)?;
            let prompts: [&[u8]; 2] = [b"(monitor) ", b"(board) "];
            if let Some(text) = prompts
                .iter()
                .find_map(|prompt| shown.strip_suffix(*prompt))
            {
                return Ok(String::from_utf8_lossy(text).into_owned());
            }
            ensure!(
                count > 0,
                "Renode has stopped: {}",
                String::from_utf8_lossy(&shown)
            );
        }
    }
}

fn folder() -> PathBuf {
    workspace().join("firmware/emulators/renode")
}

/// The board in Renode's platform language.
fn describe(board: &Board, platform: &str) -> Result<String> {
    let memory = |name: &str, start: u32, size: u32| {
        format!("{name}: Memory.MappedMemory @ sysbus {start:#x}\n    size: {size:#x}\n")
    };
    let read = |name: &str| fs::read_to_string(folder().join(name).with_extension("repl"));
    Ok([
        memory("flash", board.memory.flash_start, board.memory.flash),
        memory("ram", Memory::RAM_START, board.memory.ram),
        read("common")?,
        read(platform)?,
    ]
    .join("\n"))
}

/// A command that starts the user's Renode, or else a private copy from conda-forge.
fn command() -> Result<Command> {
    if is_installed("renode") {
        return Ok(Command::new("renode"));
    }
    let prefix = output_folder().join("renode");
    exclusively("renode", || install(&prefix))?;
    let mut command = Command::new(prefix.join("bin/renode"));
    command
        .env("DOTNET_ROOT", prefix.join("lib/dotnet"))
        .env("CONDA_PREFIX", prefix);
    Ok(command)
}

fn install(prefix: &Path) -> Result<()> {
    let finished = prefix.join(PACKAGE);
    if finished.exists() {
        return Ok(());
    }
    if prefix.exists() {
        fs::remove_dir_all(prefix)?;
    }
    conda_install(prefix, &[PACKAGE]).context("Renode (1 GB) is missing, and cannot be fetched")?;
    Ok(fs::write(finished, "")?)
}
