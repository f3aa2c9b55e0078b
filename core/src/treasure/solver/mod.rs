//! The exact solver. `docs/algorithms/treasure.md` says how it works, and why it is exact.
//!
//! The method is retrograde analysis. From the top down: `search` picks the games that answer a
//! question, `subgames` solves a game after the smaller ones that its shots at walls lead to, and
//! `retrograde` solves one game backwards from its wins, a `round` at a time.
//!
//! Many functions are `#[inline(never)]`. Inlined, their locals would stay on a small chip's stack
//! for the whole of the search, and not only while they run.

mod cells;
mod error;
mod game;
mod graph;
mod layer;
mod observer;
mod pickups;
mod retrograde;
mod root;
mod round;
mod search;
mod shots;
mod subgames;
mod throttle;

use core::fmt;

use self::cells::CELLS;
pub use self::error::SolveError;
use self::game::NEVER;
use self::graph::MazeGraph;
use self::layer::Layer;
use self::root::Evaluation;
use self::search::{MazeSearch, Need};
use self::shots::Table;
use self::subgames::TABLES;
use super::{Analysis, Direction, Move, MoveSet, Next, Position, Value, Verdict};
use crate::Hook;

/// The solver's workspace: at most 11 KiB, for any maze.
///
/// It keeps nothing from one question to the next, so one will do for any number of them.
/// A search calls its hook at least every 500,000 instructions, even on a Cortex-M0.
pub struct Solver {
    graph: MazeGraph,
    layer: Layer,
    tables: [Table; TABLES],
}

const _: () = assert!(size_of::<Solver>() <= 11 * 1024);

impl Solver {
    /// A workspace. It is all zero bytes, so a local one is cleared in place and never copied.
    #[must_use]
    #[inline(always)]
    pub const fn new() -> Self {
        const {
            Self {
                graph: MazeGraph::EMPTY,
                layer: Layer::EMPTY,
                tables: [[[0; CELLS]; CELLS]; TABLES],
            }
        }
    }

    /// The judge's answer for the player to move.
    ///
    /// # Errors
    /// If the hook cancels the search, or the game is too long to count.
    pub fn verdict(&mut self, position: &Position, hook: Hook) -> Result<Verdict, SolveError> {
        if let Some(first) = winning_at_once(position).iter().next() {
            return Ok(Verdict::Win { plies: 1, first });
        }
        let mut search = MazeSearch::new(&mut self.graph, &mut self.layer, &mut self.tables, hook);
        let evaluation = search.evaluation(position, Need::Verdict)?;
        let plies = match value(position, evaluation) {
            Value::Win(plies) => plies,
            Value::Lose(_) => return Ok(Verdict::Lose),
            Value::Draw => return Ok(Verdict::Draw),
        };
        if let Some(first) = evaluation.first_move() {
            return Ok(Verdict::Win { plies, first });
        }
        for way in Direction::ALL {
            if search.shot_keeps(position, way, evaluation)? {
                let first = Move::Fire(way);
                return Ok(Verdict::Win { plies, first });
            }
        }
        unreachable!("a win has a winning move")
    }

    /// The value for the player to move, and every move that keeps it.
    ///
    /// # Errors
    /// If the hook cancels the search, or the game is too long to count.
    pub fn analyse(&mut self, position: &Position, hook: Hook) -> Result<Analysis, SolveError> {
        let best_moves = winning_at_once(position);
        if !best_moves.is_empty() {
            let value = Value::Win(1);
            return Ok(Analysis { value, best_moves });
        }
        let mut search = MazeSearch::new(&mut self.graph, &mut self.layer, &mut self.tables, hook);
        let evaluation = search.evaluation(position, Need::Everything)?;
        let mut best_moves = evaluation.best_quiet_moves;
        for way in Direction::ALL {
            if search.shot_keeps(position, way, evaluation)? {
                best_moves.insert(Move::Fire(way));
            }
        }
        assert!(!best_moves.is_empty(), "some move keeps the value");
        let value = value(position, evaluation);
        Ok(Analysis { value, best_moves })
    }
}

impl Default for Solver {
    #[inline(always)]
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// Converts the attacker's distance, in their own moves, to turns of both players for the mover.
fn value(position: &Position, evaluation: Evaluation) -> Value {
    let plies = 2 * u16::from(evaluation.distance);
    match evaluation.distance {
        NEVER => Value::Draw,
        _ if evaluation.attacker == position.turn() => Value::Win(plies - 1),
        _ => Value::Lose(plies),
    }
}

/// The moves that end the game in the mover's favour.
#[inline(never)]
fn winning_at_once(position: &Position) -> MoveSet {
    let won = Next::Won(position.turn());
    let wins = |&action: &Move| position.play(action).is_ok_and(|(_, next)| next == won);
    Move::ALL.into_iter().filter(wins).collect()
}
