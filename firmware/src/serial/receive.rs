//! Received bytes, and the place where any were lost.

use heapless::Deque;

use crate::port::{CTRL_C, FRAME_MARK, LineFault};

/// Up to `N` bytes that have yet to be read, and then perhaps a fault.
///
/// Bytes that come after a fault are dropped until the fault has been read, so the reader meets
/// the fault exactly where input was lost.
#[derive(Default)]
pub struct ReceiveQueue<const N: usize> {
    bytes: Deque<u8, N>,
    fault: Option<LineFault>,
    /// How many of the bytes are Ctrl-C or the start of a frame, which stop a search.
    interruptions: usize,
    /// Whether such a byte has been dropped. It still stops the search.
    dropped_interruption: bool,
}

impl<const N: usize> ReceiveQueue<N> {
    /// An empty queue.
    pub const fn new() -> Self {
        Self {
            bytes: Deque::new(),
            fault: None,
            interruptions: 0,
            dropped_interruption: false,
        }
    }

    /// Whether one more byte would be the first to be lost.
    pub fn is_full(&self) -> bool {
        self.bytes.is_full() && self.fault.is_none()
    }

    pub(super) fn len(&self) -> usize {
        self.bytes.len()
    }

    /// Whether there is neither a byte nor a fault to read.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty() && self.fault.is_none()
    }

    /// As [`Port::is_interrupted`](crate::Port::is_interrupted).
    pub fn is_interrupted(&self) -> bool {
        self.interruptions > 0 || self.dropped_interruption
    }

    /// Adds a byte or a fault. A byte that does not fit becomes an overrun.
    pub fn push(&mut self, received: Result<u8, LineFault>) {
        if self.fault.is_some() {
            self.dropped_interruption |= received.is_ok_and(interrupts);
            return;
        }
        match received.map(|byte| (byte, self.bytes.push_back(byte))) {
            Ok((byte, Ok(()))) => self.interruptions += usize::from(interrupts(byte)),
            Ok((byte, Err(_))) => {
                self.fault = Some(LineFault::Overrun);
                self.dropped_interruption |= interrupts(byte);
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// As [`embedded_io::Read::read`], but it takes one byte at most, and gives 0 if there is none.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        let Some(slot) = buffer.first_mut() else {
            return Ok(0);
        };
        let Some(byte) = self.bytes.pop_front() else {
            self.dropped_interruption = false;
            return self.fault.take().map_or(Ok(0), Err);
        };
        self.interruptions -= usize::from(interrupts(byte));
        *slot = byte;
        Ok(1)
    }
}

const fn interrupts(byte: u8) -> bool {
    matches!(byte, CTRL_C | FRAME_MARK)
}
