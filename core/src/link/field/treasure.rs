//! The layouts of Find the Treasure.

use super::{Field, Fields, Writer, one_byte};
use crate::treasure::{
    Analysis, Cell, Chest, Direction, Maze, Move, MoveSet, Player, Position, Value, Verdict, Wall,
};

const PLAYERS: [Player; 2] = [Player::One, Player::Two];

const DRAW: u8 = 0;
const WIN: u8 = 1;
const LOSE: u8 = 2;

impl Field for Maze {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(&self.size());
        out.pack::<4>(self.cells().map(|cell| {
            let stands = Direction::ALL
                .into_iter()
                .filter(|&side| self.has(Wall { cell, side }));
            stands.map(|side| 1 << side as u8).sum()
        }));
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let mut maze = Self::new(u8::take(fields)?)?;
        let cells = usize::from(maze.size()).pow(2);
        for (cell, walls) in maze.cells().zip(fields.unpack::<4>(cells)?) {
            for side in Direction::ALL {
                maze.set(Wall { cell, side }, walls >> side as u8 & 1 == 1);
            }
        }
        Some(maze)
    }
}

impl Field for Cell {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(&(self.row(), self.column()));
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let (row, column) = Field::take(fields)?;
        Self::new(row, column)
    }
}

one_byte!(Player: PLAYERS, |player| player as u8);
one_byte!(Move: Move::ALL, |action: Move| action.index() as u8);

impl Field for Chest {
    fn put(&self, out: &mut Writer<'_>) {
        match *self {
            Self::Lies(cell) => out.put(&(false, cell)),
            Self::Carried(player) => out.put(&(true, player)),
        }
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        if bool::take(fields)? {
            Field::take(fields).map(Self::Carried)
        } else {
            Field::take(fields).map(Self::Lies)
        }
    }
}

impl Field for Position {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(self.maze());
        for player in PLAYERS {
            out.put(&(self.cell(player), self.has_rocket(player)));
        }
        out.put(&(self.chest(), self.turn()));
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let maze = Maze::take(fields)?;
        let (one, one_is_armed) = Field::take(fields)?;
        let (two, two_is_armed) = Field::take(fields)?;
        let (chest, turn) = Field::take(fields)?;
        let mut position = Self::new(maze, [one, two], chest).ok()?.with_turn(turn);
        for (player, is_armed) in PLAYERS
            .into_iter()
            .zip::<[bool; 2]>([one_is_armed, two_is_armed])
        {
            if !is_armed {
                position = position.without_rocket(player);
            }
        }
        Some(position)
    }
}

impl Field for MoveSet {
    fn put(&self, out: &mut Writer<'_>) {
        out.pack::<1>(
            Move::ALL
                .into_iter()
                .map(|action| self.contains(action).into()),
        );
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let moves = Move::ALL
            .into_iter()
            .zip(fields.unpack::<1>(Move::ALL.len())?);
        Some(
            moves
                .filter_map(|(action, is_in)| (is_in == 1).then_some(action))
                .collect(),
        )
    }
}

impl Field for Verdict {
    fn put(&self, out: &mut Writer<'_>) {
        match *self {
            Self::Draw => out.put(&DRAW),
            Self::Win { plies, first } => out.put(&(WIN, (plies, first))),
            Self::Lose => out.put(&LOSE),
        }
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        match u8::take(fields)? {
            DRAW => Some(Self::Draw),
            WIN => Field::take(fields).map(|(plies, first)| Self::Win { plies, first }),
            LOSE => Some(Self::Lose),
            _ => None,
        }
    }
}

impl Field for Value {
    fn put(&self, out: &mut Writer<'_>) {
        match *self {
            Self::Draw => out.put(&DRAW),
            Self::Win(plies) => out.put(&(WIN, plies)),
            Self::Lose(plies) => out.put(&(LOSE, plies)),
        }
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        match u8::take(fields)? {
            DRAW => Some(Self::Draw),
            WIN => Field::take(fields).map(Self::Win),
            LOSE => Field::take(fields).map(Self::Lose),
            _ => None,
        }
    }
}

impl Field for Analysis {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(&(self.value, self.best_moves));
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let (value, best_moves) = Field::take(fields)?;
        (best_moves != MoveSet::default()).then_some(Self { value, best_moves })
    }
}
