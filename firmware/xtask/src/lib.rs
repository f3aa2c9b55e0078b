//! Builds, emulates, measures and flashes the firmware, and builds the web page, for `cargo xtask`
//! and for the tests.

mod connect;
pub mod count;
mod emulator;
pub mod examples;
pub mod figures;
pub mod flash;
mod formats;
mod image;
pub mod measure;
mod npm;
mod pty;
mod sysroot;
mod terminal;
mod tools;
pub mod web;

pub use connect::{EMULATOR_BAUD, open_port};
pub use emulator::rp2040js::lint as lint_pico_emulator;
pub use emulator::{Emulator, Halted, Timing};
pub use formats::Format;
pub use image::{Image, link_without_panics, lint};
pub use pty::open as open_terminal;
pub use terminal::Terminal;
pub use tripuz_boards::{self as boards, Board};
