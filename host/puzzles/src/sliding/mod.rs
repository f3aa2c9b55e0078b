//! Sliding puzzles of any size, to any goal. `fifteen` is one of them, and uses this module's code.

mod alternatives;
mod answer;
mod bounds;
mod budget;
mod distance;
mod edit;
mod explain;
mod frame;
mod game;
mod generate;
mod moves;
mod play;
mod pushes;
mod review;
mod route;
mod scramble;
mod typed;
mod walkthrough;

use tripuz_core::sliding::{Board, Goal, Notation, Problem, Size};

use crate::error::Error;
use crate::generate::{GenOptions, Generate};
pub use crate::goal::GivenGoal;
use crate::options::{Options, one_of};
use crate::puzzle::Puzzle;
use crate::read::Reader;
use crate::review::Review;
use crate::solver::{Effort, Solution, Solver};
pub use answer::{Expect, NO_MOVES, UNSOLVABLE};
use budget::SharedBudget;
pub use explain::Explanation;
pub(crate) use explain::{Form, Style};
pub use frame::Frame;
pub use game::Slides;
pub use moves::letters;
pub use typed::Typed;
pub use walkthrough::{Found, Walkthrough};

#[derive(Clone)]
pub struct Sliding {
    /// The size of input that does not show its shape, and of generated boards.
    size: Option<Size>,
    goal: GivenGoal,
    /// Whether the user chose the goal. If so, an input may give no other.
    has_goal: bool,
    /// The goal after the moves of a scramble.
    scrambled: Option<Problem>,
    /// The moves to play before anything is solved.
    after: String,
    effort: Effort,
    /// Whether to give each first move's solution, and every shortest one.
    all_moves: bool,
    all: bool,
    pub(crate) style: Style,
    /// Whether only the fewest moves are a right answer.
    pub shortest: bool,
    pub expect: Expect,
    gen_options: GenOptions,
}

impl Sliding {
    /// The board, with the chosen goal.
    pub(crate) fn problem(&self, board: &Board) -> Result<Problem, Error> {
        let goal = self.goal.of(board);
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
        let goal = goals.find(|goal| goal.of(problem.board()) == *problem.goal());
        goal.unwrap_or(GivenGoal::Board(*problem.goal()))
    }

    /// The notation of a short answer, and of the moves that a person gives.
    pub fn notation(&self) -> Notation {
        self.style.notation.unwrap_or_default()
    }

    /// The goal of the chosen size, or else of the 8-puzzle's.
    pub fn usual_goal(&self) -> Board {
        let size = self.size.or(Size::new(3, 3));
        self.goal.board(size.expect("those sides are in range"))
    }

    /// The same puzzle, for boards of that size alone.
    pub fn with_size(&self, size: Size) -> Self {
        Self {
            size: Some(size),
            ..self.clone()
        }
    }

    /// The same puzzle, but an input may give no other goal, though the options chose none.
    pub fn with_fixed_goal(&self) -> Self {
        Self {
            has_goal: true,
            ..self.clone()
        }
    }

    fn scramble(&self, text: &str) -> Result<Problem, Error> {
        if self.size.is_none() && !matches!(self.goal, GivenGoal::Board(_)) {
            let rule = "OPTION needs OPTION, or a goal that is a board";
            return Err(Error::options(rule).about("scramble").about("size"));
        }
        let solved = self.problem(&self.usual_goal())?;
        Ok(moves::read(&solved, text, self.notation(), "scramble")?.1)
    }

    /// The problem after the moves that are played first.
    fn after_opening(&self, problem: &Problem) -> Result<Problem, Error> {
        Ok(moves::read(problem, &self.after, self.notation(), "after")?.1)
    }

    fn explanation(
        &self,
        problem: &Problem,
        solution: Option<Solution>,
    ) -> Result<Explanation, Error> {
        let mut style = self.style;
        if let Form::AnySize(goal) = &mut style.form {
            *goal = self.goal_of(problem);
        }
        Explanation::new(*problem, solution, style)
    }

