//! The server on a 32-bit RISC-V chip, with a 16550 UART and a timer where QEMU's `virt` machine
//! has them. For another chip, change `memory.x` and the registers, and first set up its clock, its
//! pins and 115200 baud.

#![no_std]
#![no_main]

use dummy_pin::DummyPin;
use embedded_io::{ErrorType, Read, ReadReady, Write};
use panic_halt as _;
use tripuz_firmware::{Config, LineFault, Port, ReceiveQueue, Server};

const DATA: *mut u8 = 0x1000_0000 as _;
const STATUS: *const u8 = 0x1000_0005 as _;
const HAS_BYTE: u8 = 0x01;
const OVERRUN: u8 = 0x02;
const GARBLED: u8 = 0x1c;
const CAN_SEND: u8 = 0x20;

const MTIME: *const u64 = 0x0200_bff8 as _;
const TICKS_PER_MILLI: u64 = 10_000;

static CONFIG: Config = Config {
    board: "riscv",
    clock_mhz: 100,
    max_nodes: 400_000,
};

#[riscv_rt::entry]
fn main() -> ! {
    let led = DummyPin::new_low();
    let mut server = Server::start(Uart(ReceiveQueue::new()), led, &CONFIG, None);
    loop {
        server.poll();
    }
}

struct Uart(ReceiveQueue<1024>);

impl Uart {
    /// Queues what has come, and gives the status. A real UART overruns between polls when a paste
    /// goes on during a search: to take such pastes, fill the queue from the UART's interrupt.
    fn poll(&mut self) -> u8 {
        loop {
            // SAFETY: this is the UART's register. Reading it clears the errors.
            let status = unsafe { STATUS.read_volatile() };
            if status & (OVERRUN | GARBLED) != 0 {
                self.0.push(Err(LineFault::new(status & OVERRUN != 0)));
            }
            if status & HAS_BYTE == 0 || self.0.is_full() {
                return status;
            }
            // SAFETY: this is the UART's register, and it holds a byte.
            self.0.push(Ok(unsafe { DATA.read_volatile() }));
        }
    }
}

impl ErrorType for Uart {
    type Error = LineFault;
}

impl ReadReady for Uart {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        self.poll();
        Ok(!self.0.is_empty())
    }
}

impl Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        while !buffer.is_empty() && !self.read_ready()? {}
        self.0.read(buffer)
    }
}

impl Write for Uart {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        for &byte in bytes {
            self.flush()?;
            // SAFETY: this is the UART's register, and it has room.
            unsafe { DATA.write_volatile(byte) };
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        while self.poll() & CAN_SEND == 0 {}
        Ok(())
    }
}

impl Port for Uart {
    fn is_interrupted(&self) -> bool {
        self.0.is_interrupted()
    }

    fn millis(&mut self) -> u32 {
        // SAFETY: this is the timer's register.
        let read = || unsafe { MTIME.read_volatile() } / TICKS_PER_MILLI;
        // Its halves are read one at a time, so a carry between them can spoil a reading.
        loop {
            let millis = read();
            if millis == read() {
                return millis as u32;
            }
        }
    }
}
