//! A tested program on Unix, with all the processes that it starts.
//!
//! It runs in a session of its own. A process group would not hold them all: `timeout`, for one,
//! moves to a new group. The session's members are listed through Linux's `/proc`. Without that,
//! only the first group is ended, and usage is known only once the program has ended.

#![allow(
    unsafe_code,
    reason = "std has no safe way to limit or measure a child"
)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::usage::Usage;
use crate::interrupt::is_heeded;

/// The signals that ask this process to end.
pub fn ending_signals() -> Vec<i32> {
    let signals = [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM];
    signals
        .into_iter()
        .filter(|&signal| is_heeded(signal))
        .collect()
}

/// Dropping it ends the whole session.
pub struct Process {
    pub child: Child,
    reaped: bool,
}

impl Process {
    pub fn spawn(command: &mut Command, cpu_time: Duration) -> io::Result<Self> {
        // The kernel enforces this one, so it holds even if this process is killed.
        let seconds = cpu_time.as_secs().min(u32::MAX.into()) + 2;
        let seconds = process::getrlimit(Resource::Cpu)
            .maximum
            .map_or(seconds, |most| most.min(seconds));
        let limit = Rlimit {
            current: Some(seconds),
            maximum: Some(seconds),
        };
        let prepare = move || {
            process::setsid()?;
            process::setrlimit(Resource::Cpu, limit)?;
            #[cfg(target_os = "linux")]
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            Ok(())
        };
        // SAFETY: `prepare` only makes system calls, so it is safe between `fork` and `exec`.
        let child = unsafe { command.pre_exec(prepare) }.spawn()?;
        Ok(Self {
            child,
            reaped: false,
        })
    }

    /// If the program has ended: how, and what it and the children that it waited for have used.
    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and both pointers are valid for the call.
        let (pid, used) = unsafe {
            let mut used: libc::rusage = mem::zeroed();
            let pid = libc::wait4(
                self.pid().as_raw_pid(),
                &mut status,
                libc::WNOHANG,
                &mut used,
            );
            (pid, used)
        };
        match pid {
            ..0 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => self.reaped = true,
        }
        let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
        let unit = if cfg!(target_vendor = "apple") {
            1
        } else {
            1024
        };
        let usage = Usage {
            cpu_time: time(used.ru_utime) + time(used.ru_stime),
            memory: Some(used.ru_maxrss as u64 * unit),
        };
        Ok(Some((ExitStatus::from_raw(status), usage)))
    }

    /// What the running session has used so far.
    pub fn usage(&self) -> Usage {
        session::usage(self.pid())
    }

    /// Whether a thread of the session is running, or is waiting only for a core.
    pub fn is_runnable(&self) -> bool {
        session::is_runnable(self.pid())
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The calls fail only for what has ended already.
        let _ = process::kill_process_group(self.pid(), Signal::KILL);
        session::kill(self.pid());
        if !self.reaped {
            let _ = self.child.wait();
        }
    }
}

/// The processes of the session that `leader` began.
#[cfg(target_os = "linux")]
mod session {
    use procfs::WithCurrentSystemInfo;
    use procfs::process::{Process, all_processes};

    use super::{Duration, Pid, Signal, Usage, process};

    fn members(leader: Pid) -> impl Iterator<Item = Process> {
        let all = all_processes().into_iter().flatten().flatten();
        // SAFETY: `getsid` takes any number. rustix's own cannot return a kernel thread's 0.
        all.filter(move |process| unsafe { libc::getsid(process.pid) } == leader.as_raw_pid())
    }

    pub fn usage(leader: Pid) -> Usage {
        let mut usage = Usage::default();
        // Parents mostly come first, so a child that is reaped meanwhile is missed, not doubled.
        for stat in members(leader).flat_map(|member| member.stat()) {
            let reaped_children = (stat.cutime + stat.cstime) as u64;
            let ticks = stat.utime + stat.stime + reaped_children;
            usage.cpu_time += Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
            usage.memory = usage.memory.max(Some(stat.rss_bytes().get()));
        }
        usage
    }

    pub fn is_runnable(leader: Pid) -> bool {
        let threads = members(leader).flat_map(|member| member.tasks()).flatten();
        let mut stats = threads.flat_map(|thread| thread?.stat());
        stats.any(|stat| stat.state == 'R')
    }

    pub fn kill(leader: Pid) {
        // A member may start another just before it dies, so look again until none is new.
        let mut killed = Vec::new();
        loop {
            let pids = members(leader).filter_map(|member| Pid::from_raw(member.pid));
            let new: Vec<_> = pids.filter(|pid| !killed.contains(pid)).collect();
            if new.is_empty() {
                break;
            }
            for &pid in &new {
                let _ = process::kill_process(pid, Signal::KILL);
            }
            killed.extend(new);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod session {
    use super::{Pid, Usage};

    pub fn usage(_leader: Pid) -> Usage {
        Usage::default()
    }

    pub fn is_runnable(_leader: Pid) -> bool {
        false
    }

    pub fn kill(_leader: Pid) {}
}
