//! Memory and time.

use xtask::Board;
use xtask::boards::{MICROBIT, STM32F405};
use xtask::figures::{CYCLES_PER_INSTRUCTION, Figures};

use crate::{image, on_each_board};

on_each_board!(the_hardest_work_keeps_to_the_budgets);

/// The contest's time limit.
const SECONDS: u64 = 5;

/// The micro:bit v1 cannot meet that limit, so it has one of its own.
const MICROBIT_INSTRUCTIONS: u64 = 100_000_000;

fn the_hardest_work_keeps_to_the_budgets(board: &'static Board) {
    let (figures, budget) = (Figures::measure(image(board)).unwrap(), &board.budget);
    println!("{board}: {:#?}", figures.rows());
    for (what, used, budget) in [
        ("flash less tables", figures.code, budget.code),
        (
            "15-puzzle tables",
            figures.tables,
            board.memory.flash - figures.code,
        ),
        ("static RAM", figures.statics, budget.statics),
        ("stack", figures.stack, budget.stack),
    ] {
        assert!(
            (1..=budget).contains(&used),
            "{what}: {used} bytes of {budget}"
        );
    }
    assert!(
        figures.untouched >= 256,
        "{} bytes untouched",
        figures.untouched
    );

    let in_time = SECONDS * u64::from(board.clock_mhz) * 1_000_000 / CYCLES_PER_INSTRUCTION;
    let (instructions, most) = match board.name {
        name if name == MICROBIT.name => (figures.slowest_legal_verdict, MICROBIT_INSTRUCTIONS),
        // This one is fast enough for any number of walls.
        name if name == STM32F405.name => (figures.slowest_verdict, in_time),
        _ => (figures.slowest_legal_verdict, in_time),
    };
    assert!(
        (1_000_000..=most).contains(&instructions),
        "{instructions} of {most}"
    );
}
