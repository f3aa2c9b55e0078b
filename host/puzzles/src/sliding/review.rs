//! Which of a person's moves led away from the goal. Each of those costs two: itself, and one back.

use tripuz_core::sliding::{Move, Notation, Problem};

use super::bounds::{self, Bounds};
use crate::error::Error;
use crate::review::{Review, ReviewedMove, figures};
use crate::solver::{Effort, Solver};
use crate::words::Counted;

/// The work grows with the square of the moves. The largest board needs under half as many.
const MOST_MOVES: usize = 20_000;

pub fn of(
    start: &Problem,
    made: &[Move],
    notation: Notation,
    effort: Effort,
    solver: &Solver,
) -> Result<Review, Error> {
    if made.len() > MOST_MOVES {
        let found = made.len();
        return Err(Error::input(format!(
            "a review takes up to {MOST_MOVES} moves, and these are {found}"
        )));
    }
    let boards = bounds::along(start, made, effort, solver)?;
    let pairs = made.iter().zip(boards.windows(2));
    let moves: Vec<_> = pairs
        .map(|(&step, pair)| reviewed(step, &pair[0], &pair[1], notation))
        .collect();

    let (first, last) = (&boards[0], &boards[made.len()]);
    let (finished, count) = (
        last.problem.board() == start.goal(),
        Counted(made.len(), "move"),
    );
    let state = match finished {
        true => format!("solved in {count}"),
        false => format!("{count} so far, and {} to go", distance(last)),
    };
    let mistakes = moves.iter().filter(|made| made.mistake).count();
    let (lost, mistakes) = (Counted(2 * mistakes, "move"), Counted(mistakes, "mistake"));
    let mut summary = format!(
        "{state}; the shortest is {}; {mistakes} lost {lost}",
        distance(first)
    );
    let unproved = boards.iter().filter(|board| !board.is_proved()).count();
    if unproved > 0 {
        summary += &format!("; {unproved} of {} distances are not proved", boards.len());
    }
    Ok(Review {
        moves,
        finished,
        figures: figures([
            ("shortest", first.length.into()),
            ("optimal", (unproved == 0).into()),
        ]),
        summary,
    })
}

fn reviewed(step: Move, before: &Bounds, after: &Bounds, notation: Notation) -> ReviewedMove {
    let written = |step| {
        notation
            .display(before.problem.board(), &[step])
            .to_string()
    };
    let mistake = after.length > before.length;
    let best = if mistake {
        before.best_move()
    } else {
        Some(step)
    };
    let is_proved = before.is_proved() && after.is_proved();
    let verdict = match best.map(written) {
        _ if !mistake => String::new(),
        None => ": loses 2 moves; the board was solved".into(),
        Some(best) if is_proved => format!(": loses 2 moves; {best} was best"),
        Some(best) => format!(": seems to lose 2 moves; a shorter way starts with {best}"),
    };
    ReviewedMove {
        r#move: step.to_string(),
        mistake,
        best: best.map(|best| best.to_string()),
        figures: figures([
            ("remaining", after.length.into()),
            ("optimal", is_proved.into()),
        ]),
        words: format!("{:2} {} to go{verdict}", written(step), distance(after)),
    }
}

fn distance(board: &Bounds) -> String {
    let at_most = if board.is_proved() { "" } else { "at most " };
    format!("{at_most}{}", board.length)
}
