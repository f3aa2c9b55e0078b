//! Separates what a port receives into text and frames, and sends both.

use core::{fmt, mem};

use tripuz_core::link::{Decoder, Frame};

use crate::port::{FRAME_MARK, LineFault, Port, XOFF, XON};

/// A pause of so many milliseconds ends a paste, or a frame that was cut short.
const IDLE_MILLIS: u32 = 500;

pub enum Input {
    Text(u8),
    /// A zero byte, after which bytes belong to a frame.
    FrameStart,
    /// A frame has arrived intact. [`Channel::frame`] returns it.
    Frame,
    Fault(LineFault),
    /// Nothing has come for a while. Each pause is reported once.
    Idle,
}

pub struct Channel<P> {
    pub port: P,
    decoder: Decoder,
    in_frame: bool,
    frame_put_back: bool,
    flow_control: bool,
    /// When the last byte was read, unless the pause since then has been reported.
    last_byte_at: Option<u32>,
}

impl<P: Port> Channel<P> {
    pub fn new(mut port: P) -> Self {
        Self {
            last_byte_at: Some(port.millis()),
            port,
            decoder: Decoder::new(),
            in_frame: false,
            frame_put_back: false,
            flow_control: false,
        }
    }

    /// The next input, if there is one yet.
    #[inline(never)]
    pub fn receive(&mut self) -> Option<Input> {
        if mem::take(&mut self.frame_put_back) {
            return Some(Input::Frame);
        }
        while self.port.read_ready() != Ok(false) {
            let mut byte = [0];
            let received = self.port.read(&mut byte);
            self.last_byte_at = Some(self.port.millis());
            let input = match received {
                Ok(_) => self.classify(byte[0]),
                Err(fault) => {
                    log!(warn, "input lost: {}", fault);
                    // Inside a frame the loss needs no report: the CRC will fail.
                    (!self.in_frame).then_some(Input::Fault(fault))
                }
            };
            if input.is_some() {
                return input;
            }
        }
        let now = self.port.millis();
        self.last_byte_at
            .take_if(|heard| now.wrapping_sub(*heard) >= IDLE_MILLIS)?;
        self.in_frame = false;
        Some(Input::Idle)
    }

    fn classify(&mut self, byte: u8) -> Option<Input> {
        if self.in_frame {
            self.decoder.feed(byte);
            // The zero that ends a damaged frame may be the start of the next, so this mode stays.
            self.in_frame = self.decoder.frame().is_none();
            (!self.in_frame).then_some(Input::Frame)
        } else if byte == FRAME_MARK {
            self.decoder.feed(byte);
            self.in_frame = true;
            Some(Input::FrameStart)
        } else if self.flow_control && matches!(byte, XON | XOFF) {
            // A terminal that obeys these may also send them. They are no part of its text.
            None
        } else {
            Some(Input::Text(byte))
        }
    }

    /// Turns XON/XOFF on or off.
    pub fn set_flow_control(&mut self, enabled: bool) {
        self.flow_control = enabled;
        self.port.set_flow_control(enabled);
    }

    /// The frame that [`Input::Frame`] has just announced.
    pub fn frame(&self) -> Frame<'_> {
        self.decoder.frame().expect("a frame has just come")
    }

    /// Makes that frame the next input again.
    pub fn put_frame_back(&mut self) {
        self.frame_put_back = true;
    }

    /// What `write!` calls. It has no result, since there is nowhere to report a failure.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = fmt::Write::write_fmt(self, text);
    }

    pub fn send(&mut self, bytes: &[u8]) {
        // A failure to send could be told to nobody.
        let _ = self.port.write_all(bytes);
    }
}

/// Ends each line with CR LF, as a terminal needs.
impl<P: Port> fmt::Write for Channel<P> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                self.send(b"\r");
            }
            self.send(&[byte]);
        }
        Ok(())
    }
}
