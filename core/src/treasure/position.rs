//! The rules of the game: a position, and what each move does to it.

use derive_more::{Display, Error};

use super::{Cell, Direction, Maze, Move, MoveSet, Wall};

/// One of the two players. It prints as `player 1` or `player 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Player {
    /// The player who starts.
    #[display("player 1")]
    One,
    /// The player who replies.
    #[display("player 2")]
    Two,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Where the chest is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Chest {
    /// Nobody has picked it up.
    Lies(Cell),
    /// That player has it, for good.
    Carried(Player),
}

/// All that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    maze: Maze,
    players: [Cell; 2],
    chest: Chest,
    rockets: [bool; 2],
    turn: Player,
}

/// What a move did. It prints as the rest of a sentence about the move, such as `picks up the
/// chest`, with rows and columns counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Effect {
    /// The player stepped to the next cell.
    #[display("steps to the next cell")]
    Stepped,
    /// The player stepped onto the chest and picked it up.
    #[display("picks up the chest")]
    TookChest,
    /// The chest's carrier stepped out of the maze, and won.
    #[display("leaves the maze with the chest")]
    Escaped,
    /// The player passed.
    #[display("passes")]
    Passed,
    /// The rocket destroyed this wall.
    #[display("breaks the wall {} of row {}, column {}", _0.side, _0.cell.row() + 1, _0.cell.column() + 1)]
    BrokeWall(Wall),
    /// The rocket left the maze.
    #[display("hits nothing")]
    Missed,
    /// The rocket killed the other player.
    #[display("kills the other player")]
    Killed,
    /// The player fired at their own feet, and lost.
    #[display("loses")]
    GaveUp,
}

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Next {
    /// The game goes on from here.
    Play(Position),
    /// The game is over, and this player has won.
    Won(Player),
}

impl Position {
    /// A position with player 1 to move, and both rockets unfired. `players` starts with player 1.
    ///
    /// # Errors
    /// Unless the players, and a chest that lies, are on different cells of the maze.
    pub fn new(maze: Maze, players: [Cell; 2], chest: Chest) -> Result<Self, PositionError> {
        let [one, two] = players;
        let lying = match chest {
            Chest::Lies(cell) => Some(cell),
            Chest::Carried(_) => None,
        };
        if !(maze.contains(one) && maze.contains(two) && lying.is_none_or(|c| maze.contains(c))) {
            return Err(PositionError::Outside);
        }
        if one == two || lying == Some(one) || lying == Some(two) {
            return Err(PositionError::SharedCell);
        }
        Ok(Self {
            maze,
            players,
            chest,
            rockets: [true; 2],
            turn: Player::One,
        })
    }

    /// The same position, with that player to move.
    #[must_use]
    pub const fn with_turn(mut self, player: Player) -> Self {
        self.turn = player;
        self
    }

    /// The same position, with that player's rocket gone.
    #[must_use]
    pub const fn without_rocket(mut self, player: Player) -> Self {
        self.rockets[player as usize] = false;
        self
    }

    /// The maze, less the walls that have fallen.
    #[must_use]
    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where that player stands.
    #[must_use]
    pub const fn cell(&self, player: Player) -> Cell {
        self.players[player as usize]
    }

    /// Where the chest is.
    #[must_use]
    pub const fn chest(&self) -> Chest {
        self.chest
    }

    /// Whether that player has yet to fire.
    #[must_use]
    pub const fn has_rocket(&self, player: Player) -> bool {
        self.rockets[player as usize]
    }

    /// The player to move.
    #[must_use]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The moves that the rules allow the player to move. A pass is always among them.
    #[must_use]
    pub fn legal_moves(&self) -> MoveSet {
        let is_legal = |&action: &Move| self.play(action).is_ok();
        Move::ALL.into_iter().filter(is_legal).collect()
    }

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    /// If the rules do not allow it.
    pub fn play(&self, action: Move) -> Result<(Effect, Next), IllegalMove> {
        let mover = self.turn;
        let mut next = self.with_turn(mover.other());
        let effect = match action {
            Move::Step(way) => next.step(mover, way)?,
            Move::Pass => Effect::Passed,
            _ if !self.has_rocket(mover) => return Err(IllegalMove::NoRocket),
            Move::Fire(way) => next.fire(mover, way),
            Move::FireAtFeet => Effect::GaveUp,
        };
        let next = match effect {
            Effect::Escaped | Effect::Killed => Next::Won(mover),
            Effect::GaveUp => Next::Won(mover.other()),
            _ => Next::Play(next),
        };
        Ok((effect, next))
    }

    fn step(&mut self, mover: Player, way: Direction) -> Result<Effect, IllegalMove> {
        let from = self.cell(mover);
        if self.maze.wall_ahead(from, way).is_some() {
            return Err(IllegalMove::Wall);
        }
        let to = match self.maze.neighbour(from, way) {
            None if self.chest == Chest::Carried(mover) => return Ok(Effect::Escaped),
            None => return Err(IllegalMove::NoChest),
            Some(to) if to == self.cell(mover.other()) => return Err(IllegalMove::Occupied),
            Some(to) => to,
        };
        self.players[mover as usize] = to;
        if self.chest == Chest::Lies(to) {
            self.chest = Chest::Carried(mover);
            return Ok(Effect::TookChest);
        }
        Ok(Effect::Stepped)
    }

    fn fire(&mut self, mover: Player, way: Direction) -> Effect {
        self.rockets[mover as usize] = false;
        let mut rocket = self.cell(mover);
        loop {
            if let Some(wall) = self.maze.wall_ahead(rocket, way) {
                self.maze.set(wall, false);
                return Effect::BrokeWall(wall);
            }
            match self.maze.neighbour(rocket, way) {
                None => return Effect::Missed,
                Some(cell) if cell == self.cell(mover.other()) => return Effect::Killed,
                Some(cell) => rocket = cell,
            }
        }
    }
}

/// Why some cells are not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PositionError {
    /// A player or the chest is outside the maze.
    #[display("a player or the chest is outside the maze")]
    Outside,
    /// Two of the players and the chest are on one cell.
    #[display("the players and the chest need a cell each")]
    SharedCell,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IllegalMove {
    /// A wall is in the way.
    #[display("a wall is in the way")]
    Wall,
    /// The other player is on that cell.
    #[display("the other player is in the way")]
    Occupied,
    /// The step leaves the maze without the chest.
    #[display("only the chest's carrier may leave the maze")]
    NoChest,
    /// The player has fired already.
    #[display("the rocket has been fired")]
    NoRocket,
}
