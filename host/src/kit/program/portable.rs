//! A tested program on a system that is not Unix. The time on the clock stands in for CPU time,
//! memory is not measured, and only the program itself is ended.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::usage::Usage;

/// The signals that ask this process to end.
pub fn ending_signals() -> Vec<i32> {
    signal_hook::consts::TERM_SIGNALS.into()
}

/// Dropping it ends the program.
pub struct Process {
    pub child: Child,
    start: Instant,
}

impl Process {
    pub fn spawn(command: &mut Command, _cpu_time: Duration) -> io::Result<Self> {
        Ok(Self {
            child: command.spawn()?,
            start: Instant::now(),
        })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(self.child.try_wait()?.map(|status| (status, self.usage())))
    }

    /// False, since that is not known.
    pub fn is_runnable(&self) -> bool {
        false
    }

    pub fn usage(&self) -> Usage {
        Usage {
            cpu_time: self.start.elapsed(),
            memory: None,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
