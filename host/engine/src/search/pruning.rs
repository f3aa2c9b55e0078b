//! Which moves are worth trying, given the last few.
//!
//! Different sequences of moves often reach the same board: `UD` does nothing, and `DRULDR` does
//! what `RDLURD` does. Among those, the shortest, and then the first in the order `UDLR`, is the
//! canonical one, and the others are redundant. Every part of a canonical solution is canonical
//! too, so a search that skips redundant sequences still finds it. An automaton spots them as the
//! moves go by (Taylor and Korf, 1993).
//!
//! What is redundant depends on the room that the blank has, so an automaton is for one size.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use tripuz_core::sliding::{Move, Size};

use crate::cpu::prefetch;
use crate::memory::can_spare;

/// The most that extending one sequence by a move adds while an automaton is built: three longer
/// ones with their ends and their boards, in collections that may be half empty.
const BYTES_AN_END: usize = 3 * 2 * (size_of::<Sequence>() + size_of::<End>() + size_of::<u128>());

/// A state of the automaton: the blank's cell, and as many of the last moves as could start a
/// redundant sequence.
#[derive(Clone, Copy, Default)]
pub struct History(u32);

/// A move that the automaton allows: the next state, the blank's two cells, and the direction.
#[derive(Clone, Copy, Default)]
pub struct Transition(u32);

impl Transition {
    fn new(history: u32, blank: u8, target: u8, step: Move) -> Self {
        assert!(history < 1 << 20, "the automaton is too long");
        Self(history << 12 | u32::from(target) << 7 | u32::from(blank) << 2 | step as u32)
    }

    #[inline(always)]
    pub fn history(self) -> History {
        History(self.0 >> 12)
    }

    /// The cell that the blank leaves.
    #[inline(always)]
    pub fn blank(self) -> usize {
        (self.0 >> 2) as usize % 32
    }

    /// The cell that the blank goes to.
    #[inline(always)]
    pub fn target(self) -> usize {
        (self.0 >> 7) as usize % 32
    }

    /// The move's index in [`Move::ALL`].
    #[inline(always)]
    pub fn direction(self) -> usize {
        self.0 as usize % 4
    }

    #[inline(always)]
    pub fn step(self) -> Move {
        Move::ALL[self.direction()]
    }
}

/// The moves from one state. The last move is never undone, so there are at most three.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Row {
    pub transitions: [Transition; 3],
    pub count: u32,
}

/// The rows of all states. As a copy in a local, it stays in registers through a loop.
#[derive(Clone, Copy)]
pub struct Rows<'a>(&'a [Row]);

impl<'a> Rows<'a> {
    #[inline(always)]
    pub fn after(self, history: History) -> &'a Row {
        &self.0[history.0 as usize]
    }

    #[inline(always)]
    pub fn prefetch(self, history: History) {
        prefetch(self.0, history.0 as usize);
    }
}

pub struct MovePruner {
    /// For each cell, the first moves from there.
    starts: Vec<Vec<Transition>>,
    rows: Vec<Row>,
    length: usize,
    /// The sequences that it took to build.
    sequences: usize,
    /// Whether a longer one has been tried, and there was no memory to build it.
    is_longest: AtomicBool,
}

/// An automaton that the first thread to need it builds.
type Shared = Arc<OnceLock<Arc<MovePruner>>>;

/// The automata that have been built, by size and length.
#[derive(Default)]
pub struct Pruners(Mutex<FxHashMap<(Size, usize), Shared>>);

impl Pruners {
    /// The automaton of that length, or if memory is short a shorter one.
    pub fn get(&self, size: Size, length: usize) -> Arc<MovePruner> {
        let shared = self
            .0
            .lock()
            .expect("no thread panics with it")
            .entry((size, length))
            .or_default()
            .clone();
        let shorter = || {
            let pruner = self.get(size, length - 2);
            pruner.is_longest.store(true, Relaxed);
            pruner
        };
        let build = || MovePruner::new(size, length).map_or_else(shorter, Arc::new);
        shared.get_or_init(build).clone()
    }
}

/// A canonical sequence. Sequences are known by their indices: 0 is none, and then come the
/// empty ones, for each cell.
#[derive(Clone, Copy, Default)]
struct Sequence {
    /// The same, less its last move, and less its first.
    head: u32,
    tail: u32,
    /// With each move added.
    longer: [u32; 4],
    /// Whether it is the start of a redundant sequence, all of whose shorter parts are canonical.
    matters: bool,
    /// Where it leaves the blank.
    blank: u8,
}

