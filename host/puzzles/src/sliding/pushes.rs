//! A solution in words for a hand. A push is a run of moves in one direction, which it makes at once.

use std::fmt;

use tripuz_core::sliding::{Board, Move};

use super::frame::{Frame, way};
use crate::words::and_list;

/// The board is drawn after so many pushes, so that a slip is soon noticed.
const PUSHES_A_DRAWING: usize = 10;

pub fn of(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves.chunk_by(Move::eq)
}

/// A numbered line for each push of some legal moves.
pub fn write(mut board: Board, moves: &[Move], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (number, push) in (1..).zip(of(moves)) {
        let mut tiles = Vec::new();
        for &step in push {
            let (next, tile) = board.play(step).expect("the move is legal");
            board = next;
            tiles.push(board.number(tile));
        }
        let (tiles, way) = (and_list(tiles), way(push[0].opposite()));
        writeln!(f, "  {number:3}. push {tiles} {way}")?;
        if number % PUSHES_A_DRAWING == 0 {
            for line in Frame::of(board).to_string().lines() {
                writeln!(f, "       {line}")?;
            }
        }
    }
    Ok(())
}
