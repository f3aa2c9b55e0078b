//! QEMU, driven through its GDB server.

mod counter;
mod install;

use std::io::{BufRead, Read, Write};

use anyhow::{Context, Result, ensure};

use self::counter::Counter;
use super::machine::{Instance, Machine, Timing};
use super::process::{Pipes, Process};
use crate::image::Image;
use crate::pty::{self, Pty};

pub struct Qemu {
    /// They carry GDB's remote protocol.
    gdb: Pipes,
    counter: Option<Counter>,
}

impl Qemu {
    pub fn start(image: &Image, machine: &str, uart: usize, timing: Timing) -> Result<Instance> {
        // From an ELF file QEMU would clear RAM at each reset, which a chip does not.
        let file = image.drive_file().display().to_string().replace(',', ",,");
        let loader = format!("loader,file={file}");
        let mut command = install::command()?;
        command
            .args(["-machine", machine, "-device", &loader])
            .args(["-serial", "null"].repeat(uart))
            .args(["-serial", "pty"])
            .args(["-nodefaults", "-display", "none", "-S", "-gdb", "stdio"]);
        if timing == Timing::Counted {
            // An instruction takes 2 to this power nanoseconds: about two cycles, as on the chip.
            let shift = (2000 / image.board.clock_mhz).next_power_of_two().ilog2();
            command.args(["-icount", &format!("shift={shift}"), "-qmp", "pty"]);
        }
        let (process, gdb) = Process::spawn(command)?;
        let mut qemu = Self { gdb, counter: None };
        // QEMU lets only a debugger that has asked for the registers' names write to one.
        qemu.ask("qXfer:features:read:target.xml:0,1")?;

        let devices = qemu.monitor("info chardev")?;
        let terminal = |label: &str| {
            let mut lines = devices.lines().filter(|line| line.contains(label));
            lines.find_map(|line| Some(line.split_once("filename=pty:")?.1.trim()))
        };
        let port = terminal("serial").context("QEMU made no pseudo-terminal")?;
        let counter = terminal("monitor").map(|path| Counter::new(pty::open(path)?));
        qemu.counter = counter.transpose()?;
        Ok(Instance {
            process,
            machine: Box::new(qemu),
            ports: vec![Pty::hold(port)?],
        })
    }

    /// Runs a command of QEMU's monitor, and returns what it printed.
    fn monitor(&mut self, command: &str) -> Result<String> {
        let mut printed = Vec::new();
        let mut packet = self.ask(&format!("qRcmd,{}", hex::encode(command)))?;
        while packet != "OK" {
            let text = packet.strip_prefix('O');
            let text = text.with_context(|| format!("QEMU refused `{command}`"))?;
            printed.extend(hex::decode(text)?);
            packet = self.receive()?;
        }
        Ok(String::from_utf8(printed)?)
    }

    fn order(&mut self, packet: &str) -> Result<()> {
        let reply = self.ask(packet)?;
        ensure!(reply == "OK", "QEMU answered `{packet}` with `{reply}`");
        Ok(())
    }

    fn ask(&mut self, packet: &str) -> Result<String> {
        self.send(packet)?;
        self.receive()
    }

    fn send(&mut self, packet: &str) -> Result<()> {
        let checksum = packet.bytes().fold(0, u8::wrapping_add);
        let framed = format!("${packet}#{checksum:02x}");
        Ok(self.gdb.input.write_all(framed.as_bytes())?)
    }

    fn receive(&mut self) -> Result<String> {
        let mut packet = Vec::new();
        self.gdb.output.skip_until(b'$')?;
        self.gdb.output.read_until(b'#', &mut packet)?;
        self.gdb
            .output
            .read_exact(&mut [0; 2])
            .context("QEMU has stopped")?;
        self.gdb.input.write_all(b"+")?;
        packet.pop();
        Ok(String::from_utf8(packet)?)
    }
}

impl Machine for Qemu {
    fn halt(&mut self) -> Result<()> {
        self.gdb.input.write_all(b"\x03")?;
        self.receive().map(drop)
    }

    fn resume(&mut self) -> Result<()> {
        self.send("c")
    }

    fn reset(&mut self) -> Result<()> {
        self.monitor("system_reset").map(drop)
    }

    fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        const CHUNK: u32 = 1024;
        let mut bytes = Vec::new();
        for offset in (0..length).step_by(CHUNK as usize) {
            let request = format!("m{:x},{:x}", address + offset, CHUNK.min(length - offset));
            let reply = self.ask(&request)?;
            bytes.extend(hex::decode(&reply).with_context(|| format!("QEMU answered `{reply}`"))?);
        }
        Ok(bytes)
    }

    fn read_word(&mut self, address: u32) -> Result<u32> {
        let bytes = self.read(address, 4)?;
        Ok(u32::from_le_bytes(bytes.as_slice().try_into()?))
    }

    fn write_word(&mut self, address: u32, word: u32) -> Result<()> {
        let bytes = hex::encode(word.to_le_bytes());
        self.order(&format!("M{address:x},4:{bytes}"))
    }

    fn jump_to(&mut self, address: u32) -> Result<()> {
        self.order(&format!("Pf={}", hex::encode(address.to_le_bytes())))
    }

    fn run_to(&mut self, address: u32) -> Result<()> {
        self.order(&format!("Z0,{address:x},2"))?;
        self.ask("c")?;
        self.order(&format!("z0,{address:x},2"))
    }

    fn instructions(&mut self) -> Result<u64> {
        self.counter
            .as_mut()
            .context("QEMU is not counting")?
            .read()
    }

    fn send_break(&mut self) -> Result<()> {
        self.monitor("chardev-send-break serial0").map(drop)
    }
}
