//! Somebody's moves for a board.

use tripuz_core::moves;
use tripuz_core::sliding::{Board, MoveFault, Notation, NotationError, Problem};
use tripuz_puzzles::sliding::{Expect, NO_MOVES, Sliding, UNSOLVABLE};
use tripuz_puzzles::solver::{Effort, Solver};
use tripuz_puzzles::words::Counted;

use super::boards;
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
        let expected = match (self.expect, self.notation()) {
            (Expect::Length, _) => "the number of moves, '-1'",
            (Expect::Boards, _) => "boards",
            (_, Notation::Tile) => "moves such as 'R2DL', '-'",
            (_, Notation::Numbers) => "moves such as '15,14,10', '-'",
            _ => "moves such as 'LLUR', '-'",
        };
        let expected = format!("{expected} or '{UNSOLVABLE}'");
        let text = words.read_list(&expected)?;
        if text.eq_ignore_ascii_case(UNSOLVABLE) || self.expect == Expect::Length && text == "-1" {
            let why = "found unsolvable, but the board has the goal's parity, so it can be solved";
            return match problem.is_solvable() {
                true => Err(Fault::Answer(why.into())),
                false => Ok(()),
            };
        }
        let length = match self.expect {
            Expect::Moves => follow_moves(self, problem, &text, words, &expected)?,
            Expect::Boards => boards::follow(self, problem, text, words)?,
            Expect::Length => text.parse().map_err(|_| words.unexpected(expected))?,
        };
        match self.shortest || self.expect == Expect::Length {
            true => check_length(problem, length, self.expect != Expect::Length, solver),
            false => Ok(()),
        }
    }
}

const WRONG_PARITY: &str = "the board has the wrong parity, so it cannot be solved";

/// The number of moves, if they reach the goal.
fn follow_moves(
    puzzle: &Sliding,
    problem: &Problem,
    text: &str,
    words: &Words,
    expected: &str,
) -> Result<usize, Fault> {
    let notation = puzzle.notation();
    let reason = match Played::of(text, notation, problem) {
        Ok(played) if played.length == 0 && played.count.is_none() => {
            return Err(words.unexpected(expected));
        }
        Ok(played) if played.solves(problem) => return Ok(played.length),
        Ok(_) if !problem.is_solvable() => format!("found moves, but {WRONG_PARITY}"),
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
            puzzle.goal_of(problem)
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

/// The end of a reason, if wrong moves would be right in another notation.
fn other_notation(text: &str, problem: &Problem) -> String {
    let mut notations = Notation::ALL.iter();
    let right = notations.find(|&&notation| solves(text, notation, problem));
    right.map_or_else(String::new, |other| {
        format!("; the moves are right with --notation {other}")
    })
}

/// Requires that the fewest moves are `length`. If `is_shown`, the output has a way of so many.
fn check_length(
    problem: &Problem,
    length: usize,
    is_shown: bool,
    solver: &Solver,
) -> Result<(), Fault> {
    let found = Counted(length, "move");
    let Some(best) = solver.solve(problem, Effort::default())? else {
        return Err(Fault::Answer(format!("found {found}, but {WRONG_PARITY}")));
    };
    let (fewest, bound) = (best.moves.len(), best.distance.lower_bound() as usize);
    if fewest < length {
        Err(Fault::Answer(format!(
            "found {found}, but it can be done in {fewest}"
        )))
    } else if length < bound {
        Err(Fault::Answer(format!(
            "found {found}, but it needs at least {bound}"
        )))
    } else if length == bound && (is_shown || length == fewest) {
        Ok(())
    } else {
        let size = problem.size();
        let why = format!("a {size} board is too large to prove that {found} are the fewest");
        Err(Failure::Input(why).into())
    }
}
