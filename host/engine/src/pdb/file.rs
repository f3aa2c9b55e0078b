//! What can be said of tables before they are built.

use super::offsets::TableOffsets;
use super::patterns::Patterns;
use super::shapes::Shapes;
use crate::geometry::Geometry;

/// The tables that some goals share.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TablesFile {
    /// Their file's name in the cache. Other tables have another, in any release.
    pub name: String,
    /// The memory that they take.
    pub bytes: u64,
}

impl TablesFile {
    pub(crate) fn of(geometry: &Geometry, patterns: &Patterns) -> Self {
        let sizes = (patterns.all.iter()).map(|pattern| pattern.homes.count_ones() as usize);
        let offsets = TableOffsets::new(geometry, patterns, &Shapes::new(geometry, sizes));
        Self {
            bytes: offsets.len() as u64,
            name: offsets.file_name,
        }
    }
}
