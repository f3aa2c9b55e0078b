//! QEMU, driven through its GDB server.

mod counter;
mod gdb;
mod install;

use anyhow::{Context, Result};

use self::counter::Counter;
use self::gdb::Debugger;
use super::machine::{Instance, Machine, Timing};
use super::process::Process;
use crate::formats::Format;
use crate::image::Image;
use crate::pty::{self, Pty};

pub struct Qemu {
    debugger: Debugger,
    counter: Option<Counter>,
}

impl Qemu {
    pub fn start(image: &Image, machine: &str, uart: usize, timing: Timing) -> Result<Instance> {
        // From an ELF file QEMU would clear RAM at each reset, which a chip does not.
        let file = image.drive_file().display().to_string().replace(',', ",,");
        let mut loader = format!("loader,file={file}");
        if image.drive_format() == Format::Binary {
            loader += &format!(",force-raw=on,addr={:#x}", image.board.memory.flash_start);
        }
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
        let (process, pipes) = Process::spawn(command)?;
        let mut debugger = Debugger::new(pipes)?;

        let devices = debugger.monitor("info chardev")?;
        let terminal = |label: &str| {
            let mut lines = devices.lines().filter(|line| line.contains(label));
            lines.find_map(|line| Some(line.split_once("filename=pty:")?.1.trim()))
        };
        let port = terminal("serial").context("QEMU made no pseudo-terminal")?;
        let counter = terminal("monitor").map(|path| Counter::new(pty::open(path)?));
        let counter = counter.transpose()?;
        Ok(Instance {
            process,
            machine: Box::new(Self { debugger, counter }),
            ports: vec![Pty::hold(port)?],
        })
    }
}

impl Machine for Qemu {
    fn halt(&mut self) -> Result<()> {
        self.debugger.halt()
    }

    fn resume(&mut self) -> Result<()> {
        self.debugger.resume()
    }

    fn reset(&mut self) -> Result<()> {
        self.debugger.monitor("system_reset").map(drop)
    }

    fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        self.debugger.read(address, length)
    }

    fn read_word(&mut self, address: u32) -> Result<u32> {
        let bytes = self.read(address, 4)?;
        Ok(u32::from_le_bytes(bytes.as_slice().try_into()?))
    }

    fn write_word(&mut self, address: u32, word: u32) -> Result<()> {
        self.debugger.write(address, &word.to_le_bytes())
    }

    fn jump_to(&mut self, address: u32) -> Result<()> {
        self.debugger.set_program_counter(address)
    }

    fn run_to(&mut self, address: u32) -> Result<()> {
        self.debugger.run_to(address)
    }

    fn instructions(&mut self) -> Result<u64> {
        self.counter
            .as_mut()
            .context("QEMU is not counting")?
            .read()
    }

    fn send_break(&mut self) -> Result<()> {
        self.debugger
            .monitor("chardev-send-break serial0")
            .map(drop)
    }
}
