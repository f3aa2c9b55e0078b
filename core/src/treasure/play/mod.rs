//! A person's game against the solver.

mod comment;
mod diagram;
mod history;

use core::fmt::{self, Write};

use self::comment::Comment;
use self::history::History;
use super::{
    Analysis, Effect, IllegalMove, Move, Next, Player, Position, SolveError, Solver, Turn, Value,
};
use crate::Hook;
use crate::play::Game;

/// A person's game against the solver, which always makes the first of its best moves.
///
/// It is played through the [`Game`] trait; [`crate::play`] has an example. It takes under 512
/// bytes, and a [`Solver`] is on the stack only during a move or a hint. The last 256 turns can be
/// taken back.
#[derive(Clone, Debug)]
pub struct Match {
    start: Position,
    person: Player,
    /// The solver's move, if the start is its turn.
    opening: Option<Move>,
    /// For the person, at their first turn.
    value: Value,
    comments: bool,
    history: History,
    /// Whether the position is a draw that has come up before.
    repeated_draw: bool,
    message: Message,
}

const _: () = assert!(size_of::<Match>() < 512);

/// What the last command did.
#[derive(Clone, Copy, Debug)]
enum Message {
    Started,
    /// The person moved, and unless that ended the game, the solver replied.
    Moved {
        replied: bool,
        comment: Option<Comment>,
    },
    Illegal(Move, IllegalMove),
    Hint(Move, Value),
    Undone(Move),
    NothingToUndo,
    GameOver,
}

impl Match {
    /// Starts a game in which `person` is that player. If it is the solver's turn, it moves.
    ///
    /// # Errors
    /// If the hook cancels the search, or the game is too long to count.
    pub fn new(start: Position, person: Player, hook: Hook<'_>) -> Result<Self, SolveError> {
        let analysis = analyse(&start, hook)?;
        let (opening, value) = match analysis.value {
            value if start.turn() == person => (None, value),
            Value::Win(plies) => (Some(first_best(analysis)), Value::Lose(plies - 1)),
            Value::Lose(plies) => (Some(first_best(analysis)), Value::Win(plies - 1)),
            Value::Draw => (Some(first_best(analysis)), Value::Draw),
        };
        let mut game = Self {
            start,
            person,
            opening,
            value,
            comments: true,
            history: History::new(start),
            repeated_draw: false,
            message: Message::Started,
        };
        game.restart();
        Ok(game)
    }

    /// The same game, but it no longer says what the start and each move are worth.
    #[must_use]
    pub const fn without_comments(mut self) -> Self {
        self.comments = false;
        self
    }

    /// The player that the person is.
    #[must_use]
    pub const fn person(&self) -> Player {
        self.person
    }

    /// The position, in which it is the person's turn; or the winner.
    #[must_use]
    pub fn state(&self) -> Next {
        self.history.now()
    }

    /// The turns so far, or the last 256 of them.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.history.turns()
    }

    /// The move that the last command suggested, if that was a hint.
    #[must_use]
    pub const fn hinted_move(&self) -> Option<Move> {
        match self.message {
            Message::Hint(action, _) => Some(action),
            _ => None,
        }
    }

    /// The position, or if the game is over, `None` and a message that says so.
    fn position_to_play(&mut self) -> Option<Position> {
        let Next::Play(position) = self.state() else {
            self.message = Message::GameOver;
            return None;
        };
        Some(position)
    }

    fn write_last_turns(
        &self,
        out: &mut dyn Write,
        comment: Option<Comment>,
        turns: usize,
    ) -> fmt::Result {
        for turn in self.turns().skip(self.history.len() - turns) {
            writeln!(out, "{}: {turn:#}", turn.action)?;
            if let Some(comment) = comment.filter(|_| turn.before.turn() == self.person) {
                writeln!(out, "  {comment}")?;
            }
        }
        Ok(())
    }

    fn write_introduction(&self, out: &mut dyn Write) -> fmt::Result {
        writeln!(out, "you are {}", self.person)?;
        self.write_last_turns(out, None, self.history.len())?;
        match self.value {
            _ if !self.comments => Ok(()),
            Value::Lose(0) => Ok(()),
            Value::Win(1) => writeln!(out, "you can win at once"),
            Value::Win(plies) => writeln!(out, "you can win in {plies} turns of both players"),
            Value::Lose(plies) => {
                writeln!(out, "you cannot win, but can hold out for {plies} turns")
            }
            Value::Draw => writeln!(out, "you cannot force a win, but can hold a draw"),
        }
    }
}

