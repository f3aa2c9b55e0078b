//! Random boards that take no search to make.

use tripuz_core::sliding::{Board, Move};

use crate::generate::Kind;
use crate::random::Random;

/// A shuffled board of that kind. With no kind it may be of either, or near the goal, where a
/// shuffle never comes.
pub fn of_kind(goal: &Board, kind: Option<Kind>, random: &mut Random) -> Board {
    let solvable = kind.map_or_else(|| random.one_in(2), |kind| kind == Kind::Solvable);
    let board = if kind.is_none() && random.one_in(8) {
        let step = |board, random: &mut Random| neighbours(board, random).next().unwrap_or(board);
        (0..random.below(12)).fold(*goal, |board, _| step(board, random))
    } else {
        goal.shuffled(|end| random.below(end))
    };
    if solvable {
        board
    } else {
        board.with_other_parity()
    }
}

/// The boards that are one move away, in a random order.
pub fn neighbours(board: Board, random: &mut Random) -> impl Iterator<Item = Board> + use<> {
    let mut moves = Move::ALL;
    random.shuffle(&mut moves);
    moves
        .into_iter()
        .filter_map(move |step| Some(board.play(step)?.0))
}
