//! The inner loop's table look-ups.
//!
//! A look-up goes through several short loops over its batch. Each starts the memory reads that the
//! next one needs, so the waits overlap.

use super::database::Database;
use super::effects::Effect;
use super::format::{DISTANCE_BIT, Format, Key};
use super::offsets::LINE;
use super::shapes::{Field, Ranks, shape};
use super::views::View;
use crate::cpu::prefetch;
use crate::search::{Cell, TILES};

/// All that a look-up needs to know of one tile in one sum. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Member {
    /// For each tile that it passes going forwards, the change in the group's order.
    pub crossings: [i16; Cell::COUNT],
    /// The group's view, and its place among a node's keys.
    pub view: u8,
    pub group: u8,
    /// The cache line at which the group's table starts, since a file may pass 4 GB, and the bits
    /// in a row.
    pub start: u32,
    pub row_bits: u32,
    /// What a rise of the sum adds to a node's tightness: a 1 in that sum's byte.
    pub rise: u32,
}

/// Whether one group's distance rises or falls with one move.
#[derive(Clone, Copy, Default)]
pub struct Lookup {
    /// The child's key, with the parent's distance.
    pub key: Key,
    /// The table's bit. Until it has been located, this is the start of its row.
    place: u64,
    rise: u32,
    /// Where the shapes' directory has the blank's region.
    entry: u32,
    blank: Field,
    pub group: u8,
    /// In a child's first look-up, the child's tightness so far.
    pub tightness: u32,
}

impl Lookup {
    /// Slides the `member` tile of a parent with these `tiles` and `keys`, by a move with these `effects`.
    #[inline(always)]
    pub fn start<const GROUPS: usize>(
        &mut self,
        member: &Member,
        (tiles, keys): (&[Cell; TILES], &[Key; GROUPS]),
        effects: &[Effect; View::MAX],
        format: Format,
    ) {
        let (effect, mut change) = (&effects[usize::from(member.view) % View::MAX], 0_i16);
        for &cell in &effect.passed[..format.passed()] {
            change = change.wrapping_add(member.crossings[tiles[cell as usize] as usize]);
        }
        // An order stays in its range, so its change borrows nothing from the distance.
        self.key = keys[usize::from(member.group) % GROUPS]
            .wrapping_add_signed(change.wrapping_mul(effect.sign).into())
            ^ effect.cells;
        self.place = 8 * LINE as u64 * u64::from(member.start)
            + u64::from(self.key as u16) * u64::from(member.row_bits);
        (self.rise, self.group, self.blank) = (member.rise, member.group, effect.blank);
    }
}

/// What the loops read, held where the compiler can see that it does not move.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    ranks: &'a Ranks,
    directory: &'a [u64],
    words: &'a [[u8; 8]],
}

impl<'a> Reader<'a> {
    #[inline(always)]
    pub fn new(database: &'a Database) -> Self {
        Self {
            ranks: &database.shapes.ranks,
            directory: database.shapes.directory(),
            words: database.bytes.as_chunks().0,
        }
    }

    /// Finds each look-up's bit, and starts to fetch it.
    #[inline(always)]
    pub fn locate(self, lookups: &mut [Lookup], format: Format) {
        let locate = |lookup: &mut Lookup, entry: usize| {
            lookup.place += shape(self.directory[entry], lookup.blank.shift, format);
            prefetch(self.words, (lookup.place / 64) as usize);
        };
        // Only a large board's directory is too big for the cache.
        if format == Format::Small {
            for lookup in lookups {
                locate(lookup, self.ranks.entry(lookup.key, format));
            }
            return;
        }
        for lookup in &mut *lookups {
            let entry = self.ranks.entry(lookup.key, format) + usize::from(lookup.blank.word);
            prefetch(self.directory, entry);
            lookup.entry = entry as u32;
        }
        for lookup in lookups {
            locate(lookup, lookup.entry as usize);
        }
    }

    /// The key with its new distance, and what that adds to the tightness.
    #[inline(always)]
    pub fn finish(self, lookup: &Lookup) -> (Key, u32) {
        let word = u64::from_le_bytes(self.words[(lookup.place / 64) as usize]);
        // Had the distance fallen, the table would hold bit 1 of the old one less 1.
        let risen = (word >> (lookup.place % 64) ^ lookup.key >> (DISTANCE_BIT + 1)) & 1;
        let key = lookup.key + (risen << (DISTANCE_BIT + 1)) - (1 << DISTANCE_BIT);
        (key, risen as u32 * lookup.rise)
    }
}
