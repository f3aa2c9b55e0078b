//! Inputs from the user's own program, which gets a seed as its last argument.

use std::ffi::OsString;
use std::io::Cursor;
use std::time::Duration;

use super::program::{Ending, Halt, Limits, MEGABYTE, Program};
use super::stress::{Stress, cases_in};
use super::validate::CrlfAsLf;
use crate::escaped;
use crate::failure::Failure;
use crate::input::Source;

/// The solution's limits are not the generator's. These only stop one that has run away.
const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(30),
    memory: None,
    output: 64 * MEGABYTE,
};

pub struct Generator(Program);

impl Generator {
    /// The words of `command` are split as a shell would split them.
    pub fn new(command: &str) -> Result<Self, Failure> {
        let refuse =
            |why: &dyn ToString| Failure::Usage(format!("--generator: {}", why.to_string()));
        let words = shell_words::split(command).map_err(|why| refuse(&why))?;
        if words.is_empty() {
            return Err(refuse(&"there is no command"));
        }
        let words = words.into_iter().map(OsString::from).collect();
        Program::new(words, LIMITS).map(Self).map_err(blame)
    }

    pub fn cases<P: Stress>(&self, puzzle: &P, seed: u64) -> Result<Vec<P::Case>, Halt> {
        let run = match self.0.run_with(&[seed.to_string()], String::new()) {
            Err(Halt::Failed(failure)) => return Err(blame(failure).into()),
            run => run?,
        };
        let fault = if let Ending::Finished = run.ending {
            let output = Source::new("its output", CrlfAsLf::new(Cursor::new(run.stdout)));
            match cases_in(puzzle, output) {
                Ok(cases) => return Ok(cases),
                Err(failure) => format!("wrote an invalid input with the seed {seed}: {failure}"),
            }
        } else {
            let errors = String::from_utf8_lossy(&run.stderr);
            let last = errors.lines().rfind(|line| !line.trim().is_empty());
            let last =
                last.map(|line| format!("\nits standard error ends: {:.200}", escaped::text(line)));
            format!(
                "failed with the seed {seed}: {}{}",
                run.ending,
                last.unwrap_or_default()
            )
        };
        // Not `Failure::Input`, whose exit code would say that the solution has a fault.
        Err(Failure::Io(format!("the generator {fault}")).into())
    }
}

fn blame(failure: Failure) -> Failure {
    Failure::Io(format!("--generator: {failure}"))
}
