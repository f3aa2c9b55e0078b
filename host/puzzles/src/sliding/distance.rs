//! Random boards whose shortest solution has a given length.

use std::collections::HashSet;

use tripuz_core::Cancelled;
use tripuz_core::sliding::{Board, Heuristic, MAX_SEARCH_CELLS, Problem};

use super::scramble;
use crate::error::Error;
use crate::generate::Kind;
use crate::random::Random;
use crate::solver::{Distance, Effort, Event, Solver};

/// The walks, or the sampled boards, after which a search gives up.
const TRIES: usize = 200;

/// The same for a walk that needs no search, and so costs far less.
const DEAD_ENDS: usize = 20_000;

/// Every board of up to this many cells can be visited in a moment.
const TINY: usize = 9;

/// A board that is exactly `moves` from `goal`.
pub fn board_at(
    goal: Board,
    moves: u32,
    random: &mut Random,
    solver: &Solver,
) -> Result<Board, Error> {
    let mut target = Target {
        goal,
        moves,
        candidates: 0,
        solver,
        tell: &mut solver.reporter(),
    };
    let (cells, mut found) = (goal.size().cells(), None);
    if cells > MAX_SEARCH_CELLS {
        found = target.walk_by_manhattan(random);
    } else if moves as usize > cells * 9 / 4 {
        // A walk this long would nearly always meet a dead end.
        found = target.sample(random)?;
    } else {
        for _ in 0..TRIES {
            found = target.walk(random)?;
            if found.is_some() {
                break;
            }
        }
    }
    match found {
        Some(board) => Ok(board),
        None if cells <= TINY => Ok(random.pick(&target.all_boards()?)),
        None => Err(Error::input(format!(
            "found no {} board of {moves} moves; try another seed",
            goal.size()
        ))),
    }
}

struct Target<'a> {
    goal: Board,
    moves: u32,
    /// The boards whose distance has been searched for.
    candidates: u32,
    solver: &'a Solver,
    tell: &'a mut dyn FnMut(Event<'_>) -> Result<(), Cancelled>,
}

impl Target<'_> {
    fn problem(&self, board: Board) -> Problem {
        Problem::new(board, self.goal).expect("it was made from the goal")
    }

    fn manhattan(&self, board: Board) -> u32 {
        Heuristic::Manhattan.estimate(&self.problem(board))
    }

    fn distance(&mut self, board: Board) -> Result<u32, Error> {
        self.candidates += 1;
        (self.tell)(Event::SeekingBoard {
            size: self.goal.size(),
            moves: self.moves,
            candidate: self.candidates,
        })?;
        let solution = self.solver.solve(&self.problem(board), Effort::default())?;
        match solution.expect("it was made from the goal").distance {
            Distance::Exactly(moves) => Ok(moves),
            // With no budget, only the observer stops a search short of its proof.
            Distance::AtLeast(_) => Err(Cancelled.into()),
        }
    }

    /// The end of a walk whose every step leads away from the goal. `None` at a dead end.
    fn walk(&mut self, random: &mut Random) -> Result<Option<Board>, Error> {
        let (mut before, mut board) = (self.goal, self.goal);
        'walk: for distance in 0..self.moves {
            for next in scramble::neighbours(board, random).filter(move |&next| next != before) {
                if self.manhattan(next) > distance || self.distance(next)? > distance {
                    (before, board) = (board, next);
                    continue 'walk;
                }
            }
            return Ok(None);
        }
        Ok(Some(board))
    }

    /// For a board that is too large to search: if every step of a walk adds to the Manhattan
    /// distance, no way back is shorter.
    fn walk_by_manhattan(&self, random: &mut Random) -> Option<Board> {
        let (mut walk, mut dead_ends) = (vec![self.goal], 0);
        while walk.len() <= self.moves as usize && dead_ends < DEAD_ENDS {
            let steps = walk.len() - 1;
            let mut neighbours = scramble::neighbours(walk[steps], random);
            if let Some(next) = neighbours.find(|&next| self.manhattan(next) as usize > steps) {
                walk.push(next);
            } else {
                // Go back some way, more often a short one.
                let most = random.below(steps) + 1;
                walk.truncate(steps - random.below(most));
                dead_ends += 1;
            }
        }
        walk.get(self.moves as usize).copied()
    }

    /// Solves random boards, whose Manhattan distance is steered towards the right length.
    fn sample(&mut self, random: &mut Random) -> Result<Option<Board>, Error> {
        // A solution has that distance's parity, and about one move more for each cell.
        let excess = self.goal.size().cells() as u32 / 2 * 2;
        let mut wanted = self.moves.saturating_sub(excess);
        for _ in 0..TRIES {
            let board = self.with_manhattan(wanted, random);
            match self.distance(board)? {
                length if length == self.moves => return Ok(Some(board)),
                length if length < self.moves => wanted += 2,
                _ => wanted = wanted.saturating_sub(2),
            }
        }
        Ok(None)
    }

    /// A random solvable board whose Manhattan distance is at or near `wanted`.
    fn with_manhattan(&self, wanted: u32, random: &mut Random) -> Board {
        let mut board = scramble::of_kind(&self.goal, Some(Kind::Solvable), random);
        let mut miss = self.manhattan(board).abs_diff(wanted);
        for _ in 0..2000 {
            let mut tiles = board.tiles().to_vec();
            for _ in 0..2 {
                let [a, b] = [(); 2].map(|()| random.below(tiles.len()));
                tiles.swap(a, b);
            }
            let next = Board::new(board.size(), &tiles).expect("swaps keep the tiles distinct");
            let next_miss = self.manhattan(next).abs_diff(wanted);
            if next_miss <= miss && self.problem(next).is_solvable() {
                (board, miss) = (next, next_miss);
            }
        }
        board
    }

    /// Every board at the distance, by breadth-first search.
    fn all_boards(&self) -> Result<Vec<Board>, Error> {
        let (mut nearer, mut layer) = (Vec::new(), vec![self.goal]);
        for distance in 0..self.moves {
            // A move always changes the distance, so only the layer before can come again.
            let mut seen: HashSet<_> = nearer.into_iter().collect();
            let farther: Vec<_> = (layer.iter())
                .flat_map(|board| board.legal_moves().filter_map(|step| board.play(step)))
                .filter_map(|(next, _)| seen.insert(next).then_some(next))
                .collect();
            if farther.is_empty() {
                return Err(Error::input(format!(
                    "no {} board is more than {distance} moves from this goal",
                    self.goal.size()
                )));
            }
            (nearer, layer) = (layer, farther);
        }
        Ok(layer)
    }
}
