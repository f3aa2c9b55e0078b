//! The flash chip's unique id. An RP2040 has none of its own.

#![allow(
    unsafe_code,
    reason = "the program runs from the chip that it must ask"
)]

use core::mem;

use rp2040_hal::rom_data;

use crate::board::BOARD;

/// The status and data registers of the flash's SPI controller, and the bit for "a byte has come".
const SSI_SR: *const u32 = 0x1800_0028 as _;
const SSI_DR0: *mut u32 = 0x1800_0060 as _;
const RECEIVED: u32 = 1 << 3;

/// The control register of the chip select pin, and the values that force its level.
const QSPI_SS_CTRL: *mut u32 = 0x4001_800c as _;
const LOW: u32 = 2 << 8;
const HIGH: u32 = 3 << 8;

/// The command, which is followed by four bytes of nothing and the eight of the id.
const READ_UNIQUE_ID: u32 = 0x4b;
const TRANSFER_BYTES: u32 = 13;

type Routine = unsafe extern "C" fn();

/// Reads the id, by the steps of the Pico SDK's `flash_get_unique_id`.
pub fn read() -> u64 {
    // SAFETY: flash starts with the 256 bytes of the boot loader, which sets up fast reads from it.
    // It runs at any address, and returns if it is called. The odd address marks Thumb code.
    // Interrupts are off, and neither the second core nor DMA is used, so nothing else reads flash.
    cortex_m::interrupt::free(|_| unsafe {
        let boot_loader = (BOARD.memory.flash_start as *const [u32; 64]).read_volatile();
        let entry = boot_loader.as_ptr().byte_add(1);
        transfer(
            rom_data::connect_internal_flash::ptr(),
            rom_data::flash_exit_xip::ptr(),
            rom_data::flash_flush_cache::ptr(),
            mem::transmute::<*const u32, Routine>(core::hint::black_box(entry)),
        )
    })
}

/// This runs from RAM, and must call nothing that is in flash. The Pico's emulator checks that.
///
/// # Safety
/// The routines must do as they are named, and nothing else may read flash meanwhile.
#[inline(never)]
#[unsafe(link_section = ".data.flash_id")]
unsafe fn transfer(connect: Routine, exit_xip: Routine, flush: Routine, enter_xip: Routine) -> u64 {
    let (mut id, mut sent) = (0, 0);
    // SAFETY: the addresses are registers, and `exit_xip` leaves the controller in plain SPI mode.
    unsafe {
        connect();
        exit_xip();
        QSPI_SS_CTRL.write_volatile(LOW);
        while sent < TRANSFER_BYTES {
            SSI_DR0.write_volatile(if sent == 0 { READ_UNIQUE_ID } else { 0 });
            while SSI_SR.read_volatile() & RECEIVED == 0 {}
            id = id << 8 | u64::from(SSI_DR0.read_volatile() as u8);
            sent += 1;
        }
        QSPI_SS_CTRL.write_volatile(HIGH);
        // This also lets go of the pin.
        flush();
        enter_xip();
    }
    id
}
