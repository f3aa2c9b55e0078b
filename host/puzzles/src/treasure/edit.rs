//! A maze from its frame.

use serde::Deserialize;
use tripuz_core::treasure::{Chest, Direction, Maze, Position, PositionError, Wall};

use super::Treasure;
use super::frame::Point;
use crate::edit::Edit;
use crate::error::Error;

#[derive(Deserialize)]
pub struct Fields {
    size: u8,
    walls: Vec<[Point; 2]>,
    players: [Point; 2],
    chest: Point,
}

impl Edit for Treasure {
    type Fields = Fields;

    /// Walls outside the maze are left out, so that a change of its size is enough to cut it down.
    fn case_of(&self, fields: Fields) -> Result<Position, Error> {
        let empty = Maze::new(fields.size).ok_or_else(|| Error::input("no maze has that size"))?;
        let mut maze = empty;
        for cell in empty.cells() {
            for wall in Direction::ALL.map(|side| Wall { cell, side }) {
                let written = [Point::of(cell), Point::of_wall(wall)];
                maze.set(wall, fields.walls.contains(&written));
            }
        }
        let cell_at = |point| {
            let cell = empty.cells().find(|&cell| Point::of(cell) == point);
            cell.ok_or_else(|| Error::input(PositionError::Outside))
        };
        let [one, two] = fields.players.map(cell_at);
        Position::new(maze, [one?, two?], Chest::Lies(cell_at(fields.chest)?)).map_err(Error::input)
    }
}
