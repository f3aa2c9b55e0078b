//! The tripuz solvers on a microcontroller, behind a serial port.
//!
//! A [`Server`] knows no board. It reads and writes a [`Port`], lights an LED while it solves, and
//! serves both a person's text and the host's frames. On a PC, `simulator` makes the port from
//! memory. With a board's feature, `runtime` makes it from a [`Driver`] in `chips`, [`Queues`] and
//! a timer. With no feature, the crate has no processor's code, logger or panic handler.

#![no_std]
#![warn(missing_docs)]

#[cfg(not(target_os = "none"))]
extern crate std;

/// A defmt record on one of the boards, and nothing elsewhere.
macro_rules! log {
    ($level:ident, $format:literal $(, $value:expr)*) => {{
        #[cfg(feature = "cortex-m")]
        defmt::$level!($format $(, $value)*);
        #[cfg(not(feature = "cortex-m"))]
        let _ = ($(&$value,)*);
    }};
}

#[cfg(feature = "cortex-m")]
mod board;
mod channel;
#[cfg(feature = "cortex-m")]
pub mod chips;
mod device;
mod framed;
mod port;
#[cfg(feature = "cortex-m")]
pub mod runtime;
mod serial;
mod server;
#[cfg(not(target_os = "none"))]
pub mod simulator;
mod solvers;
mod tables;
mod text;

pub use device::Config;
pub use port::{BAUD, LineFault, Port};
pub use serial::{Driver, Queues, ReceiveQueue};
pub use server::Server;
