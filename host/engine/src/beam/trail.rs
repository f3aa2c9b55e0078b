//! The moves that led to each node of a beam.
//!
//! A node holds its last 32 moves in one word. At every 32nd level those words are set aside
//! here as *checkpoints*, each with the index of the one before it.

use tripuz_core::sliding::Move;

const MOVES_A_WORD: usize = 32;

/// What leads to a child: its parent's depth, last moves and checkpoint, and its own move.
#[derive(Clone, Copy)]
pub struct Mark {
    pub depth: usize,
    pub recent: u64,
    pub checkpoint: u32,
    pub step: Move,
}

#[derive(Default)]
pub struct Trail(Vec<Vec<(u64, u32)>>);

impl Trail {
    /// What it takes for each node of a beam that gets so deep.
    pub fn bytes_a_node(depth: usize) -> usize {
        depth / MOVES_A_WORD * size_of::<(u64, u32)>()
    }

    /// Takes the last moves and the checkpoint of each node at this depth.
    pub fn note<'a>(&mut self, depth: usize, nodes: impl Iterator<Item = (u64, &'a mut u32)>) {
        if depth.is_multiple_of(MOVES_A_WORD) {
            let set_aside =
                |(index, (recent, checkpoint))| (recent, std::mem::replace(checkpoint, index));
            self.0.push((0..).zip(nodes).map(set_aside).collect());
        }
    }

    pub fn moves(&self, mark: Mark) -> Vec<Move> {
        let last_first = |word: u64| {
            (0..MOVES_A_WORD).map(move |index| Move::ALL[(word >> (2 * index)) as usize % 4])
        };
        let (mut moves, mut checkpoint) = (vec![mark.step], mark.checkpoint);
        moves.extend(last_first(mark.recent).take(mark.depth % MOVES_A_WORD));
        for level in self.0[..mark.depth / MOVES_A_WORD].iter().rev() {
            let word;
            (word, checkpoint) = level[checkpoint as usize];
            moves.extend(last_first(word));
        }
        moves.reverse();
        moves
    }
}
