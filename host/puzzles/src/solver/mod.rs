//! The one solver that a front end makes, and passes to everything that searches.
//!
//! It answers self-contained questions about single positions, here or through a [`Remote`].
//! Longer answers are built from those.

mod observer;
mod solution;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use tripuz_core::link::question::{self, Question};
use tripuz_core::link::{Reply, Request};
use tripuz_core::sliding::{Move, Problem};
use tripuz_core::{Cancelled, aqua, fifteen, treasure};
use tripuz_engine::{self as engine, Config};

use crate::error::Error;
pub use observer::{Event, Observer, Watcher};
pub use solution::{Distance, Effort, Iteration, SearchStats, Solution};

/// Something else that answers questions, such as a board on a serial port.
pub trait Remote {
    fn exchange(&mut self, request: &Request) -> Result<Reply, Error>;

    /// The error for a reply of another kind than its request calls for.
    fn mismatch(&self) -> Error;
}

impl dyn Remote + '_ {
    pub fn ask<Q: Question>(&mut self, question: Q) -> Result<Q::Answer, Error> {
        match self.exchange(&question.request())? {
            Reply::TooLong => Err(treasure::SolveError::TooLong.into()),
            reply => Q::answer(reply).ok_or_else(|| self.mismatch()),
        }
    }
}

/// Clones share their pattern tables, their observer and their remote.
#[derive(Clone)]
pub struct Solver {
    engine: Arc<engine::Solver>,
    observer: Arc<Observer>,
    remote: Option<Arc<Mutex<dyn Remote + Send>>>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Config::default(), || {
            Box::new(|_| ControlFlow::Continue(()))
        })
    }
}

impl Solver {
    pub fn new(config: Config, observer: impl Fn() -> Watcher + Send + Sync + 'static) -> Self {
        Self {
            engine: Arc::new(engine::Solver::new(config)),
            observer: Arc::new(observer),
            remote: None,
        }
    }

    /// The same solver, but `remote` answers all that the link has a question for.
    pub fn with_remote(mut self, remote: impl Remote + Send + 'static) -> Self {
        self.remote = Some(Arc::new(Mutex::new(remote)));
        self
    }

    /// For a front end that keeps the pattern tables itself.
    pub fn engine(&self) -> &engine::Solver {
        &self.engine
    }

    /// The most threads that work at once.
    pub fn threads(&self) -> usize {
        self.engine.threads()
    }

    pub fn outcome(&self, case: &aqua::Case) -> Result<aqua::Outcome, Error> {
        self.ask_remote(question::Aqua(case))
            .unwrap_or_else(|| Ok(case.outcome()))
    }

    pub fn winning_clicks(&self, grid: &aqua::Grid) -> Result<aqua::Clicks, Error> {
        self.ask_remote(question::WinningClicks(grid))
            .unwrap_or_else(|| Ok(grid.winning_clicks(&mut self.hook())?))
    }

    pub fn verdict(&self, position: &treasure::Position) -> Result<treasure::Verdict, Error> {
        self.ask_remote(question::Verdict(position))
            .unwrap_or_else(|| Ok(treasure::Solver::new().verdict(position, &mut self.hook())?))
    }

    pub fn analyse(&self, position: &treasure::Position) -> Result<treasure::Analysis, Error> {
        self.ask_remote(question::Analyse(position))
            .unwrap_or_else(|| Ok(treasure::Solver::new().analyse(position, &mut self.hook())?))
    }

    /// Whether `limit` moves are enough for a 15-puzzle.
    #[inline]
    pub fn within(&self, board: fifteen::Board, limit: u32) -> Result<bool, Error> {
        if let Some(answer) = self.ask_remote(question::Within { board, limit }) {
            return answer;
        }
        if limit >= fifteen::MOST_MOVES {
            return Ok(board.is_solvable());
        }
        let mut watcher = (self.observer)();
        let callback = |event: engine::Event<'_>| watcher(Event::Engine(event));
        Ok(self.engine.within(board, limit, callback)?)
    }

    /// A sliding puzzle's solution, or once cancelled the best so far. `None` if there is none.
    pub fn solve(&self, problem: &Problem, effort: Effort) -> Result<Option<Solution>, Error> {
        self.improve(problem, &[], effort)
    }

    /// The same, but a search here gives no more moves than the `known` ones, if they solve it.
    pub fn improve(
        &self,
        problem: &Problem,
        known: &[Move],
        effort: Effort,
    ) -> Result<Option<Solution>, Error> {
        if let Some(answer) = self.solve_remotely(problem, effort) {
            return Ok(answer?.map(|found| Solution::from_remote(&found, problem, effort)));
        }
        let mut watcher = (self.observer)();
        let callback = |event: engine::Event<'_>| watcher(Event::Engine(event));
        let solved = match effort {
            Effort::Quick => self.engine.quick(*problem),
            Effort::Shortest(budget) => self.engine.improve(*problem, known, budget, callback),
        };
        match solved {
            Ok(solution) => Ok(Some(Solution::from_engine(&solution, false))),
            Err(engine::Error::Cancelled(best)) => Ok(Some(Solution::from_engine(&best, true))),
            Err(engine::Error::Unsolvable) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// A [`Hook`](tripuz_core::Hook) for one of the core's searches, which asks the observer.
    pub fn hook(&self) -> impl FnMut() -> Result<(), Cancelled> + use<> {
        let mut tell = self.reporter();
        move || tell(Event::Working)
    }

    /// Tells the observer of one piece of work, and fails once that is cancelled.
    pub(crate) fn reporter(&self) -> impl FnMut(Event<'_>) -> Result<(), Cancelled> + use<> {
        let mut watcher = (self.observer)();
        move |event| watcher(event).continue_value().ok_or(Cancelled)
    }

    /// `None` if there is no remote.
    #[inline]
    fn ask_remote<Q: Question>(&self, question: Q) -> Option<Result<Q::Answer, Error>> {
        let remote = self.remote.as_ref()?.lock();
        let mut remote = remote.unwrap_or_else(PoisonError::into_inner);
        Some(<dyn Remote>::ask(&mut *remote, question))
    }

    /// `None` too for any problem but the usual 15-puzzle, which is all that the link can carry.
    fn solve_remotely(
        &self,
        problem: &Problem,
        effort: Effort,
    ) -> Option<Result<Option<fifteen::Solution>, Error>> {
        let board = fifteen::Board::try_from(*problem.board()).ok();
        let board = board.filter(|&board| *problem == board.into())?;
        match effort {
            Effort::Quick => self.ask_remote(question::Quick(&board)),
            Effort::Shortest(budget) if budget.time.is_some() => {
                let rule = "a board on a serial port keeps no time, so it cannot take OPTION";
                self.remote
                    .as_ref()
                    .map(|_| Err(Error::options(rule).about("seconds")))
            }
            Effort::Shortest(budget) => {
                let max_nodes = budget.nodes;
                self.ask_remote(question::Shortest { board, max_nodes })
            }
        }
    }
}
