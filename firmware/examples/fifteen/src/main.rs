//! The 15-puzzle solver alone, with its tables in flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use panic_halt as _;
use tripuz_core::fifteen::{self, Board, Patterns, Solution, Staged};

static PATTERNS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/patterns.bin"));
static STAGED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/staged.bin"));

/// A shortest solution, or past 400,000 nodes a longer one. `None` if the board has no solution.
fn solve(board: Board) -> Option<Solution> {
    let patterns = Patterns::new(PATTERNS).expect("the build script made it");
    let staged = Staged::new(STAGED).expect("the build script made it");
    fifteen::solve(board, &patterns, &staged, 400_000, &mut || Ok(())).expect("nothing cancels it")
}

/// Stands in for a chip's start-up code and `main`, so that the solver is linked and can be measured.
// SAFETY: nothing else in this program has the name, which is the linker's default entry point.
#[unsafe(no_mangle)]
extern "C" fn _start() {
    black_box(Board::new(black_box([0; 16])).map(solve)).ok();
}
