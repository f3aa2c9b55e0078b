//! Somebody's moves for a board.

use tripuz_core::sliding::{Board, Notation, NotationError, Problem};
use tripuz_puzzles::sliding::{NO_MOVES, Sliding, UNSOLVABLE};
use tripuz_puzzles::solver::{Distance, Effort, Solver};
use tripuz_puzzles::words::Counted;

use crate::failure::Failure;
use crate::kit::answers::{Fault, Words};
use crate::kit::check::Check;

/// What an output says of one board.
#[expect(clippy::large_enum_variant, reason = "only one is held at a time")]
enum Claim {
    Unsolvable,
    Moves { length: usize, end: Board },
    Illegal(NotationError),
}

impl Claim {
    fn read(words: &mut Words, notation: Notation, problem: &Problem) -> Result<Self, Fault> {
        let example = match notation {
            Notation::Tile => "R2DL",
            Notation::Numbers => "15,14,10",
            _ => "LLUR",
        };
        let expected = format!("moves such as '{example}', '{NO_MOVES}' or '{UNSOLVABLE}'");
        // `solve` puts spaces between numbers. So a lone number is the start of a line of them,
        // unless it is the whole solution.
        let text = words.read_list(&expected, |word| {
            notation == Notation::Numbers
                && word.trim_end_matches(',').parse::<u32>().is_ok()
                && notation.replay(problem.board(), word, |_| ()) != Ok(*problem.goal())
        })?;
        if text.eq_ignore_ascii_case(UNSOLVABLE) {
            return Ok(Self::Unsolvable);
        }
        let (moves, mut length) = (if text == NO_MOVES { "" } else { &text }, 0);
        match notation.replay(problem.board(), moves, |_| length += 1) {
            Ok(_) if length == 0 && text != NO_MOVES => Err(words.unexpected(expected)),
            Ok(end) => Ok(Self::Moves { length, end }),
            Err(error @ NotationError::Unexpected { .. }) => {
                Err(words.unexpected(format_args!("{expected} ({error})")))
            }
            Err(error) => Ok(Self::Illegal(error)),
        }
    }
}

impl Check for Sliding {
    fn check(
        &self,
        _: u64,
        board: &Board,
        words: &mut Words,
        solver: &Solver,
    ) -> Result<(), Fault> {
        let problem = self.problem(board)?;
        let claim = Claim::read(words, self.notation(), &problem)?;
        Err(Fault::Answer(match (claim, problem.is_solvable()) {
            (Claim::Unsolvable, false) => return Ok(()),
            (Claim::Unsolvable, true) => {
                "found unsolvable, but the board has the goal's parity, so it can be solved".into()
            }
            (Claim::Illegal(error), _) => error.to_string(),
            (Claim::Moves { .. }, false) => {
                "found moves, but the board has the wrong parity, so it cannot be solved".into()
            }
            (Claim::Moves { length, end }, true) if end != *problem.goal() => format!(
                "after {} the board is {end}, which is not the goal {}",
                Counted(length, "move"),
                self.goal
            ),
            (Claim::Moves { length, .. }, true) if self.shortest => {
                return check_length(&problem, length, solver);
            }
            (Claim::Moves { .. }, true) => return Ok(()),
        }))
    }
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
