//! The options of `sliding`, most of which `fifteen` has too.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum};
use tripuz_core::sliding::{self as rules, Size};

use super::{Options, Settings};
use crate::backend::Effort;
use crate::dispatch::name::Name;
use crate::failure::Failure;
use crate::input::TERMS;
use crate::puzzles::{fifteen, sliding};

/// Those of the chosen puzzle, which is one of the two.
fn shared(puzzle: Name, settings: &mut Settings) -> &mut sliding::Options {
    match puzzle {
        Name::Fifteen => &mut settings.fifteen.options,
        _ => &mut settings.sliding.options,
    }
}

#[derive(Args)]
pub struct Board {
    /// The board itself, in place of FILE, such as '1 2 3/4 0 6/7 5 8'
    #[arg(
        long,
        value_name = "TEXT",
        conflicts_with = "file",
        allow_hyphen_values = true
    )]
    board: Option<String>,
}

impl Options for Board {
    fn apply(self, puzzle: Name, settings: &mut Settings) -> Result<(), Failure> {
        shared(puzzle, settings).board = self.board;
        Ok(())
    }
}

#[derive(Args)]
pub struct Shape {
    /// Rows and columns, from 2 to 16 each, for input that does not show its shape
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
}

impl Options for Shape {
    fn apply(self, _: Name, settings: &mut Settings) -> Result<(), Failure> {
        settings.sliding.size = self.size;
        Ok(())
    }
}

/// It must be applied after `--size`, which may give its board a shape.
#[derive(Args)]
pub struct Goal {
    /// The goal: a name, or for sliding any board, such as '1 2 3/8 0 4/7 6 5'
    #[arg(long, default_value = "blank-last", value_parser = NameOrBoard, allow_hyphen_values = true)]
    goal: String,
}

impl Goal {
    fn for_fifteen(&self) -> Result<fifteen::Goal, Failure> {
        let refusal = "for fifteen, --goal is blank-last or blank-first; sliding takes any goal";
        fifteen::Goal::from_str(&self.goal, false).map_err(|_| Failure::Usage(refusal.into()))
    }

    fn for_sliding(&self, size: Option<Size>) -> Result<sliding::Goal, Failure> {
        if let Some(&goal) = rules::Goal::ALL
            .iter()
            .find(|goal| goal.name() == self.goal)
        {
            return Ok(sliding::Goal::Named(goal));
        }
        let board = sliding::reader(size).parse(&self.goal);
        board.map(sliding::Goal::Board).map_err(|error| {
            Failure::Usage(if self.goal.contains(|c: char| c.is_ascii_digit()) {
                format!("--goal, {}", error.in_terms(TERMS))
            } else {
                let names: Vec<_> = rules::Goal::ALL.iter().map(|goal| goal.name()).collect();
                format!("--goal is {}, or a board", names.join(", "))
            })
        })
    }
}

impl Options for Goal {
    fn apply(self, puzzle: Name, settings: &mut Settings) -> Result<(), Failure> {
        if puzzle == Name::Fifteen {
            settings.fifteen.goal = self.for_fifteen()?;
        } else {
            settings.sliding.goal = self.for_sliding(settings.sliding.size)?;
        }
        Ok(())
    }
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
        Some(Box::new(
            [
                (rules::Goal::BlankLast, "1, 2, 3, …, and then the blank"),
                (
                    rules::Goal::BlankFirst,
                    "the blank, and then 1, 2, 3, …: the research papers'",
                ),
                (
                    rules::Goal::Snail,
                    "sliding: a clockwise spiral from the top left",
                ),
            ]
            .into_iter()
            .map(|(goal, help)| PossibleValue::new(goal.name()).help(help)),
        ))
    }
}

#[derive(Args)]
pub struct Notation {
    /// How moves are written; solve puts them on one line
    #[arg(long, value_name = "N", value_parser = notations())]
    notation: Option<rules::Notation>,
}

fn notations() -> impl TypedValueParser<Value = rules::Notation> {
    let values = [
        (
            rules::Notation::Blank,
            "the way that the blank goes, as in LLUR; the default",
        ),
        (
            rules::Notation::Tile,
            "the way that the tiles go, as slidysim writes it: R2DL",
        ),
        (
            rules::Notation::Numbers,
            "the tiles that slide: 15 14 10 11",
        ),
    ];
    PossibleValuesParser::new(
        values.map(|(value, help)| PossibleValue::new(value.name()).help(help)),
    )
    .map(move |name| {
        let found = values.iter().find(|(value, _)| value.name() == name);
        found.expect("clap has checked the name").0
    })
}

impl Options for Notation {
    fn apply(self, puzzle: Name, settings: &mut Settings) -> Result<(), Failure> {
        shared(puzzle, settings).notation = self.notation;
        Ok(())
    }
}

#[derive(Args)]
pub struct Stats {
    /// Also give the heuristic, its first estimate, and each iteration's bound, nodes and time
    #[arg(long)]
    stats: bool,
}

impl Options for Stats {
    fn apply(self, puzzle: Name, settings: &mut Settings) -> Result<(), Failure> {
        shared(puzzle, settings).stats = self.stats;
        Ok(())
    }
}

#[derive(Args)]
pub struct Budget {
    /// Give a solution at once, though not a shortest one
    #[arg(long, conflicts_with = "max_nodes")]
    quick: bool,

    /// Fall back to the quick solution when a search passes N nodes
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
}

impl Options for Budget {
    fn apply(self, puzzle: Name, settings: &mut Settings) -> Result<(), Failure> {
        let Self { quick, max_nodes } = self;
        shared(puzzle, settings).effort = if quick {
            Effort::Quick
        } else {
            Effort::Shortest { max_nodes }
        };
        Ok(())
    }
}

#[derive(Args)]
pub struct Shortest {
    /// Accept only the fewest moves
    #[arg(long)]
    shortest: bool,
}

impl Options for Shortest {
    fn apply(self, _: Name, settings: &mut Settings) -> Result<(), Failure> {
        settings.sliding.shortest = self.shortest;
        Ok(())
    }
}
