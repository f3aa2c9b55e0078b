//! The one call that solves a board.

use std::io;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use tripuz_core::fifteen::{self, Staged};
use tripuz_core::sliding::{
    self, Board, Heuristic, MAX_SEARCH_CELLS, Move, Problem, Search, SearchError,
};

use crate::config::Config;
use crate::conflicts;
use crate::error::{Error, TablesError};
use crate::event::{Event, Observer};
use crate::first_try::{TABLE_FREE_CELLS, first_try_nodes, try_without_tables};
use crate::geometry::Geometry;
use crate::orientation::Orientation;
use crate::pdb::{Database, Patterns};
use crate::search::{Context, Limits, Outcome, Pruners, Record};
use crate::solution::Solution;
use crate::store::Store;
use crate::threads::{CancellableLock, ThreadBudget};
use crate::with_tables;

/// Solves boards, from any number of threads. It builds or loads nothing until a board needs it.
pub struct Solver {
    config: Config,
    threads: ThreadBudget,
    store: Store,
    pruners: Pruners,
    large_frontier: CancellableLock,
    staged: OnceLock<Vec<u8>>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Config::default())
    }
}

impl Solver {
    /// A solver with these settings.
    ///
    /// ```
    /// use tripuz_engine::{Config, Solver, Tables};
    ///
    /// let mut config = Config::default();
    /// config.tables = Tables::Large;
    /// let solver = Solver::new(config);
    /// ```
    #[must_use]
    pub fn new(config: Config) -> Self {
        Self {
            threads: ThreadBudget::new(config.threads.map(usize::from)),
            config,
            store: Store::default(),
            pruners: Pruners::default(),
            large_frontier: CancellableLock::default(),
            staged: OnceLock::new(),
        }
    }

    /// The most threads that work at once.
    ///
    /// ```
    /// # use tripuz_engine::{Config, Solver};
    /// let mut config = Config::default();
    /// config.threads = std::num::NonZeroUsize::new(1);
    /// assert_eq!(Solver::new(config).threads(), 1);
    /// ```
    pub fn threads(&self) -> usize {
        self.threads.threads()
    }

    /// A shortest solution, or for a board of over 25 cells the [quick](Self::quick) one.
    ///
    /// A lone board has the goal with the blank last. A hard 5×5 board can take hours.
    ///
    /// ```
    /// # use tripuz_engine::{Board, Solver};
    /// let board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
    /// let solution = Solver::default().solve(board)?;
    /// assert_eq!(solution.to_string(), "DR");
    /// assert!(solution.is_optimal());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board cannot be solved, or there is no memory for its tables.
    pub fn solve(&self, problem: impl Into<Problem>) -> Result<Solution, Error> {
        self.solve_with(problem, None, |_| ControlFlow::Continue(()))
    }

    /// Like [`Self::solve`], but a search that passes `max_nodes` gives the quick solution.
    /// `callback` hears of the progress, from any thread, and cancels by returning `Break`.
    ///
    /// ```
    /// # use tripuz_engine::{Board, Event, Solver};
    /// use std::ops::ControlFlow;
    ///
    /// let board: Board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse()?;
    /// let solution = Solver::default().solve_with(board, Some(500), |event| {
    ///     if let Event::Searching { lower_bound, .. } = event {
    ///         eprintln!("it needs at least {lower_bound} moves");
    ///     }
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert!(!solution.is_optimal());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::solve`], or if the callback cancels.
    pub fn solve_with(
        &self,
        problem: impl Into<Problem>,
        max_nodes: Option<u64>,
        mut callback: impl FnMut(Event<'_>) -> ControlFlow<()> + Send,
    ) -> Result<Solution, Error> {
        let limits = Limits {
            moves: u32::MAX,
            nodes: max_nodes.unwrap_or(u64::MAX),
        };
        self.search(&problem.into(), limits, &Observer::new(&mut callback))
    }

    /// A solution at once, for any size, with no search for a shorter one.
    ///
    /// ```
    /// # use tripuz_engine::{Goal, Notation, Size, Solver};
    /// let board = Goal::Snail.board("6x7".parse()?);
    /// let solution = Solver::default().quick(board)?;
    /// println!("{}", Notation::Numbers.display(&board, solution.moves()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board cannot be solved.
    pub fn quick(&self, problem: impl Into<Problem>) -> Result<Solution, Error> {
        let problem = problem.into();
        Ok(start_record(&problem).into_solution(self.quick_moves(&problem)?, false))
    }

