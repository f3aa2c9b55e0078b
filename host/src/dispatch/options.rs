//! The options that belong to puzzles, and not to a command.
//!
//! [`table`] says which puzzles and which commands take each. The help's headings, and the refusal
//! of an option that is given for another puzzle, both come from it. The puzzles check the values.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tripuz_core::fifteen::MOVE_LIMIT;
use tripuz_core::sliding::Size;
use tripuz_core::treasure::MAX_WALLS;
use tripuz_engine::Tables;
use tripuz_puzzles::words::and_list;
use tripuz_puzzles::{Generate, Kind, Options, aqua, sliding, treasure};

use super::name::Name::{self, Aqua, Fifteen, Sliding, Treasure};
use Task::{Check, Gen, Judge, Play, Review, Show, Solve, Stress};

/// The commands that have a PUZZLE argument, each under its own name.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Task {
    Judge,
    Solve,
    Show,
    Play,
    Review,
    Gen,
    Validate,
    Check,
    Stress,
    Source,
    Package,
}

/// The puzzles and the commands that take an option, and its definition.
type Row = (&'static [Name], &'static [Task], Arg);

trait Scope: Into<Arg> {
    fn scope(self, puzzles: &'static [Name], tasks: &'static [Task]) -> Row {
        (puzzles, tasks, self.into())
    }
}

impl Scope for Arg {}

const TILES: &[Name] = &[Fifteen, Sliding];
const SEARCHES: &[Task] = &[Solve, Show, Play, Review];

/// In the order of the help.
fn table() -> Vec<Row> {
    vec![
        option("within", "N")
            .help("Say Yes only if at most N moves reach the goal")
            .value_parser(value_parser!(u32))
            .default_value(MOVE_LIMIT.to_string())
            .scope(&[Fifteen], &[Judge]),
        contest_goal_arg().scope(&[Fifteen], &[Judge]),
        option("board", "TEXT")
            .help("The board itself, in place of FILE, such as '1 2 3/4 0 6/7 5 8'")
            .conflicts_with("file")
            .allow_hyphen_values(true)
            .scope(TILES, SEARCHES),
        option("scramble", "MOVES")
            .help("In place of FILE, the goal after these moves; sliding needs --size")
            .conflicts_with_all(["file", "board"])
            .scope(TILES, SEARCHES),
        option("size", "RxC")
            .help("Rows and columns, from 2 to 16 each, for input that does not show its shape")
            .value_parser(value_parser!(Size))
            .scope(&[Sliding], &[Solve, Show, Review, Check]),
        kind_arg().scope(&[Aqua, Fifteen, Sliding, Treasure], &[Gen, Play]),
        option("size", "N|RxC")
            .help("The cells along a side [default: a mix], or for sliding the rows and columns [3x3]")
            .scope(&[Aqua, Sliding, Treasure], &[Stress]),
        option("size", "N|RxC")
            .help("The cells along a side, or for sliding the rows and columns")
            .scope(&[Aqua, Sliding, Treasure], &[Gen, Play]),
        goal_arg().scope(TILES, SEARCHES),
        goal_arg().scope(&[Sliding], &[Gen, Check, Stress]),
        notation_arg().scope(TILES, SEARCHES),
        notation_arg().scope(&[Sliding], &[Gen, Check, Stress]),
        flag("steps")
            .help("Give the solution in words, a line for each push of the hand")
            .scope(TILES, &[Solve]),
        flag("all")
            .help("Give every shortest solution, for boards of up to 16 cells")
            .scope(TILES, &[Solve]),
        flag("stats")
            .help(
                "Also give the heuristic, its first estimate, \
                 and each iteration's bound, nodes and time",
            )
            .scope(TILES, &[Solve]),
        flag("quick")
            .help("Give a solution at once, though not a shortest one")
            .conflicts_with("max-nodes")
            .scope(TILES, SEARCHES),
        option("seconds", "S")
            .help("Give the shortest solution found in S seconds for each board, such as 0.5")
            .value_parser(value_parser!(f64))
            .conflicts_with("quick")
            .scope(TILES, &[Solve, Show, Review]),
        option("max-nodes", "N")
            .help("Give the shortest solution found within N nodes, the same in every run")
            .value_parser(value_parser!(u64))
            .scope(TILES, SEARCHES),
        flag("shortest")
            .help("Accept only the fewest moves")
            .scope(&[Sliding], &[Check, Stress]),
        expect_arg().scope(&[Sliding], &[Check, Stress]),
        kind_arg()
            .help("Only boards of this kind [default: every fourth is unsolvable]")
            .value_parser(["solvable", "unsolvable"])
            .scope(&[Sliding], &[Stress]),
        tables_arg().scope(&[Fifteen], &[Judge]),
        tables_arg().scope(TILES, SEARCHES),
        moves_arg().scope(TILES, &[Gen, Play]),
        moves_arg().scope(&[Sliding], &[Stress]),
        option("walls", "N")
            .help("Mazes with exactly N walls; the problem allows 30")
            .value_parser(value_parser!(u8).range(..=i64::from(MAX_WALLS)))
            .scope(&[Treasure], &[Gen, Play]),
        option("min-turns", "K")
            .help("Wins, or with --kind lose, losses, that take at least K turns")
            .value_parser(value_parser!(u16))
            .scope(&[Treasure], &[Gen, Play]),
        option("after", "MOVES")
            .help("Play these moves first, such as LLUR, or for treasure 'M8 S4 M2'")
            .scope(&[Fifteen, Sliding, Treasure], SEARCHES),
        flag("all-moves")
            .help("Give what every legal move is worth, and for treasure the best reply to it")
            .scope(&[Fifteen, Sliding, Treasure], &[Solve]),
        option("as", "1|2")
            .help("The player that you are; player 1 starts")
            .default_value("1")
            .value_parser(value_parser!(u8).range(1..=2))
            .scope(&[Treasure], &[Play]),
        flag("no-comments")
            .help("Do not say what the start and each move are worth")
            .scope(&[Treasure], &[Play]),
    ]
}

