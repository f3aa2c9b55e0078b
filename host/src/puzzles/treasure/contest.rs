//! The contest's bounds, and simpler mazes for `stress`.

use std::ops::RangeInclusive;

use tripuz_core::treasure::{Cell, MAX_WALLS, Position, Wall};
use tripuz_puzzles::treasure::{Draft, SIZES, Treasure, most_walls};

use crate::pipeline::Pace;
use crate::puzzle::Contest;

impl Contest for Treasure {
    const SIZES: RangeInclusive<u8> = SIZES;

    fn size_of(position: &Position) -> u8 {
        position.maze().size()
    }

    /// Each wall that a rocket can break multiplies the states of the game.
    fn most_walls(size: u8) -> Option<u8> {
        Some(most_walls(size))
    }

    fn variables(position: &Position) -> Vec<(&'static str, u8, RangeInclusive<u8>)> {
        let (size, walls) = (position.maze().size(), position.maze().walls().count());
        vec![("N", size, SIZES), ("walls", walls as u8, 0..=MAX_WALLS)]
    }

    fn pace(&self) -> Pace {
        Pace::Brief
    }

    /// The mazes with a row and a column cut out, then those with one wall fewer.
    fn simpler(position: &Position) -> Vec<Position> {
        let draft = Draft::of(position);
        let cuts = position.maze().cells().filter(|_| draft.size > 2);
        let smaller = cuts.flat_map(|cut| [true, false].map(|keep| without(&draft, cut, keep)));
        let emptier = (0..draft.walls.len()).map(|index| {
            let mut draft = draft.clone();
            draft.walls.remove(index);
            draft
        });
        let drafts = smaller.flatten().chain(emptier);
        drafts.map(|draft| draft.position()).collect()
    }
}

/// The maze without that cell's row and column, unless a piece is in them. Their walls go
/// too, or with `keep_walls` move to the cells beside them.
fn without(draft: &Draft, cut: Cell, keep_walls: bool) -> Option<Draft> {
    let survives = |cell: Cell| cell.row() != cut.row() && cell.column() != cut.column();
    let line = |line: u8, cut: u8| (line - u8::from(line > cut)).min(draft.size - 2);
    let moved = |cell: Cell| {
        Cell::new(
            line(cell.row(), cut.row()),
            line(cell.column(), cut.column()),
        )
    };
    let [one, two, chest] = draft
        .pieces
        .map(|cell| moved(cell).filter(|_| survives(cell)));
    let walls = draft
        .walls
        .iter()
        .filter(|wall| keep_walls || survives(wall.cell));
    Some(Draft {
        size: draft.size - 1,
        walls: walls
            .filter_map(|wall| {
                Some(Wall {
                    cell: moved(wall.cell)?,
                    ..*wall
                })
            })
            .collect(),
        pieces: [one?, two?, chest?],
    })
}
