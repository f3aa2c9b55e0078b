//! An image running in an emulator, with its serial port on a pseudo-terminal.

mod machine;
mod process;
mod qemu;
mod renode;
pub mod rp2040js;

use anyhow::Result;

use self::machine::Instance;
pub use self::machine::{Machine, Timing};
use self::qemu::Qemu;
use self::renode::Renode;
use self::rp2040js::Rp2040js;
use crate::boards;
use crate::image::Image;

/// What `cortex-m-rt` fills the stack with at each start.
const STACK_PAINT: u8 = 0xcc;

/// An emulated board. It stops when dropped, or when the thread that started it ends.
pub struct Emulator<'a> {
    image: &'a Image,
    instance: Instance,
}

impl<'a> Emulator<'a> {
    /// Starts the image in its board's emulator, which is fetched first if it is missing.
    pub fn start(image: &'a Image, timing: Timing) -> Result<Self> {
        Self::start_in(image.board.emulator, image, timing)
    }

    /// Starts the image in any emulator that has its chip.
    pub fn start_in(emulator: boards::Emulator, image: &'a Image, timing: Timing) -> Result<Self> {
        let mut instance = match emulator {
            boards::Emulator::Qemu { machine, uart } => Qemu::start(image, machine, uart, timing)?,
            boards::Emulator::Renode { platform } => Renode::start(image, platform)?,
            boards::Emulator::Rp2040js => Rp2040js::start(image)?,
        };
        instance.machine.resume()?;
        Ok(Self { image, instance })
    }

    /// The path of the serial port that the board's USB cable would give.
    pub fn port(&self) -> &str {
        self.instance.ports[0].path()
    }

    /// The path of the board's other port, if it has two. The Pico's is UART0.
    pub fn second_port(&self) -> Option<&str> {
        Some(self.instance.ports.get(1)?.path())
    }

    /// Stops the processor, lets `look` at it, and lets it go on.
    pub fn halted<T>(&mut self, look: impl FnOnce(&mut Halted<'_>) -> Result<T>) -> Result<T> {
        self.instance.machine.halt()?;
        let seen = look(&mut Halted {
            image: self.image,
            machine: self.instance.machine.as_mut(),
        });
        self.instance.machine.resume()?;
        seen
    }

    /// How many instructions have run. It needs [`Timing::Counted`].
    pub fn instructions(&mut self) -> Result<u64> {
        // The count of a running processor lags behind it.
        self.halted(|board| board.machine.instructions())
    }

    /// Runs until the emulator is stopped from outside.
    pub fn wait(mut self) -> Result<()> {
        self.instance.process.wait()
    }
}

/// An emulated board whose processor is stopped, as under a debug probe.
pub struct Halted<'a> {
    image: &'a Image,
    pub machine: &'a mut dyn Machine,
}

impl Halted<'_> {
    /// The most bytes of stack that have been in use since the last start.
    pub fn stack_high_water(&mut self) -> Result<u32> {
        let stack = self.image.stack()?;
        let bytes = self.machine.read(stack.start, stack.end - stack.start)?;
        let used = bytes.into_iter().skip_while(|&byte| byte == STACK_PAINT);
        Ok(used.count() as u32)
    }

    /// The encoded defmt records since the last start, if they are too few to have wrapped round.
    pub fn log(&mut self) -> Result<Vec<u8>> {
        let buffer = self.machine.read_word(self.log_field(LogField::Buffer)?)?;
        let length = self
            .machine
            .read_word(self.log_field(LogField::WriteOffset)?)?;
        self.machine.read(buffer, length)
    }

    /// Asks the firmware to wait whenever its log is full, as probe-rs does when it attaches.
    pub fn request_blocking_log(&mut self) -> Result<()> {
        const BLOCK_IF_FULL: u32 = 2;
        let flags = self.log_field(LogField::Flags)?;
        self.machine.write_word(flags, BLOCK_IF_FULL)
    }

    /// Runs up to a call in the main loop, and makes that function the next thing to run.
    ///
    /// A halt can land in an interrupt's handler, and Renode takes no HardFault there.
    pub fn jump_to(&mut self, function: &str) -> Result<()> {
        self.machine.run_to(code(self.image.main_loop()?))?;
        self.machine.jump_to(code(self.image.address(function)?))
    }

    /// Runs up to the first instruction of that function.
    pub fn run_to(&mut self, function: &str) -> Result<()> {
        self.machine.run_to(code(self.image.address(function)?))
    }

    fn log_field(&self, field: LogField) -> Result<u32> {
        Ok(self.image.address("_SEGGER_RTT")? + field as u32)
    }
}

/// A function's first instruction. The low bit of its symbol only says that it is Thumb code.
const fn code(symbol: u32) -> u32 {
    symbol & !1
}

/// Offsets in SEGGER's RTT control block, of the first channel's fields.
enum LogField {
    Buffer = 28,
    WriteOffset = 36,
    Flags = 44,
}
