//! `tripuz solve`

use std::fmt::Write;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::options::{InputFile, Machine};
use crate::dispatch::{Choice, FORMATS, FullPuzzle, Verb};
use crate::failure::Failure;
use crate::output;
use crate::pipeline::Pace;

const EXAMPLES: &str = "\
Examples:
  tripuz solve fifteen boards.txt                     a shortest solution for each board
  tripuz solve sliding --board 1,2,3/4,0,6/7,5,8      the same for a board of another size
  tripuz solve fifteen --scramble LLUR --steps        what a hand should do after a scramble
  tripuz solve fifteen boards.txt --quick             some solution, at once
  tripuz solve treasure maze.txt --json               the value and a best game, for a program";

/// Print the full answer: how, how long, and the alternatives
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, after_help = FORMATS)]
pub struct Solve {
    #[command(flatten)]
    pub puzzle: Choice,

    #[command(flatten)]
    input: InputFile,

    /// Print one JSON object a line, one line a case
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    machine: Machine,
}

#[derive(Serialize)]
struct Line<E> {
    case: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    explanation: E,
}

impl Verb for Solve {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        let (mut input, json) = (self.puzzle.open(&puzzle, &self.input.file)?, self.json);
        let names = input.keep_names();
        let advice = Arc::new(OnceLock::new());
        let noted = advice.clone();
        self.machine.answer_all(
            &self.puzzle,
            input,
            Pace::Long,
            move |number, case, solver, out| {
                let (name, explanation) = (names.take(number), puzzle.explain(case, solver)?);
                if json {
                    *out += &output::json_line(&Line {
                        case: number,
                        name,
                        explanation,
                    });
                } else {
                    if let Some(words) = P::advice(&explanation) {
                        noted.get_or_init(|| words);
                    }
                    write!(out, "Case {number}: {explanation}")?;
                    out.extend(P::cure(&explanation).map(|line| line + "\n"));
                }
                Ok(())
            },
        )?;
        if let Some(words) = advice.get() {
            output::print(&format!("{words}\n"))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
