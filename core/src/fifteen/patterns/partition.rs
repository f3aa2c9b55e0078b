//! The split of the tiles into groups, and the layout of the table that follows from it.
//!
//! A table holds a header, the crossings, and then each group's directory and entries.

use super::crossings;
use super::group::Group;
use super::shape::{SHAPES, directory_len};
use crate::fifteen::cells::Cells;
use crate::pdb::order::MAX_TILES;

pub const MAX_GROUPS: usize = 4;

/// A table opens with this, then the groups' home cells, and is padded to a cache line.
const MAGIC: [u8; 8] = *b"15-pdb\x00\x01";
const CACHE_LINE: usize = 64;
pub const HEADER_LEN: usize = CACHE_LINE;

/// A split of the fifteen tiles into groups, for [`Patterns`](super::Patterns).
///
/// Larger groups of neighbouring tiles give a faster search and a larger table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partition {
    /// The home cells of each group's tiles.
    homes: [Cells; MAX_GROUPS],
}

impl Partition {
    /// Groups of 4, 4, 4 and 3 tiles, whose table takes 44 KB.
    pub const FOURS: Self = Self::new(&[
        &[1, 2, 5, 6],
        &[3, 4, 7, 8],
        &[9, 10, 13, 14],
        &[11, 12, 15],
    ])
    .unwrap();

    /// Three groups of 5 tiles, whose table takes 365 KB.
    pub const FIVES: Self =
        Self::new(&[&[1, 5, 6, 9, 13], &[2, 3, 4, 7, 8], &[10, 11, 12, 14, 15]]).unwrap();

    /// `None` unless there are at most 4 groups of at most 8 tiles, with each of 1 to 15 once.
    #[must_use]
    pub const fn new(groups: &[&[u8]]) -> Option<Self> {
        let mut homes = [Cells::NONE; MAX_GROUPS];
        let mut group = 0;
        while group < groups.len() {
            let mut tiles = groups[group];
            while let [tile, rest @ ..] = tiles {
                if group >= MAX_GROUPS || *tile < 1 || *tile > 15 {
                    return None;
                }
                if homes[group].contains(*tile - 1) {
                    return None;
                }
                homes[group].0 |= Cells::only(*tile - 1).0;
                tiles = rest;
            }
            group += 1;
        }
        Self::from_homes(homes)
    }

    const fn from_homes(homes: [Cells; MAX_GROUPS]) -> Option<Self> {
        let (mut covered, mut group) = (0, 0);
        while group < MAX_GROUPS {
            if homes[group].len() > MAX_TILES || covered & homes[group].0 != 0 {
                return None;
            }
            covered |= homes[group].0;
            group += 1;
        }
        if covered == 0x7fff {
            Some(Self { homes })
        } else {
            None
        }
    }

    /// The bytes that the table takes.
    #[must_use]
    pub fn table_len(&self) -> usize {
        self.groups().map(|group| group.end()).fold(0, usize::max)
    }

    pub(super) fn write_header(&self, table: &mut [u8]) {
        let (magic, homes) = table.split_at_mut(MAGIC.len());
        magic.copy_from_slice(&MAGIC);
        for (bytes, home) in homes.as_chunks_mut().0.iter_mut().zip(self.homes) {
            *bytes = home.0.to_le_bytes();
        }
    }

    pub(super) fn read_header(table: &[u8]) -> Option<Self> {
        let homes: &[_; MAX_GROUPS] = table.strip_prefix(&MAGIC)?.as_chunks().0.first_chunk()?;
        Self::from_homes(homes.map(|bytes| Cells(u16::from_le_bytes(bytes))))
    }

    /// The groups, laid out one after another. Those of one size share a directory.
    pub(super) fn groups(&self) -> impl Iterator<Item = Group> {
        let (mut end, mut directories) = (HEADER_LEN + crossings::LEN, [None; MAX_TILES + 1]);
        let homes = self.homes.into_iter().filter(|&home| home != Cells::NONE);
        homes.map(move |home| {
            let size = home.len();
            let directory = *directories[size].get_or_insert(end);
            let group = Group {
                home,
                size: size as u8,
                directory: directory as u32,
                entries: end
                    .max(directory + directory_len(size))
                    .next_multiple_of(CACHE_LINE) as u32,
                row_len: SHAPES[size].div_ceil(8) as u32,
            };
            end = group.end();
            group
        })
    }
}
