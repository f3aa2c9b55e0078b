//! The Pico's emulator, a Node program in `firmware/emulators/pico`.

use std::io::{BufRead, Write};
use std::process::Command;

use anyhow::{Result, ensure};

use super::machine::{Instance, Machine};
use super::process::{Pipes, Process};
use crate::image::Image;
use crate::npm::Package;
use crate::pty::{self, Blocking};
use crate::tools::run;

const PROGRAM: Package = Package("firmware/emulators/pico");

pub(super) struct Rp2040js {
    pipes: Pipes,
}

impl Rp2040js {
    pub fn start(image: &Image) -> Result<Instance> {
        PROGRAM.install("rp2040js", &["--omit=dev"])?;
        let ((usb, usb_master), (uart, uart_master)) =
            (pty::create(Blocking::No)?, pty::create(Blocking::No)?);
        let mut command = Command::new("node");
        command
            .arg(PROGRAM.folder().join("src/main.js"))
            .arg(image.drive_file());
        pty::pass_on(&mut command, vec![usb_master, uart_master])?;
        let (process, pipes) = Process::spawn(command)?;
        Ok(Instance {
            process,
            machine: Box::new(Self { pipes }),
            ports: vec![usb, uart],
        })
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.pipes.input, "{command}")?;
        let mut reply = String::new();
        ensure!(
            self.pipes.output.read_line(&mut reply)? > 0,
            "the Pico's emulator has stopped"
        );
        Ok(reply.trim_end().to_owned())
    }

    fn order(&mut self, command: &str) -> Result<()> {
        self.ask(command).map(drop)
    }
}

impl Machine for Rp2040js {
    fn halt(&mut self) -> Result<()> {
        self.order("halt")
    }

    fn resume(&mut self) -> Result<()> {
        self.order("resume")
    }

    fn reset(&mut self) -> Result<()> {
        self.order("reset")
    }

    fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        let bytes = self.ask(&format!("read {address} {length}"))?;
        Ok(bytes
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()?)
    }

    fn read_word(&mut self, address: u32) -> Result<u32> {
        Ok(self.ask(&format!("readWord {address}"))?.parse()?)
    }

    fn write_word(&mut self, address: u32, word: u32) -> Result<()> {
        self.order(&format!("writeWord {address} {word}"))
    }

    fn jump_to(&mut self, address: u32) -> Result<()> {
        self.order(&format!("jumpTo {address}"))
    }

    fn run_to(&mut self, address: u32) -> Result<()> {
        self.order(&format!("runTo {address}"))
    }

    fn instructions(&mut self) -> Result<u64> {
        Ok(self.ask("instructions")?.parse()?)
    }

    fn unplug_usb(&mut self) -> Result<()> {
        self.order("unplug")
    }

    fn set_usb_baud(&mut self, baud: u32) -> Result<()> {
        self.order(&format!("setBaud {baud}"))
    }

    fn lose_usb_completions(&mut self) -> Result<()> {
        self.order("loseCompletions")
    }

    fn settings(&mut self) -> Result<String> {
        self.ask("settings")
    }
}

/// Checks the program's types, and lints it.
pub fn lint() -> Result<()> {
    PROGRAM.install("eslint", &["--include=dev"])?;
    run(&mut PROGRAM.script("lint"))
}
