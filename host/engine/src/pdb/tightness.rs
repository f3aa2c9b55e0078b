//! How near each of a node's sums is to the bound.

/// A 1 in each byte, and the top bit of each.
const ONES: u32 = 0x0101_0101;
const TOPS: u32 = ONES << 7;

/// The most sums that it has room for.
pub const MAX_SUMS: usize = 4;

/// A byte for each sum: 127 less its *slack*, which is how often it may still rise within the bound.
///
/// A move that lowers a sum leaves the moves so far plus that sum as they were, and one that raises
/// it adds 2. So in `0x7d7f` the first sum has no slack, the second may rise twice, and a sum that
/// passes the bound sets the top bit of its byte.
#[derive(Clone, Copy, Default)]
pub struct Tightness(u32);

impl Tightness {
    /// For these sums, when the highest of them is the bound.
    pub fn new<const SUMS: usize>(sums: [u32; SUMS], highest: u32) -> Self {
        let bytes = sums.map(|sum| 127_u32.saturating_sub((highest - sum) / 2));
        Self(bytes.into_iter().rfold(0, |all, byte| all << 8 | byte))
    }

    /// The bound has risen by 2, so many times.
    #[inline(always)]
    pub fn loosen(&mut self, steps: u8) {
        // With its top bit set, no byte borrows from the next. One that loses that bit is made 0.
        let less = (self.0 | TOPS) - u32::from(steps.min(127)) * ONES;
        self.0 = less & ((less >> 7 & ONES) * 127);
    }

    /// The first sum that has no slack, or [`MAX_SUMS`] if all have some.
    #[inline(always)]
    pub fn first_tight(self) -> u8 {
        ((self.0 + ONES) & TOPS).trailing_zeros() as u8 / 8
    }

    /// After a move. `rises` has a 1 for each sum that it raises, starting with the sum `first`
    /// and going round.
    #[inline(always)]
    pub fn after(self, rises: [u8; MAX_SUMS], first: u8) -> Self {
        let rises = u32::from_le_bytes(rises).rotate_left(8 * u32::from(first));
        Self(self.0.wrapping_add(rises))
    }

    #[inline(always)]
    pub fn is_within(self) -> bool {
        self.0 & TOPS == 0
    }
}
