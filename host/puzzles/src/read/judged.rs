//! The judges' formats: the core reads the unwrapped lines.

use std::mem;

use tripuz_core::read::{Event, Place, Readable, Reader, Symbol};
use tripuz_core::sliding::{Goal, Size};

use super::cells::Cells;
use super::fault::Fault;
use super::format::Format;
use super::heading::{self, Role};
use super::json::Value;
use super::line::Line;
use super::wrapping::Piece;
use crate::error::Error;

/// A program wraps all its cases or none, so one plain case shows a plain input. But a goal may
/// follow a board, so boards are watched for this many lines.
const HEAD_LINES: u64 = 64;

const NO_GOAL: &str = "fifteen takes no goal from its input; the puzzle sliding does";

pub struct Judged<C> {
    cells: Cells,
    due: Vec<Event<C>>,
    cases: u64,
    /// Where a heading has called the next board a goal.
    goal: Option<Place>,
    /// Whether a line of the current case was wrapped.
    is_wrapped: bool,
    is_plain: bool,
}

impl<C: Readable> Judged<C> {
    pub fn new(cells: Cells) -> Self {
        Self {
            cells,
            due: Vec::new(),
            cases: 0,
            goal: None,
            is_wrapped: false,
            is_plain: false,
        }
    }

    fn push_lines(&mut self, lines: &[Line], plain: &mut Reader<C>) -> Result<(), Error> {
        for line in lines {
            let (before, start) = (self.cases, line.place(line.text()));
            let has_boards = self.cells == Cells::Tiles;
            match has_boards.then(|| heading::role(line.text())).flatten() {
                None | Some(Role::Start | Role::GoalInWords | Role::NamedGoal(Goal::BlankLast)) => {
                }
                Some(Role::Goal | Role::MayBeGoal | Role::NamedGoal(_)) => self.goal = Some(start),
                Some(Role::CellsOfTiles) => return Err(self.refuse(start, heading::CELLS_OF_TILES)),
            }
            for (symbol, place) in line.symbols() {
                self.push_symbol(symbol, place, plain)?;
            }
            self.is_wrapped |= line.is_rewritten;
            let ends_plain_case = self.cases > before && !mem::take(&mut self.is_wrapped);
            let is_past_head = !has_boards || start.line > HEAD_LINES || self.cases > HEAD_LINES;
            self.is_plain = ends_plain_case && is_past_head || line.is_cut;
        }
        Ok(())
    }

    fn push_symbol(
        &mut self,
        symbol: Symbol,
        at: Place,
        plain: &mut Reader<C>,
    ) -> Result<(), Error> {
        let before = self.cases;
        let read = plain.feed_symbol(symbol, at, |event| {
            self.cases += u64::from(matches!(event, Event::Case(_)));
            self.due.push(event);
        });
        match self.goal {
            Some(place) if self.cases > before || read.is_err() => Err(self.refuse_goal(place)),
            _ => Ok(read?),
        }
    }

    /// The boards before a goal were meant for it, so those that are not yet answered never are.
    fn refuse_goal(&mut self, place: Place) -> Error {
        for event in self.due.drain(..) {
            self.cases -= u64::from(matches!(event, Event::Case(_)));
        }
        self.refuse(place, NO_GOAL)
    }

    fn refuse(&self, place: Place, cause: &str) -> Error {
        Fault::new(place, cause).in_case(self.cases + 1)
    }
}

impl<C: Readable + Send> Format<C> for Judged<C> {
    fn push(&mut self, piece: Piece, plain: &mut Reader<C>) -> Result<(), Error> {
        match piece {
            Piece::Line(line) => self.push_lines(&[line], plain),
            Piece::Json(Value::Lines(lines)) => self.push_lines(&lines, plain),
            Piece::Json(Value::Member(member)) => match member.size {
                _ if self.cells != Cells::Tiles => Err(self.refuse(
                    member.place,
                    "expected the judge's format, found a JSON object",
                )),
                _ if member.goal.is_some() => Err(self.refuse(member.place, NO_GOAL)),
                Some(size) if size != Size::FIFTEEN => Err(self.refuse(
                    member.place,
                    &format!("this is a {size} board, for the puzzle sliding"),
                )),
                _ => self.push_lines(&member.boards, plain),
            },
            Piece::Json(Value::Fault(fault)) => Err(fault.in_case(self.cases + 1)),
            Piece::End(place) => self.push_symbol(Symbol::End, place, plain),
        }
    }

    fn take_due(&mut self, is_over: bool) -> Vec<Event<C>> {
        match self.goal {
            // Titles alone must not fill the memory.
            Some(_) if !is_over && self.due.len() < 1000 => Vec::new(),
            _ => mem::take(&mut self.due),
        }
    }

    fn is_plain(&self) -> bool {
        self.is_plain && self.goal.is_none()
    }
}
