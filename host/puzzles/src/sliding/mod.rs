//! Sliding puzzles of any size, to any goal. `fifteen` is one of them, and uses this module's code.

mod distance;
mod explain;
mod frame;
mod game;
mod generate;
mod play;
mod route;
mod scramble;
mod typed;

use std::fmt::Write;

use tripuz_core::sliding::{Board, Goal, MAX_SEARCH_CELLS, Notation, Problem, Size};

use crate::error::Error;
use crate::generate::{GenOptions, Generate};
pub use crate::goal::GivenGoal;
use crate::options::{Options, one_of};
use crate::puzzle::Puzzle;
use crate::read::Reader;
use crate::solver::{Effort, Solver};
pub use explain::Explanation;
pub(crate) use explain::{Form, Style};
pub use frame::Frame;
pub use game::Slides;
pub use typed::Typed;

/// The words of a short answer that are not moves.
pub const NO_MOVES: &str = "-";
pub const UNSOLVABLE: &str = "unsolvable";

#[derive(Clone)]
pub struct Sliding {
    /// The size of input that does not show its shape, and of generated boards.
    size: Option<Size>,
    goal: GivenGoal,
    /// Whether the user chose the goal. If so, an input may give no other.
    has_goal: bool,
    pub(crate) effort: Effort,
    pub(crate) style: Style,
    /// Whether only the fewest moves are a right answer.
    pub shortest: bool,
    gen_options: GenOptions,
}

impl Sliding {
    /// The board, with the chosen goal.
    pub(crate) fn problem(&self, board: &Board) -> Result<Problem, Error> {
        let goal = self.goal.board(board.size());
        Problem::new(*board, goal).map_err(|_| {
            let sizes = format!(
                "the board is {}, but OPTION is {}",
                board.size(),
                goal.size()
            );
            Error::input(sizes).about("goal")
        })
    }

    /// The problem's goal, by its name if the options or its input could have given it so.
    pub fn goal_of(&self, problem: &Problem) -> GivenGoal {
        let named = Goal::ALL.iter().map(|&goal| GivenGoal::Named(goal));
        let mut goals = [self.goal].into_iter().chain(named);
        let goal = goals.find(|goal| goal.board(problem.size()) == *problem.goal());
        goal.unwrap_or(GivenGoal::Board(*problem.goal()))
    }

    /// The notation of a short answer.
    pub fn notation(&self) -> Notation {
        self.style.notation.unwrap_or_default()
    }
}

fn parse_goal(text: &str, size: Option<Size>) -> Result<GivenGoal, Error> {
    if let Some(goal) = GivenGoal::named(text) {
        return Ok(goal);
    }
    if !text.contains(|c: char| c.is_ascii_digit()) {
        let names: Vec<_> = Goal::ALL.iter().map(|goal| goal.name()).collect();
        let rule = format!("OPTION is {}, or a board", names.join(", "));
        return Err(Error::options(rule).about("goal"));
    }
    let read = Reader::sliding(size, None).parse(text);
    Ok(GivenGoal::Board(
        *read.map_err(|error| error.in_option("goal"))?.board(),
    ))
}

impl Puzzle for Sliding {
    type Case = Problem;
    type Frame = Frame;
    type Explanation = Explanation;

    const NAME: &'static str = "sliding";
    const CASE_NOUN: &'static str = "board";

    fn new(options: &Options) -> Result<Self, Error> {
        let mut gen_options = GenOptions::new(options, Self::KINDS)?;
        // Here the size has rows and columns, and shapes the input too.
        gen_options.size = None;
        let size = options.size.as_deref().map(str::parse).transpose();
        let size = size.map_err(|why| Error::options(format!("OPTION: {why}")).about("size"))?;
        let goal = match &options.goal {
            Some(text) => parse_goal(text, size)?,
            None => GivenGoal::Named(Goal::default()),
        };
        let effort = Effort::new(options)?;
        let style = Style {
            form: Form::AnySize(goal),
            notation: one_of("notation", options.notation.as_deref(), Notation::ALL)?,
            stats: options.stats,
        };
        let puzzle = Self {
            size,
            goal,
            has_goal: options.goal.is_some(),
            effort,
            style,
            shortest: options.shortest,
            gen_options,
        };
        puzzle.with_gen_options(gen_options)
    }

    fn reader(&self) -> Reader<Problem> {
        Reader::sliding(self.size, self.has_goal.then_some(self.goal))
    }

    fn preamble(&self, problem: &Problem) -> String {
        match self.goal.board(problem.size()) == *problem.goal() {
            true => String::new(),
            false => format!("goal: {}\n", problem.goal()),
        }
    }

    fn frame(problem: &Problem) -> Frame {
        Frame::of(*problem.board())
    }

    /// The moves are the fewest unless that could take hours, as on a shuffled board past 4×4.
    fn answer(
        &self,
        _: u64,
        problem: &Problem,
        solver: &Solver,
        out: &mut String,
    ) -> Result<(), Error> {
        let board = problem.board();
        let searched = match self.gen_options.moves {
            Some(_) => MAX_SEARCH_CELLS,
            None => Size::FIFTEEN.cells(),
        };
        let effort = if board.size().cells() <= searched {
            Effort::default()
        } else {
            Effort::Quick
        };
        match solver.solve(problem, effort)? {
            None => writeln!(out, "{UNSOLVABLE}")?,
            Some(solution) if solution.cancelled => return Err(tripuz_core::Cancelled.into()),
            Some(solution) if solution.moves.is_empty() => writeln!(out, "{NO_MOVES}")?,
            Some(solution) => writeln!(out, "{}", self.notation().display(board, &solution.moves))?,
        }
        Ok(())
    }

    fn explain(&self, problem: &Problem, solver: &Solver) -> Result<Explanation, Error> {
        let style = Style {
            form: Form::AnySize(self.goal_of(problem)),
            ..self.style
        };
        Explanation::new(*problem, solver.solve(problem, self.effort)?, style)
    }
}
