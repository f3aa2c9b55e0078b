//! Solves a game together with its *subgames*: the games that its shots at walls lead to.
//!
//! No move brings a rocket back, so the subgames can be solved first, one at a time. Only the value
//! of the best shot from each state is kept, in the tables of `shots`.

use super::cells::Cells;
use super::error::SolveError;
use super::game::{Game, Role};
use super::graph::{MazeGraph, TargetWall};
use super::layer::Layer;
use super::observer::Observer;
use super::retrograde;
use super::round::Input;
use super::shots::{self, ShotRecorder, Table};
use super::throttle::HookThrottle;

/// The tables of one shooter: for when the attacker has the chest, and for when nobody has. Only an
/// armed attacker can beat a defender who has it, so only a defender who fires first needs a third.
const PAIR: usize = 2;

/// The most tables in use at once: a pair for each player's first shot, and for each one's second.
pub const TABLES: usize = 4 * PAIR;

/// Who may fire at walls. Forbidding one player gives a bound, at a small part of the cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WallShots {
    Both,
    Only(Role),
}

/// What every game of one search shares.
pub struct Subgames<'a> {
    pub graph: &'a mut MazeGraph,
    pub layer: &'a mut Layer,
    pub throttle: HookThrottle<'a>,
}

/// A game whose tables are being filled with one player's shots.
struct Parent<'a> {
    /// Already widened.
    game: &'a Game,
    /// The shooter's cells as the game begins.
    start: &'a Cells,
    tables: &'a mut [Table],
}

/// For each [`Role`], the game in which that player is to fire, if there is one.
type Parents<'a> = [Option<Parent<'a>>; 2];

/// A shot at a wall, from any of the cells in line with it.
struct Shot {
    line: Cells,
    /// The game that follows.
    game: Game,
}

/// For each [`Role`], that player's shot at one and the same wall, if they have one.
type Shots = [Option<Shot>; 2];

