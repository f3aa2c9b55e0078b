//! Sliding boards of any size. Here the shape of the input has meaning, and there is no count.
//!
//! `kind` says what a line is, `lines` finds its rows, `boards` groups those, and `goals` gives
//! each board its goal.

mod boards;
mod goals;
mod kind;
mod lines;
mod row;
mod table;
mod word;

use std::collections::VecDeque;
use std::mem;

use tripuz_core::read::{Event, Place, Reader, Warning};
use tripuz_core::sliding::{Board, Goal, Problem, Size};

use self::boards::{After, Boards};
use self::goals::Goals;
use self::kind::Kind;
use self::lines::Rows;
use self::word::Token;
use super::fault::Fault;
use super::format::Format;
use super::heading::{self, Role};
use super::json::{Member, Value};
use super::line::Line;
use super::wrapping::{LONG_LINE, Piece};
use crate::error::Error;
use crate::goal::GivenGoal;

pub struct Sliding {
    boards: Boards,
    goals: Goals,
    after_bracket: bool,
    /// Whether a heading has called the next board a start or a goal, and where.
    role: Option<(Role, Place)>,
    /// The name of the next board, and those of the boards that have yet to be given out.
    name: Option<String>,
    names: VecDeque<Option<String>>,
    /// The lines just read, if they look like rows with letters for tiles.
    lettered: Option<Lettered>,
    /// The first line that holds moves.
    moves: Option<Place>,
}

struct Lettered {
    start: Place,
    last_line: u64,
    /// Whether it is one line of letters alone, with no row above it.
    may_be_header: bool,
}

impl Sliding {
    pub fn new(size: Option<Size>, goal: Option<GivenGoal>) -> Self {
        let mut boards = Boards::default();
        boards.size = size;
        boards.is_picture = matches!(goal, Some(GivenGoal::Picture));
        Self {
            boards,
            goals: Goals::new(goal),
            after_bracket: false,
            role: None,
            name: None,
            names: VecDeque::new(),
            lettered: None,
            moves: None,
        }
    }

    fn push_line(&mut self, line: &Line) -> Result<(), Fault> {
        let whole = line.text().trim_start();
        let refuse = |cause: &str| Err(Fault::new(line.place(whole), cause));
        if line.is_cut {
            return refuse(&format!("a line has at most {} bytes", 2 * LONG_LINE));
        } else if whole.starts_with("(define") {
            return refuse(
                "this is a planner's file (PDDL); a board is its tiles by rows, such as 1 2 3/4 0 6/7 5 8",
            );
        } else if let Some(at) = whole.find('\0') {
            return Err(Fault::new(line.place(&whole[at..]), word::refusal("\0")));
        }
        let (text, comment) = lines::split_comment(line.text());
        let tokens = word::tokens(text);
        let words = tokens.iter().filter_map(Token::word).count();
        if let Some(numbers) = lines::numbers_in(line, comment, words) {
            self.boards.comment = Some(numbers);
        }
        // A Python dict has a start and its goal on one line.
        let is_second_name = |&at: &usize| {
            let after_board = matches!(tokens[at - 1], Token::Delimiter(_) | Token::Close);
            after_board && matches!(tokens[at..], [Token::Word(_), Token::Colon(_), ..])
        };
        let second = (1..tokens.len()).filter(is_second_name).find_map(|at| {
            let name = tokens[at].word()?;
            heading::role(&format!("{name}:"))?;
            Some((at, name.as_ptr().addr() - text.as_ptr().addr()))
        });
        match second {
            _ if text.trim().is_empty() && !comment.is_empty() => self.push_comment(line, comment),
            Some((at, offset)) => {
                self.push_text(line, &text[..offset], &tokens[..at])?;
                self.push_text(line, &text[offset..], &tokens[at..])
            }
            None => self.push_text(line, text, &tokens),
        }
    }

    /// A comment such as `# goal`, or a heading in Markdown, names the next board.
    fn push_comment(&mut self, line: &Line, comment: &str) -> Result<(), Fault> {
        match heading::role(comment) {
            // With a board in it, it has been commented out.
            Some(Role::Start | Role::Goal) if !heading::has_value(comment) => {
                self.push_heading(comment, line.place(comment))
            }
            _ => Ok(()),
        }
    }

