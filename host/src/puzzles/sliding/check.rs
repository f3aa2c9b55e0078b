//! Somebody's moves for a board.

use tripuz_core::moves;
use tripuz_core::sliding::{Board, MoveFault, Notation, NotationError, Problem};
use tripuz_puzzles::sliding::{NO_MOVES, Sliding, UNSOLVABLE};
use tripuz_puzzles::solver::{Distance, Effort, Solver};
use tripuz_puzzles::words::Counted;

use crate::failure::Failure;
use crate::kit::answers::{Fault, Words};
use crate::kit::check::Check;

/// Moves that can be made, and where they lead.
struct Played {
    length: usize,
    end: Board,
    /// The count that the output put before them.
    count: Option<usize>,
}

impl Played {
    fn of(text: &str, notation: Notation, problem: &Problem) -> Result<Self, NotationError> {
        let play = |text, count| {
            let mut length = 0;
            let end = notation.replay(problem.board(), text, |_| length += 1)?;
            Ok(Self { length, end, count })
        };
        let first = moves::split(text).next().unwrap_or_default();
        let rest = text.split_once(first).map_or(text, |(_, rest)| rest);
        match first.parse() {
            _ if text == NO_MOVES => play("", Some(0)),
            // A first number is a tile, unless only a count makes sense of the rest.
            Ok(count) if notation == Notation::Numbers => match play(text, None) {
                Ok(played) if played.solves(problem) => Ok(played),
                _ if notation.count(rest) == Ok(count) => play(rest, Some(count)),
                played => played,
            },
            Ok(count) if Notation::Numbers.count(rest).is_err() || rest.trim().is_empty() => {
                play(rest, Some(count))
            }
            _ => play(text, None),
        }
    }

    fn solves(&self, problem: &Problem) -> bool {
        self.end == *problem.goal() && self.count.is_none_or(|count| count == self.length)
    }
}

/// Whether the text is moves in that notation that solve the board.
fn solves(text: &str, notation: Notation, problem: &Problem) -> bool {
    Played::of(text, notation, problem).is_ok_and(|played| played.solves(problem))
}

impl Check for Sliding {
    fn check(
        &self,
        _: u64,
        problem: &Problem,
        words: &mut Words,
        solver: &Solver,
    ) -> Result<(), Fault> {
        let notation = self.notation();
        let example = match notation {
            Notation::Tile => "R2DL",
            Notation::Numbers => "15,14,10",
            _ => "LLUR",
        };
        let expected = format!("moves such as '{example}', '{NO_MOVES}' or '{UNSOLVABLE}'");
        let text = &words.read_list(&expected)?;
        if text.eq_ignore_ascii_case(UNSOLVABLE) {
            let why = "found unsolvable, but the board has the goal's parity, so it can be solved";
            return match problem.is_solvable() {
                true => Err(Fault::Answer(why.into())),
                false => Ok(()),
            };
        }

        let reason = match Played::of(text, notation, problem) {
            Ok(played) if played.length == 0 && played.count.is_none() => {
                return Err(words.unexpected(expected));
            }
            Ok(played) if played.solves(problem) && self.shortest => {
                return check_length(problem, played.length, solver);
            }
            Ok(played) if played.solves(problem) => return Ok(()),
            Ok(_) if !problem.is_solvable() => {
                "found moves, but the board has the wrong parity, so it cannot be solved".into()
            }
            Ok(Played {
                length,
                count: Some(count),
                ..
            }) if count != length => {
                format!(
                    "found a count of {count}, and then {}",
                    Counted(length, "move")
                )
            }
            Ok(Played { length, end, .. }) => format!(
                "after {} the board is {end}, which is not the goal {}",
                Counted(length, "move"),
                self.goal_of(problem)
            ),
            Err(mut error) => {
                // Here it is not enough that another notation can be played: it must be right.
                error.fits = None;
                match error.fault {
                    MoveFault::OffBoard(_) | MoveFault::NotBeside(_) => error.to_string(),
                    _ => {
                        let cure = other_notation(text, problem);
                        return Err(words.unexpected(format_args!("{expected} ({error}{cure})")));
                    }
                }
            }
        };
        Err(Fault::Answer(reason + &other_notation(text, problem)))
    }
}

/// The end of a reason, if wrong moves would be right in another notation.
fn other_notation(text: &str, problem: &Problem) -> String {
    let mut notations = Notation::ALL.iter();
    let right = notations.find(|&&notation| solves(text, notation, problem));
    right.map_or_else(String::new, |other| {
        format!("; the moves are right with --notation {other}")
    })
}

/// Requires that no solution is shorter than one of `length` moves.
fn check_length(problem: &Problem, length: usize, solver: &Solver) -> Result<(), Fault> {
    let found = Counted(length, "move");
    let best = solver.solve(problem, Effort::default())?;
    match best.map(|best| (best.moves.len(), best.distance)) {
        Some((fewer, _)) if fewer < length => Err(Fault::Answer(format!(
            "found {found}, but it can be done in {fewer}"
        ))),
        Some((_, Distance::AtLeast(bound))) if (bound as usize) < length => {
            let size = problem.size();
            let why = format!("a {size} board is too large to prove that {found} are the fewest");
            Err(Failure::Input(why).into())
        }
        _ => Ok(()),
    }
}
