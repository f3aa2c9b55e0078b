//! Which turns of a game were not among the best.

use tripuz_core::treasure::{Next, Player, Turn};

use super::explain::{outcome, plies};
use super::what_if::ValuedMove;
use crate::error::Error;
use crate::review::{Figures, Review, ReviewedMove, figures};
use crate::solver::Solver;
use crate::words::Counted;

pub fn of(turns: &[Turn], solver: &Solver) -> Result<Review, Error> {
    let moves = turns.iter().map(|turn| reviewed(turn, solver));
    let moves: Vec<_> = moves.collect::<Result<_, _>>()?;
    let [one, two] = [Player::One, Player::Two].map(|player| {
        let own = (turns.iter().zip(&moves)).filter(|(turn, _)| turn.before.turn() == player);
        Counted(own.filter(|(_, made)| made.mistake).count(), "mistake")
    });
    let length = Counted(turns.len(), "turn");
    let (finished, state) = match turns.last().map(|turn| turn.next) {
        Some(Next::Won(winner)) => (true, format!("{winner} won in {length}")),
        _ => (false, format!("{length} so far")),
    };
    Ok(Review {
        moves,
        finished,
        figures: Figures::new(),
        summary: format!("{state}; player 1 made {one}, and player 2 made {two}"),
    })
}

fn reviewed(turn: &Turn, solver: &Solver) -> Result<ReviewedMove, Error> {
    let (analysis, action) = (solver.analyse(&turn.before)?, turn.action);
    let better =
        (analysis.best_moves.iter().next()).filter(|_| !analysis.best_moves.contains(action));
    let (value, instead) = match better {
        Some(best) => (
            ValuedMove::new(*turn, solver)?.value,
            format!(", but {best} {}", analysis.value),
        ),
        None => (analysis.value, String::new()),
    };
    Ok(ReviewedMove {
        r#move: action.to_string(),
        mistake: better.is_some(),
        best: Some(better.unwrap_or(action).to_string()),
        figures: figures([
            ("outcome", outcome(value, turn.before.turn()).into()),
            ("plies", plies(value).into()),
        ]),
        words: format!("{action}  {turn}: {value}{instead}"),
    })
}
