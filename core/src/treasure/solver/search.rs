//! From a question about a position to the games that answer it, cheapest first.

use super::error::SolveError;
use super::game::{Distance, NEVER, Role};
use super::graph::MazeGraph;
use super::layer::Layer;
use super::root::{Evaluation, Root};
use super::shots::Table;
use super::subgames::{Subgames, TABLES, WallShots};
use super::throttle::HookThrottle;
use crate::Hook;
use crate::treasure::{Direction, Move, Next, Player, Position};

/// Most games are over within this many moves, and a near horizon leaves out most cells and walls.
/// So the lower bound is first sought with this one.
const SHORT_GAME: Distance = 4;

/// The lower bound is nearly always the true distance, so the exact game is first solved with it as
/// the horizon. Up to this distance, that saves far more when it works than it wastes when it fails.
/// The slowest mazes are those where it fails, so a higher limit makes them slower still.
const NEAR_HORIZON: Distance = 8;

/// How much of an [`Evaluation`] must be exact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// Who wins; and if that is the mover, how soon, and by which first quiet move.
    Verdict,
    Everything,
}

/// The work on one question.
pub struct MazeSearch<'a> {
    subgames: Subgames<'a>,
    tables: &'a mut [Table; TABLES],
}

impl<'a> MazeSearch<'a> {
    pub fn new(
        graph: &'a mut MazeGraph,
        layer: &'a mut Layer,
        tables: &'a mut [Table; TABLES],
        hook: Hook<'a>,
    ) -> Self {
        Self {
            subgames: Subgames {
                graph,
                layer,
                throttle: HookThrottle::new(hook),
            },
            tables,
        }
    }

    /// The evaluation with the winner as attacker. In a draw the attacker is the player who is not
    /// to move, so that the best quiet moves are those that do not lose.
    pub fn evaluation(
        &mut self,
        position: &Position,
        need: Need,
    ) -> Result<Evaluation, SolveError> {
        self.subgames.graph.load(position.maze());
        let players = [position.turn(), position.turn().other()];
        if players.iter().all(|&player| position.has_rocket(player)) {
            return self.bound_then_solve(position, need);
        }
        let evaluation = self.solve(position, &players[..1], WallShots::Both, NEVER)?;
        match evaluation.distance {
            NEVER => self.solve(position, &players[1..], WallShots::Both, NEVER),
            _ => Ok(evaluation),
        }
    }

    /// With two rockets, the exact game has a subgame for each pair of walls. If only one player
    /// may break a wall there is just one for each wall, and the distance is a bound: a lower one
    /// if that player is the attacker, else an upper one. Where the two agree, they are exact.
    fn bound_then_solve(
        &mut self,
        position: &Position,
        need: Need,
    ) -> Result<Evaluation, SolveError> {
        let mover = position.turn();
        let both = [mover, mover.other()];
        let only_attacker = WallShots::Only(Role::Attacker);
        let mut lower = self.solve(position, &both, only_attacker, SHORT_GAME)?;
        if !lower.is_won() {
            lower = self.solve(position, &both, only_attacker, NEVER)?;
        }
        if !lower.is_won() && need == Need::Verdict {
            return Ok(lower);
        }

        let candidate = [lower.attacker];
        let any_win_will_do = need == Need::Verdict && lower.attacker != mover;
        let horizon = if any_win_will_do {
            NEVER
        } else {
            lower.distance
        };
        let upper = self.solve(
            position,
            &candidate,
            WallShots::Only(Role::Defender),
            horizon,
        )?;
        let is_settled = match need {
            Need::Verdict if any_win_will_do => upper.is_won(),
            Need::Verdict => upper.is_won() && upper.first_move() == lower.first_move(),
            Need::Everything => upper == lower,
        };
        if is_settled {
            return Ok(upper);
        }

        // If the bounds agree on the distance, only the moves are in doubt.
        let is_sure = upper.distance == lower.distance;
        if is_sure || lower.distance <= NEAR_HORIZON {
            let exact = self.solve(position, &candidate, WallShots::Both, lower.distance)?;
            if is_sure || exact.is_won() {
                return Ok(exact);
            }
        }
        self.solve(position, &both, WallShots::Both, NEVER)
    }

    /// Whether the mover can fire that way, and so keep the position's value.
    #[inline(never)]
    pub fn shot_keeps(
        &mut self,
        position: &Position,
        way: Direction,
        evaluation: Evaluation,
    ) -> Result<bool, SolveError> {
        let Ok((_, Next::Play(next))) = &position.play(Move::Fire(way)) else {
            return Ok(false);
        };
        // The attacker's shot must leave a shorter win, and the defender's must not.
        let shorter = if evaluation.is_won() {
            evaluation.distance - 1
        } else {
            NEVER
        };
        self.subgames.graph.load(next.maze());
        let after = self.solve(next, &[evaluation.attacker], WallShots::Both, shorter)?;
        Ok(after.is_won() == (position.turn() == evaluation.attacker))
    }

    /// Solves the position's game for those attackers. Its maze must be loaded.
    #[inline(never)]
    fn solve(
        &mut self,
        position: &Position,
        attackers: &[Player],
        wall_shots: WallShots,
        horizon: Distance,
    ) -> Result<Evaluation, SolveError> {
        let mut root = Root::new(position, attackers);
        let mut game = root.game(position, horizon);
        self.subgames
            .solve(&mut game, wall_shots, self.tables, &mut root)?;
        Ok(root.evaluation())
    }
}
