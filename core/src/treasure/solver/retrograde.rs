//! Retrograde analysis of one game, a layer at a time and a row of 36 states at a time.
//!
//! A state is *won* if the attacker, to move, can force a win, and *lost* if the defender, to
//! move, cannot stop one. Round k finds those that take the attacker k moves. A row is looked at
//! only when a neighbouring row has changed, or when a shot or a pickup from it has distance k.

use core::mem::take;

use super::cells::{CELLS, Cells};
use super::error::SolveError;
use super::game::{Distance, Holder, NEVER};
use super::layer::Layer;
use super::observer::Observer;
use super::pickups::Pickups;
use super::round::{Input, Round};
use super::throttle::HookThrottle;

/// The last round that can be counted. A shot that leads into it must still be short of [`NEVER`].
const LAST_ROUND: Distance = NEVER - 2;

/// An empty set for each cell.
const NO_CELLS: &[Cells; CELLS] = &[Cells::NONE; CELLS];

/// Decides the game's states, as far as its horizon or until the observer is satisfied. `layer` is
/// scratch space.
pub fn solve(
    input: &Input,
    layer: &mut Layer,
    observer: &mut dyn Observer,
    throttle: &mut HookThrottle,
) -> Result<(), SolveError> {
    if input.game.attacker_armed || input.game.defender_armed {
        solve_with_rockets(input, layer, observer, throttle)
    } else {
        solve_layers(input, NO_CELLS, layer, observer, throttle)
    }
}

// A function of its own, so that `sight` is on the stack only for games with a rocket. The games
// without one are those deepest in the stack.
#[inline(never)]
fn solve_with_rockets(
    input: &Input,
    layer: &mut Layer,
    observer: &mut dyn Observer,
    throttle: &mut HookThrottle,
) -> Result<(), SolveError> {
    let mut sight = [Cells::NONE; CELLS];
    input.graph.fill_sight_lines(&mut sight);
    solve_layers(input, &sight, layer, observer, throttle)
}

#[inline(never)]
fn solve_layers(
    input: &Input,
    sight: &[Cells; CELLS],
    layer: &mut Layer,
    observer: &mut dyn Observer,
    throttle: &mut HookThrottle,
) -> Result<(), SolveError> {
    let game = input.game;
    let mut pickups = Pickups::new(game.chest);
    // The layer in which the chest lies leads into the other two, so it comes last.
    for holder in [Holder::Attacker, Holder::Defender, Holder::Nobody] {
        if holder == Holder::Defender && !game.attacker_armed {
            continue;
        }
        let range = game.range(input.graph, holder);
        let horizon = game.horizon.min(range.moves);
        if horizon == 0 || game.attacker[holder as usize].is_empty() {
            observer.end_layer(holder, NO_CELLS);
            continue;
        }
        let mut round = Round::first(input, holder, sight, layer, observer);
        while round.number <= horizon && round.number != NEVER {
            if round.number > LAST_ROUND {
                return Err(SolveError::TooLong);
            }
            let rows = range.rows(input.graph, round.number);
            round.number = play(&mut round, holder, rows, &mut pickups);
            throttle.add_work(1 + take(&mut round.work))?;
            if round.observer.is_satisfied() {
                return Ok(());
            }
        }
        observer.end_layer(holder, &layer.won);
    }
    Ok(())
}

/// Plays a round. Returns the next in which a state can be decided, or [`NEVER`].
fn play(round: &mut Round, holder: Holder, rows: Cells, pickups: &mut Pickups) -> Distance {
    let dirty_rows = round.win(pickups) & rows;
    round.lose(dirty_rows);
    let (layer, number) = (&mut *round.layer, round.number);
    if holder == Holder::Nobody {
        pickups.add_lost(layer, number);
        layer.next_round(number).min(pickups.next_round())
    } else {
        pickups.collect(holder, layer, dirty_rows, number);
        layer.next_round(number)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{graph::MazeGraph, root::Root};
    use super::*;
    use crate::treasure::{Cell, Chest, Direction, Maze, Player, Position, Wall};

    /// No known maze has a game that long, so the distance comes from a table: the players are
    /// walled in, and the attacker is told of a shot that wins in so many moves.
    fn distance_with_a_shot_worth(distance: Distance) -> Result<Distance, SolveError> {
        let mut maze = Maze::new(2).unwrap();
        for cell in maze.cells() {
            for side in Direction::ALL {
                maze.set(Wall { cell, side }, true);
            }
        }
        let players = [0, 1].map(|column| Cell::new(0, column).unwrap());
        let position = Position::new(maze, players, Chest::Carried(Player::One)).unwrap();
        let (mut graph, mut layer) = (MazeGraph::EMPTY, Layer::EMPTY);
        graph.load(&maze);
        let mut root = Root::new(&position, &[Player::One]);
        let mut game = root.game(&position, NEVER);
        game.widen(&graph);
        let input = Input {
            graph: &graph,
            game: &game,
            attacks: &[[[distance; CELLS]; CELLS]],
            defences: &[],
        };
        solve(
            &input,
            &mut layer,
            &mut root,
            &mut HookThrottle::new(&mut || Ok(())),
        )?;
        Ok(root.evaluation().distance)
    }

    #[test]
    fn a_distance_that_does_not_fit_is_an_error() {
        assert_eq!(distance_with_a_shot_worth(LAST_ROUND), Ok(LAST_ROUND));
        assert_eq!(
            distance_with_a_shot_worth(LAST_ROUND + 1),
            Err(SolveError::TooLong)
        );
        assert_eq!(distance_with_a_shot_worth(NEVER), Ok(NEVER));
    }
}
