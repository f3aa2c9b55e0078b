//! The command line: its definition, and the way from it to a verb and an exit code.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Command, CommandFactory, FromArgMatches, Parser};

use crate::dispatch::FORMATS;
use crate::failure::Failure;
use crate::kit::verdict::TESTLIB_FAILED;
use crate::{console, escaped, verbs};

const EXAMPLES: &str = "\
Examples:
  tripuz solve fifteen boards.txt               a shortest solution for each board
  tripuz show treasure maze.txt                 a best game, drawn turn by turn
  tripuz play treasure                          a game against the solver
  tripuz judge aqua < input.txt                 the output that the contest expects
  tripuz stress aqua -- ./mine                  a small input on which ./mine is wrong
  tripuz gen treasure --cases 20 --out-dir t    tests, with their answers";

/// clap's usual layout, but with the examples (`before_help`) after the one-line description.
const LAYOUT: &str = "\
{about-with-newline}
{before-help}{usage-heading} {usage}

{all-args}{after-help}";

/// Exact solvers for Aqua Splash, the 15-puzzle and Find the Treasure
#[derive(Parser)]
#[command(name = "tripuz", version, max_term_width = 100, before_help = EXAMPLES, after_help = format!("{FORMATS}\n\n{EXIT_CODES}"))]
enum Cli {
    Solve(verbs::solve::Solve),
    Show(verbs::show::Show),
    Play(verbs::play::Play),
    Review(verbs::review::Review),
    Judge(verbs::judge::Judge),
    Stress(verbs::stress::Stress),
    Gen(verbs::generate::Gen),
    Validate(verbs::validate::Validate),
    Check(verbs::check::Check),
    Source(verbs::source::Source),
    Package(verbs::package::Package),
    Device(verbs::device::Device),
    Cache(verbs::cache::Cache),
    Completions(verbs::manual::Completions),
    Man(verbs::manual::Man),
}

const EXIT_CODES: &str = "\
Exit codes:
  0 done, 1 bad input or a fault found by stress, 2 bad usage, 3 a file or device failed or
  memory ran out. check and validate follow the judges' conventions: see their --help.";

pub fn main() -> ExitCode {
    let result = match parse() {
        Ok(Cli::Judge(verb)) => verb.puzzle.run_on_contest(&verb),
        Ok(Cli::Solve(verb)) => verb.puzzle.run(&verb),
        Ok(Cli::Show(verb)) => verb.puzzle.run(&verb),
        Ok(Cli::Play(verb)) => verb.puzzle.run(&verb),
        Ok(Cli::Review(verb)) => verb.puzzle.run(&verb),
        Ok(Cli::Gen(verb)) => verb.puzzle.run(&verb),
        Ok(Cli::Validate(verb)) => verb.puzzle.run_on_contest(&verb),
        Ok(Cli::Check(verb)) => verb.puzzle.run(&verb).or_else(cannot_judge),
        Ok(Cli::Stress(verb)) => verb.puzzle.run(&verb),
        Ok(Cli::Source(verb)) => verb.puzzle.run_on_contest(&verb),
        Ok(Cli::Package(verb)) => verb.puzzle.run_on_contest(&verb),
        Ok(Cli::Device(verb)) => verb.run(),
        Ok(Cli::Cache(verb)) => verb.run(),
        Ok(Cli::Completions(verb)) => verb.run(command()),
        Ok(Cli::Man(verb)) => verb.run(command()),
        Err(error) => Ok(explain_usage(&error)),
    };
    match result {
        Ok(code) => code,
        Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            console::error(&failure);
            failure.exit_code().into()
        }
    }
}

/// Any failure of `check`. The usual codes 1 and 2 would blame the contestant.
fn cannot_judge(failure: Failure) -> Result<ExitCode, Failure> {
    console::error(failure);
    Ok(TESTLIB_FAILED.into())
}

/// Prints help, the version or a usage error.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let _ = error.print();
    // To a judge, a checker's code 2 means that the contestant's output is malformed.
    if error.use_stderr()
        && std::env::args_os()
            .nth(1)
            .is_some_and(|verb| verb == "check")
    {
        return TESTLIB_FAILED.into();
    }
    (error.exit_code() as u8).into()
}

fn command() -> Command {
    Cli::command()
        .help_template(LAYOUT)
        .mut_subcommands(|verb| verb.help_template(LAYOUT))
}

fn parse() -> Result<Cli, clap::Error> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|verb| verb == "check") {
        verbs::check::adapt_arguments(&mut arguments);
    }
    parse_from(&arguments).map_err(|error| {
        // clap quotes a bad argument as it is, so the message is taken from an escaped copy.
        let escape = |word: &OsString| escaped::path(word.as_ref()).into();
        let escaped: Vec<_> = arguments.iter().map(escape).collect();
        parse_from(&escaped).err().unwrap_or(error)
    })
}

fn parse_from(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let mut command = command();
    let matches = command.try_get_matches_from_mut(arguments)?;
    Cli::from_arg_matches(&matches).map_err(|error| {
        // The usage line under the message should be the verb's.
        match matches
            .subcommand_name()
            .and_then(|verb| command.find_subcommand_mut(verb))
        {
            Some(verb) => error.format(verb),
            None => error,
        }
    })
}
