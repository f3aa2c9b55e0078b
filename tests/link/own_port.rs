//! A server on a port that a user has written, as for another kind of processor.

use std::collections::VecDeque;
use std::convert::Infallible;

use embedded_hal::digital::{self, OutputPin};
use embedded_io::{ErrorType, Read, ReadReady, Write};
use tripuz_firmware::{Config, LineFault, Port, Server};

use crate::quiz::{HARDEST, MAZE, fifteen_input};

const CTRL_C: u8 = 3;

static CONFIG: Config = Config {
    board: "own",
    clock_mhz: 1,
    max_nodes: 10_000,
};

#[derive(Default)]
struct Memory {
    input: VecDeque<Result<u8, LineFault>>,
    output: Vec<u8>,
    /// Comes only once the server has polled with nothing left to read.
    late: Option<u8>,
}

impl ErrorType for Memory {
    type Error = LineFault;
}

impl ReadReady for Memory {
    fn read_ready(&mut self) -> Result<bool, LineFault> {
        if self.input.is_empty() {
            self.input.extend(self.late.take().map(Ok));
        }
        Ok(!self.input.is_empty())
    }
}

impl Read for Memory {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineFault> {
        buffer[0] = self.input.pop_front().expect("a read would block")?;
        Ok(1)
    }
}

impl Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineFault> {
        self.output.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), LineFault> {
        Ok(())
    }
}

impl Port for Memory {
    fn is_interrupted(&self) -> bool {
        self.input.contains(&Ok(CTRL_C))
    }

    fn millis(&mut self) -> u32 {
        0
    }
}

pub struct NoLed;

impl digital::ErrorType for NoLed {
    type Error = Infallible;
}

impl OutputPin for NoLed {
    fn set_low(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

#[test]
fn it_answers_and_reports_lost_input() {
    let mut server = Server::start(Memory::default(), NoLed, &CONFIG, None);
    let typed = format!("treasure\n{MAZE}");
    let input = typed.bytes().map(Ok).chain([Err(LineFault::Garbled)]);
    server.port().input.extend(input);
    server.poll();
    let output = String::from_utf8_lossy(&server.port().output);
    assert!(output.contains("Win 3\r\nM6\r\n"), "{output}");
    assert!(output.contains("error: UART error"), "{output}");
}

#[test]
fn a_port_with_no_interrupt_is_polled_during_a_search() {
    let mut server = Server::start(Memory::default(), NoLed, &CONFIG, None);
    let typed = format!("solve\n{}", fifteen_input(&[HARDEST]));
    server.port().input.extend(typed.bytes().map(Ok));
    server.port().late = Some(CTRL_C);
    server.poll();
    let output = String::from_utf8_lossy(&server.port().output);
    assert!(output.ends_with("> solve\r\n^C\r\n> "), "{output}");
}
