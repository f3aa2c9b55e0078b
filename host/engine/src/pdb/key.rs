//! A group's placement and distance in one word, which a move updates with one addition.

use tripuz_core::pdb::order::MAX_TILES;

use super::format::Format;
use super::placement::Placement;

/// Where one group's tiles are, in the view of its table, and how far they are from home.
///
/// | Bits | Hold |
/// |---|---|
/// | 0 to 29 | The cells of the tiles with the labels 0 to 5, in a *field* of 5 bits each |
/// | 32 to 41 | Those of 6 and 7. A label that the group lacks is in cell 31, past every board. |
/// | 42 to 46 | The group's [kind](super::shapes::Shapes::kind) |
/// | 48 to 51 | The key's *slot*, which is its place among a node's keys |
/// | 56 to 63 | The distance |
///
/// It is kept as bytes because it is read in pieces of three sizes.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Key([u8; 8]);

const FIELD_BITS: usize = 5;
const FIELDS_A_HALF: usize = 6;
const NO_CELL: u32 = (1 << FIELD_BITS) - 1;

/// The field after the last label's.
const KIND_FIELD: usize = MAX_TILES;
const SLOT_BIT: usize = 48;
const DISTANCE_BIT: usize = 56;

/// Where a field starts. None lies across the middle, since a vector's lane takes half a key.
const fn field_bit(field: usize) -> usize {
    32 * (field / FIELDS_A_HALF) + FIELD_BITS * (field % FIELDS_A_HALF)
}

/// What the slide of one tile adds to its group's key.
#[derive(Clone, Copy, Default)]
pub struct Slide(i64);

impl Slide {
    /// The tile with this label goes to a cell whose number is `offset` higher. The distance is
    /// taken to fall by 1, until the table [says otherwise](Key::settle).
    pub fn new(label: usize, offset: i8) -> Self {
        Self((i64::from(offset) << field_bit(label)) - (1 << DISTANCE_BIT))
    }
}

impl Key {
    pub fn new(placement: &Placement, kind: u32, distance: u16) -> Self {
        let cell = |label| u32::from(placement.cell_of(label)).min(NO_CELL);
        let cells = (0..MAX_TILES).map(|label| u64::from(cell(label)) << field_bit(label));
        let word = cells.sum::<u64>()
            | u64::from(kind) << field_bit(KIND_FIELD)
            | u64::from(distance) << DISTANCE_BIT;
        Self(word.to_le_bytes())
    }

    pub fn in_slot(mut self, slot: usize) -> Self {
        self.0[SLOT_BIT / 8] = slot as u8;
        self
    }

    #[inline(always)]
    pub fn after(self, slide: Slide) -> Self {
        let word = u64::from_le_bytes(self.0).wrapping_add_signed(slide.0);
        Self(word.to_le_bytes())
    }

    pub fn distance(&self) -> u8 {
        self.0[DISTANCE_BIT / 8]
    }

    /// Corrects the distance after a slide, given the table's bit as the lowest of `bits`. Gives 1
    /// if the distance has risen, or else 0. One that has risen is 2 more than the key has it, and
    /// so differs from it in bit 1, which is the bit that the table holds.
    #[inline(always)]
    pub fn settle(&mut self, bits: u64) -> u8 {
        let word = u64::from_le_bytes(self.0);
        let rise = (bits ^ word >> (DISTANCE_BIT + 1)) & 1;
        self.0 = word.wrapping_add(rise << (DISTANCE_BIT + 1)).to_le_bytes();
        rise as u8
    }

    /// Puts the key in its slot.
    #[inline(always)]
    pub fn store<const GROUPS: usize>(&self, keys: &mut [Key; GROUPS]) {
        // A plain copy would be made in pieces, around the byte that has been read.
        let slot = usize::from(self.0[SLOT_BIT / 8]) % GROUPS;
        keys[slot] = Self(u64::from_le_bytes(self.0).to_le_bytes());
    }

    /// The number of the order in which the tiles read, for a group of at most `TILES`. As in the
    /// core's `pdb::order`, each pair in the wrong order adds the factorial of its higher label.
    #[inline(always)]
    pub fn order<const TILES: usize>(&self) -> u32 {
        let mut order = 0;
        for label in (1..TILES).rev() {
            for lower in 0..label {
                order += u32::from(self.field(lower) > self.field(label));
            }
            order *= label as u32;
        }
        order
    }

    /// The cells that the tiles cover, with the kind above them.
    #[inline(always)]
    pub fn set<const TILES: usize>(&self, format: Format) -> u32 {
        let mut cells = 0;
        for label in 0..TILES {
            cells |= 1 << self.field(label);
        }
        cells & !(1 << NO_CELL) | self.field(KIND_FIELD) << format.cells()
    }

    #[inline(always)]
    fn field(&self, field: usize) -> u32 {
        let half = u32::from_le_bytes(self.0.as_chunks().0[field_bit(field) / 32]);
        half >> (field_bit(field) % 32) & NO_CELL
    }
}

#[cfg(test)]
mod tests {
    use tripuz_core::pdb::order::rank;

    use super::*;
    use crate::geometry::each;

    #[test]
    fn slides_keep_the_order_and_the_set_right_for_every_size_of_group() {
        let mut rng = fastrand::Rng::with_seed(1);
        for tiles in (1..=MAX_TILES).cycle().take(400) {
            let mut cells = Vec::from_iter(0..25);
            rng.shuffle(&mut cells);
            let placement = Placement::new((1 << tiles) - 1, 0, |label| cells[usize::from(label)]);
            let label = rng.usize(..tiles);
            let slide = Slide::new(label, cells[24] as i8 - cells[label] as i8);
            let key = Key::new(&placement, 3, 0).in_slot(15).after(slide);

            cells.swap(label, 24);
            let set = cells[..tiles].iter().map(|cell| 1 << cell).sum();
            let label_in = |cell| cells.iter().position(|&other| other == cell).unwrap() as u8;
            let order = rank(&Vec::from_iter(each(set).map(label_in)));
            assert_eq!(key.order::<MAX_TILES>(), order.into());
            assert_eq!(key.set::<MAX_TILES>(Format::Large), 3 << 25 | set);
        }
    }
}
