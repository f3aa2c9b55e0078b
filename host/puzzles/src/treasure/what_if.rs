//! Moves that the user asks about: those played first, and what each next one is worth.

use std::str::FromStr;

use tripuz_core::moves::{self, Excerpt};
use tripuz_core::treasure::{Move, Next, Position, Turn, Value};

use crate::error::Error;
use crate::solver::Solver;

/// Moves to play from some position, by the players in turn.
#[derive(Clone)]
pub struct Opening(Vec<Move>);

impl FromStr for Opening {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let moves = moves::split(text).zip(1..).map(|(written, number)| {
            let text = Excerpt::from(written);
            let refusal = |why| format!("move {number}, {text}, is no move; {why}");
            written.parse().map_err(refusal)
        });
        moves.collect::<Result<_, _>>().map(Self)
    }
}

impl Opening {
    /// The moves in the text of that option.
    pub(super) fn of(text: &str, option: &'static str) -> Result<Self, Error> {
        text.parse()
            .map_err(|why| Error::options(format!("OPTION: {why}")).about(option))
    }

    /// Plays the moves. An error names the `option` that gave them.
    pub(super) fn turns(&self, start: Next, option: &'static str) -> Result<Vec<Turn>, Error> {
        let mut turns: Vec<Turn> = Vec::new();
        for (number, &action) in (1..).zip(&self.0) {
            let refuse = |why| {
                Error::input(format!("move {number} of OPTION, {action}, {why}")).about(option)
            };
            let position = match turns.last().map_or(start, |turn| turn.next) {
                Next::Play(position) => position,
                Next::Won(winner) => {
                    return Err(refuse(format!(
                        "comes after the game's end: {winner} has won"
                    )));
                }
            };
            let turn = Turn::new(position, action).map_err(|why| {
                refuse(format!("is not allowed for {}, as {why}", position.turn()))
            })?;
            turns.push(turn);
        }
        Ok(turns)
    }
}

/// A legal move, what it is worth to the player who makes it, and the opponent's best reply.
pub struct ValuedMove {
    pub turn: Turn,
    /// The turns include this one.
    pub value: Value,
    /// `None` if the move ends the game.
    pub reply: Option<Turn>,
}

impl ValuedMove {
    pub fn new(turn: Turn, solver: &Solver) -> Result<Self, Error> {
        let worth = turn.value(|next| solver.analyse(next))?;
        let reply = match (turn.next, worth.reply) {
            (Next::Play(next), Some(action)) => Some(chosen(next, action)?),
            _ => None,
        };
        Ok(Self {
            turn,
            value: worth.value,
            reply,
        })
    }
}

/// Makes a move that the solver chose. A board's answer is not trusted to be legal.
pub fn chosen(before: Position, action: Move) -> Result<Turn, Error> {
    Turn::new(before, action)
        .map_err(|why| Error::solver(format!("the solver chose {action}, but {why}")))
}
