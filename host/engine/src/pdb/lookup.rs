//! The inner loop's table look-ups, a list at a time.
//!
//! Each step is a short loop over the whole list:
//!
//! 1. A key gives its row of the table, and its set of cells.
//! 2. The set gives its entry in the shapes' directory.
//! 3. The entry gives the shape, and so the bit in that row.
//! 4. The bit gives the distance.
//!
//! Arithmetic and reads from memory have separate loops. So the compiler does the arithmetic in
//! vector lanes, and many reads are under way at once.

use std::ops::Range;

use super::database::Database;
use super::format::Format;
use super::key::Key;
use super::offsets::Table;
use super::partitions::Group;
use super::shapes::{Field, Shapes, shape};
use crate::cpu::{Instructions, prefetch};
use crate::search::MAX_EDGES;

/// The most look-ups in a list: one for each of four sums, for each edge of a batch.
pub const ROOM: usize = 4 * MAX_EDGES;

/// The loops take this many look-ups at a time, and so may run past a list's end. What lies there
/// is an earlier look-up or all zeros, and is harmless.
const LANES: usize = 8;

/// WebAssembly has no prefetch, and shifts all the lanes of a vector by one amount. The compiler
/// would take each vector apart for a shift, which costs more than using none.
const IS_WASM: bool = cfg!(target_family = "wasm");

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
    /// A word of the directory: at first within its entry, and then within the whole.
    entries: [u32; ROOM],
    /// One of the file's 64-bit words, and a bit from its start: at first the row's first, and then
    /// the one to read.
    words: [u32; ROOM],
    bits: [u32; ROOM],
}

/// A list of look-ups. The compiler vectorises a loop only if arrays whose items differ in size are
/// in separate blocks.
pub struct Lookups {
    pub requests: Box<Requests>,
    places: Box<Places>,
    /// The words that have been read: the directory's, and then the tables'.
    read: Box<[u64; ROOM]>,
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
            read: Box::new([0; ROOM]),
            rises: [0; ROOM],
        }
    }
}

/// Answers look-ups in one file's tables.
pub struct Reader<'a> {
    pub database: &'a Database,
    /// The tiles in the largest group that it is asked about.
    tiles: u32,
    instructions: Instructions,
}

impl<'a> Reader<'a> {
    /// One that can be asked about these groups.
    pub fn new<'g>(
        database: &'a Database,
        groups: impl Iterator<Item = &'g Group>,
        instructions: Instructions,
    ) -> Self {
        let tiles = groups.map(|group| group.tiles.count_ones());
        Self {
            database,
            tiles: tiles.fold(0, u32::max),
            instructions,
        }
    }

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
        let (requests, places) = (&mut *list.requests, &mut *list.places);
        let (read, rises) = (&mut *list.read, &mut list.rises);
        let words: &[[u8; 8]] = self.database.bytes.as_chunks().0;
        match self.tiles {
            ..=6 => find_rows::<6>(requests, places, count, format),
            7 => find_rows::<7>(requests, places, count, format),
            _ => find_rows::<8>(requests, places, count, format),
        }
        read_directory(&self.database.shapes, places, read, count, format);
        with_shifts(count, |at| {
            let shape = shape(read[at], requests.sources[at].blank_shift(), format);
            places.bits[at] += shape as u32;
            places.words[at] += places.bits[at] / 64;
        });
        if !IS_WASM {
            unrolled(count, |at| prefetch(words, places.words[at] as usize));
        }
        unrolled(count, |at| {
            read[at] = u64::from_le_bytes(words[places.words[at] as usize])
        });
        with_shifts(count, |at| {
            rises[at] = requests.keys[at].settle(read[at] >> (places.bits[at] % 64));
        });
    }
}

/// The first step, for groups of at most `TILES`.
#[inline(always)]
fn find_rows<const TILES: usize>(
    requests: &Requests,
    places: &mut Places,
    count: usize,
    format: Format,
) {
    for at in vectorised(count) {
        let (key, source) = (&requests.keys[at], &requests.sources[at]);
        let row = key.order::<TILES>() * source.row_len();
        (places.words[at], places.bits[at]) = (source.first_word() + row / 8, row % 8 * 8);
        if !IS_WASM {
            places.sets[at] = key.set::<TILES>(format);
        }
        if format == Format::Large {
            places.entries[at] = source.blank_word();
        }
    }
    if IS_WASM {
        with_shifts(count, |at| {
            places.sets[at] = requests.keys[at].set::<TILES>(format)
        });
    }
}

/// The second step. Only a large board's directory is too big for the cache.
#[inline(always)]
fn read_directory(
    shapes: &Shapes,
    places: &mut Places,
    read: &mut [u64; ROOM],
    count: usize,
    format: Format,
) {
    let (ranks, directory) = (&*shapes.ranks, shapes.directory());
    if format == Format::Small {
        return unrolled(count, |at| {
            read[at] = directory[ranks.entry(places.sets[at], format)]
        });
    }
    unrolled(count, |at| {
        places.entries[at] += ranks.entry(places.sets[at], format) as u32;
        prefetch(directory, places.entries[at] as usize);
    });
    unrolled(count, |at| {
        read[at] = directory[places.entries[at] as usize]
    });
}

/// The indices of a list, for a loop that is all arithmetic.
#[inline(always)]
fn vectorised(count: usize) -> Range<usize> {
    0..count.next_multiple_of(LANES).min(ROOM)
}

/// A loop of arithmetic in which each look-up shifts by its own amount.
#[inline(always)]
fn with_shifts(count: usize, mut work: impl FnMut(usize)) {
    if IS_WASM {
        unrolled(count, work);
    } else {
        for at in vectorised(count) {
            work(at);
        }
    }
}

/// A loop over a list that reads memory. The compiler does not unroll one that checks an index.
#[inline(always)]
fn unrolled(count: usize, mut work: impl FnMut(usize)) {
    for round in 0..count.div_ceil(LANES).min(ROOM / LANES) {
        for lane in 0..LANES {
            work(round * LANES + lane);
        }
    }
}
