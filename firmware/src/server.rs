//! The server, which hands each input to text mode or to framed mode.

use embedded_hal::digital::OutputPin;
use tripuz_core::link::Crash;

use crate::channel::{Channel, Input};
use crate::device::{Config, Device};
use crate::framed;
use crate::port::Port;
use crate::text::Shell;

/// Answers the three puzzles on a port, for a person and for the host.
pub struct Server<P, L> {
    device: Device<P, L>,
    shell: Shell,
    /// A crash that no framed reply has reported yet.
    unreported: Option<Crash>,
}

impl<P: Port, L: OutputPin> Server<P, L> {
    /// Prints the banner. `crash` is what ended the board's last run, if anything did.
    #[inline(always)]
    pub fn start(port: P, led: L, config: &'static Config, crash: Option<Crash>) -> Self {
        let mut device = Device {
            channel: Channel::new(port),
            led,
            config,
            crash,
        };
        Self {
            shell: Shell::start(&mut device),
            device,
            unreported: crash,
        }
    }

    /// Deals with all the input that has come. Call it on new input, and every 50 ms or so.
    pub fn poll(&mut self) {
        while let Some(input) = self.device.channel.receive() {
            match input {
                Input::Text(byte) => self.shell.take(byte, &mut self.device),
                Input::Fault(fault) => self.shell.on_fault(fault, &mut self.device.channel),
                Input::Idle => self.shell.on_idle(&mut self.device.channel),
                Input::FrameStart => self.shell.on_frame_start(&mut self.device.channel),
                Input::Frame => {
                    self.shell.reset();
                    // An XON or XOFF in the middle of a reply would damage it.
                    self.device.channel.set_flow_control(false);
                    framed::answer(&mut self.device, self.unreported.take());
                }
            }
        }
    }

    /// The port that the server was given.
    pub fn port(&mut self) -> &mut P {
        &mut self.device.channel.port
    }
}
