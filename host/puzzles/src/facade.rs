//! Any puzzle behind one type that keeps no state: text goes in, and serialisable data comes out.
//!
//! Each call stands alone, so a front end may drop its solver, or end its thread, between any two.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tripuz_core::play::Game;

use crate::error::Error;
use crate::options::Options;
use crate::picture::{Draw, Step, svg};
use crate::play::{GameView, Play};
use crate::puzzle::{Puzzle, Solved};
use crate::random::Random;
use crate::review::Review;
use crate::solver::Solver;
use crate::{aqua::Aqua, fifteen::Fifteen, sliding::Sliding, treasure::Treasure};

/// The puzzle of that name, with those options.
pub fn puzzle(name: &str, options: &Options) -> Result<Box<dyn AnyPuzzle>, Error> {
    Ok(match name {
        Aqua::NAME => Box::new(Aqua::new(options)?),
        Fifteen::NAME => Box::new(Fifteen::new(options)?),
        Sliding::NAME => Box::new(Sliding::new(options)?),
        Treasure::NAME => Box::new(Treasure::new(options)?),
        _ => return Err(Error::options(format!("there is no puzzle {name:?}"))),
    })
}

/// Each `case` is the text of exactly one, in any of the forms that people bring.
pub trait AnyPuzzle {
    fn read(&self, case: &str) -> Result<Case, Error>;

    fn solve(&self, case: &str, solver: &Solver) -> Result<Answer, Error>;

    /// The answer too, so that one search serves both.
    fn frames(&self, case: &str, solver: &Solver) -> Result<Frames, Error>;

    /// What each of a person's moves was worth. The headline is the summary, which ends the text.
    fn review(&self, case: &str, moves: &str, solver: &Solver) -> Result<Answer, Error>;

    /// The case that `play` makes up from that seed, or that the option `scramble` gives.
    fn make_up(&self, seed: u64, solver: &Solver) -> Result<Case, Error>;

    /// Plays a game from its start. An action that the rules refuse changes only the message.
    fn position(&self, case: &str, actions: &[Action], solver: &Solver) -> Result<Position, Error>;
}

#[derive(Debug, Serialize)]
pub struct Case {
    /// In the problem's own format.
    pub text: String,
    pub frame: Value,
}

#[derive(Debug, Serialize)]
pub struct Answer {
    pub headline: String,
    /// The headline and all the rest, in whole lines.
    pub text: String,
    /// Those of `solve --json`, or of `review --json`.
    pub fields: Value,
}

#[derive(Debug, Serialize)]
pub struct Frames {
    pub answer: Answer,
    pub steps: Vec<Step<Value>>,
    /// The steps as one animation.
    pub svg: String,
}

/// What a person has done in a game. Hints count, since a later one builds on an earlier.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// As it is typed in `play`.
    Move(String),
    Hint,
    Undo,
    Restart,
    /// Changes nothing. As the last action, it asks for [`Position::review`].
    Review,
}

#[derive(Debug, Serialize)]
pub struct Position {
    pub title: String,
    /// What the last action did.
    pub message: String,
    pub status: String,
    pub over: bool,
    pub frame: Value,
    /// What comes between the last move and `frame`.
    pub animation: Vec<Step<Value>>,
    pub review: Option<Answer>,
}

impl<P: Play> AnyPuzzle for P {
    fn read(&self, case: &str) -> Result<Case, Error> {
        Case::of(self, &self.reader().parse(case)?)
    }

    fn solve(&self, case: &str, solver: &Solver) -> Result<Answer, Error> {
        Ok(Answer::of(
            &self.explain(&self.reader().parse(case)?, solver)?,
        ))
    }

    fn frames(&self, case: &str, solver: &Solver) -> Result<Frames, Error> {
        let solved = self.explain(&self.reader().parse(case)?, solver)?;
        let (answer, steps) = (Answer::of(&solved), solved.steps());
        Ok(Frames {
            svg: svg::animated(&answer.headline, &steps),
            steps: as_data(steps),
            answer,
        })
    }

    fn review(&self, case: &str, moves: &str, solver: &Solver) -> Result<Answer, Error> {
        Puzzle::review(self, &self.reader().parse(case)?, moves, solver).map(Answer::of_review)
    }

    fn make_up(&self, seed: u64, solver: &Solver) -> Result<Case, Error> {
        Case::of(self, &Play::make_up(self, &mut Random::new(seed), solver)?)
    }

    fn position(&self, case: &str, actions: &[Action], solver: &Solver) -> Result<Position, Error> {
        let mut game = self.start(self.reader().parse(case)?, solver)?;
        let hook = &mut solver.hook();
        for action in actions {
            match action {
                Action::Move(text) => {
                    let refusal =
                        |_| Error::input(format!("{text:?} is no move; {}", game.move_help()));
                    let parsed = text.trim().parse().map_err(refusal)?;
                    game.play(parsed, hook).map_err(Into::into)?;
                }
                Action::Hint => game.hint(hook).map_err(Into::into)?,
                Action::Undo => _ = game.undo(),
                Action::Restart => game.restart(),
                Action::Review => {}
            }
        }
        let review = matches!(actions.last(), Some(Action::Review)).then(|| game.review(solver));
        Ok(Position {
            review: review.transpose()?.map(Answer::of_review),
            title: game.title(),
            message: game.message(),
            status: game.status(),
            over: game.is_over(),
            frame: game.frame().to_json(),
            animation: as_data(game.animation()),
        })
    }
}

impl Case {
    fn of<P: Play>(puzzle: &P, case: &P::Case) -> Result<Self, Error> {
        let (mut text, frame) = (puzzle.preamble(case), P::frame(case).to_json());
        P::write_case(case, &mut text)?;
        Ok(Self { text, frame })
    }
}

impl Answer {
    fn of_review(review: Review) -> Self {
        Self {
            text: review.to_string(),
            fields: serde_json::to_value(&review).expect("the fields are plain data"),
            headline: review.summary,
        }
    }

    fn of(solved: &impl Solved) -> Self {
        Self {
            headline: solved.headline(),
            text: solved.to_string(),
            fields: serde_json::to_value(solved).expect("the fields are plain data"),
        }
    }
}

fn as_data(steps: Vec<Step<impl Draw>>) -> Vec<Step<Value>> {
    let steps = steps.into_iter().map(|step| Step {
        caption: step.caption,
        frame: step.frame.to_json(),
    });
    steps.collect()
}
