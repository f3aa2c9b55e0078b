//! The inner loop's table look-ups, a list at a time.
//!
//! A list goes through four short loops, each of which leaves the next what it needs:
//!
//! 1. From each key, its row of the table and its set of cells. That is all arithmetic, which the
//!    compiler does in vector lanes.
//! 2. From the set, its entry in the shapes' directory, which starts to come into the cache.
//! 3. From the entry, the shape and so the table's word, which starts to come into the cache.
//! 4. From the word, the distance.
//!
//! So the waits for memory overlap, and so does the work on neighbouring look-ups.

use super::database::Database;
use super::format::Format;
use super::key::Key;
use super::offsets::Table;
use super::shapes::{Field, shape};
use crate::cpu::{Instructions, prefetch};
use crate::search::MAX_EDGES;

/// The most look-ups in a list: one for each of four sums, for each edge of a batch.
const ROOM: usize = 4 * MAX_EDGES;

/// The loops run on to a multiple of these: the lanes of a vector, and the look-ups in one round of
/// the other loops. What lies past a list's end is an earlier look-up or all zeros, and is harmless.
const LANES: usize = 8;
const ROUND: usize = 4;

/// All that a look-up needs besides its key: which table it reads, and where the blank is.
///
/// The first number has the bytes in a row of the table above its lowest byte, and in that byte the
/// blank's [`Field`], as 64 times its word plus its shift. The second is the table's first word.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Source([u32; 2]);

impl Source {
    pub fn new(table: &Table, blank: Field) -> Self {
        assert!(table.row_len < 1 << 24 && u32::try_from(table.end() - table.start).is_ok());
        let blank = 64 * u32::from(blank.word) + u32::from(blank.shift);
        let start = u32::try_from(table.start / 8).expect("a file is under 32 GB");
        Self([(table.row_len as u32) << 8 | blank, start])
    }

    #[inline(always)]
    fn row_len(&self) -> u32 {
        self.0[0] >> 8
    }

    #[inline(always)]
    fn first_word(&self) -> u32 {
        self.0[1]
    }

    #[inline(always)]
    fn blank_word(&self) -> u32 {
        self.0[0] / 64 % 2
    }

    #[inline(always)]
    fn blank_shift(&self) -> u8 {
        self.0[0] as u8 % 64
    }
}

/// What is to be looked up.
#[repr(C, align(64))]
pub struct Requests {
    /// Each is a key after a slide. Its look-up corrects its distance.
    pub keys: [Key; ROOM],
    pub sources: [Source; ROOM],
}

/// What the loops leave for one another.
#[repr(C, align(64))]
struct Places {
    sets: [u32; ROOM],
    entries: [u32; ROOM],
    /// One of the file's 64-bit words, and a bit from its start: at first the row's first, and then
    /// the one to read.
    words: [u32; ROOM],
    bits: [u32; ROOM],
}

/// A list of look-ups. The compiler vectorises the first loop only if its inputs and its outputs
/// are in separate blocks.
pub struct Lookups {
    pub requests: Box<Requests>,
    places: Box<Places>,
    /// The answers: 1 for a distance that has risen, and 0 for one that has fallen.
    pub rises: [u8; ROOM],
}

impl Default for Lookups {
    fn default() -> Self {
        Self {
            requests: Box::new(Requests {
                keys: [Key::default(); ROOM],
                sources: [Source::default(); ROOM],
            }),
            places: Box::new(Places {
                sets: [0; ROOM],
                entries: [0; ROOM],
                words: [0; ROOM],
                bits: [0; ROOM],
            }),
            rises: [0; ROOM],
        }
    }
}

/// Answers look-ups in one file's tables.
pub struct Reader<'a> {
    pub database: &'a Database,
    /// The tiles in the largest group that it is asked about.
    pub tiles: usize,
    pub instructions: Instructions,
}

impl Reader<'_> {
    /// Answers the first `count` of the list. As a function of its own it has all the registers.
    #[inline(never)]
    pub fn answer(&self, list: &mut Lookups, count: usize) {
        assert!(count <= ROOM);
        self.instructions.run(
            #[inline(always)]
            || match Format::of(self.database.geometry.size) {
                Format::Small => self.answer_in(Format::Small, list, count),
                Format::Large => self.answer_in(Format::Large, list, count),
            },
        );
    }

    #[inline(always)]
    fn answer_in(&self, format: Format, list: &mut Lookups, count: usize) {
        let (requests, places, rises) = (&mut *list.requests, &mut *list.places, &mut list.rises);
        let shapes = &self.database.shapes;
        let (ranks, directory) = (&*shapes.ranks, shapes.directory());
        let words: &[[u8; 8]] = self.database.bytes.as_chunks().0;

        match self.tiles {
            ..=6 => find_rows::<6>(requests, places, count, format),
            7 => find_rows::<7>(requests, places, count, format),
            _ => find_rows::<8>(requests, places, count, format),
        }
        // A small board's directory stays in the cache, so its entries can wait for the next loop.
        if format == Format::Large {
            for_each(
                count,
                #[inline(always)]
                |at| {
                    places.entries[at] += ranks.entry(places.sets[at], format) as u32;
                    prefetch(directory, places.entries[at] as usize);
                },
            );
        }
        for_each(
            count,
            #[inline(always)]
            |at| {
                let entry = match format {
                    Format::Small => ranks.entry(places.sets[at], format),
                    Format::Large => places.entries[at] as usize,
                };
                let shift = requests.sources[at].blank_shift();
                let bit = places.bits[at] + shape(directory[entry], shift, format) as u32;
                let word = places.words[at] + bit / 64;
                prefetch(words, word as usize);
                (places.words[at], places.bits[at]) = (word, bit);
            },
        );
        for_each(
            count,
            #[inline(always)]
            |at| {
                let word = u64::from_le_bytes(words[places.words[at] as usize]);
                rises[at] = requests.keys[at].settle((word >> (places.bits[at] % 64)) as u8);
            },
        );
    }
}

/// The first loop, for groups of at most `TILES`.
#[inline(always)]
fn find_rows<const TILES: usize>(
    requests: &Requests,
    places: &mut Places,
    count: usize,
    format: Format,
) {
    for at in 0..count.next_multiple_of(LANES).min(ROOM) {
        let (key, source) = (&requests.keys[at], &requests.sources[at]);
        let row = key.order::<TILES>() * source.row_len();
        let (set, entry) = (key.set::<TILES>(format), source.blank_word());
        (places.words[at], places.bits[at]) = (source.first_word() + row / 8, row % 8 * 8);
        places.sets[at] = set;
        if format == Format::Large {
            places.entries[at] = entry;
        }
    }
}

/// A loop over a list, unrolled. The compiler does not unroll one that checks an index.
#[inline(always)]
fn for_each(count: usize, mut work: impl FnMut(usize)) {
    for round in 0..count.div_ceil(ROUND).min(ROOM / ROUND) {
        for at in 0..ROUND {
            work(round * ROUND + at);
        }
    }
}
