//! The serial link without an emulator: the real client and the real server, in one process.

mod client;
mod command;
mod format;
mod framed;
mod injector;
mod memory;
mod own_port;
mod paced;
mod paste;
mod play;
mod ports;
mod quiz;
mod text;
