//! The PUZZLE argument with the puzzles' options, as one field of a command's arguments.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::builder::{EnumValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use tripuz_engine::{Config, Tables};
use tripuz_puzzles::words::and_list;
use tripuz_puzzles::{Options, Solver};

use super::name::Name;
use super::options::{self, Task};
use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::progress;
use crate::puzzle::CommandPuzzle;

const PUZZLE: &str = "puzzle";

const NO_PORT: &str =
    "sliding cannot use --port: the firmware solves only 4x4 boards, as the puzzle fifteen";

/// The puzzle that the user chose, and the options given for it.
pub struct Choice {
    pub(super) name: Name,
    pub(super) options: Options,
    task: Task,
    tables: Tables,
    /// The text of `--board`, which is read in place of a file.
    pub board: Option<String>,
}

impl Choice {
    /// The run's one solver, with the chosen tables. `None` is a thread for each core.
    pub fn solver(&self, threads: Option<NonZeroUsize>) -> Solver {
        let mut config = Config::default();
        (config.tables, config.threads) = (self.tables, threads);
        let is_limited = self.options.max_nodes.is_some() || self.options.seconds.is_some();
        let could_limit = matches!(self.task, Task::Solve | Task::Show) && !is_limited;
        Solver::new(config, move || progress::watch(could_limit))
    }

    /// The case of `--scramble`, the cases of `--board`, or else those of the file, which is standard input for `-`.
    pub fn open<P: CommandPuzzle>(
        &self,
        puzzle: &P,
        file: &Path,
    ) -> Result<Input<P::Case>, Failure> {
        match (puzzle.given_case(), &self.board) {
            (Some(case), _) => Ok(Input::given("--scramble", case)),
            (_, Some(text)) => puzzle.read_board(text),
            _ => Ok(puzzle.read(Source::open(file, P::PROMPT)?)),
        }
    }

    /// Refuses `--port` for a puzzle that the firmware does not solve.
    pub fn allow_port(&self) -> Result<(), Failure> {
        match self.name {
            Name::Sliding => Err(Failure::Usage(NO_PORT.into())),
            _ => Ok(()),
        }
    }
}

impl Args for Choice {
    fn augment_args(command: Command) -> Command {
        let task = Task::from_str(command.get_name(), false).expect("the command is a task");
        // The matches do not name their command, so it is kept with the puzzle.
        let puzzle = Arg::new(PUZZLE)
            .value_name("PUZZLE")
            .help("The puzzle")
            .required(true)
            .value_parser(EnumValueParser::<Name>::new().map(move |name| (name, task)));
        let options = options::of_task(task).map(|(puzzles, option)| {
            if puzzles == Name::value_variants() {
                return option;
            }
            option.help_heading(format!("Options for {}", and_list(puzzles)))
        });
        command.arg(puzzle).args(options)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Choice {
    /// Refuses an option of another puzzle, which would do nothing.
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, task) = *matches.get_one(PUZZLE).expect("the argument is required");
        if (name, task) == (Name::Aqua, Task::Review) {
            let message =
                "a game of aqua is one click, so it has no review; solve lists the clicks that win";
            return Err(clap::Error::raw(ErrorKind::InvalidValue, message));
        }
        for (puzzles, option) in options::of_task(task) {
            let id = option.get_id().as_str();
            if !puzzles.contains(&name)
                && matches.value_source(id) == Some(ValueSource::CommandLine)
            {
                let message = format!("'--{id}' is only for {}", and_list(puzzles));
                return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
            }
        }
        Ok(Self {
            name,
            task,
            options: options::read(matches),
            tables: options::tables(matches),
            board: options::text(matches, "board"),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|choice| *self = choice)
    }
}
