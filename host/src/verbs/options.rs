//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueHint, value_parser};
use tripuz_core::read::Readable;
use tripuz_puzzles::words::Counted;

use crate::console;
use crate::dispatch::Choice;
use crate::failure::Failure;
use crate::input::Input;
use crate::pipeline::{self, Answer, Pace};
use crate::serial::{self, BAUD};

pub const TESTLIB_HEADING: &str = "Options of testlib";
const PORT_HEADING: &str = "Options for a board on a serial port";

#[derive(Args)]
pub struct InputFile {
    /// The input; - is standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
}

/// For a `product` of one case, once the whole input is read: fails if the `chosen` case, or the
/// first, was not there, and notes that the user may have meant another.
pub fn check_case(
    input: &Input<impl Readable>,
    chosen: Option<u64>,
    product: &str,
) -> Result<(), Failure> {
    let (cases, wanted) = (input.count(), chosen.unwrap_or(1));
    let has = format!("{} has {}", input.name(), Counted(cases, "case"));
    if wanted > cases {
        return Err(Failure::Input(format!("{has}, so no case {wanted}")));
    }
    if chosen.is_none() && cases > 1 {
        console::note(format_args!(
            "{has}; the {product} is of the first, and --case picks another"
        ));
    }
    Ok(())
}

/// The `chosen` case, or the first. The input is read to its end, so that a fault in it is never hidden.
pub fn pick_case<C: Readable>(
    mut input: Input<C>,
    chosen: Option<u64>,
    product: &str,
) -> Result<C, Failure> {
    let mut picked = None;
    while let Some((number, case)) = input.case()? {
        if number == chosen.unwrap_or(1) {
            picked = Some(case);
        }
    }
    check_case(&input, chosen, product)?;
    Ok(picked.expect("the case was there"))
}

/// The given seed, or else a fresh one, which is reported so that the run can be repeated.
pub fn seed_or_fresh(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = fastrand::u64(..1_000_000_000);
        console::note(format_args!("using --seed {seed}"));
        seed
    })
}

// Polygon's scripts give these to a validator and a checker. No limit here depends on them.
#[derive(Args)]
pub struct TestGroup {
    /// Ignored; testlib's scripts give it
    #[arg(long, value_name = "NAME", help_heading = TESTLIB_HEADING)]
    testset: Option<String>,

    /// Ignored; testlib's scripts give it
    #[arg(long, value_name = "NAME", help_heading = TESTLIB_HEADING)]
    group: Option<String>,
}

#[derive(Args)]
pub struct Threads {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.into())
    }
}

#[derive(Args)]
pub struct Port {
    /// The serial port of a board that runs the tripuz firmware, or auto to find it
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath, help_heading = PORT_HEADING)]
    pub port: Option<String>,

    /// The port's speed
    #[arg(long, default_value_t = BAUD, requires = "port", value_parser = value_parser!(u32).range(1..), help_heading = PORT_HEADING)]
    pub baud: u32,
}

// Where the cases of `judge` and `solve` are answered: on a board, or else here.
#[derive(Args)]
#[command(group = ArgGroup::new("here").args(["threads", "tables"]).multiple(true).conflicts_with("port"))]
pub struct Machine {
    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    port: Port,
}

impl Machine {
    /// Prints an answer for each case.
    pub fn answer_all<C: Readable + Send + 'static>(
        &self,
        puzzle: &Choice,
        input: Input<C>,
        pace: Pace,
        answer: impl Answer<C> + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        let solver = puzzle.solver(self.threads.count());
        if let Some(port) = &self.port.port {
            puzzle.allow_port()?;
            let solver = solver.with_remote(serial::connect(port, self.port.baud)?);
            return pipeline::in_turn(input, &solver, Pace::Brief, answer);
        }
        if pace == Pace::Long && solver.threads() > 1 {
            return pipeline::in_parallel(input, solver, answer);
        }
        pipeline::in_turn(input, &solver, pace, answer)
    }
}
