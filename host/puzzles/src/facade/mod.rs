//! Any puzzle behind one type: text goes in, and serialisable data comes out.
//!
//! Each call stands alone, and a game follows from its case and its actions. So a front end may
//! drop its solver, or end its thread, at any time.

mod game;

use serde::Serialize;
use serde_json::Value;

use crate::edit::Edit;
use crate::error::Error;
use crate::options::Options;
use crate::picture::{Draw, Step, svg};
use crate::play::Play;
use crate::puzzle::{Choice, Puzzle, Solved};
use crate::random::Random;
use crate::solver::Solver;
use crate::{aqua::Aqua, sliding::Sliding, treasure::Treasure};
pub use game::{Action, AnyGame, Position, Remark, Remarks};

/// The puzzle of that name, with those options.
pub fn puzzle(name: &str, options: &Options) -> Result<Box<dyn AnyPuzzle>, Error> {
    Ok(match name {
        Aqua::NAME => Box::new(Aqua::new(options)?),
        Sliding::NAME => Box::new(Sliding::new(options)?),
        Treasure::NAME => Box::new(Treasure::new(options)?),
        _ => return Err(Error::options(format!("there is no puzzle {name:?}"))),
    })
}

/// Each `case` is the text of exactly one, in any of the forms that people bring.
pub trait AnyPuzzle {
    /// All the cases in a text.
    fn read(&self, text: &str) -> Result<Vec<Case>, Error>;

    /// The case whose frame a person has changed to this one.
    fn edit(&self, frame: Value) -> Result<Case, Error>;

    /// The case that `play` makes up from that seed, or that the option `scramble` gives.
    fn make_up(&self, seed: u64, solver: &Solver) -> Result<Case, Error>;

    /// What the judge expects for an input of this case alone.
    fn judge(&self, case: &str, solver: &Solver) -> Result<String, Error>;

    fn solve(&self, case: &str, solver: &Solver) -> Result<Answer, Error>;

    fn start(&self, case: &str, solver: &Solver) -> Result<Box<dyn AnyGame>, Error>;
}

#[derive(Debug, Serialize)]
pub struct Case {
    /// A whole input, in the judge's format.
    pub text: String,
    pub frame: Value,
    /// A sliding board's goal, and why it cannot reach it.
    pub details: Value,
}

#[derive(Debug, Serialize)]
pub struct Answer {
    pub headline: String,
    /// The headline and all the rest, in whole lines.
    pub text: String,
    /// Those of `solve --json`.
    pub fields: Value,
    pub choices: Vec<Choice>,
    pub steps: Vec<Step<Value>>,
    /// The steps as one animation.
    pub svg: String,
}

impl<P: Play + Edit> AnyPuzzle for P {
    fn read(&self, text: &str) -> Result<Vec<Case>, Error> {
        let cases = self.reader().parse_all(text)?;
        Ok(cases.into_iter().map(|case| Case::of(self, case)).collect())
    }

    fn edit(&self, frame: Value) -> Result<Case, Error> {
        let fields = serde_json::from_value(frame).map_err(Error::input)?;
        Ok(Case::of(self, self.case_of(fields)?))
    }

    fn make_up(&self, seed: u64, solver: &Solver) -> Result<Case, Error> {
        let case = Play::make_up(self, &mut Random::new(seed), solver)?;
        Ok(Case::of(self, case))
    }

    fn judge(&self, case: &str, solver: &Solver) -> Result<String, Error> {
        self.answers(&[self.reader().parse(case)?], solver)
    }

    fn solve(&self, case: &str, solver: &Solver) -> Result<Answer, Error> {
        let solved = self.explain(&self.reader().parse(case)?, solver)?;
        let (headline, steps) = (solved.headline(), solved.steps());
        Ok(Answer {
            text: solved.to_string(),
            fields: serde_json::to_value(&solved).expect("the fields are plain data"),
            choices: solved.choices(),
            svg: svg::animated(&headline, &steps),
            steps: Step::as_data(steps),
            headline,
        })
    }

    fn start(&self, case: &str, solver: &Solver) -> Result<Box<dyn AnyGame>, Error> {
        let game = Play::start(self, self.reader().parse(case)?, solver)?;
        Ok(Box::new(game))
    }
}

impl Case {
    fn of<P: Play + Edit>(puzzle: &P, case: P::Case) -> Self {
        Self {
            frame: P::frame(&case).to_json(),
            details: puzzle.details(&case),
            text: P::input(&[case]),
        }
    }
}
