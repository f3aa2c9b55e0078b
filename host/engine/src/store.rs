//! The tables that a solver has in memory.

use std::sync::{Arc, Mutex, MutexGuard};

use rustc_hash::FxHashMap;
use tripuz_core::sliding::Size;

use crate::config::{Methods, Tables};
use crate::error::TablesError;
use crate::event::Observer;
use crate::geometry::Geometry;
use crate::pdb::{Database, Patterns};
use crate::threads::CancellableLock;

/// Before more tables are loaded, those of other sizes are dropped until they take at most this.
const KEPT_BYTES: usize = 512 << 20;

/// What patterns are chosen by.
type Choice = (Geometry, Tables);

/// The tables of a solver, each loaded when a board first needs them.
#[derive(Default)]
pub struct Store {
    /// Choosing them takes longer than an easy search, so the choice is remembered.
    patterns: Mutex<FxHashMap<Choice, Option<Arc<Patterns>>>>,
    /// Oldest first.
    tables: Mutex<Vec<Arc<Database>>>,
    loading: CancellableLock,
}

impl Store {
    /// The patterns that the settings give a geometry, if they give it any.
    pub fn patterns(
        &self,
        geometry: Geometry,
        tables: Tables,
        methods: &Methods,
    ) -> Option<Arc<Patterns>> {
        let choose = || match methods.group_tiles {
            Some(tiles) => Some(Patterns::cut(&geometry, tiles, 2)),
            None => Patterns::choose(&geometry, tables),
        };
        let mut known = self.patterns.lock().expect("no thread panics with it");
        (known
            .entry((geometry, tables))
            .or_insert_with(|| choose().map(Arc::new)))
        .clone()
    }

    /// The tables of these patterns. If they are not in memory, `load` gets them.
    pub fn tables(
        &self,
        size: Size,
        patterns: &Patterns,
        observer: &Observer<'_>,
        load: impl FnOnce() -> Result<Database, TablesError>,
    ) -> Result<Arc<Database>, TablesError> {
        if let Some(tables) = self.loaded(size, patterns) {
            return Ok(tables);
        }
        let _loading = self.loading.lock(observer)?;
        if let Some(tables) = self.loaded(size, patterns) {
            return Ok(tables);
        }
        let mut kept = self.all();
        while kept.iter().map(|tables| tables.bytes.len()).sum::<usize>() > KEPT_BYTES {
            kept.remove(0);
        }
        drop(kept);
        let tables = Arc::new(load()?);
        self.all().push(tables.clone());
        Ok(tables)
    }

    pub fn loaded(&self, size: Size, patterns: &Patterns) -> Option<Arc<Database>> {
        let is_wanted =
            |tables: &&Arc<Database>| tables.geometry.size == size && tables.patterns == *patterns;
        self.all().iter().find(is_wanted).cloned()
    }

    fn all(&self) -> MutexGuard<'_, Vec<Arc<Database>>> {
        self.tables.lock().expect("no thread panics with it")
    }
}
