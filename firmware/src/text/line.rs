//! A line that is being typed.

use crate::channel::Channel;
use crate::port::Port;

const BACKSPACE: u8 = 8;
const DELETE: u8 = 0x7f;

pub type Line = heapless::String<32>;

/// Types or deletes one character. Keys that do neither, or that do not fit, are not echoed.
pub fn edit<P: Port>(typed: &mut Line, key: u8, channel: &mut Channel<P>) {
    match key {
        BACKSPACE | DELETE if typed.pop().is_some() => write!(channel, "\x08 \x08"),
        b' '..=b'~' if typed.push(key.into()).is_ok() => write!(channel, "{}", char::from(key)),
        _ => {}
    }
}
