//! Boards for the benchmarks.

use tripuz_engine::{Board, Goal, Problem, Size};

/// The same in every run, and solvable for the goal with the blank last.
pub fn random_boards(size: Size, count: usize) -> Vec<Board> {
    let (mut rng, mut tiles) = (
        fastrand::Rng::with_seed(1),
        Goal::BlankLast.board(size).tiles().to_vec(),
    );
    let shuffled = std::iter::repeat_with(|| {
        rng.shuffle(&mut tiles);
        Board::new(size, &tiles).expect("it is a shuffle")
    });
    shuffled
        .filter(|&board| Problem::from(board).is_solvable())
        .take(count)
        .collect()
}
