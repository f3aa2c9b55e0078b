//! The ten moves and their codes.

use core::fmt;

use derive_more::Display;

use super::Direction::{self, East, North, South, West};

/// What a player does in one turn. It prints and parses as the judge's code, such as `M8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[display("{}", self.code())]
pub enum Move {
    /// `M8`, `M6`, `M2` or `M4`: step that way.
    Step(Direction),
    /// `M5`: stay.
    Pass,
    /// `S8`, `S6`, `S2` or `S4`: fire the rocket that way.
    Fire(Direction),
    /// `S5`: fire the rocket at one's own feet, and lose.
    FireAtFeet,
}

impl Move {
    /// Every move, in the order that breaks ties: `M8 M6 M2 M4 M5 S8 S6 S2 S4 S5`.
    pub const ALL: [Self; 10] = [
        Self::Step(North),
        Self::Step(East),
        Self::Step(South),
        Self::Step(West),
        Self::Pass,
        Self::Fire(North),
        Self::Fire(East),
        Self::Fire(South),
        Self::Fire(West),
        Self::FireAtFeet,
    ];

    /// The judge's code for the move.
    #[must_use]
    pub const fn code(self) -> &'static str {
        ["M8", "M6", "M2", "M4", "M5", "S8", "S6", "S2", "S4", "S5"][self.index()]
    }

    /// The move's place in [`Self::ALL`].
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Step(way) => way as usize,
            Self::Pass => 4,
            Self::Fire(way) => 5 + way as usize,
            Self::FireAtFeet => 9,
        }
    }
}

/// A set of moves, kept in the order of [`Move::ALL`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct MoveSet(u16);

impl MoveSet {
    /// Whether the move is in the set.
    #[must_use]
    pub const fn contains(self, action: Move) -> bool {
        self.0 >> action.index() & 1 == 1
    }

    /// The moves, in order.
    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&m| self.contains(m))
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn insert(&mut self, action: Move) {
        self.0 |= 1 << action.index();
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut set = Self::default();
        moves.into_iter().for_each(|action| set.insert(action));
        set
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
