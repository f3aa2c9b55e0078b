//! The parts that need `unsafe`: unmasking an interrupt, and living through a crash.

#![allow(unsafe_code)]

use core::arch::naked_asm;
use core::hint::black_box;
use core::mem::MaybeUninit;
use core::panic::PanicInfo;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use cortex_m::interrupt::{self, InterruptNumber};
use cortex_m::peripheral::NVIC;
use tripuz_core::link::Crash;

use crate::board::BOARD;

const PROBE_MILLIS: u32 = 100;

/// A word that start-up leaves alone, so it outlasts a reset. At power-on it holds anything.
#[unsafe(link_section = ".uninit.CRASH_MARK")]
static mut CRASH_MARK: MaybeUninit<u32> = MaybeUninit::uninit();

const PANICKED: u32 = u32::from_le_bytes(*b"PANC");
const FAULTED: u32 = u32::from_le_bytes(*b"FALT");

/// Lets an interrupt run.
pub fn enable(irq: impl InterruptNumber) {
    // SAFETY: no critical section in this firmware relies on a mask; they turn all interrupts off.
    unsafe { NVIC::unmask(irq) }
}

/// What ended the last run, unless it was the power or the reset button.
pub fn take_crash() -> Option<Crash> {
    match swap_crash_mark(0) {
        PANICKED => Some(Crash::Panic),
        FAULTED => Some(Crash::Fault),
        _ => None,
    }
}

fn swap_crash_mark(new: u32) -> u32 {
    let word = (&raw mut CRASH_MARK).cast::<u32>();
    // SAFETY: the word is aligned RAM that nothing refers to. Volatile access reads what the
    // hardware holds, and every bit pattern is a `u32`.
    unsafe {
        let old = word.read_volatile();
        word.write_volatile(new);
        old
    }
}

fn restart(crash_mark: u32) -> ! {
    swap_crash_mark(crash_mark);
    // On an RP2040 the processor's own request resets nothing else, so this uses the watchdog.
    #[cfg(feature = "rp2040")]
    rp2040_hal::reset();
    #[cfg(not(feature = "rp2040"))]
    cortex_m::peripheral::SCB::sys_reset();
}

#[panic_handler]
fn on_panic(info: &PanicInfo<'_>) -> ! {
    static LOGGING: AtomicBool = AtomicBool::new(false);
    interrupt::disable();
    // The logger itself panics if this panic came from the middle of a record.
    if !LOGGING.load(Relaxed) {
        LOGGING.store(true, Relaxed);
        defmt::error!("{}", defmt::Display2Format(info));
        // Time for a probe to fetch that. Waiting until it has would hang if it has been pulled.
        cortex_m::asm::delay(BOARD.clock_mhz * 1000 * PROBE_MILLIS);
    }
    restart(PANICKED)
}

/// After an overflow the stack pointer is outside RAM, and one more push would lock the core up.
// SAFETY: `cortex-m-rt` puts this name in the vector table. The code never returns, so it may
// throw the old stack away.
#[unsafe(naked)]
#[unsafe(export_name = "HardFault")]
extern "C" fn on_fault() -> ! {
    extern "C" fn on_fresh_stack() -> ! {
        restart(FAULTED)
    }
    naked_asm!("ldr r0, =_stack_start", "mov sp, r0", "bl {}", ".ltorg", sym on_fresh_stack)
}

/// No input reaches this. The tests jump to it with a debugger, to see a panic handled.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn drill_panic() -> ! {
    panic!("a drill")
}

/// Like [`drill_panic`], for a stack overflow.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn drill_overflow() {
    let frame = [0_u32; 16];
    if black_box(true) {
        drill_overflow();
    }
    black_box(&frame);
}
