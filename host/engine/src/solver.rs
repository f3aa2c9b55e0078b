//! The one call that solves a board.

use std::io;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use tripuz_core::fifteen::{self, Staged};
use tripuz_core::sliding::{self, Board, Heuristic, MAX_SEARCH_CELLS, Move, Problem, Search, Size};

use crate::budget::{Budget, Limits};
use crate::config::Config;
use crate::error::{Error, TablesError};
use crate::event::{Event, Observer};
use crate::first_try::try_without_tables;
use crate::improver::{Improver, Shared};
use crate::pdb::{Database, TablesFile};
use crate::proof::Prover;
use crate::search::{Outcome, Record};
use crate::solution::Solution;
use crate::threads::CancellableLock;

/// Solves boards, from any number of threads. It builds or loads nothing until a board needs it.
pub struct Solver {
    prover: Prover,
    wide_beam: CancellableLock,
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
            prover: Prover::new(config),
            wide_beam: CancellableLock::default(),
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
        self.prover.threads.threads()
    }

    /// A shortest solution, or for a board of over 25 cells the shortest that it finds in about a
    /// second.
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
    /// If the board cannot be solved, or there is no memory or disk for its tables.
    pub fn solve(&self, problem: impl Into<Problem>) -> Result<Solution, Error> {
        self.solve_with(problem, Budget::default(), |_| ControlFlow::Continue(()))
    }

    /// The shortest solution that it finds within a budget, which is never longer than the
    /// [quick](Self::quick) one. `callback` hears of the progress and of each better solution, from
    /// any thread, and cancels by returning `Break`.
    ///
    /// ```
    /// # use tripuz_engine::{Board, Budget, Event, Solver};
    /// use std::ops::ControlFlow;
    ///
    /// let board: Board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse()?;
    /// let solution = Solver::default().solve_with(board, Budget::nodes(500), |event| {
    ///     match event {
    ///         Event::Improved { moves, .. } => eprintln!("{} moves are enough", moves.len()),
    ///         Event::Searching { lower_bound, .. } => eprintln!("it needs at least {lower_bound}"),
    ///         _ => {}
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
        budget: impl Into<Budget>,
        callback: impl FnMut(Event<'_>) -> ControlFlow<()> + Send,
    ) -> Result<Solution, Error> {
        self.improve(problem, &[], budget, callback)
    }

    /// Like [`Self::solve_with`], but if the `known` moves solve the board, it gives no more than
    /// those. Use it for hints: two searches that are cut short can disagree, and send a player
    /// round in a circle, but with this each hint leaves fewer moves than the last.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use tripuz_engine::{Board, Budget, Solver};
    /// let mut board: Board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse()?;
    /// let (solver, mut known) = (Solver::default(), Vec::new());
    /// loop {
    ///     let solution = solver.improve(board, &known, Budget::nodes(500), |_| ControlFlow::Continue(()))?;
    ///     let Some((&hint, rest)) = solution.moves().split_first() else { break };
    ///     board = board.play(hint).ok_or("a hint is legal")?.0;
    ///     known = rest.to_vec();
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::solve_with`].
    pub fn improve(
        &self,
        problem: impl Into<Problem>,
        known: &[Move],
        budget: impl Into<Budget>,
        mut callback: impl FnMut(Event<'_>) -> ControlFlow<()> + Send,
    ) -> Result<Solution, Error> {
        let problem = solvable(problem)?;
        let limits = budget.into().start(problem.size());
        let observer = Observer::new(&mut callback).until(limits.deadline);
        let shared = Shared {
            methods: &self.prover.config.methods,
            threads: &self.prover.threads,
            wide_beam: &self.wide_beam,
            quick: &|problem| self.quick_moves(problem),
        };
        let mut improver = Improver::new(shared, &observer, &problem, known, limits);
        let mut record = Record::new(&problem);
        if problem.size().cells() > MAX_SEARCH_CELLS {
            self.improve_large(&problem, limits, &observer, &mut improver, &mut record);
        } else {
            let beams = Some(&mut improver);
            let outcome = (self.prover).search(&problem, limits, &observer, beams, &mut record)?;
            if !matches!(outcome, Outcome::Solved) {
                improver.finish(&mut record);
            }
        }
        let solution = record.into_solution(improver.best().into());
        match observer.is_cancelled() && !solution.is_optimal() {
            true => Err(Error::Cancelled(Box::new(solution))),
            false => Ok(solution),
        }
    }

    /// A board of over 25 cells has no tables, so it can be proved only if it is near its goal. The
    /// exact search has a short try, and goes on after the beams if they show that it is near.
    fn improve_large(
        &self,
        problem: &Problem,
        limits: Limits,
        observer: &Observer<'_>,
        improver: &mut Improver<'_, '_>,
        record: &mut Record,
    ) {
        let search = Search::<{ Size::MAX_CELLS }>::with_room(problem, Heuristic::LinearConflicts);
        let search = &mut search.expect("it is solvable, and any board fits");
        let mut run = |limits, improver: &mut Improver<'_, '_>, record: &mut Record| {
            try_without_tables(search, limits, observer, record, |moves| {
                improver.offer(moves)
            })
        };
        let first = self.prover.first_try_limits(problem.size(), limits, record);
        if matches!(run(first, improver, record), Outcome::Stopped) {
            improver.finish(record);
            if improver.is_exhausted() && !improver.is_proved(record) {
                let moves = improver.best().len() as u32 - 1;
                run(Limits { moves, ..limits }, improver, record);
            }
        }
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
        let problem = solvable(problem)?;
        Ok(Record::new(&problem).into_solution(self.quick_moves(&problem)))
    }

    fn quick_moves(&self, problem: &Problem) -> Vec<Move> {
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
            return staged.solve(board).expect("it is solvable").moves().into();
        }
        let mut moves = Vec::new();
        sliding::quick(problem, |step| moves.push(step)).expect("it is solvable");
        moves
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
        let Ok(problem) = solvable(board) else {
            return Ok(false);
        };
        let limits = Limits {
            moves,
            nodes: u64::MAX,
            deadline: None,
        };
        let (observer, mut record) = (Observer::new(&mut callback), Record::new(&problem));
        match self
            .prover
            .search(&problem, limits, &observer, None, &mut record)?
        {
            Outcome::Stopped => Err(Error::Cancelled(Box::new(
                record.into_solution(self.quick_moves(&problem)),
            ))),
            _ => Ok(record.lower_bound() <= moves),
        }
    }

    /// Loads or builds the tables for this goal now, so that no board has to wait for them, and a
    /// search with a budget of time can use them.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use tripuz_engine::{Config, Goal, Solver};
    /// # let mut config = Config::default();
    /// # config.cache_dir = None;
    /// # let solver = Solver::new(config);
    /// solver.prepare(Goal::BlankLast.board("3x4".parse()?), |_| ControlFlow::Continue(()))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no memory or disk for the tables, or the callback cancels.
    pub fn prepare(
        &self,
        goal: Board,
        mut callback: impl FnMut(Event<'_>) -> ControlFlow<()> + Send,
    ) -> Result<(), TablesError> {
        self.prover
            .tables_for(goal, &Observer::new(&mut callback))
            .map(drop)
    }

    /// The tables that a hard board with this goal would need within that budget, if any. Nothing
    /// is loaded or built, so a program can ask its user first.
    ///
    /// ```
    /// # use tripuz_engine::{Budget, Goal, Solver};
    /// let (solver, goal) = (Solver::default(), Goal::BlankLast.board("5x5".parse()?));
    /// let tables = solver.tables_needed(goal, Budget::default()).ok_or("no tables")?;
    /// assert_eq!(tables.bytes.div_ceil(100_000_000), 5);
    /// assert_eq!(solver.tables_needed(goal, Budget::nodes(1_000_000)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tables_needed(&self, goal: Board, budget: Budget) -> Option<TablesFile> {
        let (geometry, patterns) = self.prover.patterns_for(goal)?;
        let are_worth = patterns.are_worth(&geometry, budget.nodes.unwrap_or(u64::MAX));
        are_worth.then(|| TablesFile::of(&geometry, &patterns))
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
    /// As for [`Self::prepare`].
    pub fn export_tables(
        &self,
        goal: Board,
        mut callback: impl FnMut(Event<'_>) -> ControlFlow<()> + Send,
    ) -> Result<Option<Vec<u8>>, TablesError> {
        let tables = self
            .prover
            .tables_for(goal, &Observer::new(&mut callback))?;
        Ok(tables.map(|tables| tables.export()))
    }

    /// Takes the tables for this goal from what [`Self::export_tables`] gave, as shown there, unless
    /// they are in memory already.
    ///
    /// # Errors
    /// If the bytes are damaged or are other tables, or there is no memory for them.
    pub fn import_tables(&self, goal: Board, bytes: &[u8]) -> Result<(), TablesError> {
        let none = || TablesError::Rejected(io::Error::other("this goal has no tables"));
        let (geometry, patterns) = self.prover.patterns_for(goal).ok_or_else(none)?;
        let import = || {
            let _permit = self.prover.threads.acquire();
            let empty = Database::empty(geometry, &patterns)?;
            (empty.import(bytes, &self.prover.threads)).map_err(TablesError::Rejected)
        };
        let mut callback = |_: Event<'_>| ControlFlow::Continue(());
        let observer = Observer::new(&mut callback);
        self.prover
            .store
            .tables(geometry.size, &patterns, &observer, import)
            .map(drop)
    }
}

fn solvable(problem: impl Into<Problem>) -> Result<Problem, Error> {
    Some(problem.into())
        .filter(Problem::is_solvable)
        .ok_or(Error::Unsolvable)
}
