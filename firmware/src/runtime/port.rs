//! A driver and its queues, shared between an interrupt and the server.

use core::cell::RefCell;

use cortex_m::interrupt::{InterruptNumber, Mutex, free};
use cortex_m::peripheral::NVIC;
use embedded_io::{ErrorType, Read, ReadReady, Write};

use super::{bare, clock};
use crate::board::BOARD;
use crate::port::{LineFault, Port};
use crate::serial::{Driver, Queues};

type BoardQueues = Queues<{ BOARD.queues.receive }, { BOARD.queues.transmit }>;

/// A port's queues. They are a `static` apart from its [`Serial`], which is not all zeros: joined
/// to that, their tens of kilobytes would need a copy in flash.
pub struct Buffers(Mutex<RefCell<BoardQueues>>);

impl Buffers {
    /// Empty queues.
    #[allow(
        clippy::new_without_default,
        reason = "a static needs a const function"
    )]
    pub const fn new() -> Self {
        Self(Mutex::new(RefCell::new(Queues::new())))
    }
}

/// An interrupt-driven port, for a `static`.
pub struct Serial<D> {
    buffers: &'static Buffers,
    driver: Mutex<RefCell<Option<(D, Irq)>>>,
}

impl<D: Driver> Serial<D> {
    /// A port that has yet to be started.
    pub const fn new(buffers: &'static Buffers) -> Self {
        Self {
            buffers,
            driver: Mutex::new(RefCell::new(None)),
        }
    }

    /// Takes the driver, and unmasks `irq`, whose handler must call [`Self::on_interrupt`].
    pub fn start(&self, driver: D, irq: impl InterruptNumber) {
        free(|section| {
            self.driver
                .borrow(section)
                .replace(Some((driver, Irq(irq.number()))))
        });
        self.on_interrupt();
    }

    /// Moves bytes in both directions.
    pub fn on_interrupt(&self) {
        self.with(Queues::service);
    }

    pub(super) fn is_idle(&self) -> bool {
        free(|section| self.buffers.0.borrow(section).borrow().is_idle())
    }

    fn with<T>(&self, act: impl FnOnce(&mut BoardQueues, &mut D) -> T) -> T {
        free(|section| {
            let mut driver = self.driver.borrow(section).borrow_mut();
            let (driver, irq) = driver.as_mut().expect("the port has been started");
            let mut queues = self.buffers.0.borrow(section).borrow_mut();
            let result = act(&mut queues, driver);
            // A byte that is left in the hardware would raise the interrupt without end.
            if queues.is_holding_back(driver) {
                NVIC::mask(*irq);
            } else {
                bare::enable(*irq);
            }
            result
        })
    }
}

impl<D> ErrorType for &Serial<D> {
    type Error = LineFault;
}

impl<D: Driver> ReadReady for &Serial<D> {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        if !self.is_idle() {
            return Ok(true);
        }
        // A driver may have bytes in a buffer of its own, which raise no interrupt.
        self.on_interrupt();
        Ok(!self.is_idle())
    }
}

impl<D: Driver> Read for &Serial<D> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        loop {
            match self.with(|queues, driver| queues.read(buffer, driver))? {
                0 if !buffer.is_empty() => self.on_interrupt(),
                count => return Ok(count),
            }
        }
    }
}

impl<D: Driver> Write for &Serial<D> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        for &byte in bytes {
            let start = clock::millis();
            let waited = || clock::millis().wrapping_sub(start);
            while !self.with(|queues, driver| queues.write(byte, driver, waited())) {}
        }
        Ok(bytes.len())
    }

    /// The interrupt sends what is queued, and a USB host could make a wait for that endless.
    fn flush(&mut self) -> Result<(), LineFault> {
        Ok(())
    }
}

impl<D: Driver> Port for &Serial<D> {
    fn is_interrupted(&self) -> bool {
        self.with(Queues::is_interrupted)
    }

    fn set_flow_control(&mut self, enabled: bool) {
        self.with(|queues, driver| queues.set_flow_control(enabled, driver));
    }

    fn millis(&mut self) -> u32 {
        clock::millis()
    }
}

/// An interrupt of any chip.
#[derive(Clone, Copy)]
struct Irq(u16);

#[allow(unsafe_code)]
// SAFETY: the number comes from the chip's own `InterruptNumber`, and never changes.
unsafe impl InterruptNumber for Irq {
    fn number(self) -> u16 {
        self.0
    }
}
