//! Slide the tiles home, in as few moves as the solver.

use std::fmt::{self, Write};

use tripuz_core::Hook;
use tripuz_core::play::Game;
use tripuz_core::sliding::{self, Board, Move, MoveFault, Notation, NotationError, Problem, Size};
use tripuz_engine::Budget;

use super::frame::{Frame, way};
use super::review;
use super::route::Route;
use super::typed::Typed;
use crate::error::Error;
use crate::play::GameView;
use crate::review::Review;
use crate::solver::{Effort, Solver};
use crate::words::Counted;

/// Past 4×4 the tables can take a minute to build and a search hours, and a person is waiting. So
/// unless a budget is given, a search there has this many nodes, which are too few for tables.
const NODES_FOR_A_LARGE_BOARD: u64 = 3_000_000;

fn effort_for_a_hint(problem: &Problem, given: Effort) -> Effort {
    match problem.size().cells() > Size::FIFTEEN.cells() && given == Effort::default() {
        true => Effort::Shortest(Budget::nodes(NODES_FOR_A_LARGE_BOARD)),
        false => given,
    }
}

pub struct Slides {
    problem: Problem,
    notation: Notation,
    /// As it was given. See [`effort_for_a_hint`].
    effort: Effort,
    solver: Solver,
    /// From the start, and from the board as it is.
    first_route: Route,
    route: Route,
    frame: Frame,
    made: Vec<Move>,
    /// `None` at the start.
    message: Option<String>,
}

impl Slides {
    pub(super) fn new(
        problem: Problem,
        notation: Notation,
        effort: Effort,
        solver: &Solver,
    ) -> Result<Self, Error> {
        let route = Route::find(&problem, &[], effort_for_a_hint(&problem, effort), solver)?;
        Ok(Self {
            problem,
            notation,
            effort,
            solver: solver.clone(),
            first_route: route.clone(),
            route,
            frame: Frame::of(*problem.board()),
            made: Vec::new(),
            message: None,
        })
    }

    /// Whether a letter is the way that a tile goes, and not the blank.
    pub fn pushes_tiles(&self) -> bool {
        self.notation == Notation::Tile
    }

    /// The letter that a person types for that move.
    fn letter(&self, step: Move) -> Move {
        if self.pushes_tiles() {
            step.opposite()
        } else {
            step
        }
    }

    /// The route's next move, and the number of the tile that it slides.
    fn next_slide(&self) -> Option<(Move, u16)> {
        let &step = self.route.moves.last().filter(|_| !self.is_over())?;
        let (board, tile) = self.frame.board.play(step)?;
        Some((step, board.number(tile)))
    }

    /// Makes a legal move, and says what it did.
    fn slide(&mut self, step: Move) -> String {
        let (board, tile) = self.frame.board.play(step).expect("the move is legal");
        self.frame = Frame {
            board,
            slid: Some(tile),
        };
        self.route.follow(step);
        format!("tile {} goes {}", board.number(tile), way(step.opposite()))
    }
}

const GAME_OVER: &str = "the board is solved: undo, restart or quit";

impl Game for Slides {
    type Move = Typed;
    type Error = Error;

    const MOVE_HELP: &'static str =
        "moves: U D L R for the way that the blank goes, or the number of a tile to slide";

    fn move_help(&self) -> &'static str {
        match self.pushes_tiles() {
            true => "moves: U D L R for the way that a tile goes, or the number of a tile to slide",
            false => Self::MOVE_HELP,
        }
    }

    fn play(&mut self, typed: Typed, _: Hook) -> Result<bool, Error> {
        if self.is_over() {
            self.message = Some(GAME_OVER.into());
            return Ok(false);
        }
        let (notation, text) = typed.written(self.notation);
        let mut steps = Vec::new();
        if let Err(why) = notation.replay(&self.frame.board, &text, |step| steps.push(step)) {
            self.message = Some(refusal(why));
            return Ok(false);
        }
        for step in steps {
            self.message = Some(format!("{}, so {}", self.letter(step), self.slide(step)));
            self.made.push(step);
        }
        Ok(true)
    }

    /// The solver's observer can cancel the search, so the hook is not needed.
    fn hint(&mut self, _: Hook) -> Result<(), Error> {
        let problem = self.problem.with_board(self.frame.board);
        self.route.improve(
            &problem,
            effort_for_a_hint(&problem, self.effort),
            &self.solver,
        )?;
        self.message = Some(self.next_slide().map_or(GAME_OVER.into(), |(step, tile)| {
            let (step, at_most) = (self.letter(step), self.route.at_most());
            let left = Counted(self.route.moves.len(), "move");
            format!("hint: {step}, which slides tile {tile}; the goal is {at_most}{left} away")
        }));
        Ok(())
    }

    fn undo(&mut self) -> bool {
        let Some(step) = self.made.pop() else {
            self.message = Some("there is no move to take back".into());
            return false;
        };
        self.message = Some(format!(
            "took back {}, so {}",
            self.letter(step),
            self.slide(step.opposite())
        ));
        true
    }

    fn restart(&mut self) {
        self.frame = Frame::of(*self.problem.board());
        self.route = self.first_route.clone();
        self.made.clear();
        self.message = None;
    }

    fn write_message(&self, out: &mut dyn Write) -> fmt::Result {
        match &self.message {
            Some(message) => writeln!(out, "{message}"),
            None => writeln!(out, "the goal is {}", goal_name(self.problem.goal())),
        }
    }

    fn write_position(&self, out: &mut dyn Write) -> fmt::Result {
        write!(out, "{}", self.frame)
    }

    fn write_status(&self, out: &mut dyn Write) -> fmt::Result {
        let (made, fewest) = (
            Counted(self.made.len(), "move"),
            self.first_route.moves.len(),
        );
        match self.is_over() {
            true => write!(out, "solved in {made}"),
            false => write!(out, "{made} so far"),
        }?;
        let at_most = self.first_route.at_most();
        writeln!(out, "; the shortest is {at_most}{fewest}")
    }
}

/// The first move of a line needs no number.
fn refusal(why: NotationError) -> String {
    match (why.number, why.fault) {
        (1, MoveFault::OffBoard(step)) => format!("the blank cannot go {}", way(step)),
        (1, MoveFault::NotBeside(tile)) => format!("tile {tile} is not beside the blank"),
        _ => format!("{why}; so no move of that line was made"),
    }
}

fn goal_name(goal: &Board) -> String {
    let named = sliding::Goal::ALL
        .iter()
        .find(|named| named.board(goal.size()).to_string() == goal.to_string());
    match named {
        Some(sliding::Goal::BlankLast) => "the tiles in order, and then the blank".into(),
        Some(sliding::Goal::BlankFirst) => "the blank, and then the tiles in order".into(),
        Some(sliding::Goal::Snail) => "the tiles in a clockwise spiral from the top left".into(),
        _ => goal.to_string(),
    }
}

impl GameView for Slides {
    type Frame = Frame;

    fn title(&self) -> String {
        format!("The {}-puzzle", self.problem.size().cells() - 1)
    }

    fn frame(&self) -> Frame {
        self.frame.clone()
    }

    fn review(&self, solver: &Solver) -> Result<Review, Error> {
        review::of(
            &self.problem,
            &self.made,
            self.notation,
            self.effort,
            solver,
        )
    }

    fn hinted(&self) -> Option<String> {
        Some(self.next_slide()?.1.to_string())
    }

    fn is_over(&self) -> bool {
        self.frame.board == *self.problem.goal()
    }
}