/// Where a sequence leads. The board has five bits for each cell, and the blank is 0.
#[derive(Clone, Copy)]
struct End {
    board: u128,
    sequence: u32,
    blank: u8,
}

impl MovePruner {
    /// Finds the redundant sequences of up to `length` moves, which is at least 2. `None` if
    /// memory is short, which it never is for the shortest automata.
    pub fn new(size: Size, length: usize) -> Option<Self> {
        let sequences = canonical_sequences(size, length)?;
        // A sequence's state, its place in `kept`, which may double, and its row.
        if !can_spare(sequences.len() * (4 + 16 + size_of::<Row>())) {
            return None;
        }
        // Only sequences that matter become states. Any other goes on as its tail would.
        let (mut states, mut kept) = (vec![0; sequences.len()], Vec::new());
        for (index, sequence) in sequences.iter().enumerate().skip(size.cells() + 1) {
            states[index] = if sequence.matters {
                kept.push(sequence);
                kept.len() as u32 - 1
            } else {
                states[sequence.tail as usize]
            };
        }
        let transitions = |sequence: &Sequence| {
            let (states, sequences, blank) = (&states, &sequences, sequence.blank);
            let allowed = Move::ALL
                .into_iter()
                .zip(sequence.longer)
                .filter(|&(_, next)| next != 0);
            allowed.map(move |(step, next)| {
                Transition::new(
                    states[next as usize],
                    blank,
                    sequences[next as usize].blank,
                    step,
                )
            })
        };
        let row = |sequence| {
            let mut row = Row::default();
            for transition in transitions(sequence) {
                row.transitions[row.count as usize] = transition;
                row.count += 1;
            }
            row
        };
        Some(Self {
            starts: sequences[1..=size.cells()]
                .iter()
                .map(|empty| transitions(empty).collect())
                .collect(),
            rows: kept.into_iter().map(row).collect(),
            length,
            sequences: sequences.len(),
            is_longest: AtomicBool::new(false),
        })
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// Whether to build the automaton that is two moves longer, before an iteration of so many
    /// nodes. It saves some 7% of them, and of all that follow. It takes up to five times the
    /// sequences, each as costly as five nodes, and the largest takes some 300 MB to build.
    pub fn is_worth_lengthening(&self, nodes: u64) -> bool {
        let sequences = 5 * self.sequences as u64;
        sequences <= 5_000_000 && 5 * sequences < nodes / 5 && !self.is_longest.load(Relaxed)
    }

    /// The first moves, with the blank in that cell.
    pub fn first(&self, blank: usize) -> &[Transition] {
        &self.starts[blank]
    }

    #[inline(always)]
    pub fn rows(&self) -> Rows<'_> {
        Rows(&self.rows)
    }

    /// The last transition of some moves from `blank`, unless they are redundant.
    pub fn follow(
        &self,
        blank: usize,
        moves: impl IntoIterator<Item = Move>,
    ) -> Option<Transition> {
        let (mut allowed, mut last) = (self.first(blank), None);
        for step in moves {
            let transition = *allowed
                .iter()
                .find(|transition| transition.step() == step)?;
            let row = self.rows().after(transition.history());
            (allowed, last) = (&row.transitions[..row.count as usize], Some(transition));
        }
        last
    }
}

/// The sequences from every cell, shortest first, by breadth-first search. `None` if memory is short.
fn canonical_sequences(size: Size, length: usize) -> Option<Vec<Sequence>> {
    let cells = 0..size.cells() as u8;
    let neighbours: Vec<_> = cells
        .clone()
        .map(|cell| Move::ALL.map(|step| size.neighbour(cell, step)))
        .collect();
    let empty = |blank| Sequence {
        matters: true,
        blank,
        ..Sequence::default()
    };
    let mut sequences: Vec<_> = std::iter::once(0).chain(cells.clone()).map(empty).collect();
    let start = |blank: u8| {
        let others = cells.clone().filter(|&cell| cell != blank);
        let board = others.map(|cell| u128::from(cell + 1) << (5 * cell)).sum();
        (
            Vec::new(),
            vec![End {
                board,
                sequence: u32::from(blank) + 1,
                blank,
            }],
        )
    };
    // For each starting cell, where the last two lengths of sequence lead.
    let mut levels: Vec<(Vec<End>, Vec<End>)> = cells.clone().map(start).collect();
    let mut seen = FxHashSet::default();
    for moves in 1..=length {
        for (earlier, latest) in &mut levels {
            if !can_spare(2 * size_of_val(&sequences[..]) + latest.len() * BYTES_AN_END) {
                return None;
            }
            // A move from the latest level leads either back to the one before, or onwards.
            seen.clear();
            seen.extend(earlier.drain(..).map(|end| end.board));
            for end in std::mem::take(latest) {
                for (step, from) in neighbours[usize::from(end.blank)].into_iter().enumerate() {
                    let Some(blank) = from else { continue };
                    let tail = match sequences[end.sequence as usize].tail {
                        0 => u32::from(blank) + 1,
                        tail => sequences[tail as usize].longer[step],
                    };
                    let tile = end.board >> (5 * blank) & 31;
                    let board = end.board ^ tile << (5 * blank) ^ tile << (5 * end.blank);
                    if tail == 0 {
                        continue;
                    } else if !seen.insert(board) {
                        mark(&mut sequences, end.sequence);
                    } else if moves == length {
                        sequences[end.sequence as usize].longer[step] = tail;
                    } else {
                        let sequence = sequences.len() as u32;
                        sequences[end.sequence as usize].longer[step] = sequence;
                        sequences.push(Sequence {
                            head: end.sequence,
                            tail,
                            blank,
                            ..Sequence::default()
                        });
                        latest.push(End {
                            board,
                            sequence,
                            blank,
                        });
                    }
                }
                if moves < length {
                    earlier.push(end);
                }
            }
        }
    }
    Some(sequences)
}

