//! A solution in words for a hand. A push is a run of moves in one direction, which it makes at once.

use std::fmt;

use serde::Serialize;
use tripuz_core::sliding::{Board, Move};

use super::frame::{Frame, way};
use crate::words::and_list;

/// The board is drawn after so many pushes, so that a slip is soon noticed.
const PUSHES_A_DRAWING: usize = 10;

pub fn of(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves.chunk_by(Move::eq)
}

#[derive(Debug, Serialize)]
pub struct Push {
    /// Their numbers, from the one beside the blank.
    pub tiles: Vec<u16>,
    /// The way that they go, such as `left`.
    pub way: &'static str,
    pub words: String,
}

/// The pushes of some legal moves, each with the board that it leaves.
pub fn along(mut board: Board, moves: &[Move]) -> impl Iterator<Item = (Push, Board)> {
    of(moves).map(move |push| {
        let mut tiles = Vec::new();
        for &step in push {
            let (next, tile) = board.play(step).expect("the move is legal");
            board = next;
            tiles.push(board.number(tile));
        }
        let way = way(push[0].opposite());
        let words = format!("push {} {way}", and_list(&tiles));
        (Push { tiles, way, words }, board)
    })
}

/// A numbered line for each push of some legal moves.
pub fn write(board: Board, moves: &[Move], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (number, (push, board)) in (1..).zip(along(board, moves)) {
        writeln!(f, "  {number:3}. {}", push.words)?;
        if number % PUSHES_A_DRAWING == 0 {
            for line in Frame::of(board).to_string().lines() {
                writeln!(f, "       {line}")?;
            }
        }
    }
    Ok(())
}
