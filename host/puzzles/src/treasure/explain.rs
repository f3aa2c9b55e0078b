//! A position's value, its best moves, one best game, and what the other moves are worth.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};
use tripuz_core::treasure::{Analysis, MoveSet, Next, Player, Position, Turn, Value};

use super::frame::Frame;
use super::what_if::{ValuedMove, chosen};
use crate::error::Error;
use crate::picture::Step;
use crate::puzzle::{Choice, Solved};
use crate::solver::Solver;
use crate::words::{Counted, write_list};

pub struct Explanation {
    start: Position,
    /// The last move of the opening. All else is about the position that it leads to.
    last_played: Option<Turn>,
    to_move: Player,
    /// For the player to move. If the game is over, it takes 0 turns.
    value: Value,
    /// Every first move that keeps the value.
    best_moves: Vec<Turn>,
    /// A whole best game; none in a draw.
    line: Vec<Turn>,
    /// With `all_moves`, every legal move. Otherwise only those that throw a draw away.
    valued_moves: Vec<ValuedMove>,
    all_moves: bool,
}

impl Explanation {
    /// Explains the position after `last_played`, or with no such move, `start`.
    pub fn new(
        start: &Position,
        last_played: Option<Turn>,
        all_moves: bool,
        solver: &Solver,
    ) -> Result<Self, Error> {
        let to_move = last_played.map_or(start.turn(), |turn| turn.before.turn().other());
        let finished = |value| Self {
            start: *start,
            last_played,
            to_move,
            value,
            best_moves: Vec::new(),
            line: Vec::new(),
            valued_moves: Vec::new(),
            all_moves,
        };
        let position = match last_played.map_or(Next::Play(*start), |turn| turn.next) {
            Next::Play(position) => position,
            Next::Won(winner) if winner == to_move => return Ok(finished(Value::Win(0))),
            Next::Won(_) => return Ok(finished(Value::Lose(0))),
        };
        let analysis = solver.analyse(&position)?;
        let turns = |moves: MoveSet| moves.iter().map(move |action| chosen(position, action));
        let mut valued_moves = Vec::new();
        for turn in turns(position.legal_moves()) {
            let turn = turn?;
            let keeps_value = analysis.best_moves.contains(turn.action);
            if all_moves || (analysis.value == Value::Draw && !keeps_value) {
                valued_moves.push(ValuedMove::new(turn, solver)?);
            }
        }
        Ok(Self {
            best_moves: turns(analysis.best_moves).collect::<Result<_, _>>()?,
            line: best_game(position, analysis, solver)?,
            valued_moves,
            ..finished(analysis.value)
        })
    }
}

impl Solved for Explanation {
    type Frame = Frame;

    fn steps(&self) -> Vec<Step<Frame>> {
        let last_played = self.last_played.as_ref();
        let frame = match last_played {
            None => Frame::of(&self.start),
            Some(turn) => match &turn.next {
                Next::Play(position) => Frame::of(position),
                Next::Won(_) => Frame::after(turn),
            },
        };
        let caption = match (self.value, last_played) {
            (Value::Draw, _) => format!(
                "first moves that keep the draw: {}",
                codes(&self.best_moves).join(" ")
            ),
            (_, Some(turn)) => format!("after {}: {turn}", turn.action),
            (_, None) => "the start".into(),
        };
        let turns = (1..).zip(&self.line).map(|(number, turn)| Step {
            caption: format!("{number}. {}: {turn}", turn.action),
            frame: Frame::after(turn),
        });
        std::iter::once(Step { caption, frame })
            .chain(turns)
            .collect()
    }

    fn choices(&self) -> Vec<Choice> {
        let choice = |ValuedMove { turn, value, .. }: &ValuedMove| Choice {
            r#move: turn.action.to_string(),
            words: format!("{turn:#}"),
            value: value.to_string(),
            best: codes(&self.best_moves).contains(&turn.action.code()),
        };
        self.valued_moves.iter().map(choice).collect()
    }

