//! The search for a shortest solution: with no tables at first, and then with those that pay.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use tripuz_core::sliding::{Board, Heuristic, MAX_SEARCH_CELLS, Move, Problem, Search, Size};

use crate::budget::Limits;
use crate::config::{Config, Tables};
use crate::error::{Error, TablesError};
use crate::event::{Event, Observer};
use crate::first_try::{TABLE_FREE_CELLS, first_try_nodes, try_without_tables};
use crate::geometry::Geometry;
use crate::improver::{Improver, USUAL_SPEED};
use crate::orientation::Orientation;
use crate::path::reversed;
use crate::pdb::{Database, Patterns};
use crate::search::{Context, Forecast, Outcome, Pruners, Record};
use crate::store::Store;
use crate::threads::{CancellableLock, ThreadBudget};
use crate::{conflicts, with_tables};

/// The first try gets at most this small a part of a budget, and the tables of a budget of time.
const FIRST_TRY_PART: u64 = 8;
const TABLES_PART: u32 = 4;

/// An iteration of so many nodes takes ten seconds or more, and seldom is the last.
const LONG_ITERATION: u64 = 250_000_000;

/// What IDA* keeps from one board to the next.
pub struct Prover {
    pub config: Config,
    pub threads: ThreadBudget,
    pub store: Store,
    pruners: Pruners,
    large_frontier: CancellableLock,
}

impl Prover {
    pub fn new(config: Config) -> Self {
        Self {
            threads: ThreadBudget::new(config.threads.map(usize::from)),
            config,
            store: Store::default(),
            pruners: Pruners::default(),
            large_frontier: CancellableLock::default(),
        }
    }

    /// The problem must be solvable, and have at most 25 cells. The improver gets the solutions.
    /// Its beams run between the iterations, and stop the search once it has no more to gain.
    pub fn search(
        &self,
        problem: &Problem,
        limits: Limits,
        observer: &Observer<'_>,
        mut improver: Option<&mut Improver<'_, '_>>,
        record: &mut Record,
    ) -> Result<Outcome, Error> {
        let search = Search::new(problem, Heuristic::LinearConflicts);
        let search = &mut search.expect("it is solvable, and small enough");
        let first = self.first_try_limits(problem.size(), limits, record);
        let outcome = try_without_tables(search, first, observer, record, |moves| {
            if let Some(improver) = &mut improver {
                improver.offer(moves);
            }
        });
        if !matches!(outcome, Outcome::Stopped)
            || record.nodes == limits.nodes
            || observer.must_stop()
        {
            return Ok(outcome);
        }
        self.search_with_tables(problem, limits, observer, improver, record)
    }

    /// The limits of the short search with no tables, for a board of any size.
    pub fn first_try_limits(&self, size: Size, limits: Limits, record: &Record) -> Limits {
        let mut nodes = first_try_nodes(size, record.lower_bound()).min(limits.nodes);
        if !self.config.methods.first_try {
            nodes = 0;
        } else if size.cells() > TABLE_FREE_CELLS {
            nodes = nodes.min(limits.nodes_left(0, USUAL_SPEED) / FIRST_TRY_PART);
        }
        Limits { nodes, ..limits }
    }

    fn search_with_tables(
        &self,
        problem: &Problem,
        limits: Limits,
        observer: &Observer<'_>,
        mut improver: Option<&mut Improver<'_, '_>>,
        record: &mut Record,
    ) -> Result<Outcome, Error> {
        // If the tables take longer than they should, there must be an answer all the same.
        if let Some(improver) = improver.as_mut().filter(|_| limits.deadline.is_some()) {
            improver.first_beam(record);
        }
        let orientation = Orientation::standard(problem);
        let problem = orientation.apply(problem);
        let geometry = Geometry::of(&problem);
        let tables = self.tables_within(geometry, limits, observer)?;
        if observer.must_stop() {
            return Ok(Outcome::Stopped);
        }

        let (_permit, improver) = (self.threads.acquire(), RefCell::new(improver));
        let is_long = Cell::new(false);
        let next_bound = |lowest: Forecast, record: &mut Record| {
            let bound = match improver.borrow_mut().as_mut() {
                Some(improver) => improver.next_bound(lowest, record)?,
                None => lowest.bound,
            };
            let nodes = lowest.at(bound).nodes;
            if nodes > LONG_ITERATION && limits.are_open() && !is_long.replace(true) {
                self.suggest_large_tables(geometry, observer);
            }
            Some(bound)
        };
        let found = |solved: &Problem, moves: Vec<Move>| {
            let is_backward = *solved != problem;
            let moves = if is_backward { reversed(&moves) } else { moves };
            if let Some(improver) = improver.borrow_mut().as_mut() {
                improver.offer(Vec::from_iter(
                    moves.into_iter().map(|step| orientation.restore(step)),
                ));
            }
        };
        let context = Context {
            limits,
            methods: &self.config.methods,
            pruners: &self.pruners,
            threads: &self.threads,
            large_frontier: &self.large_frontier,
            observer,
            next_bound: &next_bound,
            found: &found,
        };
        Ok(match tables {
            None => conflicts::search(&context, problem, record),
            Some(database) => with_tables::search(&context, &database, problem, record),
        })
    }

