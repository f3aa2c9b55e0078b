//! The options that belong to puzzles, and not to a command.
//!
//! [`TABLE`] says which puzzles and which commands take each. The help's headings, and the refusal
//! of an option that is given for another puzzle, both come from it. The puzzles check the values.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tripuz_core::fifteen::MOVE_LIMIT;
use tripuz_core::sliding::Size;
use tripuz_core::treasure::MAX_WALLS;
use tripuz_engine::Tables;
use tripuz_puzzles::treasure::Opening;
use tripuz_puzzles::words::and_list;
use tripuz_puzzles::{Generate, Kind, Options, aqua, sliding, treasure};

use super::name::Name::{self, Aqua, Fifteen, Sliding, Treasure};
use Task::{Check, Gen, Judge, Play, Show, Solve, Stress};

/// The commands that have a PUZZLE argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Judge,
    Solve,
    Show,
    Play,
    Gen,
    Validate,
    Check,
    Stress,
    Source,
    Package,
}

/// The puzzles and the commands that take an option, and its definition.
type Row = (&'static [Name], &'static [Task], fn() -> Arg);

const TILES: &[Name] = &[Fifteen, Sliding];
const SEARCHES: &[Task] = &[Solve, Show, Play];

/// In the order of the help.
const TABLE: &[Row] = &[
    (&[Fifteen], &[Judge], within_arg),
    (&[Fifteen], &[Judge], contest_goal_arg),
    (TILES, SEARCHES, board_arg),
    (&[Sliding], &[Solve, Show, Check], shape_arg),
    (&[Aqua, Fifteen, Sliding, Treasure], &[Gen, Play], kind_arg),
    (&[Aqua, Treasure], &[Stress], side_arg),
    (&[Aqua, Sliding, Treasure], &[Gen, Play], size_arg),
    (TILES, SEARCHES, goal_arg),
    (&[Sliding], &[Gen, Check], goal_arg),
    (TILES, &[Solve, Show], notation_arg),
    (&[Sliding], &[Gen, Check], notation_arg),
    (TILES, &[Solve], stats_arg),
    (TILES, SEARCHES, quick_arg),
    (TILES, SEARCHES, max_nodes_arg),
    (&[Sliding], &[Check], shortest_arg),
    (&[Fifteen], &[Judge], tables_arg),
    (TILES, SEARCHES, tables_arg),
    (TILES, &[Gen, Play], moves_arg),
    (&[Treasure], &[Gen, Play], walls_arg),
    (&[Treasure], &[Gen, Play], min_turns_arg),
    (&[Treasure], SEARCHES, after_arg),
    (&[Treasure], &[Solve], all_moves_arg),
    (&[Treasure], &[Play], person_arg),
    (&[Treasure], &[Play], no_comments_arg),
];

/// The options of a command, each with the puzzles that take it.
pub fn of_task(task: Task) -> impl Iterator<Item = (&'static [Name], Arg)> {
    let rows = TABLE
        .iter()
        .filter(move |(_, tasks, _)| tasks.contains(&task));
    rows.map(|(puzzles, _, define)| (*puzzles, define()))
}

/// The values, for a puzzle's constructor. An option that the command lacks counts as not given.
pub fn read(matches: &ArgMatches) -> Options {
    let flag = |id| value(matches, id) == Some(true);
    Options {
        size: text(matches, "size"),
        kind: text(matches, "kind"),
        goal: text(matches, "goal"),
        notation: text(matches, "notation"),
        quick: flag("quick"),
        max_nodes: value(matches, "max-nodes"),
        stats: flag("stats"),
        moves: value(matches, "moves"),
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

fn within_arg() -> Arg {
    option("within", "N")
        .help("Say Yes only if at most N moves reach the goal")
        .value_parser(value_parser!(u32))
        .default_value(MOVE_LIMIT.to_string())
}

fn board_arg() -> Arg {
    option("board", "TEXT")
        .help("The board itself, in place of FILE, such as '1 2 3/4 0 6/7 5 8'")
        .conflicts_with("file")
        .allow_hyphen_values(true)
}

fn size_arg() -> Arg {
    option("size", "N|RxC").help("The cells along a side, or for sliding the rows and columns")
}

fn shape_arg() -> Arg {
    option("size", "RxC")
        .help("Rows and columns, from 2 to 16 each, for input that does not show its shape")
        .value_parser(value_parser!(Size))
}

fn side_arg() -> Arg {
    option("size", "N")
        .help("The cells along a side [default: a mix]")
        .value_parser(value_parser!(u8))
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
        ]);
        Some(Box::new(names.into_iter()))
    }
}

fn notation_arg() -> Arg {
    option("notation", "N")
        .help("How moves are written; solve puts them on one line")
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

fn stats_arg() -> Arg {
    flag("stats").help(
        "Also give the heuristic, its first estimate, and each iteration's bound, nodes and time",
    )
}

fn quick_arg() -> Arg {
    flag("quick")
        .help("Give a solution at once, though not a shortest one")
        .conflicts_with("max-nodes")
}

fn max_nodes_arg() -> Arg {
    option("max-nodes", "N")
        .help("Fall back to the quick solution when a search passes N nodes")
        .value_parser(value_parser!(u64))
}

fn shortest_arg() -> Arg {
    flag("shortest").help("Accept only the fewest moves")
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
                "larger ones; for 4x4, 8-7 in 196 MB, and 720 MB of memory to build",
            ),
        ]))
}

fn moves_arg() -> Arg {
    option("moves", "N")
        .help("Boards whose shortest solution has exactly N moves, up to 70; slow on 5x5")
        .value_parser(value_parser!(u32))
}

fn walls_arg() -> Arg {
    option("walls", "N")
        .help("Mazes with exactly N walls; the problem allows 30")
        .value_parser(value_parser!(u8).range(..=i64::from(MAX_WALLS)))
}

fn min_turns_arg() -> Arg {
    option("min-turns", "K")
        .help("Wins, or with --kind lose, losses, that take at least K turns")
        .value_parser(value_parser!(u16))
}

fn after_arg() -> Arg {
    option("after", "MOVES")
        .help("Play these moves first, the players in turn, such as 'M8 S4 M2'")
        .value_parser(value_parser!(Opening))
}

fn all_moves_arg() -> Arg {
    flag("all-moves")
        .help("Give the value of every legal move, and the opponent's best reply to it")
}

fn person_arg() -> Arg {
    option("as", "1|2")
        .help("The player that you are; player 1 starts")
        .default_value("1")
        .value_parser(value_parser!(u8).range(1..=2))
}

fn no_comments_arg() -> Arg {
    flag("no-comments").help("Do not say what the start and each move are worth")
}
