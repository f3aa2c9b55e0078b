//! The tables of one file: loaded from the cache, or built and saved there.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Cursor};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tripuz_core::sliding::{Move, Problem};

use super::build::Builder;
use super::key::Key;
use super::offsets::{Table, TableOffsets};
use super::partitions::{Group, Partitions};
use super::patterns::Patterns;
use super::placement::Placement;
use super::shapes::Shapes;
use super::views::View;
use crate::error::TablesError;
use crate::event::{Event, Observer};
use crate::geometry::{Cells, Geometry, each};
use crate::search::{TILES, tiles_of};
use crate::threads::ThreadBudget;
use crate::{cache, memory};

pub struct Database {
    pub geometry: Geometry,
    pub patterns: Patterns,
    pub views: Vec<View>,
    /// For each home of the blank.
    partitions: [OnceLock<Partitions>; TILES],
    /// For each home and cell, the cell's neighbours that are nearer to the home, and the others.
    steps: Vec<[[Cells; 2]; TILES]>,
    pub shapes: Shapes,
    pub offsets: TableOffsets,
    /// Bit 1 of each distance, padded to whole words.
    pub bytes: memory::Block,
}

impl Database {
    /// The index of these patterns, with room for their tables.
    pub fn empty(geometry: Geometry, patterns: &Patterns) -> Result<Self, TablesError> {
        let (shapes, offsets) = index(&geometry, patterns);
        memory::require(peak_bytes(&offsets))?;
        let views: Vec<_> = View::all(geometry.size).collect();
        Ok(Self {
            bytes: memory::zeroed(offsets.bytes.next_multiple_of(8))?,
            partitions: Default::default(),
            steps: Vec::from_iter(each(geometry.all()).map(|home| steps(&geometry, home))),
            geometry,
            patterns: patterns.clone(),
            views,
            shapes,
            offsets,
        })
    }

    /// The bytes of these patterns' tables, if this machine has the memory and the disk for them.
    pub fn bytes_if_they_fit(
        geometry: &Geometry,
        patterns: &Patterns,
        cache_dir: Option<&Path>,
    ) -> Option<u64> {
        let (_, offsets) = index(geometry, patterns);
        memory::require(peak_bytes(&offsets)).ok()?;
        let path = cache_dir.map(|folder| folder.join(&offsets.file_name));
        let has_room = |path: &Path| path.is_file() || cache::require(path, offsets.bytes).is_ok();
        path.as_deref()
            .is_none_or(has_room)
            .then_some(offsets.bytes)
    }

    /// Loads the tables from the cache, or builds them and saves them there. Unless it `may_build`,
    /// that is as if it had been cancelled. Trouble with the cache costs only time, but tables that
    /// take minutes are not built for a disk that is too full.
    pub fn fill(
        mut self,
        cache_dir: Option<&Path>,
        may_build: bool,
        threads: &ThreadBudget,
        observer: &Observer<'_>,
    ) -> Result<Self, TablesError> {
        if let Some(folder) = cache_dir {
            cache::remove_abandoned(folder);
        }
        let path = cache_dir.map(|folder| folder.join(&self.offsets.file_name));
        let len = self.offsets.len();
        if let Some(path) = path.as_deref().filter(|path| path.is_file()) {
            match &cache::load(|| File::open(path), &mut self.bytes[..len], threads) {
                Ok(()) => return Ok(self),
                Err(_) if !may_build => return Err(TablesError::Cancelled),
                Err(error) => observer.tell(Event::CacheRejected { path, error }),
            }
            self.bytes.fill(0);
        }
        if !may_build {
            return Err(TablesError::Cancelled);
        }
        if let Some(path) = &path {
            cache::require(path, self.offsets.bytes)?;
        }
        self.build(threads, observer)?;
        if let Some(Err(error)) = &path.map(|path| cache::save(&path, &self.bytes[..len])) {
            observer.tell(Event::CacheNotSaved { error });
        }
        Ok(self)
    }

    /// The cache's file, after a line with its name. Only the name tells tables for two goals apart.
    pub fn export(&self) -> Vec<u8> {
        let (name, tables) = (&self.offsets.file_name, &self.bytes[..self.offsets.len()]);
        [name.as_bytes(), b"\n", &cache::header(tables), tables].concat()
    }

    /// Takes the tables from what [`Self::export`] gave.
    pub fn import(mut self, bytes: &[u8], threads: &ThreadBudget) -> io::Result<Self> {
        let line = format!("{}\n", self.offsets.file_name);
        let file = bytes.strip_prefix(line.as_bytes());
        let file = file.ok_or_else(|| io::Error::other("it does not hold this goal's tables"))?;
        let tables = &mut self.bytes[..self.offsets.len()];
        cache::load(|| Ok(Cursor::new(file)), tables, threads)?;
        Ok(self)
    }

