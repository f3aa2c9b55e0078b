//! The queues between a serial port's interrupt and the server, with software flow control.
//!
//! Nothing here touches hardware, so the tests run the same code as a chip.

mod receive;

use heapless::Deque;

pub use self::receive::ReceiveQueue;
use crate::port::{LineFault, XOFF, XON};

/// The most bytes that one call of [`Queues::service`] takes, since interrupts are off meanwhile.
const BURST: usize = 64;

/// How long output waits for a host that has stopped reading, before it is discarded.
const STALL_MILLIS: u32 = 1000;

/// What takes the place of discarded output. A client of framed mode ignores it, like all text.
const OUTPUT_LOST: &[u8] = b"\r\nerror: output was lost, because the PC did not read it\r\n";

/// A UART, or a USB serial port. No method waits.
pub trait Driver {
    /// Whether the other end can refuse bytes for ever, as a USB host can. A UART always sends.
    const CAN_STALL: bool = false;

    /// Acknowledges whatever raised the interrupt, other than received bytes.
    fn poll(&mut self) {}

    /// The next byte or fault, if there is one. The hardware's own overrun flag is a fault.
    fn read(&mut self) -> Option<Result<u8, LineFault>>;

    /// Whether the hardware has already lost input. This takes no byte from it.
    fn has_overrun(&self) -> bool;

    /// Starts to send a byte, or returns `false` if there is no room for it.
    fn write(&mut self, byte: u8) -> bool;

    /// Sets whether room for a byte raises the interrupt. A driver whose interrupt marks the end
    /// of each transfer, and not a state, can leave it on.
    fn set_transmit_interrupt(&mut self, _enabled: bool) {}
}

/// Up to `RX` bytes that the server has yet to read, and `TX` that have yet to be sent.
///
/// A new one is all zeros, so as a `static` it takes no flash.
#[derive(Default)]
pub struct Queues<const RX: usize, const TX: usize> {
    received: ReceiveQueue<RX>,
    unsent: Deque<u8, TX>,
    flow_control: bool,
    /// Whether XOFF has been sent, and no XON since.
    sender_is_paused: bool,
    /// Whether output has been discarded, and the driver has taken no byte since.
    is_stalled: bool,
}

impl<const RX: usize, const TX: usize> Queues<RX, TX> {
    /// XOFF goes out early, because bytes that are on their way come regardless: 576 in a
    /// micro:bit's DAPLink, and some kilobytes in the PC's driver.
    const PAUSE_AT: usize = RX / 8;
    const RESUME_AT: usize = RX / 16;

    /// Empty queues, with flow control off.
    pub const fn new() -> Self {
        Self {
            received: ReceiveQueue::new(),
            unsent: Deque::new(),
            flow_control: false,
            sender_is_paused: false,
            is_stalled: false,
        }
    }

    /// Moves bytes between the driver and both queues. It is the port's interrupt handler.
    #[inline(never)]
    pub fn service(&mut self, driver: &mut impl Driver) {
        driver.poll();
        for _ in 0..BURST {
            if self.is_holding_back(driver) {
                break;
            }
            let Some(received) = driver.read() else { break };
            self.received.push(received);
        }
        self.transmit(driver);
    }

    /// Whether the next byte is left in the hardware, as it is while the queue is full and nothing
    /// has been lost. A USB host or an emulator then waits. A real UART overruns, and from then on
    /// its bytes are read again, so that a Ctrl-C among them is seen.
    pub fn is_holding_back(&self, driver: &impl Driver) -> bool {
        self.received.is_full() && !driver.has_overrun()
    }

    /// Whether there is nothing to read, until the next [`service`](Self::service).
    pub fn is_idle(&self) -> bool {
        self.received.is_empty()
    }

    /// As [`ReceiveQueue::read`].
    pub fn read(
        &mut self,
        buffer: &mut [u8],
        driver: &mut impl Driver,
    ) -> Result<usize, LineFault> {
        let received = self.received.read(buffer);
        if self.sender_is_paused {
            self.transmit(driver);
        }
        received
    }

    /// Queues a byte, or returns `false` if the caller must try again. It has been trying for
    /// `waited_millis`.
    pub fn write<D: Driver>(&mut self, byte: u8, driver: &mut D, waited_millis: u32) -> bool {
        const { assert!(!D::CAN_STALL || TX > OUTPUT_LOST.len()) };
        if self.unsent.is_full() {
            self.service(driver);
        }
        if D::CAN_STALL
            && self.unsent.is_full()
            && (self.is_stalled || waited_millis >= STALL_MILLIS)
        {
            // The old bytes go, since the next host to read will want the newest reply.
            self.unsent.clear();
            self.unsent.extend(OUTPUT_LOST);
            self.is_stalled = true;
        }
        let is_queued = self.unsent.push_back(byte).is_ok();
        self.transmit(driver);
        is_queued
    }

    /// As [`Port::is_interrupted`](crate::Port::is_interrupted).
    pub fn is_interrupted(&mut self, driver: &mut impl Driver) -> bool {
        // Behind a full queue the interrupt is masked, and the UART may have overrun since.
        self.service(driver);
        self.received.is_interrupted()
    }

    /// As [`Port::set_flow_control`](crate::Port::set_flow_control).
    pub fn set_flow_control(&mut self, enabled: bool, driver: &mut impl Driver) {
        self.flow_control = enabled;
        self.transmit(driver);
    }

    /// Gives the driver all that it will take. XON and XOFF go ahead of the queue.
    #[inline(never)]
    fn transmit(&mut self, driver: &mut impl Driver) {
        let limit = if self.sender_is_paused {
            Self::RESUME_AT
        } else {
            Self::PAUSE_AT
        };
        let pause = self.flow_control && self.received.len() >= limit;
        if pause != self.sender_is_paused && driver.write(if pause { XOFF } else { XON }) {
            self.sender_is_paused = pause;
        }
        let owes_signal = pause != self.sender_is_paused;
        while !owes_signal && self.unsent.front().is_some_and(|&byte| driver.write(byte)) {
            self.unsent.pop_front();
            self.is_stalled = false;
        }
        driver.set_transmit_interrupt(owes_signal || !self.unsent.is_empty());
    }
}
