//! Mazes for tests. Random ones give short games, so the others are found by hill climbing.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use tripuz_core::treasure::{MAX_SIZE, MAX_WALLS, Position, Value, Verdict};

use super::Treasure;
use super::draft::Draft;
use crate::error::{Error, ErrorKind};
use crate::generate::{GenOptions, Generate, Kind};
use crate::random::Random;
use crate::solver::{Event, Solver};

pub const SIZES: RangeInclusive<u8> = 2..=MAX_SIZE;

/// The mazes that a search solves before it gives up.
const TRIES: u64 = 30_000;

/// A climb starts afresh after this many steps with no gain.
const RESTART_AFTER: u64 = 3000;

/// With no kind given, each maze gets a random outcome, and a climb of at most this many steps
/// towards it.
const MIX_STEPS: usize = 24;

/// The turns of a game that ends as asked (1 for a draw), or 0 if it ends otherwise.
fn score(draft: &Draft, kind: Kind, solver: &Solver) -> Result<u16, Error> {
    let position = draft.position();
    Ok(match (kind, solver.verdict(&position)?) {
        (Kind::Win, Verdict::Win { plies, .. }) => plies,
        (Kind::Draw, Verdict::Draw) => 1,
        (Kind::Lose, Verdict::Lose) => match solver.analyse(&position)?.value {
            Value::Lose(plies) => plies,
            _ => 0,
        },
        _ => 0,
    })
}

/// The smallest size that has room for the walls, and is likely to have a game of that length.
fn least_size(options: &GenOptions) -> u8 {
    let fits = |size: &u8| {
        4 * size * size >= options.walls.unwrap_or(0)
            && u16::from(size * size) >= options.min_turns.unwrap_or(0)
    };
    SIZES.into_iter().find(fits).unwrap_or(MAX_SIZE)
}

/// Walls in three quarters of the places, or as many as the problem allows.
pub fn most_walls(size: u8) -> u8 {
    (3 * size * size).min(MAX_WALLS)
}

fn start(size: u8, options: &GenOptions, random: &mut Random) -> Draft {
    // Most mazes with a long game have walls in between a quarter and three quarters of the places.
    let places = size * size * 4;
    let most = most_walls(size);
    let least = if random.one_in(8) {
        0
    } else {
        (places / 4).min(most - 10)
    };
    let walls = options.walls.unwrap_or_else(|| random.within(least..=most));
    Draft::random(size, walls, random)
}

/// A neighbour of a maze that ends as asked, or else a fresh start.
fn candidate(draft: &Draft, turns: u16, options: &GenOptions, random: &mut Random) -> Draft {
    match turns {
        0 => start(draft.size, options, random),
        _ => draft.changed(options.walls.is_some(), random),
    }
}

fn search(
    size: u8,
    kind: Kind,
    options: &GenOptions,
    random: &mut Random,
    solver: &Solver,
) -> Result<Position, Error> {
    let wanted = options.min_turns.unwrap_or(1).max(1);
    let mut tell = solver.reporter();
    let (mut draft, mut turns, mut gained, mut longest) = (start(size, options, random), 0, 0, 0);
    for attempt in 0..TRIES {
        if attempt - gained > RESTART_AFTER {
            turns = 0;
        }
        let next = candidate(&draft, turns, options, random);
        let new = score(&next, kind, solver)?;
        if new >= wanted {
            return Ok(next.position());
        }
        if new > turns {
            (gained, longest) = (attempt, longest.max(new));
        }
        if new >= turns {
            (draft, turns) = (next, new);
        }
        tell(Event::SeekingMaze {
            tried: attempt + 1,
            most: TRIES,
        })?;
    }
    Err(Error::input(match longest {
        0 => format!("found no such {size}×{size} maze in {TRIES} tries"),
        _ => format!(
            "found no such {size}×{size} maze in {TRIES} tries; the longest game had {longest} turns"
        ),
    }))
}

/// A maze of any outcome, nudged towards a longer game.
fn mixed(
    size: u8,
    options: &GenOptions,
    random: &mut Random,
    solver: &Solver,
) -> Result<Position, Error> {
    let kind = random.pick(&[Kind::Win, Kind::Win, Kind::Lose, Kind::Draw]);
    let (mut draft, mut turns) = (start(size, options, random), 0);
    for _ in 0..MIX_STEPS {
        let next = candidate(&draft, turns, options, random);
        let new = score(&next, kind, solver)?;
        if new >= turns {
            (draft, turns) = (next, new);
        }
        if turns > 0 && random.one_in(4) {
            break;
        }
    }
    Ok(draft.position())
}

impl Generate for Treasure {
    const MAX_COUNT: Option<u64> = None;
    const KINDS: &'static [Kind] = &[Kind::Win, Kind::Lose, Kind::Draw];

    fn gen_options(&self) -> GenOptions {
        self.gen_options
    }

    fn with_gen_options(self, gen_options: GenOptions) -> Result<Self, Error> {
        gen_options.check_size(SIZES)?;
        let (size, walls) = (gen_options.size.unwrap_or(MAX_SIZE), gen_options.walls);
        let room = 4 * size * size;
        if walls > Some(MAX_WALLS) {
            Err(Error::options(format!("OPTION is at most {MAX_WALLS}")).about("walls"))
        } else if walls > Some(room) {
            Err(Error::options(format!(
                "a {size}×{size} maze has room for {room} walls"
            )))
        } else if gen_options.kind == Some(Kind::Draw) && gen_options.min_turns.is_some() {
            Err(Error::options("a draw has no OPTION").about("min-turns"))
        } else {
            Ok(Self {
                gen_options,
                ..self
            })
        }
    }

    fn generate(&self, random: &mut Random, solver: &Solver) -> Result<Position, Error> {
        let options = &self.gen_options;
        let size = options
            .size
            .unwrap_or_else(|| random.within(least_size(options)..=MAX_SIZE));
        if options.kind.is_none() && options.min_turns.is_none() {
            return mixed(size, options, random, solver);
        }
        let kind = options.kind.unwrap_or(Kind::Win);
        // The size may be our own choice, and must not then be what makes the search fail.
        let may_grow = options.size.is_none() && size < MAX_SIZE;
        match search(size, kind, options, random, solver) {
            Err(error) if may_grow && error.kind == ErrorKind::Input => {
                search(MAX_SIZE, kind, options, random, solver)
            }
            found => found,
        }
    }

    fn write_case(position: &Position, out: &mut String) -> fmt::Result {
        write!(out, "{position}")
    }
}
