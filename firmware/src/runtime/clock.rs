//! Milliseconds since the start, counted by a timer's interrupt.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;

use crate::board::BOARD;

/// How often a board calls [`tick`].
pub const TICK_MILLIS: u32 = 20;

static MILLIS: AtomicU32 = AtomicU32::new(0);

defmt::timestamp!("{=u32:ms}", millis());

/// Advances the clock.
pub fn tick() {
    // Nothing else writes it, and a Cortex-M0 has no atomic addition.
    MILLIS.store(millis().wrapping_add(TICK_MILLIS), Relaxed);
}

/// The time, in steps of [`TICK_MILLIS`].
pub fn millis() -> u32 {
    MILLIS.load(Relaxed)
}

/// Has the processor's own timer raise the `SysTick` exception every [`TICK_MILLIS`].
pub fn start_systick(mut timer: SYST) {
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(BOARD.clock_mhz * 1000 * TICK_MILLIS - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
}