/// Notes that a sequence matters, and so all that it starts with.
fn mark(sequences: &mut [Sequence], mut index: u32) {
    while !std::mem::replace(&mut sequences[index as usize].matters, true) {
        index = sequences[index as usize].head;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use tripuz_reference::sliding::Puzzle;

    use super::*;

    /// Each sequence that the automaton allows, in canonical order, with the board that it reaches.
    fn reached(pruner: &MovePruner, puzzle: &Puzzle, depth: usize) -> Vec<(Vec<u8>, Vec<Move>)> {
        let blank = puzzle.goal.iter().position(|&tile| tile == 0).unwrap();
        let (mut found, mut index) = (vec![(puzzle.goal.clone(), Vec::new())], 0);
        while let Some((tiles, moves)) = found
            .get(index)
            .filter(|(_, moves)| moves.len() < depth)
            .cloned()
        {
            for (letter, step) in "UDLR".chars().zip(Move::ALL) {
                let moves = [&moves[..], &[step]].concat();
                if let Some(last) = pruner.follow(blank, moves.clone()) {
                    let next = puzzle
                        .play(&tiles, letter)
                        .expect("no move leaves the board");
                    assert_eq!((tiles[last.blank()], next[last.target()]), (0, 0));
                    found.push((next, moves));
                }
            }
            index += 1;
        }
        found
    }

    #[test]
    #[ignore = "long"]
    fn the_longest_automaton_for_each_size_has_room_for_its_states() {
        let sizes = (2..=12)
            .flat_map(|rows| (2..=rows).filter_map(move |columns| Size::new(rows, columns)));
        for size in sizes.filter(|size| (10..=25).contains(&size.cells())) {
            let mut pruner = MovePruner::new(size, 12).unwrap();
            while pruner.length < crate::Methods::default().pruned_length
                && pruner.is_worth_lengthening(u64::MAX)
            {
                pruner = MovePruner::new(size, pruner.length + 2).unwrap();
            }
            assert!(pruner.length >= 14 && pruner.rows.len() < 1 << 20, "{size}");
        }
    }

    #[test]
    fn it_keeps_each_canonical_sequence_and_within_its_length_no_other() {
        let (mut rng, length) = (fastrand::Rng::with_seed(1), 8);
        for (rows, columns) in [(2, 2), (6, 2), (4, 3), (4, 4), (5, 5)] {
            let size = Size::new(rows, columns).unwrap();
            // The shortest automaton prunes only a move that undoes the last.
            let [pruner, plain] = [length, 2].map(|length| MovePruner::new(size, length).unwrap());
            for blank in [0, 1, size.cells() / 2 + 1] {
                let puzzle = Puzzle::random(&mut rng, rows.into(), columns.into(), blank);
                let canonical = |all: &[(Vec<u8>, Vec<Move>)]| {
                    all.iter().rev().cloned().collect::<HashMap<_, _>>()
                };
                let (kept, all) = (
                    reached(&pruner, &puzzle, length + 3),
                    reached(&plain, &puzzle, length + 3),
                );
                assert!(canonical(&kept) == canonical(&all), "{size} from {blank}");
                assert!(kept.len() < all.len());
                let mut boards = HashSet::new();
                assert!(
                    kept.iter()
                        .filter(|(_, moves)| moves.len() <= length)
                        .all(|(tiles, _)| boards.insert(tiles))
                );
            }
        }
    }
}
