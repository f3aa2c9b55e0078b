//! Which tables there are, for each size of board.

use std::collections::BTreeSet;
use std::time::Duration;

use tripuz_core::sliding::Size;

use super::twenty_four::{LARGE, STANDARD};
use super::views::View;
use crate::config::Tables;
use crate::geometry::{Cells, Geometry, each};

/// What a table measures the distance to: a group's homes, and the region around the blank's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub homes: Cells,
    pub region: Cells,
}

/// The tables of one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patterns {
    pub all: Vec<Pattern>,
    /// The tiles in each group of a typical partition, most first.
    pub sizes: Vec<u32>,
}

impl Patterns {
    /// `None` for [`Tables::None`].
    pub fn choose(geometry: &Geometry, tables: Tables) -> Option<Self> {
        let large = match tables {
            Tables::None => return None,
            Tables::Standard => false,
            Tables::Large => true,
        };
        // A small board has two sums: one partition in two views, or else two partitions.
        let pair = if geometry.has_mirror() { 1 } else { 2 };
        Some(match geometry.cells() {
            _ if *geometry == Geometry::new(Size::FIFTEEN, 15) => Self::drawn(
                geometry,
                if large {
                    "aaaa aaaa bbbb bbb."
                } else {
                    "aaaa aaab cccc ccc."
                },
            ),
            ..=12 => Self::cut(geometry, 6, pair),
            13..=16 => Self::cut(geometry, 7 + usize::from(large), pair),
            // Tiles cut a narrow board into many regions, so seven would take too much memory.
            22..=24 if geometry.size.columns() < 4 => Self::cut(geometry, 6, 4),
            17..=24 => Self::cut(geometry, 6 + usize::from(large), 4),
            _ => Self::twenty_four(geometry, large),
        })
    }

    fn twenty_four(geometry: &Geometry, large: bool) -> Self {
        let pattern = |picture| {
            let (homes, blank) = (cells_of(picture, b'x'), cells_of(picture, b'o').ilog2());
            let region = geometry.region(homes, blank as u8);
            Pattern { homes, region }
        };
        let mut all = Vec::from(STANDARD.map(pattern));
        if large {
            all.extend(LARGE.map(pattern));
        }
        let sizes = if large { [7, 7, 6, 4] } else { [6; 4] }.into();
        Self { all, sizes }
    }

    /// The patterns of one partition, in whose picture cells with the same letter are one group.
    pub fn drawn(geometry: &Geometry, picture: &str) -> Self {
        let groups = (b'a'..=b'h').map(|letter| cells_of(picture, letter));
        let mut patterns = Self::default();
        patterns.add(geometry, groups.filter(|&group| group != 0), &[]);
        patterns
    }

    /// The patterns of up to `count` partitions, each made by cutting a walk over the board into groups of `tiles`.
    /// The walks keep neighbours together, since only tiles of one group can be seen to obstruct
    /// each other.
    pub fn cut(geometry: &Geometry, tiles: usize, count: usize) -> Self {
        let (rows, columns) = (
            i32::from(geometry.size.rows()),
            i32::from(geometry.size.columns()),
        );
        // Each walk is a key to sort cells by. This one goes along one half, and back along the other.
        let there_and_back = |is_first_half: bool, along: i32, across| match is_first_half {
            true => [0, along, across],
            false => [1, -along, across],
        };
        let walks: [&dyn Fn(i32, i32) -> [i32; 3]; 6] = [
            // Along the rows from the top, and from the bottom.
            &|row, column| [0, row, column],
            &|row, column| [0, -row, -column],
            // Down the left half and up the right half; across the top half and back.
            &|row, column| there_and_back(2 * column < columns, row, column),
            &|row, column| there_and_back(2 * row < rows, column, row),
            // The same two, the other way round.
            &|row, column| there_and_back(2 * column >= columns - 1, -row, column),
            &|row, column| there_and_back(2 * row >= rows - 1, -column, row),
        ];
        let (mut patterns, views) = (Self::default(), Vec::from_iter(View::all(geometry.size)));
        let mut partitions = Vec::new();
        for walk in walks {
            let mut cells: Vec<u8> = each(geometry.all() ^ 1 << geometry.home).collect();
            cells.sort_by_key(|&cell| {
                let (row, column) = geometry.size.locate(cell);
                walk(row.into(), column.into())
            });
            let groups = cells.chunks(tiles);
            let groups = groups.map(|group| group.iter().map(|cell| 1 << cell).sum());
            // Two walks can make the same groups, in another order.
            let partition = BTreeSet::from_iter(groups.clone());
            if partitions.len() < count && !partitions.contains(&partition) {
                patterns.add(geometry, groups, &views);
                partitions.push(partition);
            }
        }
        patterns
    }

    /// Adds a partition's groups, but for those that a known pattern gives in one of the `views`.
    fn add(&mut self, geometry: &Geometry, groups: impl Iterator<Item = Cells>, views: &[View]) {
        self.sizes.clear();
        for homes in groups {
            let region = geometry.region(homes, geometry.home);
            let is_known = |view: &View| {
                let image = |known: &Pattern| (view.reals(known.homes), view.reals(known.region));
                self.all.iter().any(|known| image(known) == (homes, region))
            };
            if !views.iter().any(is_known) {
                self.all.push(Pattern { homes, region });
            }
            self.sizes.push(homes.count_ones());
        }
        self.sizes.sort_by(|a, b| b.cmp(a));
    }

    /// About the entries of all the tables.
    fn entries(&self, geometry: &Geometry) -> u64 {
        let cells = u64::from(geometry.cells());
        let placements = |pattern: &Pattern| {
            (0..pattern.homes.count_ones())
                .map(|tile| cells - u64::from(tile))
                .product::<u64>()
        };
        self.all.iter().map(placements).sum()
    }

    /// Whether a search of at most so many nodes could repay the wait for the tables.
    pub fn are_worth(&self, geometry: &Geometry, nodes: u64) -> bool {
        // For the 15-puzzle that is about 900 nodes, which prove one random board in ten. A larger
        // board needs far more for a proof, and a beam does well with few: 5×5 gets 88 million.
        nodes >= self.entries(geometry) >> if geometry.cells() <= 16 { 17 } else { 5 }
    }

    /// About how long one core takes to load the tables, and to build them.
    pub fn times(&self, geometry: &Geometry) -> (Duration, Duration) {
        let entries = self.entries(geometry);
        (
            Duration::from_nanos(entries / 4),
            Duration::from_nanos(entries * 12),
        )
    }

    /// Such as `patterns-7-7-1`.
    pub fn name(&self) -> String {
        let sizes: Vec<_> = self.sizes.iter().map(u32::to_string).collect();
        format!("patterns-{}", sizes.join("-"))
    }
}

/// The cells that have this mark, in a picture with a space after each row.
fn cells_of(picture: &str, mark: u8) -> Cells {
    let marks = picture.bytes().filter(|&mark| mark != b' ');
    marks.rfold(0, |cells, other| cells << 1 | Cells::from(other == mark))
}