    fn build(
        &mut self,
        threads: &ThreadBudget,
        observer: &Observer<'_>,
    ) -> Result<(), TablesError> {
        let Self {
            geometry,
            shapes,
            offsets,
            bytes,
            ..
        } = self;
        offsets.write_gaps(geometry, shapes, bytes);
        let entries = |table: &Table| shapes.count(table.tiles) as u64 * table.orders() as u64;
        let (done, total) = (AtomicU64::new(0), offsets.tables.iter().map(entries).sum());
        let progress = |found| {
            let (done, bytes) = (done.fetch_add(found, Relaxed) + found, offsets.bytes);
            observer.tell(Event::Building { done, total, bytes });
            observer.check()
        };
        let mut tables = offsets.tables.clone();
        tables.sort_by_key(|table| Reverse(table.tiles));
        for tables in tables.chunk_by(|a, b| a.tiles == b.tiles) {
            let mut builder = Builder::new(geometry, shapes, &tables[0])?;
            for table in tables {
                let bytes = &mut bytes[table.start..table.end()];
                builder.build(table, bytes, threads, progress)?;
            }
        }
        Ok(())
    }

    /// All the partitions for a goal whose blank is in the cell `home`.
    pub fn partitions(&self, home: u8) -> &Partitions {
        let geometry = Geometry::new(self.geometry.size, home);
        self.partitions[usize::from(home)]
            .get_or_init(|| Partitions::find(&geometry, &self.patterns, &self.views))
    }

    /// Bit 1 of a placement's distance.
    #[inline]
    fn bit(&self, table: &Table, placement: &Placement) -> u8 {
        let shape = self.shapes.shape(placement.cells, placement.blank);
        let row = table.start + usize::from(placement.order) * table.row_len;
        self.bytes[row + shape / 8] >> (shape % 8) & 1
    }

    /// Any group's key for a problem's board.
    pub fn assessor(&self, problem: &Problem) -> impl Fn(&Group) -> Key {
        let (mut cells, blank) = ([0; TILES], problem.board().blank());
        for (cell, tile) in each(self.geometry.all()).zip(tiles_of(problem)) {
            cells[usize::from(tile)] = cell;
        }
        move |group| {
            let (table, view) = (&self.offsets.tables[group.table], &self.views[group.view]);
            let cell_of = |home| view.name(cells[usize::from(view.real(home))]);
            let placement = Placement::new(table.homes, view.name(blank), cell_of);
            let kind = self.shapes.kind(placement.cells);
            Key::new(&placement, kind, self.distance(table, placement))
        }
    }

    /// A group's whole distance, which its table does not hold: it takes a walk downhill to home.
    /// The cells' colours give bit 0 of the distance and the table bit 1, so it is known which bit
    /// a placement one slide nearer must have.
    pub fn distance(&self, table: &Table, mut placement: Placement) -> u16 {
        let odd = self.geometry.is_odd(placement.cells ^ table.homes);
        let low_bits = u16::from(2 * self.bit(table, &placement) + u8::from(odd));
        let mut walked = 0;
        'walk: loop {
            let wanted = (low_bits.wrapping_sub(walked + 1) >> 1 & 1) as u8;
            let region = self.geometry.region(placement.cells, placement.blank);
            // Each try is a wait for memory, and a slide towards the tile's home seldom fails.
            for away in 0..2 {
                for (label, home) in each(table.homes).enumerate() {
                    let from = usize::from(placement.cell_of(label));
                    for to in each(self.steps[usize::from(home)][from][away] & region) {
                        let next = placement.after(label, to);
                        if self.bit(table, &next) == wanted {
                            (placement, walked) = (next, walked + 1);
                            continue 'walk;
                        }
                    }
                }
            }
            return walked;
        }
    }
}

/// All that says where an entry is.
pub fn index(geometry: &Geometry, patterns: &Patterns) -> (Shapes, TableOffsets) {
    let sizes = (patterns.all.iter()).map(|pattern| pattern.homes.count_ones() as usize);
    let shapes = Shapes::new(geometry, sizes);
    let offsets = TableOffsets::new(geometry, patterns, &shapes);
    (shapes, offsets)
}

/// The memory that it takes to build the tables. A search with large ones takes no more.
pub fn peak_bytes(offsets: &TableOffsets) -> u64 {
    offsets.bytes + offsets.tables.iter().map(Builder::bytes).fold(0, u64::max)
}

/// One entry of [`Database::steps`].
fn steps(geometry: &Geometry, home: u8) -> [[Cells; 2]; TILES] {
    let (size, mut steps) = (geometry.size, [[0; 2]; TILES]);
    for from in each(geometry.all()) {
        for to in Move::ALL
            .into_iter()
            .filter_map(|step| size.neighbour(from, step))
        {
            let away = size.distance(to, home) > size.distance(from, home);
            steps[usize::from(from)][usize::from(away)] |= 1 << to;
        }
    }
    steps
}
