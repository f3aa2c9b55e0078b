//! Runs somebody's program on one input, within limits.

mod capture;
mod hint;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;
mod usage;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use derive_more::{Display, From};

use crate::escaped;
use crate::failure::Failure;
use capture::Capture;
use system::Process;
pub use usage::{MEGABYTE, Usage};

/// How often a running program's use of CPU time and memory is looked at.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);

/// What one run may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    /// Resident bytes.
    pub memory: Option<u64>,
    /// Bytes, for each of standard output and standard error.
    pub output: u64,
}

impl Limits {
    /// How long a run may sleep or wait. Time spent queuing for a core does not count, so that a
    /// busy machine causes no time-out.
    fn wall_time(&self) -> Duration {
        self.cpu_time
            .saturating_mul(3)
            .saturating_add(Duration::from_secs(3))
    }

    fn exceeded_by(&self, usage: Usage) -> Option<Ending> {
        let memory = self.memory.filter(|&limit| usage.memory > Some(limit));
        let cpu_time = Some(self.cpu_time).filter(|&limit| usage.cpu_time > limit);
        memory
            .map(Ending::MemoryLimit)
            .or(cpu_time.map(Ending::CpuLimit))
    }
}

/// How a run ended. A limit that was passed comes with its value.
#[derive(Clone, Copy, Display)]
pub enum Ending {
    #[display("the program finished")]
    Finished,
    #[display("the program crashed ({_0})")]
    Crashed(ExitStatus),
    #[display("time-out; the program used more than {_0:?} of CPU time")]
    CpuLimit(Duration),
    #[display("time-out; the program had not ended after {_0:?}, though it had CPU time left")]
    WallLimit(Duration),
    #[display("the program used more than {} MB of memory", _0 / MEGABYTE)]
    MemoryLimit(u64),
    #[display("the program wrote more than {_0} bytes")]
    OutputLimit(u64),
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Why a run has no result.
#[derive(From)]
pub enum Halt {
    /// This process got that signal, which asks it to end.
    Signal(i32),
    /// Something other than the program went wrong.
    #[from]
    Failed(Failure),
}

pub struct Program {
    command: Vec<OsString>,
    limits: Limits,
    /// The signal that asks this process to end, or 0.
    signal: Arc<AtomicUsize>,
}

impl Program {
    /// `command` is the program and its arguments. No shell reads it.
    pub fn new(command: Vec<OsString>, limits: Limits) -> Result<Self, Failure> {
        hint::refuse_source_code(&command[0])?;
        // The program is out of the terminal's reach, so this process must live on to end it.
        let signal = Arc::default();
        for number in system::ending_signals() {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)
                .map_err(|error| Failure::io("watch for Ctrl-C", &error))?;
        }
        Ok(Self {
            command,
            limits,
            signal,
        })
    }

    /// `input` is freed before the program starts, since a child begins as a copy of this process
    /// and that copy counts towards its peak memory.
    pub fn run(&self, input: String) -> Result<Run, Halt> {
        self.run_with(&[], input)
    }

    /// The same, with further arguments.
    pub fn run_with(&self, arguments: &[String], input: String) -> Result<Run, Halt> {
        let mut command = Command::new(&self.command[0]);
        // The input is a file, as at a judge, so that a program may seek in it or map it. The
        // outputs are pipes, since a program that reopens `/dev/stdout` would empty a file.
        command
            .args(&self.command[1..])
            .args(arguments)
            .stdin(input_file(input)?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = Process::spawn(&mut command, self.limits.cpu_time)
            .map_err(|error| hint::cannot_run(&self.command[0], &error))?;
        let outputs = process.child.stdout.take().zip(process.child.stderr.take());
        let (stdout, stderr) = outputs.expect("both outputs are pipes");
        let stdout = Capture::start(stdout, self.limits.output)?;
        let stderr = Capture::start(stderr, self.limits.output)?;
        let (ending, usage) = self.watch(&mut process, [&stdout, &stderr])?;
        drop(process);

        let [(stdout, too_much_out), (stderr, too_much_err)] =
            [stdout, stderr].map(Capture::finish);
        Ok(Run {
            ending: if too_much_out || too_much_err {
                Ending::OutputLimit(self.limits.output)
            } else {
                ending
            },
            usage,
            stdout,
            stderr,
        })
    }

    /// Waits until the program ends or passes a limit.
    fn watch(
        &self,
        process: &mut Process,
        outputs: [&Capture; 2],
    ) -> Result<(Ending, Usage), Halt> {
        let (start, mut usage) = (Instant::now(), Usage::default());
        let (mut last_sample, mut asleep) = (Duration::ZERO, Duration::ZERO);
        loop {
            if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
                return Err(Halt::Signal(signal as i32));
            }
            let elapsed = start.elapsed();
            let exit = process.try_wait();
            if let Some((status, total)) =
                exit.map_err(|e| Failure::io("wait for the program", &e))?
            {
                let usage = usage.max(total);
                let ending = if status.success() {
                    Ending::Finished
                } else {
                    Ending::Crashed(status)
                };
                return Ok((self.limits.exceeded_by(usage).unwrap_or(ending), usage));
            }
            if elapsed >= last_sample + SAMPLE_INTERVAL {
                if !process.is_runnable() {
                    asleep += elapsed - last_sample;
                }
                (usage, last_sample) = (usage.max(process.usage()), elapsed);
            }
            if let Some(ending) = self.limits.exceeded_by(usage) {
                return Ok((ending, usage));
            }
            if outputs.iter().any(|output| output.is_over_limit()) {
                return Ok((Ending::OutputLimit(self.limits.output), usage));
            }
            if asleep > self.limits.wall_time() {
                return Ok((Ending::WallLimit(self.limits.wall_time()), usage));
            }
            // A quick program is noticed at once, and a slow one is not polled in a spin.
            thread::sleep(
                (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)),
            );
        }
    }
}

fn input_file(text: String) -> Result<File, Failure> {
    let write = || -> io::Result<File> {
        let mut file = tempfile::tempfile()?;
        file.write_all(text.as_bytes())?;
        file.rewind()?;
        Ok(file)
    };
    write().map_err(|error| {
        let folder = std::env::temp_dir();
        let attempt = format!(
            "write a test to the temporary folder {}",
            escaped::path(&folder)
        );
        Failure::io(attempt, &error)
    })
}
