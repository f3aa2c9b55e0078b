//! Shortest solutions to sliding puzzles: the core's 15-puzzle search, and the engine.

mod budgets;
mod engine;
mod search;
mod sizes;

use std::sync::LazyLock;

use tripuz_core::fifteen::{Board, Partition, Patterns};
use tripuz_reference::fifteen as plain;

fn table(partition: Partition) -> Vec<u8> {
    let mut table = vec![0; partition.table_len()];
    Patterns::build(
        &partition,
        &mut table,
        &mut vec![0; partition.scratch_len()],
        |_, _| (),
    );
    table
}

static FOURS: LazyLock<Vec<u8>> = LazyLock::new(|| table(Partition::FOURS));
static FIVES: LazyLock<Vec<u8>> = LazyLock::new(|| table(Partition::FIVES));

/// The length of a solution that the plain rules accept.
#[track_caller]
fn replayed(tiles: &[u8; 16], solution: &impl ToString) -> usize {
    assert_eq!(
        plain::replay(tiles, &solution.to_string()),
        Some(plain::GOAL),
        "{tiles:?}"
    );
    solution.to_string().len()
}

fn board(tiles: &[u8; 16]) -> Board {
    Board::new(*tiles).unwrap()
}

fn scrambled(seed: u64, count: usize, steps: u32) -> Vec<[u8; 16]> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..count)
        .map(|_| plain::scrambled(&mut rng, steps))
        .collect()
}
