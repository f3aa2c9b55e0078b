//! The position that was asked about: the game that starts there, and the states to read from it.

use arrayvec::ArrayVec;

use super::cells::{Cells, index_of};
use super::game::{Distance, Game, Holder, NEVER, Role, Row};
use super::observer::Observer;
use crate::treasure::{Chest, Move, MoveSet, Next, Player, Position};

/// The *quiet* moves are those that fire no rocket: the steps and the pass. They come first in
/// [`Move::ALL`].
const QUIET_MOVES: usize = 5;

/// What a position is worth to an attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub attacker: Player,
    /// The moves that the attacker needs.
    pub distance: Distance,
    /// Those of the mover's quiet moves that are consistent with that distance.
    pub best_quiet_moves: MoveSet,
}

impl Evaluation {
    pub fn is_won(self) -> bool {
        self.distance != NEVER
    }

    pub fn first_move(self) -> Option<Move> {
        self.best_quiet_moves.iter().next()
    }
}

/// Collects the distances of a position and its successors, for one attacker or for both at once.
///
/// A state names roles and not players. So if the players both have their rocket, one
/// game answers for both of them, each at its own state.
pub struct Root(ArrayVec<RootStates, 2>);

impl Root {
    #[inline(never)]
    pub fn new(position: &Position, attackers: &[Player]) -> Self {
        Self(
            attackers
                .iter()
                .map(|&attacker| RootStates::new(position, attacker))
                .collect(),
        )
    }

    /// The game that starts at the position, as each attacker sees it.
    #[inline(never)]
    pub fn game(&self, position: &Position, horizon: Distance) -> Game {
        let attacker = self.0[0].attacker;
        let mut game = Game {
            attacker_armed: position.has_rocket(attacker),
            defender_armed: position.has_rocket(attacker.other()),
            chest: match position.chest() {
                Chest::Lies(cell) => Cells::only(index_of(cell)),
                Chest::Carried(_) => Cells::NONE,
            },
            attacker: [Cells::NONE; 3],
            defender: Cells::NONE,
            horizon,
            origin: Cells::NONE,
            origin_horizon: horizon,
        };
        for RootStates { start, .. } in &self.0 {
            game.attacker[start.holder as usize] |= start.cell(Role::Attacker);
            game.defender |= start.cell(Role::Defender);
        }
        game.origin = game.cells(Role::Attacker);
        game
    }

    /// The evaluation for the first attacker who wins, or of the last if none does.
    #[inline(never)]
    pub fn evaluation(&self) -> Evaluation {
        let winner = self.0.iter().find(|view| view.is_won());
        winner.or(self.0.last()).expect("an attacker").evaluation()
    }
}

impl Observer for Root {
    fn wanted(&self, mover: Role, holder: Holder) -> Cells {
        let states = self
            .0
            .iter()
            .flat_map(|view| view.successors.iter().flatten().chain([&view.start]));
        let waiting = states
            .filter(|state| state.mover == mover && state.holder == holder)
            .map(|state| state.cell(mover.other()));
        waiting.fold(Cells::NONE, |wanted, cell| wanted | cell)
    }

    fn record(&mut self, mover: Role, row: Row, defenders: Cells, distance: Distance) {
        for RootStates {
            start, successors, ..
        } in &mut self.0
        {
            if start.mover == mover {
                start.record(row, defenders, distance);
            } else {
                successors
                    .iter_mut()
                    .flatten()
                    .for_each(|next| next.record(row, defenders, distance));
            }
        }
    }

    fn is_satisfied(&self) -> bool {
        self.0.iter().any(RootStates::is_won)
    }
}

/// A position, and those one quiet move from it, as one attacker sees them.
struct RootStates {
    attacker: Player,
    start: State,
    /// For each quiet move, where the game goes on from, if it does.
    successors: [Option<State>; QUIET_MOVES],
}

impl RootStates {
    fn new(position: &Position, attacker: Player) -> Self {
        let mut successors = [None; QUIET_MOVES];
        for (successor, action) in successors.iter_mut().zip(Move::ALL) {
            if let Ok((_, Next::Play(next))) = &position.play(action) {
                *successor = Some(State::new(next, attacker));
            }
        }
        let start = State::new(position, attacker);
        Self {
            attacker,
            start,
            successors,
        }
    }

    fn is_won(&self) -> bool {
        self.start.distance != NEVER
    }

    fn evaluation(&self) -> Evaluation {
        let distance = self.start.distance;
        let kept = distance - u8::from(self.is_won() && self.start.mover == Role::Attacker);
        let moves = Move::ALL.into_iter().zip(&self.successors);
        let keeping = moves.filter(|(_, next)| next.is_some_and(|next| next.distance == kept));
        Evaluation {
            attacker: self.attacker,
            distance,
            best_quiet_moves: keeping.map(|(action, _)| action).collect(),
        }
    }
}

/// One state, and its distance once that is known.
#[derive(Clone, Copy)]
struct State {
    mover: Role,
    holder: Holder,
    /// The players' cells, by [`Role`].
    cells: [u8; 2],
    distance: Distance,
}

impl State {
    fn new(position: &Position, attacker: Player) -> Self {
        Self {
            mover: if position.turn() == attacker {
                Role::Attacker
            } else {
                Role::Defender
            },
            holder: match position.chest() {
                Chest::Lies(_) => Holder::Nobody,
                Chest::Carried(player) if player == attacker => Holder::Attacker,
                Chest::Carried(_) => Holder::Defender,
            },
            cells: [attacker, attacker.other()].map(|player| position.cell(player).index()),
            distance: NEVER,
        }
    }

    fn cell(&self, role: Role) -> Cells {
        Cells::only(self.cells[role as usize].into())
    }

    fn record(&mut self, row: Row, defenders: Cells, distance: Distance) {
        let [attacker, defender] = self.cells.map(usize::from);
        if row.attacker == attacker && row.holder == self.holder && defenders.contains(defender) {
            self.distance = distance;
        }
    }
}
