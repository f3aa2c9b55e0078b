//! Random boards that take no search to make.

use tripuz_core::sliding::{Board, Move, Problem};

use crate::generate::Kind;
use crate::random::Random;

/// A shuffled board of that kind. With no kind it may be of either, or near the goal, where a
/// shuffle never comes.
pub fn of_kind(goal: &Board, kind: Option<Kind>, random: &mut Random) -> Board {
    let solvable = kind.map_or_else(|| random.one_in(2), |kind| kind == Kind::Solvable);
    let mut tiles = goal.tiles().to_vec();
    if kind.is_none() && random.one_in(8) {
        let step = |board, random: &mut Random| neighbours(board, random).next().unwrap_or(board);
        let near = (0..random.below(12)).fold(*goal, |board, _| step(board, random));
        tiles.copy_from_slice(near.tiles());
    } else {
        (1..tiles.len()).for_each(|cell| tiles.swap(cell, random.below(cell + 1)));
    }
    let problem = |tiles: &[u8]| {
        let board = Board::new(goal.size(), tiles);
        (board.and_then(|board| Problem::new(board, *goal))).expect("these are the goal's tiles")
    };
    if problem(&tiles).is_solvable() != solvable {
        let first = if tiles[..2].contains(&0) { 2 } else { 0 };
        tiles.swap(first, first + 1);
    }
    *problem(&tiles).board()
}

/// The boards that are one move away, in a random order.
pub fn neighbours(board: Board, random: &mut Random) -> impl Iterator<Item = Board> + use<> {
    let mut moves = Move::ALL;
    random.shuffle(&mut moves);
    moves
        .into_iter()
        .filter_map(move |step| Some(board.play(step)?.0))
}