/// The options of a command, each with the puzzles that take it.
pub fn of_task(task: Task) -> impl Iterator<Item = (&'static [Name], Arg)> {
    let rows = table().into_iter();
    rows.filter_map(move |(puzzles, tasks, option)| {
        tasks.contains(&task).then_some((puzzles, option))
    })
}

/// The values, for a puzzle's constructor. An option that the command lacks counts as not given.
pub fn read(matches: &ArgMatches) -> Options {
    let flag = |id| value(matches, id) == Some(true);
    let lengths: Option<(u32, u32)> = value(matches, "moves");
    Options {
        size: text(matches, "size"),
        kind: text(matches, "kind"),
        // A goal in the input replaces the default, but must agree with one that is given.
        goal: text(matches, "goal")
            .filter(|_| matches.value_source("goal") == Some(ValueSource::CommandLine)),
        notation: text(matches, "notation"),
        quick: flag("quick"),
        max_nodes: value(matches, "max-nodes"),
        seconds: value(matches, "seconds"),
        stats: flag("stats"),
        scramble: text(matches, "scramble"),
        all: flag("all"),
        steps: flag("steps"),
        moves: lengths.map(|(least, _)| least),
        most_moves: lengths.map(|(_, most)| most),
        expect: text(matches, "expect"),
        shortest: flag("shortest"),
        within: value(matches, "within"),
        walls: value(matches, "walls"),
        min_turns: value(matches, "min-turns"),
        after: text(matches, "after"),
        all_moves: flag("all-moves"),
        person: value(matches, "as"),
        no_comments: flag("no-comments"),
    }
}

pub fn tables(matches: &ArgMatches) -> Tables {
    match text(matches, "tables").as_deref() {
        Some("none") => Tables::None,
        Some("large") => Tables::Large,
        _ => Tables::Standard,
    }
}

/// An option's value as it was typed.
pub fn text(matches: &ArgMatches, id: &str) -> Option<String> {
    let mut values = matches.try_get_raw(id).ok()??;
    Some(values.next()?.to_string_lossy().into())
}

