//! What there is to see after one turn of a game.

use serde::{Deserialize, Serialize};
use tripuz_core::treasure::{
    Cell, Chest, Direction, Effect, Maze, Move, Next, Player, Position, Turn, Wall,
};

/// A place in half cells from the north-west corner: a cell's centre has two odd numbers, and
/// the middle of a side has one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i8,
    pub y: i8,
}

impl Point {
    pub fn of(cell: Cell) -> Self {
        Self {
            x: 2 * cell.column() as i8 + 1,
            y: 2 * cell.row() as i8 + 1,
        }
    }

    pub fn of_wall(wall: Wall) -> Self {
        Self::of(wall.cell).toward(wall.side)
    }

    pub fn toward(self, way: Direction) -> Self {
        let Self { x, y } = self;
        match way {
            Direction::North => Self { x, y: y - 1 },
            Direction::East => Self { x: x + 1, y },
            Direction::South => Self { x, y: y + 1 },
            Direction::West => Self { x: x - 1, y },
        }
    }
}

/// A rocket's flight.
pub struct Shot {
    pub way: Direction,
    /// From the player who fired to what was hit, or to the edge of the maze.
    pub path: Vec<Point>,
    pub hit: bool,
}

pub struct Frame {
    pub maze: Maze,
    /// Player 1, then player 2. One who has escaped is in the gap that they left by.
    pub players: [Point; 2],
    pub chest: Chest,
    /// Whether each player has yet to fire.
    pub rockets: [bool; 2],
    pub shot: Option<Shot>,
    pub dead: Option<Player>,
}

impl Frame {
    pub fn of(position: &Position) -> Self {
        Self {
            maze: *position.maze(),
            players: [Player::One, Player::Two].map(|player| Point::of(position.cell(player))),
            chest: position.chest(),
            rockets: [Player::One, Player::Two].map(|player| position.has_rocket(player)),
            shot: None,
            dead: None,
        }
    }

    pub fn after(turn: &Turn) -> Self {
        let mut frame = Self::of(if let Next::Play(next) = &turn.next {
            next
        } else {
            &turn.before
        });
        let mover = turn.before.turn();
        let from = frame.players[mover as usize];
        if let Move::Fire(_) | Move::FireAtFeet = turn.action {
            frame.rockets[mover as usize] = false;
        }
        match (turn.action, turn.effect) {
            (Move::Step(way), Effect::Escaped) => frame.players[mover as usize] = from.toward(way),
            (Move::Fire(way), effect) => {
                let target = match effect {
                    Effect::BrokeWall(wall) => Some(Point::of_wall(wall)),
                    Effect::Killed => Some(frame.players[mover.other() as usize]),
                    _ => None,
                };
                let inside = 1..2 * frame.maze.size() as i8;
                let flies = |at: &Point| {
                    Some(*at) != target && inside.contains(&at.x) && inside.contains(&at.y)
                };
                let path =
                    std::iter::successors(Some(from), |at| flies(at).then(|| at.toward(way)));
                frame.shot = Some(Shot {
                    way,
                    path: path.collect(),
                    hit: target.is_some(),
                });
                frame.dead = (effect == Effect::Killed).then_some(mover.other());
            }
            (Move::FireAtFeet, _) => frame.dead = Some(mover),
            _ => {}
        }
        frame
    }
}
