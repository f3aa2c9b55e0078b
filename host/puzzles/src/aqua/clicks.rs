//! What a click does, and what it is worth beside the others.

use tripuz_core::aqua::{Case, Cell, Grid, Outcome};

use super::frame::place;
use crate::puzzle::Choice;
use crate::review::{Figures, Review, ReviewedMove};
use crate::words::Counted;

/// The click must be on the board.
pub fn case(grid: &Grid, click: Cell) -> Case {
    Case::new(grid.clone(), click).expect("the click is on the board")
}

/// How a case ends, in a sentence.
pub fn result(case: &Case, outcome: Outcome) -> String {
    let (seconds, left) = (
        Counted(outcome.seconds, "second"),
        Counted(outcome.remaining, "blister"),
    );
    let result = match (outcome.cleared, case.grid().drops(case.click())) {
        (true, _) => format!("clears the board in {seconds}"),
        (_, 0) => format!("hits an empty cell, and leaves {left}"),
        (_, 1 | 2) => format!("bursts nothing, and leaves {left}"),
        _ => format!("leaves {left} after {seconds}"),
    };
    format!("the click on {} {result}", place(case.click()))
}

/// A click on each blister. Its value is the blisters that it leaves, and the best leave fewest.
pub fn choices(grid: &Grid) -> Vec<Choice> {
    let cases = grid.legal_clicks().map(|click| case(grid, click));
    let ends = Vec::from_iter(cases.map(|case| (case.outcome(), case)));
    let fewest = ends.iter().map(|(outcome, _)| outcome.remaining).min();
    let choice = |(outcome, case): (Outcome, Case)| Choice {
        r#move: case.click().to_string(),
        words: result(&case, outcome),
        value: outcome.remaining.to_string(),
        best: Some(outcome.remaining) == fewest,
    };
    ends.into_iter().map(choice).collect()
}

/// Each of a person's tries, which must be on blisters.
pub fn review(grid: &Grid, tries: &[Cell]) -> Review {
    let choices = choices(grid);
    let first_best = choices.iter().find(|choice| choice.best);
    let made = Vec::from_iter(tries.iter().filter_map(|click| {
        let typed = click.to_string();
        choices.iter().find(|choice| choice.r#move == typed)
    }));
    let reviewed = |&choice: &&Choice| {
        let best = first_best.filter(|_| !choice.best).unwrap_or(choice);
        ReviewedMove {
            r#move: choice.r#move.clone(),
            mistake: !choice.best,
            best: Some(best.r#move.clone()),
            figures: Figures::new(),
            words: choice.words.clone(),
        }
    };
    let finished = (tries.last()).is_some_and(|&click| case(grid, click).outcome().cleared);
    let count = Counted(tries.len(), "click");
    let summary = match first_best {
        _ if finished => format!("cleared after {count}"),
        Some(best) => format!("{count} so far; at best, {}", best.words),
        None => "there is no blister to click".into(),
    };
    Review {
        moves: made.iter().map(reviewed).collect(),
        finished,
        figures: Figures::new(),
        summary,
    }
}
