//! Where each group's table lies, in memory and in the cache's file.

use tripuz_core::fifteen::Move;
use tripuz_core::pdb::order::FACTORIALS;
use tripuz_core::sliding::Size;
use twox_hash::XxHash3_64;

use super::patterns::{Pattern, Patterns};
use super::shapes::{Shapes, sets};
use super::views::View;
use crate::geometry::{Cells, Geometry};

/// Each table starts at a multiple of a cache line.
pub const LINE: usize = 64;

/// A group's table: a row for each order of its tiles, with a bit for each shape.
#[derive(Clone, Copy)]
pub struct Table {
    pub homes: Cells,
    /// The cells that count as the blank's home.
    pub region: Cells,
    pub tiles: usize,
    /// The byte at which it starts.
    pub start: usize,
    /// The bytes in a row.
    pub row_len: usize,
}

impl Table {
    pub fn orders(&self) -> usize {
        FACTORIALS[self.tiles].into()
    }

    pub fn len(&self) -> usize {
        self.orders() * self.row_len
    }

    pub fn end(&self) -> usize {
        self.start + self.len()
    }
}

pub struct TableOffsets {
    pub file_name: String,
    /// On a 32-bit machine they may not fit, so these hold only once there is memory for `bytes`.
    pub tables: Vec<Table>,
    pub bytes: u64,
    /// Whether the bytes are those of `tripuz_core::fifteen::Patterns`, as the usual 15-puzzle's are.
    /// They have the same tables, with the core's own index in the gaps before them.
    as_in_core: bool,
}

/// The core's header and its table of crossings, in bytes.
const CORE_HEADER: usize = LINE;
const CORE_CROSSINGS: usize = 4 * 16 * 16 * 2;

impl TableOffsets {
    pub fn new(geometry: &Geometry, patterns: &Patterns, shapes: &Shapes) -> Self {
        let homes = patterns.all.iter().map(|pattern| pattern.homes);
        let as_in_core = geometry.size == Size::FIFTEEN
            && patterns.all.len() == patterns.sizes.len()
            && homes.fold(0, |all, homes| all | homes) == 0x7fff;
        let (mut tables, mut end) = (Vec::<Table>::new(), 0);
        if as_in_core {
            end = (CORE_HEADER + CORE_CROSSINGS) as u64;
        }
        for &Pattern { homes, region } in &patterns.all {
            let tiles = homes.count_ones() as usize;
            if as_in_core && tables.iter().all(|table| table.tiles != tiles) {
                end += (size_of::<u64>() * sets(geometry, tiles).count()) as u64;
            }
            let start = end.next_multiple_of(LINE as u64);
            let table = Table {
                homes,
                region,
                tiles,
                start: start as usize,
                row_len: shapes.count(tiles).div_ceil(8),
            };
            end = start + table.len() as u64;
            tables.push(table);
        }
        let name = match Vec::from_iter(tables.iter().map(|table| table.homes))[..] {
            [0x7f, 0x80, 0x7f00] if as_in_core => "fifteen-standard".to_owned(),
            [0xff, 0x7f00] if as_in_core => "fifteen-large".to_owned(),
            // The hash keeps releases that group the tiles differently from fighting over a file.
            _ => {
                let cells = tables.iter().flat_map(|table| [table.homes, table.region]);
                let bytes: Vec<u8> = cells.flat_map(Cells::to_le_bytes).collect();
                let hash = XxHash3_64::oneshot(&bytes);
                format!("sliding-{}-{hash:016x}", geometry.size)
            }
        };
        Self {
            file_name: format!("{name}.v1"),
            tables,
            bytes: end,
            as_in_core,
        }
    }

    pub fn len(&self) -> usize {
        self.bytes as usize
    }

    /// Fills the gaps between the tables. The engine does not read them, but the format of the
    /// 15-puzzle's files is the core's, so that a program can give them to the core's search.
    pub fn write_gaps(&self, geometry: &Geometry, shapes: &Shapes, bytes: &mut [u8]) {
        if !self.as_in_core {
            return;
        }
        let mut put = |at: usize, value: &[u8]| bytes[at..][..value.len()].copy_from_slice(value);
        put(0, b"15-pdb\x00\x01");
        let mut end = CORE_HEADER + CORE_CROSSINGS;
        for (index, table) in self.tables.iter().enumerate() {
            put(8 + 2 * index, &(table.homes as u16).to_le_bytes());
            // The core numbers tiles from 1, and counts a move along a row on the mirror image.
            for (view, steps) in
                View::all(geometry.size).zip([[Move::Up, Move::Down], [Move::Left, Move::Right]])
            {
                for (tile, other, change) in view.crossings(table.homes) {
                    for (step, change) in steps.into_iter().zip([change, change.wrapping_neg()]) {
                        let index = 256 * step as usize + 16 * (tile + 1) + other + 1;
                        put(CORE_HEADER + 2 * index, &change.to_le_bytes());
                    }
                }
            }
            if self.tables[..index]
                .iter()
                .all(|earlier| earlier.tiles != table.tiles)
            {
                for (rank, set) in sets(geometry, table.tiles).enumerate() {
                    put(
                        end + 8 * rank,
                        &shapes.directory()[shapes.entry(set)].to_le_bytes(),
                    );
                }
            }
            end = table.end();
        }
    }
}