fn value<T: Copy + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
    let is_defined = matches.try_contains_id(id).is_ok();
    is_defined.then(|| matches.get_one(id).copied())?
}

fn option(name: &'static str, value_name: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value_name)
}

fn flag(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

/// Values that are each a name and its help.
fn named<const N: usize>(values: [(&'static str, &'static str); N]) -> [PossibleValue; N] {
    values.map(|(name, help)| PossibleValue::new(name).help(help))
}

/// It takes every puzzle's kinds, since clap reads an option before it knows the puzzle.
fn kind_arg() -> Arg {
    let kinds: [(&[Name], &[Kind]); 3] = [
        (&[Aqua], aqua::Aqua::KINDS),
        (TILES, sliding::Sliding::KINDS),
        (&[Treasure], treasure::Treasure::KINDS),
    ];
    let values = kinds.into_iter().flat_map(|(puzzles, kinds)| {
        kinds.iter().map(move |kind| {
            let (name, meaning) = kind.words();
            PossibleValue::new(name).help(format!("{}: {meaning}", and_list(puzzles)))
        })
    });
    option("kind", "KIND")
        .help("The kind of case")
        .value_parser(PossibleValuesParser::new(values))
}

fn contest_goal_arg() -> Arg {
    option("goal", "GOAL")
        .help("The goal that the boards are meant for")
        .default_value("blank-last")
        .value_parser(named([
            ("blank-last", "1, 2, …, 15, 0: the contest's"),
            ("blank-first", "0, 1, …, 15: the research papers'"),
        ]))
}

fn goal_arg() -> Arg {
    contest_goal_arg()
        .help("The goal: a name, or for sliding any board, such as '1 2 3/8 0 4/7 6 5'")
        .value_parser(NameOrBoard)
        .allow_hyphen_values(true)
}

/// Takes any text, but gives the goals' names to the help and to shell completion.
#[derive(Clone)]
struct NameOrBoard;

impl TypedValueParser for NameOrBoard {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = named([
            ("blank-last", "1, 2, 3, …, and then the blank"),
            (
                "blank-first",
                "the blank, and then 1, 2, 3, …: the research papers'",
            ),
            ("snail", "sliding: a clockwise spiral from the top left"),
            (
                "picture",
                "sliding: tiles numbered by their cell; the absent number is the blank's",
            ),
        ]);
        Some(Box::new(names.into_iter()))
    }
}

fn notation_arg() -> Arg {
    option("notation", "N")
        .help("How moves are written and read; solve puts them on one line")
        .value_parser(named([
            (
                "blank",
                "the way that the blank goes, as in LLUR; the default",
            ),
            (
                "tile",
                "the way that the tiles go, as slidysim writes it: R2DL",
            ),
            ("numbers", "the tiles that slide: 15 14 10 11"),
        ]))
}

fn moves_arg() -> Arg {
    let range = |text: &str| {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        let ends = least.parse::<u32>().ok().zip(most.parse::<u32>().ok());
        ends.ok_or("expected a number, or a range such as 10-20")
    };
    option("moves", "N|A-B")
        .help("Boards whose shortest solution has N moves, or A to B; up to 70, and slow on 5x5")
        .value_parser(range)
}

fn expect_arg() -> Arg {
    option("expect", "WHAT")
        .help("What the output holds for each board")
        .default_value("moves")
        .value_parser(named([
            ("moves", "moves that reach the goal"),
            (
                "length",
                "the fewest moves, as a number; -1 if there is no solution",
            ),
            ("boards", "each board on the way to the goal"),
        ]))
}

fn tables_arg() -> Arg {
    option("tables", "TABLES")
        .help("The pattern tables that guide the search; built on first need, then cached")
        .default_value("standard")
        .value_parser(named([
            ("none", "Manhattan distance with linear conflicts"),
            (
                "standard",
                "tables that suit the size; for 4x4, 7-7-1 in 35 MB",
            ),
            (
                "large",
                "larger ones; for 4x4, 8-7 in 196 MB; for 5x5, 7 GB that take minutes to build",
            ),
        ]))
}
