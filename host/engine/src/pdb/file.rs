//! What can be said of tables before they are built.

use super::database::index;
use super::patterns::Patterns;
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
        let (_, offsets) = index(geometry, patterns);
        Self {
            bytes: offsets.bytes,
            name: offsets.file_name,
        }
    }
}