    fn quick_moves(&self, problem: &Problem) -> Result<Vec<Move>, Error> {
        // The usual 15-puzzle has tables of stages, which keep it within the contest's 120 moves.
        if let Ok(board) = fifteen::Board::try_from(*problem.board())
            && *problem == board.into()
        {
            let table = self.staged.get_or_init(|| {
                let mut table = vec![0; Staged::TABLE_LEN];
                Staged::build(&mut table, &mut vec![0; Staged::SCRATCH_LEN]);
                table
            });
            let staged = Staged::new(table).expect("it was built at that length");
            return Ok(staged.solve(board).ok_or(Error::Unsolvable)?.moves().into());
        }
        let mut moves = Vec::new();
        sliding::quick(problem, |step| moves.push(step)).or(Err(Error::Unsolvable))?;
        Ok(moves)
    }

    /// Whether `moves` are enough for a 15-puzzle. This stops as soon as it has proved that they
    /// are not.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// use tripuz_engine::{Solver, fifteen};
    ///
    /// let board: fifteen::Board = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12".parse()?;
    /// let within = |moves| Solver::default().within(board, moves, |_| ControlFlow::Continue(()));
    /// assert!(within(15)? && !within(14)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no memory for the tables, or the callback cancels.
    pub fn within(
        &self,
        board: fifteen::Board,
        moves: u32,
        mut callback: impl FnMut(Event<'_>) -> ControlFlow<()> + Send,
    ) -> Result<bool, Error> {
        let limits = Limits {
            moves,
            nodes: u64::MAX,
        };
        match self.search(&board.into(), limits, &Observer::new(&mut callback)) {
            Ok(solution) => Ok(solution.lower_bound() <= moves),
            Err(Error::Unsolvable) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// The tables for this goal, as bytes for the caller to keep. They are built if they must be.
    /// That is for a program with no cache folder, such as a web page. `None` if the goal has no
    /// tables.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use tripuz_engine::{Config, Goal, Solver};
    /// let mut config = Config::default();
    /// config.cache_dir = None;
    /// let goal = Goal::BlankLast.board("3x4".parse()?);
    ///
    /// let first = Solver::new(config.clone());
    /// let bytes = first.export_tables(goal, |_| ControlFlow::Continue(()))?.ok_or("no tables")?;
    ///
    /// let later = Solver::new(config);
    /// later.import_tables(goal, &bytes)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no memory for the tables, or the callback cancels.
    pub fn export_tables(
        &self,
        goal: Board,
        mut callback: impl FnMut(Event<'_>) -> ControlFlow<()> + Send,
    ) -> Result<Option<Vec<u8>>, TablesError> {
        let Some((geometry, patterns)) = self.patterns(goal) else {
            return Ok(None);
        };
        let tables = self.tables(geometry, &patterns, &Observer::new(&mut callback))?;
        Ok(Some(tables.export()))
    }

    /// Takes the tables for this goal from what [`Self::export_tables`] gave, as shown there, unless
    /// they are in memory already.
    ///
    /// # Errors
    /// If the bytes are damaged or are other tables, or there is no memory for them.
    pub fn import_tables(&self, goal: Board, bytes: &[u8]) -> Result<(), TablesError> {
        let none = || TablesError::Rejected(io::Error::other("this goal has no tables"));
        let (geometry, patterns) = self.patterns(goal).ok_or_else(none)?;
        let import = || {
            let (_permit, empty) = (
                self.threads.acquire(),
                Database::empty(geometry, &patterns)?,
            );
            (empty.import(bytes, &self.threads)).map_err(TablesError::Rejected)
        };
        let mut callback = |_: Event<'_>| ControlFlow::Continue(());
        let observer = Observer::new(&mut callback);
        (self
            .store
            .tables(geometry.size, &patterns, &observer, import))
        .map(drop)
    }

    /// The patterns for a goal, with its geometry once it is turned as they want it.
    fn patterns(&self, goal: Board) -> Option<(Geometry, Arc<Patterns>)> {
        if !(TABLE_FREE_CELLS + 1..=MAX_SEARCH_CELLS).contains(&goal.size().cells()) {
            return None;
        }
        let problem = Problem::new(goal, goal).expect("they have one size");
        let (_, geometry) = Orientation::standard(&problem).apply(&problem);
        Some((geometry, self.store.patterns(geometry, &self.config)?))
    }

    fn tables(
        &self,
        geometry: Geometry,
        patterns: &Patterns,
        observer: &Observer<'_>,
    ) -> Result<Arc<Database>, TablesError> {
        self.store.tables(geometry.size, patterns, observer, || {
            let (_permit, folder) = (self.threads.acquire(), self.config.cache_dir.as_deref());
            Database::empty(geometry, patterns)?.fill(folder, &self.threads, observer)
        })
    }

    /// Past the limit on moves, the solution has a bound but no moves.
    fn search(
        &self,
        problem: &Problem,
        limits: Limits,
        observer: &Observer<'_>,
    ) -> Result<Solution, Error> {
        let mut record = start_record(problem);
        let (moves, optimal) = match self.outcome(problem, limits, observer, &mut record)? {
            Outcome::Shortest(moves) => (moves, true),
            Outcome::TooLong => (Vec::new(), false),
            Outcome::OutOfNodes => (self.quick_moves(problem)?, false),
            Outcome::Cancelled => {
                let best = record.into_solution(self.quick_moves(problem)?, false);
                return Err(Error::Cancelled(Box::new(best)));
            }
        };
        Ok(record.into_solution(moves, optimal))
    }

    fn outcome(
        &self,
        problem: &Problem,
        limits: Limits,
        observer: &Observer<'_>,
        record: &mut Record,
    ) -> Result<Outcome, Error> {
        let mut search = match Search::new(problem, Heuristic::LinearConflicts) {
            Ok(search) => search,
            Err(SearchError::TooLarge) if problem.board() == problem.goal() => {
                return Ok(Outcome::Shortest(Vec::new()));
            }
            Err(SearchError::TooLarge) => return Ok(Outcome::OutOfNodes),
            Err(_) => return Err(Error::Unsolvable),
        };
        let nodes = limits
            .nodes
            .min(first_try_nodes(problem.size(), search.bound()));
        let nodes = if self.config.methods.first_try {
            nodes
        } else {
            0
        };
        let outcome = try_without_tables(&mut search, Limits { nodes, ..limits }, record);
        if !matches!(outcome, Outcome::OutOfNodes) || nodes == limits.nodes {
            return Ok(outcome);
        }
        self.search_with_tables(problem, limits, observer, record)
            .or_else(|stop| match stop {
                TablesError::OutOfMemory { bytes } => Err(Error::OutOfMemory { bytes }),
                _ => Ok(Outcome::Cancelled),
            })
    }

    fn search_with_tables(
        &self,
        problem: &Problem,
        limits: Limits,
        observer: &Observer<'_>,
        record: &mut Record,
    ) -> Result<Outcome, TablesError> {
        let orientation = Orientation::standard(problem);
        let (problem, geometry) = orientation.apply(problem);
        let tables = (self.store.patterns(geometry, &self.config))
            .filter(|patterns| patterns.are_worth(&geometry, limits.nodes))
            .map(|patterns| self.tables(geometry, &patterns, observer))
            .transpose()?;

        let _permit = self.threads.acquire();
        let context = Context {
            limits,
            methods: &self.config.methods,
            pruners: &self.pruners,
            threads: &self.threads,
            large_frontier: &self.large_frontier,
            observer,
        };
        let mut outcome = match tables {
            None => conflicts::search(&context, problem, record),
            Some(database) => with_tables::search(&context, &database, problem, record),
        };
        if let Outcome::Shortest(moves) = &mut outcome {
            moves
                .iter_mut()
                .for_each(|step| *step = orientation.restore(*step));
        }
        Ok(outcome)
    }
}

fn start_record(problem: &Problem) -> Record {
    Record::new(
        "linear-conflicts",
        Heuristic::LinearConflicts.estimate(problem),
    )
}
