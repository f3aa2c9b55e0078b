//! The STM32's clock set-up, which QEMU skips. Renode runs it, but derives no clocks, so these
//! tests work them out from the registers, as the reference manuals (RM0090, RM0368) say.

use xtask::boards::{self, NUCLEO_F401RE, STM32F405};
use xtask::{Board, Emulator, Timing};

use crate::quiz::MAZE;
use crate::{emulate, image, run_on};

const HSI_HZ: u32 = 16_000_000;

const RCC_PLLCFGR: u32 = 0x4002_3804;
const RCC_CFGR: u32 = 0x4002_3808;
const RCC_AHB1ENR: u32 = 0x4002_3830;
const FLASH_ACR: u32 = 0x4002_3c00;
const USART2_BRR: u32 = 0x4000_4408;
const USART2_CR1: u32 = 0x4000_440c;
const SYST_RVR: u32 = 0xe000_e014;
const DBGMCU_CR: u32 = 0xe004_2004;
const VTOR: u32 = 0xe000_ed08;

/// What the firmware has set up, in hertz unless named otherwise.
#[derive(Debug, PartialEq)]
struct Clocks {
    pll_input: u32,
    pll_oscillator: u32,
    processor: u32,
    apb1: u32,
    apb2: u32,
    flash_wait_states: u32,
    baud: u32,
    tick: u32,
}

fn clocks(board: &'static Board) -> Clocks {
    let renode = boards::Emulator::Renode {
        platform: "stm32f4",
    };
    let mut emulator = Emulator::start_in(renode, image(board), Timing::RealTime).unwrap();
    let answer = run_on(emulator.port(), "judge treasure", MAZE);
    assert_eq!(answer, "Win 3\nM6\n");
    let mut field = |register, shift: u32, bits: u32| {
        let word = emulator
            .halted(|board| board.machine.read_word(register))
            .unwrap();
        word >> shift & ((1 << bits) - 1)
    };

    assert_eq!(field(RCC_PLLCFGR, 22, 1), 0, "the PLL runs from the HSI");
    assert_eq!(field(RCC_CFGR, 0, 2), 2, "the processor runs from the PLL");
    assert_eq!(field(RCC_CFGR, 4, 4), 0, "the AHB is not divided");
    assert_eq!(
        field(USART2_CR1, 15, 1),
        0,
        "the USART samples 16 times a bit"
    );
    assert_eq!(
        field(DBGMCU_CR, 0, 1),
        1,
        "a probe can reach the sleeping chip"
    );
    assert_eq!(field(RCC_AHB1ENR, 21, 1), 1, "DMA1 keeps the bus awake");

    let pll_input = HSI_HZ / field(RCC_PLLCFGR, 0, 6);
    let pll_oscillator = pll_input * field(RCC_PLLCFGR, 6, 9);
    let processor = pll_oscillator / (2 * field(RCC_PLLCFGR, 16, 2) + 2);
    let [apb1, apb2] =
        [10, 13].map(|shift| processor >> field(RCC_CFGR, shift, 3).saturating_sub(3));
    Clocks {
        pll_input,
        pll_oscillator,
        processor,
        apb1,
        apb2,
        flash_wait_states: field(FLASH_ACR, 0, 4),
        baud: apb1 / field(USART2_BRR, 0, 16),
        tick: processor / (field(SYST_RVR, 0, 24) + 1),
    }
}

#[test]
#[ignore = "needs Renode"]
fn the_nucleo_sets_its_clocks_within_the_chips_limits() {
    let expected = Clocks {
        pll_input: 2_000_000,
        pll_oscillator: 336_000_000,
        processor: 84_000_000,
        apb1: 42_000_000,
        apb2: 84_000_000,
        flash_wait_states: 2,
        baud: 115_068,
        tick: 50,
    };
    assert_eq!(clocks(&NUCLEO_F401RE), expected);
}

#[test]
#[ignore = "needs Renode"]
fn the_stm32f405_sets_its_clocks_within_the_chips_limits() {
    let expected = Clocks {
        pll_input: 2_000_000,
        pll_oscillator: 336_000_000,
        processor: 168_000_000,
        apb1: 42_000_000,
        apb2: 84_000_000,
        flash_wait_states: 5,
        baud: 115_068,
        tick: 50,
    };
    assert_eq!(clocks(&STM32F405), expected);
}

/// QEMU starts with the table at address 0. ST's DFU loader likewise leaves it elsewhere.
#[test]
fn the_image_points_the_processor_at_its_own_vector_table() {
    let mut emulator = emulate(&STM32F405);
    run_on(emulator.port(), "device", "");
    let table = emulator
        .halted(|board| board.machine.read_word(VTOR))
        .unwrap();
    assert_eq!(table, STM32F405.memory.flash_start);
}
