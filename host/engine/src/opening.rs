//! A sequence of moves in a few bytes.

use tripuz_core::sliding::Move;

/// The length of a sequence of moves, and the first [`Opening::MOST`] of them. They take two bits
/// each, the first highest, so in sorted order the openings that start alike are together.
///
/// It is packed so that a node of the search fills its cache lines, and no more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(2))]
pub struct Opening {
    words: [u64; 2],
    pub depth: u16,
}

impl Opening {
    pub const MOST: u16 = 64;

    /// Becomes `parent` and one more move. It must be a copy of `parent`.
    #[inline(always)]
    pub fn follow(&mut self, parent: &Self, step: Move) {
        self.depth = parent.depth + 1;
        if parent.depth < Self::MOST {
            let (word, shift) = place_of_move(parent.depth.into());
            self.words[word] = parent.words[word] | (step as u64) << shift;
        }
    }

    /// With one more move.
    pub fn then(self, step: Move) -> Self {
        let mut longer = self;
        longer.follow(&self, step);
        longer
    }

    /// How many of the moves it holds.
    #[inline(always)]
    pub fn held(self) -> usize {
        self.depth.min(Self::MOST).into()
    }

    #[inline(always)]
    pub fn get(self, index: usize) -> Move {
        let (word, shift) = place_of_move(index);
        Move::ALL[(self.words[word] >> shift) as usize % 4]
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.held()).map(move |index| self.get(index))
    }

    /// How many of the moves that the two hold are the same, from the first on.
    #[inline(always)]
    pub fn shared_with(self, other: Self) -> usize {
        let [first, second] = [0, 1].map(|word| u128::from(self.words[word] ^ other.words[word]));
        let alike = (first << 64 | second).leading_zeros() as usize / 2;
        alike.min(self.held()).min(other.held())
    }
}

/// The word that has the move of this index, and its shift in that word.
#[inline(always)]
fn place_of_move(index: usize) -> (usize, usize) {
    (index / 32, 62 - index % 32 * 2)
}

#[cfg(test)]
pub mod tests {
    use tripuz_core::sliding::Board;

    use super::*;

    /// Random openings from a board. Many start alike, and some are longer than they hold.
    pub fn sorted_walks(board: &Board) -> Vec<Opening> {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut walks = vec![(Opening::default(), *board)];
        for _ in 0..1000 {
            let (opening, board) = walks[rng.usize(walks.len().saturating_sub(15)..walks.len())];
            let step = rng.choice(Vec::from_iter(board.legal_moves())).unwrap();
            walks.push((opening.then(step), board.play(step).unwrap().0));
        }
        let mut openings = Vec::from_iter(walks[1..].iter().map(|&(opening, _)| opening));
        assert!(openings.iter().any(|opening| opening.depth > Opening::MOST));
        openings.sort();
        openings
    }
}