impl Game for Match {
    type Move = Move;
    type Error = SolveError;

    const MOVE_HELP: &'static str =
        "moves: M8 M6 M2 M4 step north, east, south, west; S8 S6 S2 S4 fire; M5 passes";

    fn play(&mut self, action: Move, hook: Hook<'_>) -> Result<bool, SolveError> {
        let Some(position) = self.position_to_play() else {
            return Ok(false);
        };
        let worth = match Turn::new(position, action) {
            Ok(turn) => turn.value(|next| analyse(next, hook))?,
            Err(why) => {
                self.message = Message::Illegal(action, why);
                return Ok(false);
            }
        };
        let mut comment = None;
        if self.comments && worth.value != Value::Win(1) {
            let analysis = analyse(&position, hook)?;
            comment = Some(Comment {
                played: worth.value,
                best: analysis.value,
                best_move: first_best(analysis),
            });
        }
        self.history.push(action);
        if let Some(reply) = worth.reply {
            self.history.push(reply);
        }
        self.repeated_draw = worth.value == Value::Draw && self.history.repeats();
        let replied = worth.reply.is_some();
        self.message = Message::Moved { replied, comment };
        Ok(true)
    }

    fn hint(&mut self, hook: Hook<'_>) -> Result<(), SolveError> {
        if let Some(position) = self.position_to_play() {
            let analysis = analyse(&position, hook)?;
            self.message = Message::Hint(first_best(analysis), analysis.value);
        }
        Ok(())
    }

    fn undo(&mut self) -> bool {
        let by_person = |(_, turn): &(usize, Turn)| turn.before.turn() == self.person;
        let Some((earlier_turns, turn)) = self.turns().enumerate().filter(by_person).last() else {
            self.message = Message::NothingToUndo;
            return false;
        };
        self.history.truncate(earlier_turns);
        self.repeated_draw = false;
        self.message = Message::Undone(turn.action);
        true
    }

    fn restart(&mut self) {
        self.history = History::new(self.start);
        if let Some(opening) = self.opening {
            self.history.push(opening);
        }
        self.repeated_draw = false;
        self.message = Message::Started;
    }

    fn write_message(&self, out: &mut dyn Write) -> fmt::Result {
        match self.message {
            Message::Started => self.write_introduction(out),
            Message::Moved { replied, comment } => {
                self.write_last_turns(out, comment, 1 + usize::from(replied))
            }
            Message::Illegal(action, why) => writeln!(out, "{action} is not allowed: {why}"),
            Message::Hint(action, value) => {
                write!(out, "hint: {action} {value}")?;
                match action {
                    Move::Step(way) => writeln!(out, " (step {way})"),
                    Move::Fire(way) => writeln!(out, " (fire {way})"),
                    Move::Pass => writeln!(out, " (pass)"),
                    Move::FireAtFeet => writeln!(out),
                }
            }
            Message::Undone(action) => writeln!(out, "took back {action}"),
            Message::NothingToUndo => writeln!(out, "there is no move to take back"),
            Message::GameOver => writeln!(out, "the game is over: undo, restart or quit"),
        }
    }

    fn write_position(&self, out: &mut dyn Write) -> fmt::Result {
        let winner = match self.state() {
            Next::Play(position) => return diagram::write(out, &position, None),
            Next::Won(winner) => winner,
        };
        // A finished game has no position, so its last turn is drawn onto the one before.
        let last = self.turns().last().expect("a turn ended the game");
        if last.effect == Effect::Escaped {
            return diagram::write(out, &last.before, Some(winner));
        }
        let end = last.before.without_rocket(last.before.turn());
        diagram::write(out, &end, Some(winner.other()))
    }

    fn write_status(&self, out: &mut dyn Write) -> fmt::Result {
        match self.state() {
            Next::Won(winner) => writeln!(out, "{winner} wins"),
            Next::Play(_) if self.repeated_draw => {
                writeln!(
                    out,
                    "a draw: the position repeats, and nobody can force a win"
                )
            }
            Next::Play(_) => writeln!(out, "your move, {}", self.person),
        }
    }
}

/// Not inlined, so that the solver's workspace is off the stack when it is not needed.
#[inline(never)]
fn analyse(position: &Position, hook: Hook<'_>) -> Result<Analysis, SolveError> {
    Solver::new().analyse(position, hook)
}

#[inline(never)]
fn first_best(analysis: Analysis) -> Move {
    let first = analysis.best_moves.iter().next();
    first.expect("some move keeps a position's value")
}
