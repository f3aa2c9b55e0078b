//! Lends a hard board the threads that no other board is using.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, OnceLock, TryLockError};
use std::thread;
use std::time::Duration;

use crate::error::TablesError;
use crate::event::{Event, Observer};
use crate::memory::affordable_threads;

pub struct ThreadBudget {
    /// `None` is one for each core.
    wanted: Option<usize>,
    /// Counting the cores reads files, so it is done once, on need.
    threads: OnceLock<usize>,
    working: AtomicUsize,
}

/// A thread at work, until this is dropped.
pub struct Permit<'a>(&'a ThreadBudget);

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.working.fetch_sub(1, Relaxed);
    }
}

impl ThreadBudget {
    pub fn new(wanted: Option<usize>) -> Self {
        Self {
            wanted,
            threads: OnceLock::new(),
            working: AtomicUsize::new(0),
        }
    }

    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        *self
            .threads
            .get_or_init(|| affordable_threads(self.wanted.unwrap_or_else(cores)))
    }

    pub fn acquire(&self) -> Permit<'_> {
        self.working.fetch_add(1, Relaxed);
        Permit(self)
    }

    /// Lets other boards have this thread's permit while it waits.
    pub fn stand_by<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.working.fetch_sub(1, Relaxed);
        let result = wait();
        self.working.fetch_add(1, Relaxed);
        result
    }

    /// Calls `task` until it returns `false`: on this thread, which must hold a permit, and on
    /// helpers that come when a thread is spare and leave when another board needs it.
    ///
    /// A work-stealing pool would let a thread that waits here start another board, on top of this
    /// one, and so hold up its answer and its memory without limit.
    pub fn share(&self, task: impl Fn() -> bool + Sync) {
        self.share_among(self.threads(), &task);
    }

    /// Does `work` on each item, on at most `most` threads, until it fails.
    pub fn try_each<T, E: Send>(
        &self,
        most: usize,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let rest = Mutex::new(Ok(items));
        let lock = || rest.lock().expect("no thread panics with it");
        self.share_among(self.threads().min(most), &|| {
            let item = lock().as_mut().ok().and_then(Iterator::next);
            item.is_some_and(|item| work(item).map_err(|error| *lock() = Err(error)).is_ok())
        });
        rest.into_inner()
            .expect("no thread panics with it")
            .map(drop)
    }

    fn share_among(&self, threads: usize, task: &(dyn Fn() -> bool + Sync)) {
        thread::scope(|scope| {
            loop {
                for _ in self.working.load(Relaxed)..threads {
                    let permit = self.acquire();
                    // If the system has no thread to give, this one does the work.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        while permit.0.working.load(Relaxed) <= threads && task() {}
                        drop(permit);
                    });
                }
                if !task() {
                    break;
                }
            }
        });
    }
}

/// A lock on something that one board at a time may do.
#[derive(Default)]
pub struct CancellableLock(Mutex<()>);

impl CancellableLock {
    /// It polls, since a blocking lock would leave the caller no way to cancel.
    pub fn lock(&self, observer: &Observer<'_>) -> Result<MutexGuard<'_, ()>, TablesError> {
        loop {
            if let Some(guard) = self.try_lock() {
                return Ok(guard);
            }
            observer.tell(Event::Waiting);
            observer.check()?;
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn try_lock(&self) -> Option<MutexGuard<'_, ()>> {
        match self.0.try_lock() {
            Ok(guard) => Some(guard),
            // A callback has panicked. There is no data that it could have left half changed.
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        }
    }
}
