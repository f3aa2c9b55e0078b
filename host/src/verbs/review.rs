//! `tripuz review`

use std::process::ExitCode;

use clap::value_parser;

use super::options::{self, InputFile, Threads};
use crate::dispatch::{Choice, FullPuzzle, Verb};
use crate::failure::Failure;
use crate::{interrupt, output};

const EXAMPLES: &str = "\
Examples:
  tripuz review fifteen --scramble LLUR --moves RDLULDRR    where a solve lost moves
  tripuz review treasure maze.txt --moves M8,M8,M5          both players' mistakes";

/// Mark each of your moves that lost something, and give a best move in its place
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct Review {
    #[command(flatten)]
    pub puzzle: Choice,

    #[command(flatten)]
    input: InputFile,

    /// The moves that were made; they need not reach the end
    #[arg(long = "moves", value_name = "MOVES")]
    made: String,

    /// Review case K, from 1 [default: the first]
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(1..))]
    case: Option<u64>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Verb for Review {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        let input = self.puzzle.open(&puzzle, &self.input.file)?;
        let case = options::pick_case(input, self.case, "review")?;
        let solver = self.puzzle.solver(self.threads.count());
        interrupt::deferred(|| {
            let review = puzzle.review(&case, &self.made, &solver)?;
            output::print(&match self.json {
                true => output::json_line(&review),
                false => review.to_string(),
            })
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
