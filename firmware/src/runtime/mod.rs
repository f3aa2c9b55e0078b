//! What every Cortex-M board shares: interrupt-driven ports, the clock, and the main loop.
//!
//! A chip's module calls [`Serial::on_interrupt`] and [`tick`] from interrupts, and ends in
//! [`serve`].

mod bare;
mod clock;
mod port;

use core::cell::RefCell;

use cortex_m::interrupt::free;
use defmt_rtt as _;
use embedded_hal::digital::{ErrorType, OutputPin};
use tripuz_core::link::Crash;

pub use self::bare::enable;
pub use self::clock::{TICK_MILLIS, millis, start_systick, tick};
pub use self::port::{Buffers, Serial};
use crate::board::BOARD;
use crate::device::Config;
use crate::serial::Driver;
use crate::server::Server;

static CONFIG: Config = Config {
    board: BOARD.name,
    clock_mhz: BOARD.clock_mhz as u16,
    max_nodes: BOARD.max_nodes,
};

/// Serves one port for ever.
#[inline(always)]
pub fn serve(port: &'static Serial<impl Driver>, led: impl OutputPin) -> ! {
    let mut server = Server::start(port, led, &CONFIG, log_start());
    loop {
        server.poll();
        sleep_if(|| port.is_idle());
    }
}

/// Serves two ports for ever. Each has a server of its own, so their input never mixes and each
/// answer goes where its question came from. While one solves, the other's input waits.
pub fn serve_both(
    first: &'static Serial<impl Driver>,
    second: &'static Serial<impl Driver>,
    led: impl OutputPin,
) -> ! {
    let (led, crash) = (RefCell::new(led), log_start());
    let mut servers = (
        Server::start(first, SharedPin(&led), &CONFIG, crash),
        Server::start(second, SharedPin(&led), &CONFIG, crash),
    );
    loop {
        servers.0.poll();
        servers.1.poll();
        sleep_if(|| first.is_idle() && second.is_idle());
    }
}

/// Logs the start, and gives the crash that caused it, if one did.
fn log_start() -> Option<Crash> {
    let crash = bare::take_crash();
    log!(
        info,
        "started on {=str}, after crash: {}",
        CONFIG.board,
        crash
    );
    crash
}

/// Sleeps until the next interrupt. One wakes the processor even while they are off, so none can
/// slip in between the test and the sleep.
fn sleep_if(is_idle: impl FnOnce() -> bool) {
    free(|_| {
        if is_idle() {
            cortex_m::asm::wfi();
        }
    });
}

struct SharedPin<'a, P>(&'a RefCell<P>);

impl<P: OutputPin> ErrorType for SharedPin<'_, P> {
    type Error = P::Error;
}

impl<P: OutputPin> OutputPin for SharedPin<'_, P> {
    fn set_low(&mut self) -> Result<(), P::Error> {
        self.0.borrow_mut().set_low()
    }

    fn set_high(&mut self) -> Result<(), P::Error> {
        self.0.borrow_mut().set_high()
    }
}
