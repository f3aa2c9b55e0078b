//! Sets of positions as bit planes, with a row for each shape and a bit for each order.

pub type Word = [u8; 8];

#[inline]
pub fn insert(word: &mut Word, bits: u64) {
    *word = (u64::from_le_bytes(*word) | bits).to_le_bytes();
}

/// Writes `plane`, which has a row for each shape, with a row for each order, 8 by 8 bits at a time.
pub fn transpose(plane: &[Word], orders: usize, table: &mut [u8]) {
    let (words, row_len) = (orders.div_ceil(64), table.len() / orders);
    for word in 0..words {
        for (column, rows) in plane.chunks_exact(8 * words).enumerate() {
            let rows: [Word; 8] = core::array::from_fn(|shape| rows[shape * words + word]);
            for (byte, first) in (64 * word..orders).step_by(8).take(8).enumerate() {
                for (order, bits) in (first..orders).zip(transposed(rows.map(|row| row[byte]))) {
                    table[order * row_len + column] = bits;
                }
            }
        }
    }
}

/// An 8×8 matrix of bits, flipped by exchanging ever larger squares across the diagonal.
fn transposed(block: Word) -> Word {
    let mut bits = u64::from_le_bytes(block);
    for (shift, squares) in [
        (7, 0x00aa_00aa_00aa_00aa),
        (14, 0x0000_cccc_0000_cccc),
        (28, 0xf0f0_f0f0),
    ] {
        let change = (bits ^ bits >> shift) & squares;
        bits ^= change | change << shift;
    }
    bits.to_le_bytes()
}
