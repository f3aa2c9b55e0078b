//! The one description of each board. The firmware, its build script and `xtask` all read it.

#![no_std]
#![warn(missing_docs)]

mod description;

pub use description::{Board, Budget, Drive, Emulator, Memory, QueueSizes, Tables};

const KIB: u32 = 1024;

const CORTEX_M0: &str = "thumbv6m-none-eabi";
const CORTEX_M4F: &str = "thumbv7em-none-eabihf";

/// Every board that the firmware runs on.
pub const ALL: [&Board; 5] = [&PICO, &MICROBIT_V2, &NUCLEO_F401RE, &MICROBIT, &STM32F405];

/// Raspberry Pi Pico. Its two small banks of RAM are left to the boot ROM.
pub const PICO: Board = Board {
    name: "pico",
    product: "Raspberry Pi Pico (RP2040)",
    chip: "RP2040",
    target: CORTEX_M0,
    clock_mhz: 125,
    memory: Memory {
        flash_start: 0x1000_0000,
        flash: 2048 * KIB,
        boot_loader: 256,
        ram: 256 * KIB,
        stack: 32 * KIB,
    },
    queues: QueueSizes {
        receive: 32 << 10,
        transmit: 4 << 10,
    },
    tables: Tables::FIVES,
    max_nodes: 400_000,
    no_game: None,
    opt_levels: &[],
    budget: Budget {
        code: 144 * KIB,
        statics: 74 * KIB,
        stack: 20 * KIB,
    },
    emulator: Emulator::Rp2040js,
    drive: Some(Drive::Uf2 {
        board_id: "RPI-RP2",
        family: 0xe48b_ff56,
    }),
};

/// BBC micro:bit v2.
pub const MICROBIT_V2: Board = Board {
    name: "microbit-v2",
    product: "BBC micro:bit v2 (nRF52833)",
    chip: "nRF52833_xxAA",
    target: CORTEX_M4F,
    clock_mhz: 64,
    memory: Memory {
        flash_start: 0,
        flash: 512 * KIB,
        boot_loader: 0,
        ram: 128 * KIB,
        stack: 32 * KIB,
    },
    queues: QueueSizes::LARGE,
    tables: Tables::FIVES,
    max_nodes: 300_000,
    no_game: None,
    opt_levels: &[("tripuz-core", 's')],
    budget: Budget::SMALL_CODE,
    emulator: Emulator::Renode { platform: "nrf52" },
    drive: Some(Drive::DapLink {
        board_ids: &["9903", "9904", "9905", "9906"],
    }),
};

/// ST's Nucleo-F401RE.
pub const NUCLEO_F401RE: Board = Board {
    name: "nucleo-f401re",
    product: "ST Nucleo-F401RE (STM32F401)",
    chip: "STM32F401RE",
    target: CORTEX_M4F,
    clock_mhz: 84,
    memory: Memory {
        flash_start: 0x0800_0000,
        flash: 512 * KIB,
        boot_loader: 0,
        ram: 96 * KIB,
        stack: 32 * KIB,
    },
    queues: QueueSizes::LARGE,
    tables: Tables::FIVES,
    // About seven seconds, as its code is compiled for size.
    max_nodes: 350_000,
    no_game: None,
    opt_levels: &[("tripuz-core", 's'), ("tripuz-firmware", 'z')],
    budget: Budget::SMALL_CODE,
    // An STM32F405, which has all that this image uses at the same addresses.
    emulator: Emulator::Qemu {
        machine: "netduinoplus2",
        uart: 1,
    },
    drive: Some(Drive::StLink { board_id: "0720" }),
};

/// BBC micro:bit v1.
pub const MICROBIT: Board = Board {
    name: "microbit",
    product: "BBC micro:bit v1 (nRF51822)",
    chip: "nRF51822_xxAA",
    target: CORTEX_M0,
    clock_mhz: 16,
    memory: Memory {
        flash_start: 0,
        flash: 256 * KIB,
        boot_loader: 0,
        ram: 16 * KIB,
        stack: 15 * KIB,
    },
    // The transmit queue holds one line of a judge's output.
    queues: QueueSizes {
        receive: 720,
        transmit: 32,
    },
    tables: Tables::FOURS,
    // Twice what the hardest 30-move board that is known takes.
    max_nodes: 400_000,
    no_game: Some("RAM"),
    opt_levels: &[],
    budget: Budget {
        code: 108 * KIB,
        statics: KIB,
        stack: 15 * KIB - 256,
    },
    emulator: Emulator::Qemu {
        machine: "microbit",
        uart: 0,
    },
    drive: Some(Drive::DapLink {
        board_ids: &["9900", "9901"],
    }),
};

/// Any STM32F405xG board. Its 64 KiB of core-coupled RAM are not used.
pub const STM32F405: Board = Board {
    name: "stm32f405",
    product: "STM32F405 board, such as the Netduino Plus 2",
    chip: "STM32F405RG",
    target: CORTEX_M4F,
    clock_mhz: 168,
    memory: Memory {
        flash_start: 0x0800_0000,
        flash: 1024 * KIB,
        boot_loader: 0,
        ram: 128 * KIB,
        stack: 32 * KIB,
    },
    queues: QueueSizes::LARGE,
    tables: Tables::FIVES,
    max_nodes: 700_000,
    no_game: None,
    opt_levels: &[],
    budget: Budget::LARGE,
    emulator: Emulator::Qemu {
        machine: "netduinoplus2",
        uart: 1,
    },
    drive: None,
};
