//! Raspberry Pi's RP2040, on USB and on UART0 with GP0 (TX) and GP1 (RX).

mod flash_id;
mod uart;
mod usb;

use cortex_m::peripheral::MPU;
use cortex_m_rt::exception;
use embedded_hal::digital::OutputPin;
pub use rp2040_hal as hal;
use tripuz_boards::Memory;

use self::hal::Clock;
use self::hal::clocks::ClocksManager;
use self::hal::pac::{self, Interrupt, interrupt};
use self::uart::{Uart, UartPins};
use self::usb::Usb;
use crate::board::BOARD;
use crate::runtime::{self, Buffers, Serial};

static USB_BUFFERS: Buffers = Buffers::new();
static USB: Serial<Usb> = Serial::new(&USB_BUFFERS);
static UART_BUFFERS: Buffers = Buffers::new();
static UART: Serial<Uart> = Serial::new(&UART_BUFFERS);

/// What [`serve`] takes from a board.
pub struct Parts {
    /// The clocks, running.
    pub clocks: ClocksManager,
    /// The reset controller.
    pub resets: pac::RESETS,
    /// The USB controller's registers and RAM.
    pub usb: (pac::USBCTRL_REGS, pac::USBCTRL_DPRAM),
    /// The UART.
    pub uart: pac::UART0,
    /// The pins that it sends and receives on.
    pub uart_pins: UartPins,
}

/// Starts the tick and both ports, and runs a server on each.
pub fn serve(mut parts: Parts, led: impl OutputPin) -> ! {
    let core = cortex_m::Peripherals::take().expect("this is the first use");
    guard_stack(&core.MPU);
    assert!(parts.clocks.system_clock.freq().to_MHz() == BOARD.clock_mhz);
    runtime::start_systick(core.SYST);

    let (resets, clock) = (&mut parts.resets, parts.clocks.peripheral_clock.freq());
    UART.start(
        Uart::new(parts.uart, parts.uart_pins, clock, resets),
        Interrupt::UART0_IRQ,
    );
    USB.start(
        Usb::new(parts.usb, parts.clocks.usb_clock, resets),
        Interrupt::USBCTRL_IRQ,
    );
    runtime::serve_both(&USB, &UART, led)
}

/// Makes a stack overflow fault. Below this chip's RAM lie the flash controller's addresses, which
/// need not fault by themselves, so the memory protection unit forbids the nearest 64 KiB.
#[allow(unsafe_code)]
fn guard_stack(mpu: &MPU) {
    const SIZE_LOG2: u32 = 16;
    const ENABLE: u32 = 1;
    const ALLOW_ALL_ELSE: u32 = 1 << 2;
    // SAFETY: the region holds no memory that the program uses, and the rest stays as it was.
    unsafe {
        mpu.rnr.write(0);
        mpu.rbar.write(Memory::RAM_START - (1 << SIZE_LOG2));
        // The permission bits are left at zero, which is no access.
        mpu.rasr.write((SIZE_LOG2 - 1) << 1 | ENABLE);
        mpu.ctrl.write(ALLOW_ALL_ELSE | ENABLE);
    }
    cortex_m::asm::dsb();
    cortex_m::asm::isb();
}

#[interrupt]
fn USBCTRL_IRQ() {
    USB.on_interrupt();
}

#[interrupt]
fn UART0_IRQ() {
    UART.on_interrupt();
}

#[exception]
fn SysTick() {
    runtime::tick();
}
