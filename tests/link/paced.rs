//! The server behind a UART that takes time: 115200 baud in both directions, and no waiting.

use std::cell::RefCell;
use std::collections::VecDeque;

use embedded_io::{ErrorType, Read, ReadReady, Write};

use tripuz_firmware::{BAUD, Config, Driver, LineFault, Port, Queues, Server};

use crate::own_port::NoLed;

pub const XON: u8 = 0x11;
pub const XOFF: u8 = 0x13;

/// The small budget keeps every 15-puzzle search short.
static CONFIG: Config = Config {
    board: "simulator",
    clock_mhz: 0,
    max_nodes: 5_000,
};

/// Eight bits, with a start bit and a stop bit.
const BYTE_NANOS: u64 = 10 * 1_000_000_000 / BAUD as u64;

/// A solver calls its hook after about so many instructions.
const INSTRUCTIONS_PER_HOOK: u64 = 500_000;

/// After so long with nothing on the wire, the board has said all that it will.
const SETTLE_NANOS: u64 = 1_000_000_000;

/// A board's processor, and a terminal program that pastes to it as fast as the wire allows.
#[derive(Clone, Copy, Debug)]
pub struct Paste {
    /// How long the board takes over an instruction.
    pub instruction_nanos: u64,
    /// The instructions that it spends on each byte that it reads, apart from any search.
    pub instructions_per_byte: u64,
    /// How many more bytes the terminal sends once it has been sent XOFF.
    pub overshoot: usize,
}

impl Paste {
    /// All that a board with queues of `RX` and `TX` bytes sends, XON and XOFF included.
    #[must_use]
    pub fn run<const RX: usize, const TX: usize>(self, bytes: &[u8]) -> Vec<u8> {
        let line = Line::<RX, TX> {
            paste: self,
            queues: Queues::new(),
            uart: Uart::default(),
            is_masked: false,
            unsent: bytes.iter().copied().collect(),
            allowance: None,
            shown: Vec::new(),
            now: 0,
            active_at: 0,
        };
        let line = RefCell::new(line);
        let mut server = Server::start(PacedPort(&line), NoLed, &CONFIG, None);
        while !line.borrow().has_settled() {
            line.borrow_mut().spend(BYTE_NANOS);
            server.poll();
        }
        line.into_inner().shown
    }
}

/// A UART with room for one byte in each direction, which is the least that any board has.
#[derive(Default)]
struct Uart {
    received: Option<u8>,
    has_overrun: bool,
    sending: Option<u8>,
    transmit_interrupt: bool,
}

impl Driver for Uart {
    fn read(&mut self) -> Option<Result<u8, LineFault>> {
        let byte = self.received.take()?;
        let has_overrun = std::mem::take(&mut self.has_overrun);
        Some(if has_overrun {
            Err(LineFault::Overrun)
        } else {
            Ok(byte)
        })
    }

    fn has_overrun(&self) -> bool {
        self.has_overrun
    }

    fn write(&mut self, byte: u8) -> bool {
        let has_room = self.sending.is_none();
        self.sending.get_or_insert(byte);
        has_room
    }

    fn set_transmit_interrupt(&mut self, enabled: bool) {
        self.transmit_interrupt = enabled;
    }
}

/// The terminal, the wire, the UART and its queues.
struct Line<const RX: usize, const TX: usize> {
    paste: Paste,
    queues: Queues<RX, TX>,
    uart: Uart,
    /// As on a chip, a full queue masks the interrupt until the server next calls the port.
    is_masked: bool,
    /// The rest of the paste.
    unsent: VecDeque<u8>,
    /// How many more bytes the terminal will send, if it has been sent XOFF.
    allowance: Option<usize>,
    shown: Vec<u8>,
    /// In nanoseconds, like `active_at`.
    now: u64,
    /// When a byte last crossed the wire.
    active_at: u64,
}

impl<const RX: usize, const TX: usize> Line<RX, TX> {
    fn has_settled(&self) -> bool {
        self.now >= self.active_at + SETTLE_NANOS
    }

    /// Lets time pass, during which bytes cross the wire and the UART's interrupt runs.
    fn spend(&mut self, nanos: u64) {
        let slots = (self.now + nanos) / BYTE_NANOS - self.now / BYTE_NANOS;
        self.now += nanos;
        for _ in 0..slots {
            self.carry_bytes();
            let is_raised = self.uart.received.is_some() || self.uart.transmit_interrupt;
            if is_raised && !self.is_masked {
                self.with(Queues::service);
            }
        }
    }

    fn execute(&mut self, instructions: u64) {
        self.spend(instructions * self.paste.instruction_nanos);
    }

    /// Carries one byte each way.
    fn carry_bytes(&mut self) {
        if let Some(byte) = self.uart.sending.take() {
            match byte {
                XOFF => self.allowance = Some(self.paste.overshoot),
                XON => self.allowance = None,
                _ => {}
            }
            self.shown.push(byte);
            self.active_at = self.now;
        }
        if self.allowance != Some(0)
            && let Some(byte) = self.unsent.pop_front()
        {
            self.allowance = self.allowance.map(|bytes| bytes - 1);
            self.uart.has_overrun |= self.uart.received.is_some();
            self.uart.received.get_or_insert(byte);
            self.active_at = self.now;
        }
    }

    fn with<T>(&mut self, act: impl FnOnce(&mut Queues<RX, TX>, &mut Uart) -> T) -> T {
        let result = act(&mut self.queues, &mut self.uart);
        self.is_masked = self.queues.is_holding_back(&self.uart);
        result
    }
}

struct PacedPort<'a, const RX: usize, const TX: usize>(&'a RefCell<Line<RX, TX>>);

impl<const RX: usize, const TX: usize> ErrorType for PacedPort<'_, RX, TX> {
    type Error = LineFault;
}

impl<const RX: usize, const TX: usize> ReadReady for PacedPort<'_, RX, TX> {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        let mut line = self.0.borrow_mut();
        if line.queues.is_idle() {
            line.with(Queues::service);
        }
        Ok(!line.queues.is_idle())
    }
}

impl<const RX: usize, const TX: usize> Read for PacedPort<'_, RX, TX> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        let line = &mut *self.0.borrow_mut();
        let received = line.with(|queues, uart| queues.read(buffer, uart));
        assert_ne!(received, Ok(0), "a read would block");
        line.execute(line.paste.instructions_per_byte);
        received
    }
}

impl<const RX: usize, const TX: usize> Write for PacedPort<'_, RX, TX> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        let mut line = self.0.borrow_mut();
        for &byte in bytes {
            while !line.with(|queues, uart| queues.write(byte, uart, 0)) {
                line.spend(BYTE_NANOS);
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        Ok(())
    }
}

impl<const RX: usize, const TX: usize> Port for PacedPort<'_, RX, TX> {
    fn is_interrupted(&self) -> bool {
        let mut line = self.0.borrow_mut();
        line.execute(INSTRUCTIONS_PER_HOOK);
        line.with(Queues::is_interrupted)
    }

    fn set_flow_control(&mut self, enabled: bool) {
        let mut line = self.0.borrow_mut();
        line.with(|queues, uart| queues.set_flow_control(enabled, uart));
    }

    fn millis(&mut self) -> u32 {
        (self.0.borrow().now / 1_000_000) as u32
    }
}