    fn push_text(&mut self, line: &Line, text: &str, tokens: &[Token]) -> Result<(), Fault> {
        let (kind, start) = (kind::of(text, tokens), line.place(text.trim_start()));
        if !matches!(kind, Kind::Lettered { .. }) {
            self.end_lettered()?;
        }
        match kind {
            Kind::Blank => self.boards.settle(After::BlankLine),
            Kind::Rule => Ok(()),
            Kind::Rows { name } => {
                if name > 0 {
                    self.push_heading(text, start)?;
                    let label = text
                        .rsplit_once([':', '=', '：'])
                        .filter(|_| heading::role(text).is_none());
                    self.name = label
                        .map(|(label, _)| label.trim().into())
                        .or(self.name.take());
                }
                Rows::read(
                    line,
                    &tokens[name..],
                    &mut self.boards,
                    &mut self.after_bracket,
                )
            }
            Kind::Title | Kind::Moves => {
                self.push_heading(text, start)?;
                if self.expects_goal() && heading::role(text).is_some() && heading::has_value(text)
                {
                    let names: Vec<_> = Goal::ALL.iter().map(|goal| goal.name()).collect();
                    let names = names.join(", ");
                    let cause = format!("a goal is {names}, or a board; start a note with '#'");
                    return Err(Fault::new(start, cause));
                }
                if let Kind::Moves = kind {
                    self.moves.get_or_insert(start);
                }
                if heading::role(text).is_none() {
                    self.goals.due.push(Event::Warning(Warning::title(start)));
                }
                Ok(())
            }
            Kind::Lettered { has_tiles } => {
                let width = tokens.iter().filter_map(Token::word).count();
                let before = self.lettered.take();
                self.lettered = Some(Lettered {
                    may_be_header: before.is_none() && !has_tiles && !self.boards.continues(width),
                    start: before.map_or(start, |before| before.start),
                    last_line: start.line,
                });
                Ok(())
            }
            Kind::TextAndTiles(first) => {
                let words = tokens.iter().filter_map(Token::word);
                self.boards
                    .abandon(&words.filter_map(word::tile).collect::<Vec<_>>());
                Err(Fault::new(
                    line.place(first),
                    "text stands before these numbers; \
                     end a name with ':', start a comment with '#', and write the blank as 0",
                ))
            }
        }
    }

    fn push_heading(&mut self, text: &str, place: Place) -> Result<(), Fault> {
        self.boards.settle(After::Heading)?;
        self.take_boards()?;
        let tokens = word::tokens(text);
        let size = tokens.iter().find_map(|token| word::size(token.word()?));
        self.boards.size_in_heading = size.or(self.boards.size_in_heading);
        match heading::role(text) {
            None => Ok(()),
            Some(Role::CellsOfTiles) => Err(Fault::new(place, heading::CELLS_OF_TILES)),
            Some(Role::MayBeGoal) => {
                self.role = Some((Role::Goal, place));
                let cause =
                    "this may name a goal; if so write only 'goal:', and if not start it with '#'";
                Err(Fault::new(place, cause))
            }
            Some(Role::NamedGoal(goal)) => self.goals.push_goal(GivenGoal::Named(goal), place),
            Some(Role::Start) => {
                self.role = Some((Role::Start, place));
                Ok(())
            }
            Some(Role::Goal | Role::GoalInWords) => {
                self.role = Some((Role::Goal, place));
                Ok(())
            }
        }
    }

    fn end_lettered(&mut self) -> Result<(), Fault> {
        let Some(lettered) = self.lettered.take() else {
            return Ok(());
        };
        let (start, first) = (lettered.start, lettered.start.line);
        let lines = match lettered.last_line {
            _ if lettered.may_be_header => {
                self.push_heading("", start)?;
                self.goals.due.push(Event::Warning(Warning::title(start)));
                return Ok(());
            }
            last if last == first => format!("line {first} looks like a row"),
            last if last == first + 1 => format!("lines {first} and {last} look like rows"),
            last => format!("lines {first} to {last} look like rows"),
        };
        let cause = format!("{lines}, but tiles are numbers, and the blank is 0");
        Err(Fault::new(start, cause))
    }

    /// Hands on the boards that have ended.
    fn take_boards(&mut self) -> Result<(), Fault> {
        for (board, place) in mem::take(&mut self.boards.found) {
            match self.role.take() {
                Some((Role::Goal, _)) => self.goals.push_goal(GivenGoal::Board(board), place),
                role => {
                    self.names.push_back(self.name.take());
                    self.goals.push_board(board, place, role.is_some())
                }
            }?;
        }
        Ok(())
    }

