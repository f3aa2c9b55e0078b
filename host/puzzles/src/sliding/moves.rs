//! A person's moves on a board.

use tripuz_core::sliding::{Board, Move, MoveFault, Notation, Problem};

use crate::error::{Error, ErrorKind};

/// The moves in the text of an option, and the problem that they leave.
pub fn read(
    problem: &Problem,
    text: &str,
    notation: Notation,
    option: &'static str,
) -> Result<(Vec<Move>, Problem), Error> {
    let mut moves = Vec::new();
    match notation.replay(problem.board(), text, |step| moves.push(step)) {
        Ok(board) => Ok((moves, with_board(problem, board))),
        Err(error) => {
            let kind = match error.fault {
                MoveFault::OffBoard(_) | MoveFault::NotBeside(_) => ErrorKind::Input,
                _ => ErrorKind::Options,
            };
            Err(Error::new(kind, format!("OPTION, {error}")).about(option))
        }
    }
}

/// The problem after a legal move.
pub fn after(problem: &Problem, step: Move) -> Problem {
    let (board, _) = problem.board().play(step).expect("the move is legal");
    with_board(problem, board)
}

/// The same goal, from another board of its size.
pub fn with_board(problem: &Problem, board: Board) -> Problem {
    Problem::new(board, *problem.goal()).expect("moves keep the size")
}

/// The blank's letters, as JSON has them.
pub fn letters(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}
