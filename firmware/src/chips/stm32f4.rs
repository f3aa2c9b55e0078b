//! ST's STM32F4, with USART2 on PA2 (TX) and PA3 (RX).

use cortex_m_rt::exception;
use embedded_hal::digital::OutputPin;
pub use stm32f4xx_hal as hal;

use self::hal::gpio::{PA2, PA3};
use self::hal::pac::{self, Interrupt, USART2, interrupt};
use self::hal::prelude::*;
use self::hal::rcc::{self, Rcc};
use crate::board::BOARD;
use crate::port::{BAUD, LineFault};
use crate::runtime::{self, Buffers, Serial};
use crate::serial::Driver;

static BUFFERS: Buffers = Buffers::new();
static UART: Serial<Usart> = Serial::new(&BUFFERS);

/// Brings the processor to the board's speed, and starts the tick.
pub fn start_clocks(rcc: pac::RCC, debug: &pac::DBGMCU) -> Rcc {
    // Otherwise the bus clock stops while the server sleeps, and a probe cannot flash it again.
    debug.cr().modify(|_, w| w.dbg_sleep().set_bit());
    // That bit is not enough: unless a second bus master has its clock, the probe reads wrong values
    // from the sleeping chip, and the instructions after `wfi` can meet an erratum.
    rcc.ahb1enr().modify(|_, w| w.dma1en().set_bit());

    // The PLL runs from the internal oscillator, which suits a board with any crystal or none.
    // QEMU has no oscillator, and would wait for ever for the PLL; it runs at 168 MHz regardless.
    let mut clocks = rcc::Config::hsi();
    if rcc.cr().read().hsirdy().is_ready() {
        clocks = clocks.sysclk(BOARD.clock_mhz.MHz());
    }
    let rcc = rcc.freeze(clocks);
    let core = cortex_m::Peripherals::take().expect("this is the first use");
    runtime::start_systick(core.SYST);
    rcc
}

/// Starts the USART, and runs the server.
#[inline(always)]
pub fn serve(usart: USART2, pins: (PA2, PA3), rcc: &mut Rcc, led: impl OutputPin) -> ! {
    // The pull-up keeps the line idle while nothing is plugged in.
    let pins = (pins.0, pins.1.into_alternate::<7>().internal_pull_up(true));
    let serial = hal::serial::Serial::<_, u8>::new(usart, pins, BAUD.bps(), rcc);
    let (registers, _pins) = serial.expect("the bus clock allows this rate").release();
    registers.cr1().modify(|_, w| w.rxneie().set_bit());
    UART.start(Usart(registers), Interrupt::USART2);
    runtime::serve(&UART, led)
}

#[interrupt]
fn USART2() {
    UART.on_interrupt();
}

#[exception]
fn SysTick() {
    runtime::tick();
}

/// Works on the registers, since the HAL shows the overrun flag only by taking a byte.
struct Usart(USART2);

impl Driver for Usart {
    fn read(&mut self) -> Option<Result<u8, LineFault>> {
        let status = self.0.sr().read();
        let is_overrun = status.ore().bit_is_set();
        let has_failed = is_overrun || status.fe().bit_is_set() || status.nf().bit_is_set();
        if !has_failed && status.rxne().bit_is_clear() {
            return None;
        }
        // Reading the data after the status is also what clears the error flags.
        let byte = self.0.dr().read().dr().bits() as u8;
        Some(if has_failed {
            Err(LineFault::new(is_overrun))
        } else {
            Ok(byte)
        })
    }

    fn has_overrun(&self) -> bool {
        self.0.sr().read().ore().bit_is_set()
    }

    fn write(&mut self, byte: u8) -> bool {
        let has_room = self.0.sr().read().txe().bit_is_set();
        if has_room {
            self.0.dr().write(|w| w.dr().set(byte.into()));
        }
        has_room
    }

    fn set_transmit_interrupt(&mut self, enabled: bool) {
        self.0.cr1().modify(|_, w| w.txeie().bit(enabled));
    }
}