impl Subgames<'_> {
    /// Solves a game, and reports its states to the observer. `tables` is scratch space.
    pub fn solve(
        &mut self,
        game: &mut Game,
        wall_shots: WallShots,
        tables: &mut [Table; TABLES],
        observer: &mut dyn Observer,
    ) -> Result<(), SolveError> {
        let [attacker, defender] = &Role::ALL.map(|role| game.cells(role));
        game.widen(self.graph);
        let attacking = game.attacker_armed && wall_shots != WallShots::Only(Role::Defender);
        let defending = game.defender_armed && wall_shots != WallShots::Only(Role::Attacker);
        let (attacks, rest) = tables.split_at_mut(if attacking { PAIR } else { 0 });
        let defences = ..if defending { game.holders() } else { 0 };
        shots::clear(attacks, Role::Attacker);
        shots::clear(&mut rest[defences], Role::Defender);
        if attacking && defending {
            let (pair, spare) = rest.split_at_mut(PAIR);
            let parents = &mut [
                Some(Parent::new(game, attacker, attacks)),
                Some(Parent::new(game, defender, pair)),
            ];
            self.try_first_shots(parents, spare)?;
            self.try_shots_as_carrier(game, defender, &mut rest[defences])?;
        } else if attacking || defending {
            self.try_last_shots(&mut [
                attacking.then_some(Parent::new(game, attacker, attacks)),
                defending.then_some(Parent::new(game, defender, &mut rest[defences])),
            ])?;
        }
        self.analyse(game, attacks, &rest[defences], observer)
    }

    /// Fills the parents' tables with shots after which the other player may still break a wall.
    ///
    /// Whoever breaks a wall first, the same mazes follow once the other has fired too. So the two
    /// games that follow a first shot are worked on together, and share their own subgames.
    #[inline(never)]
    fn try_first_shots(
        &mut self,
        parents: &mut Parents,
        spare: &mut [Table],
    ) -> Result<(), SolveError> {
        let mut last = None;
        while let Some(wall) = self.graph.next_target(last) {
            last = Some(wall);
            let shots = &mut [None, None];
            if self.find_shots(wall, parents, shots) {
                self.graph.toggle(wall);
                self.try_second_shots(shots, spare)?;
                self.record_first_shots(shots, spare, parents)?;
                self.graph.toggle(wall);
            }
        }
        Ok(())
    }

    /// Widens the games that follow the `first` shots, and fills a pair of tables for each: the
    /// attacker's after the defender has fired, then the defender's after the attacker has.
    #[inline(never)]
    fn try_second_shots(
        &mut self,
        first: &mut Shots,
        tables: &mut [Table],
    ) -> Result<(), SolveError> {
        let mut starts = [Cells::NONE; 2];
        let mut parents = [None, None];
        let each = (first.iter_mut().rev().zip(&mut starts)).zip(tables.chunks_mut(PAIR));
        for (shooter, ((shot, start), tables)) in Role::ALL.into_iter().zip(each) {
            if let Some(Shot { game, .. }) = shot {
                *start = game.cells(shooter);
                game.widen(self.graph);
                shots::clear(tables, shooter);
                parents[shooter as usize] = Some(Parent::new(game, start, tables));
            }
        }
        self.try_last_shots(&mut parents)
    }

    /// Solves the games that follow the `first` shots, given the tables of
    /// [`Self::try_second_shots`], and enters them in the parents' tables.
    #[inline(never)]
    fn record_first_shots(
        &mut self,
        first: &Shots,
        tables: &[Table],
        parents: &mut Parents,
    ) -> Result<(), SolveError> {
        let (attacks, defences) = tables.split_at(PAIR);
        if let (Some(shot), Some(parent)) = (&first[0], &mut parents[0]) {
            let recorders = &mut [Some(parent.recorder(shot)), None];
            self.analyse(&shot.game, &[], defences, recorders)?;
        }
        if let (Some(shot), Some(parent)) = (&first[1], &mut parents[1]) {
            let recorders = &mut [None, Some(parent.recorder(shot))];
            self.analyse(&shot.game, attacks, &[], recorders)?;
        }
        Ok(())
    }

    /// Fills the last of the defender's three tables, the one for when they carry the chest. The
    /// attacker then gains nothing from breaking a wall, so this needs no tables for a second shot,
    /// and can wait until their room is free.
    fn try_shots_as_carrier(
        &mut self,
        game: &mut Game,
        start: &Cells,
        tables: &mut [Table],
    ) -> Result<(), SolveError> {
        shots::clear(&mut tables[PAIR..], Role::Defender);
        let [carrying, racing, chasing] = game.attacker;
        game.attacker = [Cells::NONE, Cells::NONE, chasing];
        self.try_last_shots(&mut [None, Some(Parent::new(game, start, tables))])?;
        game.attacker = [carrying, racing, chasing];
        Ok(())
    }

    /// Fills the parents' tables with shots after which nobody breaks a wall. If there are two
    /// parents, their shots at a wall must lead to the same game, which is solved once for both.
    #[inline(never)]
    fn try_last_shots(&mut self, parents: &mut Parents) -> Result<(), SolveError> {
        let mut last = None;
        while let Some(wall) = self.graph.next_target(last) {
            last = Some(wall);
            let shots = &mut [None, None];
            self.find_shots(wall, parents, shots);
            let recorders = &mut [None, None];
            let mut merged: Option<&mut Game> = None;
            for ((shot, parent), recorder) in
                shots.iter_mut().zip(&mut *parents).zip(&mut *recorders)
            {
                if let (Some(shot), Some(parent)) = (shot, parent) {
                    *recorder = Some(parent.recorder(shot));
                    match &mut merged {
                        Some(game) => game.merge(&shot.game),
                        None => merged = Some(&mut shot.game),
                    }
                }
            }
            if let Some(game) = merged {
                self.graph.toggle(wall);
                game.widen(self.graph);
                self.analyse(game, &[], &[], recorders)?;
                self.graph.toggle(wall);
            }
        }
        Ok(())
    }

    /// Fills `shots` with those at the wall that could be better than a pass, and says whether
    /// there are any. Returning them would put a second copy on the stack.
    #[inline(never)]
    fn find_shots(&self, wall: TargetWall, parents: &Parents, shots: &mut Shots) -> bool {
        let firing_line = self.graph.firing_line(wall);
        for shooter in Role::ALL {
            let Some(Parent { game, start, .. }) = &parents[shooter as usize] else {
                continue;
            };
            let line = firing_line & game.cells(shooter);
            // A new exit serves a defender only to flee with the chest from an armed attacker.
            if line.is_empty() || (wall.is_on_border() && !game.attacker_armed) {
                continue;
            }
            shots[shooter as usize] = self.graph.distance(**start, line).map(|steps| Shot {
                line,
                game: game.after_shot(shooter, line, steps),
            });
        }
        shots.iter().any(Option::is_some)
    }

    /// Solves a game whose shot tables are filled.
    fn analyse(
        &mut self,
        game: &Game,
        attacks: &[Table],
        defences: &[Table],
        observer: &mut dyn Observer,
    ) -> Result<(), SolveError> {
        let input = Input {
            graph: self.graph,
            game,
            attacks,
            defences,
        };
        retrograde::solve(&input, self.layer, observer, &mut self.throttle)
    }
}

impl<'a> Parent<'a> {
    fn new(game: &'a Game, start: &'a Cells, tables: &'a mut [Table]) -> Self {
        Self {
            game,
            start,
            tables,
        }
    }

    fn recorder(&mut self, shot: &Shot) -> ShotRecorder<'_> {
        ShotRecorder {
            line: shot.line,
            rows: &self.game.attacker,
            tables: self.tables,
        }
    }
}
