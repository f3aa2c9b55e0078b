//! `tripuz play`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ValueHint, value_parser};
use tripuz_puzzles::{GenOptions, Random, Solver};

use super::options::{self, Threads, seed_or_fresh};
use crate::dispatch::{Choice, FullPuzzle, Verb};
use crate::failure::Failure;
use crate::play::{dialogue, keys};

const EXAMPLES: &str = "\
Examples:
  tripuz play treasure                    a maze that you can win, against the solver
  tripuz play treasure maze.txt --as 2    your own maze, and the solver starts
  tripuz play aqua --size 8               find the click that clears the board";

const MODES: &str = "\
In a terminal the game takes single keys, and shows them. Otherwise it reads a line at a time:
a move (M8; U; 3 4 for a click), or hint, undo, restart, show, help or quit.
A finished game offers a review of its moves, except in aqua.

With no FILE it makes up a position. By default it is one that you can win, and its size is 7 for
aqua, 3x3 for sliding and 5 for treasure; --moves and --min-turns may choose another size.";

/// Play a game, with hints and undo
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, after_help = MODES)]
pub struct Play {
    #[command(flatten)]
    pub puzzle: Choice,

    /// The position [default: a made-up one]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Play case K of the file, from 1 [default: the first]
    #[arg(long, value_name = "K", requires = "file", value_parser = value_parser!(u64).range(1..))]
    case: Option<u64>,

    /// The same seed and options make up the same position [default: a fresh one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Read a line at a time, even in a terminal
    #[arg(long)]
    lines: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Verb for Play {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        let solver = self.puzzle.solver(self.threads.count());
        let case = self.position(&puzzle, &solver)?;
        let game = puzzle.start(case, &solver)?;
        if self.lines || !has_terminal() {
            dialogue::run(game, &solver)?;
        } else {
            keys::run(game, &solver)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Play {
    fn position<P: FullPuzzle>(&self, puzzle: &P, solver: &Solver) -> Result<P::Case, Failure> {
        let refuse = |why: &str| Err(Failure::Usage(why.into()));
        let file = match self.file.as_deref() {
            Some(path) if path == Path::new("-") => {
                return refuse(
                    "standard input is for the moves, so the position must be in a file",
                );
            }
            Some(path) => path,
            None if self.puzzle.board.is_some() || puzzle.given_case().is_some() => Path::new(""),
            None => return Ok(puzzle.make_up(&mut Random::new(seed_or_fresh(self.seed)), solver)?),
        };
        if self.seed.is_some() || puzzle.gen_options() != GenOptions::default() {
            return refuse("--seed and the options of gen make up a position, but one was given");
        }
        options::pick_case(self.puzzle.open(puzzle, file)?, self.case, "game")
    }
}

/// Whether keys come from a terminal, and it can redraw its screen.
fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
