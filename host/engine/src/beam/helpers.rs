//! Shares a level among threads, when that pays.
//!
//! A level may take only a millisecond, and cannot end before its helper threads. On a busy machine
//! a helper may wait far longer than that for a core.

use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use web_time::Instant;

use crate::threads::ThreadBudget;

/// A thread is worth its start for this many shares.
const SHARES_A_THREAD: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Helpers {
    /// The time that helpers have lost. The next levels go without them, until it is made up for.
    lost: Duration,
}

impl Helpers {
    /// Does `work` on each share. All but the last must be of one size.
    pub fn for_each<T>(
        &mut self,
        threads: &ThreadBudget,
        shares: impl ExactSizeIterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) {
        let count = shares.len();
        if count < 2 * SHARES_A_THREAD || threads.threads() == 1 {
            return shares.for_each(work);
        }
        let start = Instant::now();
        if !self.lost.is_zero() {
            shares.for_each(work);
            // So a busy machine loses at most an eighth of the time in trying them again.
            self.lost = self.lost.saturating_sub(start.elapsed() / 8);
            return;
        }
        let times = Mutex::new(Vec::with_capacity(count));
        let Ok(()) = threads.try_each(count / SHARES_A_THREAD, shares, |share| {
            let start = Instant::now();
            work(share);
            times
                .lock()
                .expect("no thread panics with it")
                .push(start.elapsed());
            Ok::<_, Infallible>(())
        });
        let mut times = times.into_inner().expect("no thread panics with it");
        let alone = *times.select_nth_unstable(count / 2).1 * count as u32;
        self.lost = start.elapsed().saturating_sub(alone);
    }
}
