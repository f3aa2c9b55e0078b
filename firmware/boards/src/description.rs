//! The parts of a board's description.

use core::fmt;

use tripuz_core::fifteen::Partition;

/// A board that the firmware runs on. It prints as its name.
pub struct Board {
    /// The name of its binary and of its Cargo feature, and what `tripuz device` calls it.
    pub name: &'static str,
    /// What its maker calls it.
    pub product: &'static str,
    /// The chip's name in probe-rs.
    pub chip: &'static str,
    /// Rust's name for the processor.
    pub target: &'static str,
    /// The processor's clock.
    pub clock_mhz: u32,
    /// What the linker's memory map is made from.
    pub memory: Memory,
    /// The queues of each serial port.
    pub queues: QueueSizes,
    /// The largest 15-puzzle tables that fit its flash.
    pub tables: Tables,
    /// The 15-puzzle search's budget, unless a request gives another. It is about five seconds' work
    /// where no comment says otherwise.
    pub max_nodes: u64,
    /// What it has too little of for `play treasure`, if it leaves that out.
    pub no_game: Option<&'static str>,
    /// Packages that take another `opt-level` than the profile's, to fit beside the tables.
    pub opt_levels: &'static [(&'static str, char)],
    /// The most memory that the image may use.
    pub budget: Budget,
    /// What runs the image when there is no hardware.
    pub emulator: Emulator,
    /// The USB drive that takes the image, if it has one. Any board can be flashed by a probe.
    pub drive: Option<Drive>,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// A chip's memory.
pub struct Memory {
    /// The address of its flash.
    pub flash_start: u32,
    /// How many bytes of flash it has.
    pub flash: u32,
    /// How many of those, from the lowest, hold a loader that the chip's ROM runs.
    pub boot_loader: u32,
    /// How many bytes of RAM it has.
    pub ram: u32,
    /// How many of those, from the lowest, are stack. The statics get the rest.
    pub stack: u32,
}

impl Memory {
    /// Where RAM starts on every Cortex-M.
    pub const RAM_START: u32 = 0x2000_0000;
}

/// How many bytes a serial port's queues hold.
pub struct QueueSizes {
    /// Received, and not yet read by the server. No paste of this size can overrun.
    pub receive: usize,
    /// Written by the server, and not yet sent.
    pub transmit: usize,
}

impl QueueSizes {
    /// For a chip with RAM to spare.
    pub const LARGE: Self = Self {
        receive: 32 << 10,
        transmit: 512,
    };
}

/// A set of pattern tables for the 15-puzzle search.
pub struct Tables {
    /// How the tiles are grouped.
    pub partition: Partition,
    /// What `tripuz device` calls them.
    pub name: &'static str,
}

impl Tables {
    /// The smaller set, for 256 KiB of flash.
    pub const FOURS: Self = Self {
        partition: Partition::FOURS,
        name: "4-4-4-3 pattern tables",
    };

    /// The larger set.
    pub const FIVES: Self = Self {
        partition: Partition::FIVES,
        name: "5-5-5 pattern tables",
    };
}

/// The most that an image may use, in bytes. The tests fail past these.
pub struct Budget {
    /// Flash, less the 15-puzzle tables.
    pub code: u32,
    /// RAM that is not stack.
    pub statics: u32,
    /// The stack's high-water mark.
    pub stack: u32,
}

impl Budget {
    /// For a board with one UART and [`QueueSizes::LARGE`].
    pub const LARGE: Self = Self {
        code: 120 << 10,
        statics: 33 << 10,
        stack: 17 << 10,
    };

    /// The same, for 512 KiB of flash: beside [`Tables::FIVES`], this leaves 3 KiB.
    pub const SMALL_CODE: Self = Self {
        code: 108 << 10,
        ..Self::LARGE
    };
}

/// A program that runs a board's image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emulator {
    /// `qemu-system-arm`.
    Qemu {
        /// Its name for the board.
        machine: &'static str,
        /// Which of that machine's serial ports the firmware uses, from 0.
        uart: usize,
    },
    /// Antmicro's Renode.
    Renode {
        /// The file in `firmware/emulators/renode` that describes the chip, less `.repl`.
        platform: &'static str,
    },
    /// The program in `firmware/emulators/pico`, which is built on the npm package rp2040js.
    Rp2040js,
}

/// A loader that shows itself to the PC as a USB drive, and flashes the file that is copied there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    /// One that takes a UF2 file.
    Uf2 {
        /// The `Board-ID` in its `INFO_UF2.TXT`.
        board_id: &'static str,
        /// The chip family that the file must name.
        family: u32,
    },
    /// Arm's DAPLink, which takes Intel HEX.
    DapLink {
        /// The ways that the `Unique ID` in its `DETAILS.TXT` may start.
        board_ids: &'static [&'static str],
    },
    /// ST's ST-LINK. It is given Intel HEX, since it would flash a raw binary that came damaged.
    StLink {
        /// How the code in its `MBED.HTM` starts.
        board_id: &'static str,
    },
}
