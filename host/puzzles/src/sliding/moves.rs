//! A person's moves on a board.

use tripuz_core::sliding::{Move, MoveFault, Notation, Problem};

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
        Ok(board) => Ok((moves, problem.with_board(board))),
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
    problem.with_board(board)
}

/// The blank's letters, as JSON has them.
pub fn letters(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}
