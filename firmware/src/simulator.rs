//! The server on a PC, with plain bytes in and out, for tests and fuzzers.
//!
//! ```
//! use tripuz_firmware::simulator::Simulator;
//!
//! let mut board = Simulator::new();
//! board.send(b"aqua\r1\r1 1 1\r3\r");
//! assert!(board.take_output().ends_with(b"> aqua\r\nCase 1: Yes! Good job ZWC!\r\n> "));
//! ```

use core::cell::Cell;
use core::convert::Infallible;
use core::mem;
use std::collections::VecDeque;
use std::rc::Rc;
use std::vec::Vec;

use embedded_hal::digital::{self, OutputPin};
use embedded_io::{ErrorType, Read, ReadReady, Write};
use tripuz_core::link::Crash;

use crate::device::Config;
use crate::port::{CTRL_C, LineFault, Port};
use crate::serial::ReceiveQueue;
use crate::server::Server;

/// The small budget keeps every 15-puzzle search in text mode short.
static CONFIG: Config = Config {
    board: "simulator",
    clock_mhz: 0,
    max_nodes: 5_000,
};

/// So long in one call, and the simulated user presses Ctrl-C. That bounds any search.
const PATIENCE_MILLIS: u32 = 20_000;

/// A board in memory, whose wire takes no time. Its clock gains a millisecond each time that it is
/// read while the LED is on.
pub struct Simulator(Server<Wire, Led>);

impl Simulator {
    /// A board that has just been switched on.
    #[must_use]
    pub fn new() -> Self {
        Self::after(None)
    }

    /// A board that has just restarted, perhaps after a crash.
    #[must_use]
    pub fn after(crash: Option<Crash>) -> Self {
        let led = Led::default();
        let wire = Wire {
            led: led.clone(),
            ..Wire::default()
        };
        Self(Server::start(wire, led, &CONFIG, crash))
    }

    /// Sends bytes as fast as the board's queue takes them, and lets it deal with them all.
    pub fn send(&mut self, bytes: &[u8]) {
        self.0.port().held_back.extend(bytes);
        self.wait(0);
    }

    /// Sends bytes, or a UART's errors, all in an instant. What does not fit the queue is lost.
    pub fn flood(&mut self, received: impl IntoIterator<Item = Result<u8, LineFault>>) {
        received
            .into_iter()
            .for_each(|received| self.0.port().queue.push(received));
        self.wait(0);
    }

    /// Lets time pass.
    pub fn wait(&mut self, millis: u32) {
        let wire = self.0.port();
        wire.millis = wire.millis.wrapping_add(millis);
        wire.busy_millis = 0;
        self.0.poll();
    }

    /// What the board has sent since the last call.
    pub fn take_output(&mut self) -> Vec<u8> {
        mem::take(&mut self.0.port().output)
    }

    /// Whether the busy LED is on.
    pub fn is_busy(&mut self) -> bool {
        self.0.port().led.0.get()
    }
}

impl Default for Simulator {
    fn default() -> Self {
        Self::new()
    }
}

/// It holds the sender back by itself, and so needs no flow control.
#[derive(Default)]
struct Wire {
    held_back: VecDeque<u8>,
    queue: ReceiveQueue<256>,
    output: Vec<u8>,
    millis: u32,
    busy_millis: u32,
    led: Led,
}

impl ErrorType for Wire {
    type Error = LineFault;
}

impl ReadReady for Wire {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        while !self.queue.is_full()
            && let Some(byte) = self.held_back.pop_front()
        {
            self.queue.push(Ok(byte));
        }
        Ok(!self.queue.is_empty())
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        self.queue.read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        self.output.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        Ok(())
    }
}

impl Port for Wire {
    fn is_interrupted(&self) -> bool {
        self.queue.is_interrupted()
    }

    fn millis(&mut self) -> u32 {
        if self.led.0.get() {
            self.millis = self.millis.wrapping_add(1);
            self.busy_millis += 1;
            if self.busy_millis.is_multiple_of(PATIENCE_MILLIS) {
                self.held_back.push_back(CTRL_C);
            }
        }
        self.millis
    }
}

#[derive(Clone, Default)]
struct Led(Rc<Cell<bool>>);

impl digital::ErrorType for Led {
    type Error = Infallible;
}

impl OutputPin for Led {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.set(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.set(true);
        Ok(())
    }
}
