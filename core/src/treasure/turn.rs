//! One move in its position: what it does, and what it is worth.

use core::fmt;

use super::{Analysis, Effect, IllegalMove, Move, Next, Position, Value};

/// A legal move, with the position that it is made in and what comes of it.
///
/// It prints as a sentence. The alternate form, `{:#}`, also says which wall a rocket broke.
///
/// ```
/// use tripuz_core::treasure::{Position, Solver, Turn, Value};
///
/// let start: Position = "2\n.-..-.\n|1||2|\n......\n......\n|*...|\n....-.".parse()?;
/// let turn = Turn::new(start, "S4".parse()?)?;
/// assert_eq!(turn.to_string(), "player 1 fires west and breaks the wall");
/// assert_eq!(turn.effect.to_string(), "breaks the wall west of row 1, column 1");
///
/// let turn = Turn::new(start, "M2".parse()?)?;
/// let worth = turn.value(|next| Solver::new().analyse(next, &mut || Ok(())))?;
/// assert_eq!(worth.value, Value::Win(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Turn {
    /// The position before the move.
    pub before: Position,
    /// The move.
    pub action: Move,
    /// What it did.
    pub effect: Effect,
    /// The position after it, or the winner.
    pub next: Next,
}

/// How a game ends after a given move, if both players play their best from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct MoveValue {
    /// For the player who makes the move. The turns include it.
    pub value: Value,
    /// The first of the opponent's best replies, or `None` if the move ends the game.
    pub reply: Option<Move>,
}

impl Turn {
    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    /// If the rules do not allow it.
    pub fn new(before: Position, action: Move) -> Result<Self, IllegalMove> {
        let (effect, next) = before.play(action)?;
        Ok(Self {
            before,
            action,
            effect,
            next,
        })
    }

    /// What the move is worth. Unless it ends the game, `analyse` is asked about the position after
    /// it: pass [`Solver::analyse`](super::Solver::analyse), or a question to another machine.
    ///
    /// # Errors
    /// If `analyse` fails.
    pub fn value<E>(
        &self,
        analyse: impl FnOnce(&Position) -> Result<Analysis, E>,
    ) -> Result<MoveValue, E> {
        let (value, reply) = match &self.next {
            Next::Won(winner) if *winner == self.before.turn() => (Value::Win(1), None),
            Next::Won(_) => (Value::Lose(1), None),
            Next::Play(next) => {
                let opponent = analyse(next)?;
                let value = match opponent.value {
                    Value::Win(plies) => Value::Lose(plies.saturating_add(1)),
                    Value::Lose(plies) => Value::Win(plies.saturating_add(1)),
                    Value::Draw => Value::Draw,
                };
                (value, opponent.best_moves.iter().next())
            }
        };
        Ok(MoveValue { value, reply })
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let player = self.before.turn();
        match self.action {
            Move::Step(way) => write!(f, "{player} steps {way}"),
            Move::Pass => write!(f, "{player} passes"),
            Move::Fire(way) => write!(f, "{player} fires {way}"),
            Move::FireAtFeet => write!(f, "{player} fires at their own feet"),
        }?;
        match self.effect {
            Effect::Stepped | Effect::Passed => Ok(()),
            Effect::BrokeWall(_) if !f.alternate() => f.write_str(" and breaks the wall"),
            Effect::Killed => write!(f, " and kills {}", player.other()),
            effect => write!(f, " and {effect}"),
        }
    }
}
