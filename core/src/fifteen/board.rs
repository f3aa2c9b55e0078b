//! The board, how a move changes it, and the parity rule.

use core::fmt;

use derive_more::Error;

use super::Move;
use crate::rows::write_rows;

/// The tiles 1 to 15 and the blank on a 4×4 board, in one `u64`.
///
/// Cells count from 0 in reading order, and the blank is tile 0. A board prints as the judge's four
/// rows, with no final line end, and parses from any form that a [`Reader`](crate::read::Reader)
/// takes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board(u64);

impl Board {
    /// The tiles in order, with the blank last.
    pub const GOAL: Self = Self(0x0fed_cba9_8765_4321);

    /// The board with these tiles, in reading order.
    ///
    /// # Errors
    /// Unless each of 0 to 15 is there once.
    pub fn new(tiles: [u8; 16]) -> Result<Self, BoardError> {
        let (mut bits, mut seen, mut repeated) = (0, 0_u16, None);
        for (cell, tile) in tiles.into_iter().enumerate() {
            if tile > 15 {
                return Err(BoardError::OutOfRange { tile });
            }
            if seen >> tile & 1 == 1 {
                repeated.get_or_insert(tile);
            }
            seen |= 1 << tile;
            bits |= u64::from(tile) << (4 * cell);
        }
        match repeated {
            None => Ok(Self(bits)),
            Some(tile) => Err(BoardError::Repeated {
                tile,
                missing: seen.trailing_ones() as u8,
            }),
        }
    }

    /// The board whose cell `i` is nibble `i`. No nibble may repeat.
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Like [`Self::from_bits`], but `None` if a nibble repeats.
    #[inline]
    pub(crate) fn from_any_bits(bits: u64) -> Option<Self> {
        let seen = Pair::all(bits).fold(0, |seen, pair| seen | pair.tiles);
        (seen == u16::MAX).then_some(Self(bits))
    }

    /// The tile in cell `i` is nibble `i`.
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// The tile in `cell`, which must be under 16.
    pub(crate) const fn tile(self, cell: u8) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// The tiles in reading order.
    #[must_use]
    pub fn tiles(self) -> [u8; 16] {
        core::array::from_fn(|cell| self.tile(cell as u8))
    }

    /// The cell that the blank is in.
    #[must_use]
    pub const fn blank(self) -> u8 {
        // The blank is the nibble that is 0. When 1 is taken from every nibble, it is the lowest
        // one whose top bit turns on.
        let borrowed = self.0.wrapping_sub(0x1111_1111_1111_1111) & !self.0;
        ((borrowed & 0x8888_8888_8888_8888).trailing_zeros() / 4) as u8
    }

    /// The moves that the edge does not block, in the order `UDLR`.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        let is_legal = move |step: &Move| step.target(self.blank()).is_some();
        Move::ALL.into_iter().filter(is_legal)
    }

    /// The board after a move, and the tile that slid. `None` if the edge is in the way.
    #[must_use]
    pub const fn play(self, step: Move) -> Option<(Self, u8)> {
        let blank = self.blank();
        let Some(from) = step.target(blank) else {
            return None;
        };
        let tile = self.tile(from) as u64;
        let bits = self.0 ^ tile << (4 * from) ^ tile << (4 * blank);
        Some((Self(bits), tile as u8))
    }

    /// Whether any sequence of moves reaches the goal. If one does, 80 moves are enough.
    ///
    /// An inversion is a pair of tiles that are out of order. No move changes the parity of the
    /// inversions plus the blank's row, and every board with the goal's parity can be solved.
    #[inline]
    #[must_use]
    pub fn is_solvable(self) -> bool {
        // A tile's inversions are the larger tiles seen before it, here as a bit mask. Only the
        // parity of their total matters, so the masks are combined by exclusive or and counted once.
        // `seen` starts with bit 0 set, to let each pair's own inversion through.
        let (mut seen, mut inversions) = (1, 0);
        for pair in Pair::all(self.0) {
            inversions ^= seen & pair.larger;
            seen |= pair.tiles;
        }
        // That also counted an inversion between the blank and each of the `blank` tiles before it.
        let blank = u32::from(self.blank());
        (inversions.count_ones() + blank + blank / 4) % 2 == 1
    }
}

/// Two tiles side by side, which make one byte of a board. Both masks have a bit for each tile.
#[derive(Clone, Copy)]
struct Pair {
    /// The two tiles.
    tiles: u16,
    /// The tiles that are larger than exactly one of the two; one that is larger than both makes
    /// two inversions, which cancel. Bit 0 is set if the two are out of order themselves.
    larger: u16,
}

impl Pair {
    #[inline]
    fn all(bits: u64) -> impl Iterator<Item = Self> {
        static PAIRS: [Pair; 256] = {
            let mut pairs = [Pair {
                tiles: 0,
                larger: 0,
            }; 256];
            let mut byte = 0;
            while byte < 256 {
                let (first, second) = (byte % 16, byte / 16);
                pairs[byte] = Pair {
                    tiles: 1 << first | 1 << second,
                    larger: 0xfffe << first ^ 0xfffe << second | (first > second) as u16,
                };
                byte += 1;
            }
            pairs
        };
        bits.to_le_bytes()
            .into_iter()
            .map(|byte| PAIRS[usize::from(byte)])
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.tiles().chunks(4), "\n")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.tiles()).finish()
    }
}

/// Why some numbers are not a board, or two boards not a [`Problem`](crate::sliding::Problem).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// The tiles, or the goal, are for another size.
    Size,
    /// A number is too high for the size.
    OutOfRange {
        /// That number.
        tile: u8,
    },
    /// A tile is there twice, so another is not there.
    Repeated {
        /// The tile that repeats.
        tile: u8,
        /// The lowest tile that is absent.
        missing: u8,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size => f.write_str("the sizes differ"),
            Self::OutOfRange { tile } => write!(f, "a board of this size has no tile {tile}"),
            Self::Repeated { tile: 0, missing } => {
                write!(f, "the blank appears twice and {missing} is missing")
            }
            Self::Repeated { tile, missing: 0 } => {
                write!(f, "{tile} appears twice and the blank is missing")
            }
            Self::Repeated { tile, missing } => {
                write!(f, "{tile} appears twice and {missing} is missing")
            }
        }
    }
}