    fn headline(&self) -> String {
        let outcome = match for_player_1(self.value, self.to_move) {
            Value::Win(0) => return "the game is over, and player 1 has won".into(),
            Value::Lose(0) => return "the game is over, and player 2 has won".into(),
            Value::Win(plies) => format!("player 1 wins in {}", Counted(plies, "turn")),
            Value::Lose(plies) => {
                format!("player 1 loses, holding out for {}", Counted(plies, "turn"))
            }
            Value::Draw => "a draw: neither player can force a win".into(),
        };
        match self.last_played {
            Some(_) => format!("with {} to move, {outcome}", self.to_move),
            None => outcome,
        }
    }
}

/// The value for player 1, given that for `player`.
fn for_player_1(value: Value, player: Player) -> Value {
    match (value, player) {
        (Value::Win(plies), Player::Two) => Value::Lose(plies),
        (Value::Lose(plies), Player::Two) => Value::Win(plies),
        _ => value,
    }
}

/// The JSON's word for a value of `player`'s. It is always player 1's outcome.
pub fn outcome(value: Value, player: Player) -> &'static str {
    match for_player_1(value, player) {
        Value::Win(_) => "win",
        Value::Lose(_) => "lose",
        Value::Draw => "draw",
    }
}

pub fn plies(value: Value) -> Option<u16> {
    match value {
        Value::Win(plies) | Value::Lose(plies) => Some(plies),
        Value::Draw => None,
    }
}

/// Plays each turn's first best move to the end of the game.
fn best_game(
    mut position: Position,
    mut analysis: Analysis,
    solver: &Solver,
) -> Result<Vec<Turn>, Error> {
    let Some(length) = plies(analysis.value) else {
        return Ok(Vec::new());
    };
    let mut line = Vec::new();
    for left in (0..length).rev() {
        let Some(action) = analysis.best_moves.iter().next() else {
            break;
        };
        let turn = chosen(position, action)?;
        let next = turn.next;
        line.push(turn);
        match next {
            Next::Play(next) => position = next,
            Next::Won(_) if left == 0 => return Ok(line),
            Next::Won(_) => break,
        }
        analysis = solver.analyse(&position)?;
    }
    Err(Error::solver(format!(
        "the solver's game does not end in its {length} turns"
    )))
}

fn codes(turns: &[Turn]) -> Vec<&'static str> {
    turns.iter().map(|turn| turn.action.code()).collect()
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("outcome", outcome(self.value, self.to_move))?;
        fields.serialize_entry("plies", &plies(self.value))?;
        fields.serialize_entry("best_moves", &codes(&self.best_moves))?;
        fields.serialize_entry("line", &codes(&self.line))?;
        fields.serialize_entry("to_move", &(self.to_move as u8 + 1))?;
        if self.all_moves {
            let moves: Vec<_> = self.valued_moves.iter().map(MoveFields::of).collect();
            fields.serialize_entry("moves", &moves)?;
        }
        fields.end()
    }
}

/// An element of the JSON's `moves`.
#[derive(serde::Serialize)]
struct MoveFields {
    r#move: &'static str,
    outcome: &'static str,
    plies: Option<u16>,
    reply: Option<&'static str>,
}

impl MoveFields {
    fn of(ValuedMove { turn, value, reply }: &ValuedMove) -> Self {
        Self {
            r#move: turn.action.code(),
            outcome: outcome(*value, turn.before.turn()),
            plies: plies(*value),
            reply: reply.map(|reply| reply.action.code()),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if self.value == Value::Draw {
            writeln!(f, "  first moves that keep the draw:")?;
            for turn in &self.best_moves {
                writeln!(f, "    {}  {turn}", turn.action)?;
            }
        } else if !self.line.is_empty() {
            write_list(f, "best first moves:", codes(&self.best_moves))?;
            writeln!(f, "  one best game:")?;
            for (n, turn) in (1..).zip(&self.line) {
                writeln!(f, "  {n:3}. {}  {turn}", turn.action)?;
            }
        }
        if self.valued_moves.is_empty() {
            return Ok(());
        }
        let which = if self.all_moves { "each" } else { "any other" };
        writeln!(f, "  what {which} move is worth to {}:", self.to_move)?;
        for ValuedMove { turn, value, reply } in &self.valued_moves {
            writeln!(f, "    {}  {value}: {turn:#}", turn.action)?;
            if let Some(reply) = reply {
                writeln!(f, "        best reply {}: {reply:#}", reply.action)?;
            }
        }
        Ok(())
    }
}
