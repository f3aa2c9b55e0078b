//! The start of a game, in a form that is easy to change.

use tripuz_core::treasure::{Cell, Chest, Direction, MAX_WALLS, Maze, Player, Position, Wall};

use crate::random::Random;

#[derive(Clone)]
pub struct Draft {
    pub size: u8,
    pub walls: Vec<Wall>,
    /// Player 1, player 2 and the chest, on different cells.
    pub pieces: [Cell; 3],
}

fn empty(size: u8) -> Maze {
    Maze::new(size).expect("a draft has a valid size")
}

impl Draft {
    pub fn of(position: &Position) -> Self {
        let Chest::Lies(chest) = position.chest() else {
            unreachable!("only the start of a game is written");
        };
        Self {
            size: position.maze().size(),
            walls: position.maze().walls().collect(),
            pieces: [
                position.cell(Player::One),
                position.cell(Player::Two),
                chest,
            ],
        }
    }

    pub fn position(&self) -> Position {
        let mut maze = empty(self.size);
        for &wall in &self.walls {
            maze.set(wall, true);
        }
        let [one, two, chest] = self.pieces;
        Position::new(maze, [one, two], Chest::Lies(chest))
            .expect("a draft's pieces have a cell each")
    }

    pub(super) fn random(size: u8, walls: u8, random: &mut Random) -> Self {
        let mut cells: Vec<_> = empty(size).cells().collect();
        random.shuffle(&mut cells);
        let mut draft = Self {
            size,
            walls: Vec::new(),
            pieces: [cells[0], cells[1], cells[2]],
        };
        (0..walls).for_each(|_| draft.add_wall(random));
        draft
    }

    fn add_wall(&mut self, random: &mut Random) {
        let places = empty(self.size)
            .cells()
            .flat_map(|cell| Direction::ALL.map(|side| Wall { cell, side }));
        let free: Vec<_> = places.filter(|wall| !self.walls.contains(wall)).collect();
        if !free.is_empty() && self.walls.len() < MAX_WALLS.into() {
            self.walls.push(random.pick(&free));
        }
    }

    /// The same maze with a piece or a wall moved, or, unless `keep_count`, a wall added or gone.
    pub(super) fn changed(&self, keep_count: bool, random: &mut Random) -> Self {
        let mut draft = self.clone();
        if self.walls.is_empty() && keep_count || random.one_in(4) {
            let cells: Vec<_> = empty(self.size).cells().collect();
            let (piece, cell) = (random.below(3), random.pick(&cells));
            match self.pieces.iter().position(|&other| other == cell) {
                Some(other) => draft.pieces.swap(piece, other),
                None => draft.pieces[piece] = cell,
            }
            return draft;
        }
        let both = (true, true);
        let (remove, add) = if keep_count {
            both
        } else {
            random.pick(&[both, both, (true, false), (false, true)])
        };
        if remove && !self.walls.is_empty() {
            draft.walls.swap_remove(random.below(self.walls.len()));
        }
        if add {
            draft.add_wall(random);
        }
        draft
    }
}
