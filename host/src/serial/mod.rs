//! A board on a serial port.
//!
//! There are three layers. A [`Wire`] carries bytes, and may lose them. A [`Client`] retries until
//! it has one reply to each request. A [`Link`] asks typed questions, shows progress, and turns
//! errors into messages for the user.

mod client;
mod error;
mod find;
mod link;
mod port;

pub use client::{Client, Notice, Wire};
pub use error::LinkError;
pub use find::{connect, describe, find_board, ports};
pub use link::Link;
pub use port::Port;
pub use tripuz_core::link::BAUD;