    /// Ends the rows so far, and hands on their board.
    fn end_board(&mut self) -> Result<(), Fault> {
        self.end_lettered()?;
        self.boards.settle(After::End)?;
        self.take_boards()
    }

    /// A JSON object is a whole in itself, so its boards wait for nothing.
    fn push_member(&mut self, member: &Member) -> Result<(), Fault> {
        self.end_board()?;
        let size = member.size.or(self.boards.size);
        if let Some(given) = self.boards.size.filter(|&given| size != Some(given)) {
            let cause = format!("OPTION says {given}, but this object has another size");
            return Err(Fault::new(member.place, cause).about("size"));
        }
        let is_picture = self.boards.is_picture;
        let goal = member
            .goal
            .as_deref()
            .map(|lines| goal_in(lines, size, is_picture));
        let goal = goal.transpose()?;
        let (boards, read) = boards_in(&member.boards, size, is_picture);
        self.name = member.name.clone();
        for (board, place) in boards {
            if goal.is_some() {
                self.goals.end()?;
                self.names.push_back(self.name.take());
                self.goals.make_case(board, goal, place)?;
            } else {
                self.boards.found.push((board, place));
                self.take_boards()?;
            }
        }
        read
    }

    fn end(&mut self, end: Place) -> Result<(), Fault> {
        self.end_board()?;
        if let Some((Role::Goal, place)) = self.role {
            return Err(Fault::new(place, "no goal follows this heading"));
        }
        self.goals.end()?;
        match (self.goals.cases, self.moves) {
            (0, Some(place)) => Err(Fault::new(
                place,
                "these are moves, for OPTION, and not a board",
            )
            .about("scramble")),
            (0, None) => Err(Fault::new(
                end,
                "expected a case, but there is no input to read",
            )),
            _ => Ok(()),
        }
    }

    fn expects_goal(&self) -> bool {
        matches!(self.role, Some((Role::Goal, _)))
    }
}

/// The boards in the lines of one JSON value, as far as its first fault.
fn boards_in(
    lines: &[Line],
    size: Option<Size>,
    is_picture: bool,
) -> (Vec<(Board, Place)>, Result<(), Fault>) {
    let (mut boards, mut after_bracket) = (Boards::default(), false);
    (boards.size, boards.is_picture) = (size, is_picture);
    let mut read_line = |line: &Line| {
        Rows::read(
            line,
            &word::tokens(line.text()),
            &mut boards,
            &mut after_bracket,
        )
    };
    let read = lines.iter().try_for_each(&mut read_line);
    let read = read.and_then(|()| boards.settle(After::End));
    (boards.found, read)
}

fn goal_in(lines: &[Line], size: Option<Size>, is_picture: bool) -> Result<GivenGoal, Fault> {
    let first = lines[0].text();
    if let Some(goal) = GivenGoal::named(first.trim()) {
        return Ok(goal);
    }
    let (boards, read) = boards_in(lines, size, is_picture);
    match (read?, &boards[..]) {
        ((), [(goal, _)]) => Ok(GivenGoal::Board(*goal)),
        _ => Err(Fault::new(lines[0].place(first), "a goal is one board")),
    }
}

impl Format<Problem> for Sliding {
    fn push(&mut self, piece: Piece, _: &mut Reader<Problem>) -> Result<(), Error> {
        let read = match piece {
            Piece::Line(line) => self.push_line(&line),
            Piece::Json(Value::Lines(lines)) => {
                lines.iter().try_for_each(|line| self.push_line(line))
            }
            Piece::Json(Value::Member(member)) => self.push_member(&member),
            Piece::Json(Value::Fault(fault)) => self.end_board().and(Err(fault)),
            Piece::End(place) => self.end(place),
        };
        // The boards that ended before a fault are still due.
        self.take_boards().and(read).map_err(|fault| {
            match self.role {
                Some((Role::Start, _)) => _ = self.goals.end(),
                Some(_) => {}
                None => self.goals.pause(),
            }
            fault.in_case(self.goals.cases + 1)
        })
    }

    fn take_name(&mut self) -> Option<String> {
        self.names.pop_front().flatten()
    }

    fn take_due(&mut self, is_over: bool) -> Vec<Event<Problem>> {
        if !is_over && !self.expects_goal() {
            self.goals.pause();
        }
        mem::take(&mut self.goals.due)
    }
}
