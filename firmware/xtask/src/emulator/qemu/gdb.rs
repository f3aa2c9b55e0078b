//! Just enough of GDB's remote protocol to look inside QEMU, over its standard input and output.

use std::io::{BufRead, Read, Write};

use anyhow::{Context, Result, ensure};

use crate::emulator::process::Pipes;

pub struct Debugger(Pipes);

impl Debugger {
    pub fn new(pipes: Pipes) -> Result<Self> {
        let mut debugger = Self(pipes);
        // QEMU lets only a debugger that has asked for the registers' names write to one.
        debugger.ask("qXfer:features:read:target.xml:0,1")?;
        Ok(debugger)
    }

    pub fn resume(&mut self) -> Result<()> {
        self.send("c")
    }

    /// Stops a processor that is running.
    pub fn halt(&mut self) -> Result<()> {
        self.0.input.write_all(b"\x03")?;
        self.receive().map(drop)
    }

    /// Runs until the processor is about to execute `address`.
    pub fn run_to(&mut self, address: u32) -> Result<()> {
        self.order(&format!("Z0,{address:x},2"))?;
        self.ask("c")?;
        self.order(&format!("z0,{address:x},2"))
    }

    pub fn set_program_counter(&mut self, address: u32) -> Result<()> {
        self.order(&format!("Pf={}", hex::encode(address.to_le_bytes())))
    }

    pub fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        const CHUNK: u32 = 1024;
        let mut bytes = Vec::new();
        for offset in (0..length).step_by(CHUNK as usize) {
            let request = format!("m{:x},{:x}", address + offset, CHUNK.min(length - offset));
            let reply = self.ask(&request)?;
            bytes.extend(hex::decode(&reply).with_context(|| format!("QEMU answered `{reply}`"))?);
        }
        Ok(bytes)
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        self.order(&format!(
            "M{address:x},{:x}:{}",
            bytes.len(),
            hex::encode(bytes)
        ))
    }

    /// Runs a command of QEMU's monitor, and returns what it printed.
    pub fn monitor(&mut self, command: &str) -> Result<String> {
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
        Ok(self
            .0
            .input
            .write_all(format!("${packet}#{checksum:02x}").as_bytes())?)
    }

    fn receive(&mut self) -> Result<String> {
        let mut packet = Vec::new();
        self.0.output.skip_until(b'$')?;
        self.0.output.read_until(b'#', &mut packet)?;
        self.0
            .output
            .read_exact(&mut [0; 2])
            .context("QEMU has stopped")?;
        self.0.input.write_all(b"+")?;
        packet.pop();
        Ok(String::from_utf8(packet)?)
    }
}