    /// The whole answer, with `solve` for its main search.
    pub(crate) fn explain_by(
        &self,
        problem: &Problem,
        solver: &Solver,
        solve: impl FnOnce(&Problem, Effort) -> Result<Option<Solution>, Error>,
    ) -> Result<Explanation, Error> {
        let (problem, size) = (&self.after_opening(problem)?, problem.size());
        if self.all && size.cells() > Size::FIFTEEN.cells() {
            let rule = format!("OPTION takes boards of up to 16 cells, and this is {size}");
            return Err(Error::input(rule).about("all"));
        }
        let mut budget = SharedBudget::new(self.effort);
        let parts = if self.all_moves { 2 } else { 1 };
        let solution = budget.spend(parts, |effort| solve(problem, effort))?;
        let mut answer = self.explanation(problem, solution)?;
        if let Some(solution) = &mut answer.solution {
            if self.all_moves {
                answer.first_moves =
                    alternatives::first_moves(problem, solution, &mut budget, solver)?;
            }
            if self.all && solution.distance.is_exact() {
                answer.all = alternatives::all_shortest(problem, &solution.moves, solver)?;
            }
        }
        Ok(answer)
    }
}

fn parse_goal(text: &str, size: Option<Size>) -> Result<GivenGoal, Error> {
    if let Some(goal) = GivenGoal::named(text) {
        return Ok(goal);
    }
    if text == GivenGoal::Picture.to_string() {
        return Ok(GivenGoal::Picture);
    }
    if !text.contains(|c: char| c.is_ascii_digit()) {
        let names: Vec<_> = Goal::ALL.iter().map(|goal| goal.name()).collect();
        let rule = format!("OPTION is {}, picture, or a board", names.join(", "));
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
        if options.all && effort != Effort::default() {
            let rule = "OPTION proves its solutions shortest, so it takes no limit on the search";
            return Err(Error::options(rule).about("all"));
        }
        let style = Style {
            form: Form::AnySize(goal),
            notation: one_of("notation", options.notation.as_deref(), Notation::ALL)?,
            stats: options.stats,
            steps: options.steps,
        };
        let mut puzzle = Self {
            size,
            goal,
            has_goal: options.goal.is_some(),
            scrambled: None,
            after: options.after.clone().unwrap_or_default(),
            effort,
            all_moves: options.all_moves,
            all: options.all,
            style,
            shortest: options.shortest,
            expect: one_of("expect", options.expect.as_deref(), Expect::ALL)?.unwrap_or_default(),
            gen_options,
        };
        if let Some(text) = &options.scramble {
            puzzle.scrambled = Some(puzzle.scramble(text)?);
        }
        puzzle.with_gen_options(gen_options)
    }

    fn reader(&self) -> Reader<Problem> {
        Reader::sliding(self.size, self.has_goal.then_some(self.goal))
    }

    fn given_case(&self) -> Option<Problem> {
        self.scrambled
    }

    fn frame(problem: &Problem) -> Frame {
        Frame::of(*problem.board())
    }

    fn answer(
        &self,
        _: u64,
        problem: &Problem,
        solver: &Solver,
        out: &mut String,
    ) -> Result<(), Error> {
        answer::write(self, problem, solver, out)
    }

    fn explain(&self, problem: &Problem, solver: &Solver) -> Result<Explanation, Error> {
        self.explain_by(problem, solver, |problem, effort| {
            solver.solve(problem, effort)
        })
    }

    fn review(&self, problem: &Problem, text: &str, solver: &Solver) -> Result<Review, Error> {
        let start = self.after_opening(problem)?;
        let (made, _) = moves::read(&start, text, self.notation(), "moves")?;
        review::of(&start, &made, self.notation(), self.effort, solver)
    }
}
