//! Boards to cases: which goal each has.
//!
//! An input has its goals all before their boards or all after them, and the first shows which.

use tripuz_core::read::{Event, Place};
use tripuz_core::sliding::{Board, Goal, Problem};

use crate::goal::GivenGoal;
use crate::read::fault::Fault;

#[expect(clippy::large_enum_variant, reason = "an input has one order")]
enum Order {
    NoGoal,
    /// That goal is for the boards up to the next. It has a place until one has come.
    GoalFirst(GivenGoal, Option<Place>),
    BoardFirst,
}

pub struct Goals {
    /// The goal that the options give.
    option: Option<GivenGoal>,
    order: Order,
    /// A board whose goal may follow, and whether it is named as a start.
    waiting: Option<(Board, Place, bool)>,
    /// How many cases have been made.
    pub cases: u64,
    pub due: Vec<Event<Problem>>,
}

impl Goals {
    pub fn new(option: Option<GivenGoal>) -> Self {
        Self {
            option,
            order: Order::NoGoal,
            waiting: None,
            cases: 0,
            due: Vec::new(),
        }
    }

    pub fn push_board(&mut self, board: Board, place: Place, is_start: bool) -> Result<(), Fault> {
        if let Order::GoalFirst(goal, _) = self.order {
            self.order = Order::GoalFirst(goal, None);
            return self.make_case(board, Some(goal), place);
        }
        self.end()?;
        self.waiting = Some((board, place, is_start));
        // Checked now, so that a pause cannot fail.
        self.problem(board, None, place)
            .map(drop)
            .inspect_err(|_| self.waiting = None)
    }

    pub fn push_goal(&mut self, goal: GivenGoal, place: Place) -> Result<(), Fault> {
        match (&self.order, self.waiting.take()) {
            (Order::GoalFirst(..), _) | (Order::NoGoal, None) if self.is_goal_first() => {
                self.end()?;
                self.order = Order::GoalFirst(goal, Some(place));
                Ok(())
            }
            (order, Some((board, ..))) if self.cases == 0 || matches!(order, Order::BoardFirst) => {
                self.order = Order::BoardFirst;
                self.make_case(board, Some(goal), place)
            }
            (order, _) => {
                // The boards before it were meant for it, so those not yet answered never are.
                if let Order::NoGoal = order {
                    let dropped = self.due.drain(..);
                    self.cases -= dropped
                        .filter(|event| matches!(event, Event::Case(_)))
                        .count() as u64;
                }
                let cause = "this goal has no one board before it; put a goal before its boards";
                Err(Fault::new(place, cause))
            }
        }
    }

    fn is_goal_first(&self) -> bool {
        self.cases == 0 || matches!(self.order, Order::GoalFirst(..))
    }

    /// No goal follows the last board.
    pub fn end(&mut self) -> Result<(), Fault> {
        match (&self.order, self.waiting.take()) {
            (Order::GoalFirst(_, Some(place)), _) => {
                Err(Fault::new(*place, "no board follows this goal"))
            }
            (Order::BoardFirst, Some((_, place, _))) => Err(Fault::new(
                place,
                "no goal follows this board, though one follows each before it",
            )),
            (_, Some((board, place, _))) => self.make_case(board, None, place),
            (_, None) => Ok(()),
        }
    }

    /// The input has no more for now. A pipe must get its answer, so only a board that is known to
    /// have a goal, or is named as a start, waits on.
    pub fn pause(&mut self) {
        if let (Order::NoGoal, Some((_, _, false))) = (&self.order, self.waiting) {
            self.end().ok().expect("the board was checked when it came");
        }
    }

    /// Makes a case at once. With no `goal` of its own, the board has the one that is in force.
    pub fn make_case(
        &mut self,
        board: Board,
        goal: Option<GivenGoal>,
        place: Place,
    ) -> Result<(), Fault> {
        self.due
            .push(Event::Case(self.problem(board, goal, place)?));
        self.cases += 1;
        Ok(())
    }

    fn problem(
        &self,
        board: Board,
        own: Option<GivenGoal>,
        place: Place,
    ) -> Result<Problem, Fault> {
        let size = board.size();
        let goal = own
            .or(self.option)
            .unwrap_or(GivenGoal::Named(Goal::default()))
            .of(&board);
        if let Some(option) = self.option.filter(|option| option.of(&board) != goal) {
            let cause = format!("the input's goal is {goal}, but OPTION is {option}");
            return Err(Fault::new(place, cause).about("goal"));
        }
        Problem::new(board, goal).map_err(|_| {
            let sizes = |name| {
                Fault::new(
                    place,
                    format!("the board is {size}, but {name} is {}", goal.size()),
                )
            };
            match own {
                Some(_) => sizes("its goal"),
                None => sizes("OPTION").about("goal"),
            }
        })
    }
}
