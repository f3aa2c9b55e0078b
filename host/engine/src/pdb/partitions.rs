//! The ways to split the tiles into groups that have tables.

use super::patterns::Patterns;
use super::views::View;
use crate::geometry::{Cells, Geometry};
use crate::search::TILES;

/// Only tests' tiny groups fit together in more ways than this.
const MAX_PARTITIONS: usize = 4096;

/// Tiles whose homes are those of a table, in some view.
#[derive(Clone, Copy)]
pub struct Group {
    pub tiles: Cells,
    pub table: usize,
    pub view: usize,
}

/// Indices into [`Partitions::groups`], for groups that hold each tile once.
pub type Partition = Vec<usize>;

/// All the partitions for one home of the blank. Some homes have none.
pub struct Partitions {
    pub groups: Vec<Group>,
    pub all: Vec<Partition>,
}

impl Partitions {
    pub fn find(geometry: &Geometry, patterns: &Patterns, views: &[View]) -> Self {
        let mut partitions = Self {
            groups: Vec::new(),
            all: Vec::new(),
        };
        let (tiles, usable) = (
            geometry.all() ^ 1 << geometry.home,
            Self::usable(geometry, patterns, views),
        );
        let mut by_first: [Vec<Group>; TILES] = Default::default();
        for group in usable {
            by_first[group.tiles.trailing_zeros() as usize].push(group);
        }
        partitions.cover(tiles, &by_first, patterns.sizes.len(), &mut Vec::new());
        partitions
    }

    /// Each image of a pattern that has the blank's home in its region, once.
    pub fn usable(geometry: &Geometry, patterns: &Patterns, views: &[View]) -> Vec<Group> {
        let mut usable = Vec::<Group>::new();
        for (view, turned) in views.iter().enumerate() {
            for (table, pattern) in patterns.all.iter().enumerate() {
                let tiles = turned.reals(pattern.homes);
                if pattern.region >> turned.name(geometry.home) & 1 == 1
                    && usable.iter().all(|group| group.tiles != tiles)
                {
                    usable.push(Group { tiles, table, view });
                }
            }
        }
        usable
    }

    /// Adds each way to give the tiles that are `left` to groups, with at `most` so many in all.
    /// The usable groups are listed by their first tile.
    fn cover(&mut self, left: Cells, usable: &[Vec<Group>], most: usize, chosen: &mut Vec<Group>) {
        if left == 0 {
            let partition = chosen.iter().map(|&group| self.index(group)).collect();
            self.all.push(partition);
            return;
        }
        for &group in &usable[left.trailing_zeros() as usize] {
            let fits = group.tiles & !left == 0;
            if fits && chosen.len() < most && self.all.len() < MAX_PARTITIONS {
                chosen.push(group);
                self.cover(left ^ group.tiles, usable, most, chosen);
                chosen.pop();
            }
        }
    }

    fn index(&mut self, group: Group) -> usize {
        let mut known = self.groups.iter();
        known
            .position(|known| known.tiles == group.tiles)
            .unwrap_or_else(|| {
                self.groups.push(group);
                self.groups.len() - 1
            })
    }
}
