//! The messages and frames of the serial link between a PC and a board.
//!
//! The PC sends a [`Request`] about one position, and the board sends a [`Reply`] with the same
//! sequence number. A request carries all that its answer depends on, so it is safe to repeat.
//! The types in [`question`] pair each request with its answer.
//! The project's `docs/serial.md` gives every byte.
//!
//! ```
//! use tripuz_core::fifteen::Board;
//! use tripuz_core::link::{Decoder, Request};
//!
//! let request = Request::Within { board: Board::GOAL, limit: 120 };
//! let mut decoder = Decoder::new();
//! for &byte in request.encode(7).as_bytes() {
//!     decoder.feed(byte);
//! }
//! let frame = decoder.frame().unwrap();
//! assert_eq!(frame.sequence(), 7);
//! assert_eq!(Request::decode(frame), Ok(request));
//! ```

// `message` lists each message's fields, `field` lays each one out, and `frame` wraps the whole.
mod field;
mod frame;
mod message;
mod refusal;

pub use frame::{Decoder, Encoded, Frame, VERSION};
pub use message::{Crash, Info, Reply, Request, question};
pub use refusal::Refusal;

/// The speed of every UART, with 8 data bits, no parity and one stop bit.
pub const BAUD: u32 = 115_200;
