//! Answers every case of an input, and prints the answers in order, in bounded memory.
//!
//! After Ctrl-C, the answers are printed as far as the first case that it cut short.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use tripuz_core::read::Readable;
use tripuz_puzzles::Solver;

use crate::failure::Failure;
use crate::input::{Input, Item};
use crate::{console, interrupt, output};

/// How many cases may be ahead of the one being printed. One hard board can take as long as
/// hundreds of others, and the other threads should not idle behind it.
const WINDOW: usize = 1024;

/// How long the printer sleeps after a flush, so that answers collect. If it woke for every answer,
/// it would take a core from the solvers.
const FLUSH_PAUSE: Duration = Duration::from_millis(4);

/// Appends the answer to a numbered case.
pub trait Answer<C>: Fn(u64, &C, &Solver, &mut String) -> Result<(), Failure> {}

impl<C, F: Fn(u64, &C, &Solver, &mut String) -> Result<(), Failure>> Answer<C> for F {}

/// How long a case takes, which decides how the cases are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Far less than a write, so answers are printed in blocks.
    Instant,
    /// Each answer is printed when it is ready, but threads would cost more than they save.
    Brief,
    /// Worth all the cores.
    Long,
}

/// One case after another, on this thread.
pub fn in_turn<C: Readable>(
    mut input: Input<C>,
    solver: &Solver,
    pace: Pace,
    answer: impl Answer<C>,
) -> Result<(), Failure> {
    let mut out = String::new();
    let mut run = || loop {
        match input.pull()? {
            Some(Item::Case(number, case)) => {
                let mut work = || {
                    answer(number, &case, solver, &mut out)
                        .map_err(|f| f.in_case(input.name(), number))?;
                    match pace {
                        Pace::Instant => Ok(()),
                        Pace::Brief | Pace::Long => output::flush(&mut out),
                    }
                };
                match pace {
                    Pace::Instant | Pace::Brief => work()?,
                    Pace::Long => interrupt::deferred(work)?,
                }
            }
            Some(Item::Warning(words)) => {
                output::flush(&mut out)?;
                console::warning(words);
            }
            Some(Item::Drained) => output::flush(&mut out)?,
            None => return Ok(()),
        }
    };
    let result = run();
    output::flush(&mut out).and(result)
}

/// What the printer waits for next.
enum Pending {
    Answer(Receiver<Answered>),
    Warning(String),
    Failure(Failure),
}

struct Answered {
    text: Result<String, Failure>,
    /// Whether Ctrl-C came before it was done.
    interrupted: bool,
}

/// Many cases at once, on all of the solver's threads.
pub fn in_parallel<C: Readable + Send + 'static>(
    mut input: Input<C>,
    solver: Solver,
    answer: impl Answer<C> + Send + Sync + 'static,
) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(solver.threads())
        .build();
    let pool = pool.map_err(|error| Failure::Io(format!("cannot start the threads: {error}")))?;
    let (queue, pending) = mpsc::sync_channel(WINDOW);
    let shared = Arc::new((answer, input.name().to_owned()));
    // Never joined: after a failure it may be waiting for input that will not come.
    let reader = thread::Builder::new().spawn(move || {
        while let Some(item) = input.pull().transpose() {
            let next = match item {
                Ok(Item::Case(number, case)) => {
                    let (done, result) = mpsc::sync_channel(1);
                    let (shared, solver) = (shared.clone(), solver.clone());
                    pool.spawn_fifo(move || {
                        let ((answer, name), mut out) = (&*shared, String::new());
                        let answered = answer(number, &case, &solver, &mut out);
                        let _ = done.send(Answered {
                            text: answered.map(|()| out).map_err(|f| f.in_case(name, number)),
                            interrupted: interrupt::pressed(),
                        });
                    });
                    Pending::Answer(result)
                }
                Ok(Item::Warning(words)) => Pending::Warning(words),
                Ok(Item::Drained) => continue,
                Err(failure) => Pending::Failure(failure),
            };
            let last = matches!(next, Pending::Failure(_));
            if queue.send(next).is_err() || last {
                break;
            }
        }
    });
    reader.map_err(|error| Failure::io("start a thread", &error))?;

    // Ctrl-C is not deferred in the wait for input, when all that is due has been printed.
    while let Ok(first) = pending.recv() {
        interrupt::deferred(|| {
            let mut out = String::new();
            let result = print_in_order(first, &pending, &mut out);
            output::flush(&mut out).and(result)
        })?;
    }
    Ok(())
}

/// Prints until the input has nothing more for now.
fn print_in_order(
    first: Pending,
    later: &Receiver<Pending>,
    out: &mut String,
) -> Result<(), Failure> {
    let mut next = Some(first);
    while let Some(pending) = next {
        match pending {
            Pending::Answer(result) => {
                let answered = poll(&result, out)?.or_else(|| result.recv().ok());
                let Answered { text, interrupted } = answered.expect("every job sends its answer");
                out.push_str(&text?);
                if interrupted {
                    break;
                }
            }
            Pending::Warning(words) => {
                output::flush(out)?;
                console::warning(words);
            }
            Pending::Failure(failure) => return Err(failure),
        }
        next = poll(later, out)?;
    }
    Ok(())
}

/// Receives without waiting long. It flushes `out` if nothing is ready, or if that has grown large.
fn poll<T>(channel: &Receiver<T>, out: &mut String) -> Result<Option<T>, Failure> {
    let ready = channel.try_recv();
    if matches!(ready, Err(TryRecvError::Empty)) && !out.is_empty() {
        output::flush(out)?;
        thread::sleep(FLUSH_PAUSE);
    } else if out.len() >= 64 << 10 {
        output::flush(out)?;
    }
    Ok(ready.or_else(|_| channel.try_recv()).ok())
}
