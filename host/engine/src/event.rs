//! What a solver tells its caller while it works.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use tripuz_core::sliding::Move;
use web_time::Instant;

use crate::error::TablesError;

/// What a [`Solver`](crate::Solver) tells its callback. None of these is a failure.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Tables are being built.
    #[non_exhaustive]
    Building {
        /// The entries that have been filled.
        done: u64,
        /// The entries that there are.
        total: u64,
        /// The memory that the tables will take, and their file too.
        bytes: u64,
    },
    /// The search goes on. This comes about every millisecond.
    #[non_exhaustive]
    Searching {
        /// It has been proved that no solution is shorter than this.
        lower_bound: u32,
        /// The boards that have been generated so far.
        nodes: u64,
    },
    /// The search will be long, and [`Tables::Large`](crate::Tables::Large) would shorten it. The
    /// machine has the memory and the disk for them. This comes at most once for a board.
    #[non_exhaustive]
    LargeTablesWouldHelp {
        /// The memory that they would take, and their file too.
        bytes: u64,
    },
    /// This solution is shorter than any before it.
    #[non_exhaustive]
    Improved {
        /// The blank's moves, which have been replayed to the goal.
        moves: &'a [Move],
    },
    /// A cached file cannot be used, so its tables will be built again.
    #[non_exhaustive]
    CacheRejected {
        /// The file.
        path: &'a Path,
        /// What is wrong with it.
        error: &'a io::Error,
    },
    /// Tables were built and cannot be kept, so the next solver will have to build them too.
    #[non_exhaustive]
    CacheNotSaved {
        /// Why not.
        error: &'a io::Error,
    },
    /// This board waits for another: for its tables, or since hard boards take turns, with all the
    /// threads on each.
    Waiting,
}

/// About a millisecond's nodes.
pub(crate) const NODES_AN_EVENT: u64 = 1 << 14;

type Callback<'a> = dyn FnMut(Event<'_>) -> ControlFlow<()> + Send + 'a;

/// The caller's callback, as any thread can call it, and the time at which the work must stop.
pub(crate) struct Observer<'a> {
    callback: Mutex<&'a mut Callback<'a>>,
    cancelled: AtomicBool,
    deadline: Option<Instant>,
}

impl<'a> Observer<'a> {
    pub fn new(callback: &'a mut (impl FnMut(Event<'_>) -> ControlFlow<()> + Send)) -> Self {
        Self {
            callback: Mutex::new(callback),
            cancelled: AtomicBool::new(false),
            deadline: None,
        }
    }

    pub fn until(self, deadline: Option<Instant>) -> Self {
        Self { deadline, ..self }
    }

    pub fn tell(&self, event: Event<'_>) {
        let mut callback = self.callback.lock().unwrap_or_else(PoisonError::into_inner);
        if callback(event).is_break() {
            self.cancelled.store(true, Relaxed);
        }
    }

    /// Hears that a search has `made` more nodes, and now has `nodes`. It tells the callback once in
    /// about [`NODES_AN_EVENT`], and says whether it has.
    pub fn searched(&self, made: u64, nodes: u64, lower_bound: u32) -> bool {
        let is_due = nodes / NODES_AN_EVENT > (nodes - made) / NODES_AN_EVENT;
        if is_due {
            self.tell(Event::Searching { lower_bound, nodes });
        }
        is_due
    }

    pub fn check(&self) -> Result<(), TablesError> {
        if self.must_stop() {
            Err(TablesError::Cancelled)
        } else {
            Ok(())
        }
    }

    /// Whether the callback has ever asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Whether it has, or the time is up.
    pub fn must_stop(&self) -> bool {
        self.is_cancelled()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}
