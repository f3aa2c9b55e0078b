//! What the server needs from a board's serial port.

use derive_more::{Display, Error};
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write};
pub use tripuz_core::link::BAUD;

/// The byte that starts and ends a frame. No terminal sends it.
pub const FRAME_MARK: u8 = 0;
pub const CTRL_C: u8 = 3;
pub const CTRL_D: u8 = 4;
/// Asks the other end to go on sending.
pub const XON: u8 = 0x11;
/// Asks it to pause.
pub const XOFF: u8 = 0x13;

/// A UART or a USB serial port, and a clock to time its bytes by.
///
/// - Bytes must keep arriving while the server is busy. A port with no interrupt can poll its
///   hardware in [`read_ready`](ReadReady::read_ready), which the server also calls during a
///   search, just before each [`is_interrupted`](Self::is_interrupted).
/// - A read fails once at each place where input was lost.
/// - The server never flushes, so what it writes must go out unasked.
///
/// A [`ReceiveQueue`](crate::ReceiveQueue) keeps track of losses and interruptions.
/// `firmware/examples/riscv` is a whole port to copy.
pub trait Port: ErrorType<Error = LineFault> + Read + ReadReady + Write {
    /// Whether a Ctrl-C or a zero byte has come since the last byte that was read.
    fn is_interrupted(&self) -> bool;

    /// Milliseconds from any start. It may wrap round, and advance in steps of up to 50.
    fn millis(&mut self) -> u32;

    /// Sets whether the port sends XOFF when unread input builds up, and XON when it has gone.
    /// By default it never does.
    fn set_flow_control(&mut self, _enabled: bool) {}
}

/// How input was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "cortex-m", derive(defmt::Format))]
pub enum LineFault {
    /// Bytes came while there was no room for them.
    // From 1, so that an empty queue is all zeros and needs no copy in flash.
    #[display("receive overrun, so input was lost; paste less, type flow on, or use --port")]
    Overrun = 1,
    /// The UART saw noise, a break, or a byte with no stop bit.
    #[display("UART error, so input was lost; check the wires and 115200 8N1")]
    Garbled,
}

impl LineFault {
    /// The fault for a UART's error, which is an overrun or any other.
    #[must_use]
    pub const fn new(is_overrun: bool) -> Self {
        if is_overrun {
            Self::Overrun
        } else {
            Self::Garbled
        }
    }
}

impl embedded_io::Error for LineFault {
    fn kind(&self) -> ErrorKind {
        ErrorKind::InvalidData
    }
}
