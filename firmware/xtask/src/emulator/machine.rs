//! What each emulator must be able to do.

use anyhow::{Result, bail};

use super::process::Process;
use crate::pty::Pty;

/// How time passes in QEMU. The other emulators always count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// As on the PC's clock.
    RealTime,
    /// By the instruction, so that instructions can be counted.
    Counted,
}

/// An emulator that has been started.
pub struct Instance {
    pub process: Process,
    pub machine: Box<dyn Machine>,
    /// The board's serial ports. There is at least one.
    pub ports: Vec<Pty>,
}

/// An emulator's controls. It starts halted, and only `halt` may be called while it is not.
pub trait Machine {
    fn halt(&mut self) -> Result<()>;

    fn resume(&mut self) -> Result<()>;

    /// Resets the chip, and leaves its RAM as it is.
    fn reset(&mut self) -> Result<()>;

    /// Bytes of RAM or flash.
    fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>>;

    /// A word of memory, or a peripheral's register.
    fn read_word(&mut self, address: u32) -> Result<u32>;

    fn write_word(&mut self, address: u32, word: u32) -> Result<()>;

    fn jump_to(&mut self, address: u32) -> Result<()>;

    /// Runs until the processor is about to execute `address`.
    fn run_to(&mut self, address: u32) -> Result<()>;

    fn instructions(&mut self) -> Result<u64>;

    /// Holds the UART's receive line low, which QEMU's nRF51 flags as an overrun.
    fn send_break(&mut self) -> Result<()> {
        bail!("this emulator cannot send a break")
    }

    /// Restarts a Pico with power on its pins, and no USB host.
    fn unplug_usb(&mut self) -> Result<()> {
        bail!("this emulator has no USB")
    }

    /// Has a Pico's USB host set the speed of its serial port.
    fn set_usb_baud(&mut self, _baud: u32) -> Result<()> {
        bail!("this emulator has no USB")
    }

    /// Stops telling a Pico that its USB packets have been sent.
    fn lose_usb_completions(&mut self) -> Result<()> {
        bail!("this emulator has no USB")
    }

    /// The clock, baud rate and USB ids that the Pico's emulator finds the firmware to have set.
    fn settings(&mut self) -> Result<String> {
        bail!("this emulator derives no clocks")
    }
}