    /// The chosen tables. If a budget cannot repay large ones, or they do not fit, it is spent with
    /// the standard ones, or else with none.
    fn tables_within(
        &self,
        geometry: Geometry,
        limits: Limits,
        observer: &Observer<'_>,
    ) -> Result<Option<Arc<Database>>, Error> {
        let smaller = (self.config.tables == Tables::Large).then_some(Tables::Standard);
        let choices = [self.config.tables].into_iter().chain(smaller);
        let choices = choices.filter_map(|tables| self.patterns(geometry, tables));
        for patterns in choices.filter(|patterns| patterns.are_worth(&geometry, limits.nodes)) {
            let time = limits.time_left() / TABLES_PART;
            match self.tables(geometry, &patterns, time, observer) {
                Ok(tables) => return Ok(Some(tables)),
                Err(_) if observer.must_stop() => break,
                Err(TablesError::OutOfMemory { bytes }) if limits.are_open() => {
                    return Err(Error::OutOfMemory { bytes });
                }
                Err(TablesError::OutOfDisk { bytes }) if limits.are_open() => {
                    return Err(Error::OutOfDisk { bytes });
                }
                Err(_) => {}
            }
        }
        Ok(None)
    }

    fn suggest_large_tables(&self, geometry: Geometry, observer: &Observer<'_>) {
        let [used, large] = [self.config.tables, Tables::Large].map(|t| self.patterns(geometry, t));
        let folder = self.config.cache_dir.as_deref();
        if used != large
            && let Some(large) = large
            && let Some(bytes) = Database::bytes_if_they_fit(&geometry, &large, folder)
        {
            observer.tell(Event::LargeTablesWouldHelp { bytes });
        }
    }

    fn patterns(&self, geometry: Geometry, tables: Tables) -> Option<Arc<Patterns>> {
        self.store.patterns(geometry, tables, &self.config.methods)
    }

    /// The patterns for a goal, with its geometry once it is turned as they want it.
    pub fn patterns_for(&self, goal: Board) -> Option<(Geometry, Arc<Patterns>)> {
        if !(TABLE_FREE_CELLS + 1..=MAX_SEARCH_CELLS).contains(&goal.size().cells()) {
            return None;
        }
        let problem = Problem::new(goal, goal).expect("they have one size");
        let geometry = Geometry::of(&Orientation::standard(&problem).apply(&problem));
        Some((geometry, self.patterns(geometry, self.config.tables)?))
    }

    /// The tables for a goal, however long they take. `None` if it has none.
    pub fn tables_for(
        &self,
        goal: Board,
        observer: &Observer<'_>,
    ) -> Result<Option<Arc<Database>>, TablesError> {
        let tables = |(geometry, patterns): (_, Arc<_>)| {
            self.tables(geometry, &patterns, Duration::MAX, observer)
        };
        self.patterns_for(goal).map(tables).transpose()
    }

    /// Tables that would take more than `time` count as cancelled.
    fn tables(
        &self,
        geometry: Geometry,
        patterns: &Patterns,
        time: Duration,
        observer: &Observer<'_>,
    ) -> Result<Arc<Database>, TablesError> {
        let (loading, building) = patterns.times(&geometry);
        if loading > time {
            return self
                .store
                .loaded(geometry.size, patterns)
                .ok_or(TablesError::Cancelled);
        }
        self.store.tables(geometry.size, patterns, observer, || {
            let (_permit, folder) = (self.threads.acquire(), self.config.cache_dir.as_deref());
            Database::empty(geometry, patterns)?.fill(
                folder,
                building <= time,
                &self.threads,
                observer,
            )
        })
    }
}
