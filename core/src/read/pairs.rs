//! The 15-puzzle's fast path: a board in the judge's layout, read two tiles to a word.
//!
//! Whether a tile has one digit or two is too random for a branch. But two tiles can be written in
//! only four ways, so a table says how to check and convert each of those in a few operations.

use crate::fifteen::Board;

/// Every board is this long, less its line ends: 22 digits and 12 spaces.
const LENGTH: usize = 34;

/// Room for a word to be read wherever the last pair may start.
const BLOCK: usize = 64;

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

static SPACE: [PairFormat; 8] = PairFormat::all(b" ");
static LF: [PairFormat; 8] = PairFormat::all(b"\n");
static CRLF: [PairFormat; 8] = PairFormat::all(b"\r\n");

#[inline]
pub fn take_board(input: &mut &[u8]) -> Option<Board> {
    let block = input.first_chunk()?;
    // Sixteen different tiles always take `LENGTH` bytes. So the next board's start is known at
    // once, and the processor can begin on it before this one is converted.
    let (board, ends) = if block[LENGTH + 3] == b'\n' {
        (board(block, &LF, 1)?, 4)
    } else {
        (board(block, &CRLF, 2)?, 8)
    };
    *input = input.get(LENGTH + ends..)?;
    Some(board)
}

/// Where a pair starts depends on the pair before, so the two halves are read side by side.
#[inline(always)]
fn board(block: &[u8; BLOCK], line_end: &[PairFormat; 8], end_length: usize) -> Option<Board> {
    let word = |at: usize| Some(u64::from_le_bytes(*block.get(at..)?.first_chunk()?));
    // The second half starts after the second LF. Two rows take 14 to 20 bytes plus their line
    // ends, so that LF is the only one in the word at `earliest`.
    let earliest = 13 + 2 * end_length;
    let others = word(earliest)? ^ 0x0a0a_0a0a_0a0a_0a0a;
    let line_feed = others.wrapping_sub(0x0101_0101_0101_0101) & !others & HIGH_BITS;
    let middle = earliest + line_feed.trailing_zeros() as usize / 8 + 1;

    let (mut at, mut bits) = ([0, middle], 0);
    for pair in 0..4 {
        for (half, at) in at.iter_mut().enumerate() {
            let word = word(*at)?;
            let layout = &[&SPACE, line_end][pair % 2][PairFormat::index(word)];
            let ones = (word ^ layout.least) & layout.mask;
            if (ones | ones.wrapping_add(layout.headroom)) & HIGH_BITS != 0 {
                return None;
            }
            let tiles = ones.wrapping_mul(layout.gather).wrapping_add(layout.tens) >> 56;
            bits |= tiles << (32 * half + 8 * pair);
            *at += usize::from(layout.length % 8);
        }
    }
    Board::from_any_bits(bits).filter(|_| at[0] == middle)
}

/// One way to write two tiles and the separator after each.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairFormat {
    /// The text if both last digits are 0. A right text differs from it only by those digits.
    least: u64,
    /// The bytes that the text takes.
    mask: u64,
    /// Carries into a byte's high bit if it differs by too much.
    headroom: u64,
    /// Multiplies the two last digits into the two halves of the top byte.
    gather: u64,
    /// What first digits add to that byte.
    tens: u64,
    length: u8,
}

impl PairFormat {
    /// Says which of bytes 1, 3 and 4 are digits, and so how wide the two tiles are. Digits have
    /// bit 4 set and separators do not; the product gathers those three bits at the top.
    #[inline]
    fn index(word: u64) -> usize {
        ((word & 0x10_1000_1000).wrapping_mul(1 << 49 | 1 << 34 | 1 << 27) >> 61) as usize
    }

    /// The layout for each [`Self::index`].
    const fn all(end: &[u8]) -> [Self; 8] {
        let empty = Self {
            least: 0,
            mask: 0,
            headroom: 0,
            gather: 0,
            tens: 0,
            length: 0,
        };
        let (mut all, mut index) = ([empty; 8], 0);
        while index < 8 {
            // The second tile's second byte is byte 3, or byte 4 if the first tile is wide.
            let first_is_wide = index & 1 != 0;
            let second_is_wide = index & if first_is_wide { 4 } else { 2 } != 0;
            all[index].push_tile(first_is_wide, 56, b" ");
            all[index].push_tile(second_is_wide, 60, end);
            index += 1;
        }
        all
    }

    /// Adds a tile whose value goes to that bit, and what follows it.
    const fn push_tile(&mut self, wide: bool, bit: u8, mut end: &[u8]) {
        if wide {
            self.push(b'1', 0);
            self.tens |= 10 << bit;
        }
        self.gather |= 1 << (bit - 8 * self.length);
        self.push(b'0', if wide { 5 } else { 9 });
        while let [byte, rest @ ..] = end {
            self.push(*byte, 0);
            end = rest;
        }
    }

    /// Adds a byte that may be up to `range` more than `least`.
    const fn push(&mut self, least: u8, range: u64) {
        let shift = 8 * self.length;
        self.least |= (least as u64) << shift;
        self.mask |= 0xff << shift;
        self.headroom |= (0x7f - range) << shift;
        self.length += 1;
    }
}
