//! Somebody's answer to a maze. Every first move that wins fastest is right.

use tripuz_core::treasure::{IllegalMove, Move, Position, Turn, Value, Verdict};
use tripuz_puzzles::Solver;
use tripuz_puzzles::treasure::{Treasure, ValuedMove};
use tripuz_puzzles::words::Counted;

use crate::failure::Failure;
use crate::kit::answers::{Fault, Words};
use crate::kit::check::Check;

/// The turns stay a word, since no number is too large to be a wrong answer.
enum Claim {
    Win(String, Move),
    Lose(String, Move),
    Draw,
}

impl Claim {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let outcome = words.read("'Win', 'Lose' or 'Draw'", |word| match word {
            "Win" => Some(Some(Self::Win as fn(_, _) -> _)),
            "Lose" => Some(Some(Self::Lose)),
            "Draw" => Some(None),
            _ => None,
        })?;
        let Some(outcome) = outcome else {
            return Ok(Self::Draw);
        };
        let turns = words.read("a number of turns", |word| {
            let plain = word.bytes().all(|byte| byte.is_ascii_digit())
                && (word == "0" || !word.starts_with('0'));
            plain.then(|| word.to_owned())
        })?;
        let first = words.read("a move, such as 'M8' or 'S5'", |word| {
            Move::ALL.into_iter().find(|m| m.code() == word)
        })?;
        Ok(outcome(turns, first))
    }
}

impl Check for Treasure {
    fn check(
        &self,
        _: u64,
        start: &Position,
        words: &mut Words,
        solver: &Solver,
    ) -> Result<(), Fault> {
        let claim = Claim::read(words)?;
        let truth = solver.verdict(start)?;
        match objection(start, claim, truth, solver)? {
            Some(reason) => Err(Fault::Answer(reason)),
            None => Ok(()),
        }
    }
}

/// Why the claim is wrong, if it is.
fn objection(
    start: &Position,
    claim: Claim,
    truth: Verdict,
    solver: &Solver,
) -> Result<Option<String>, Failure> {
    let (said, claimed_move) = match (claim, truth) {
        (Claim::Draw, Verdict::Draw) => return Ok(None),
        (Claim::Lose(turns, first), Verdict::Lose) => {
            let is_right = turns == "1" && first == Move::FireAtFeet;
            let rule = "player 1 ends a lost game at once: Lose 1 S5";
            return Ok((!is_right).then(|| format!("found Lose {turns} {first}, but {rule}")));
        }
        (Claim::Win(turns, first), Verdict::Win { plies, first: best }) => {
            return objection_to_win(start, (&turns, first), (plies, best), solver);
        }
        (Claim::Win(_, first), _) => ("Win", Some(first)),
        (Claim::Lose(..), _) => ("Lose", None),
        (Claim::Draw, _) => ("Draw", None),
    };
    let fact = match truth {
        Verdict::Win { plies, first } => {
            let turns = Counted(plies, "turn");
            return Ok(Some(format!("found {said}, but {first} wins in {turns}")));
        }
        Verdict::Lose => "player 2 can force a win",
        Verdict::Draw => "neither player can force a win",
    };
    // With no move to refute, the best one shows how the game really goes.
    let (which, action) = match claimed_move {
        Some(action) => ("", action),
        None => {
            let best_moves = solver.analyse(start)?.best_moves;
            let best = best_moves.iter().next().expect("some move is best");
            ("at best, ", best)
        }
    };
    let fate = match try_move(start, action, solver)? {
        Ok(tried) => format!("{}: {}", tried.value, story(&tried)),
        Err(why) => format!("is not allowed, as {why}"),
    };
    Ok(Some(format!(
        "found {said}, but {fact}; {which}{action} {fate}"
    )))
}

/// The game is a win, as claimed. Each pair is a number of turns and a first move.
fn objection_to_win(
    start: &Position,
    (turns, first): (&str, Move),
    (fastest, best): (u16, Move),
    solver: &Solver,
) -> Result<Option<String>, Failure> {
    let is_right_length = turns == fastest.to_string();
    if is_right_length && first == best {
        return Ok(None);
    }
    let better = format!("{best} wins in {fastest}");
    let tried = match try_move(start, first, solver)? {
        Ok(tried) => tried,
        Err(why) => return Ok(Some(format!("{first} is not allowed, as {why}; {better}"))),
    };
    let story = story(&tried);
    Ok(Some(match tried.value {
        Value::Win(plies) if plies == fastest && is_right_length => return Ok(None),
        Value::Win(plies) if plies == fastest => {
            let plies = Counted(plies, "turn");
            format!("{first} is a best move, but it wins in {plies}, not {turns}: {story}")
        }
        Value::Win(plies) => {
            format!("{first} also wins, but in {plies} turns, not {fastest}: {story}; {better}")
        }
        Value::Draw => format!("{first} only draws: {story}; {better}"),
        Value::Lose(_) => format!("{first} {}: {story}; {better}", tried.value),
    }))
}

fn try_move(
    start: &Position,
    action: Move,
    solver: &Solver,
) -> Result<Result<ValuedMove, IllegalMove>, Failure> {
    match Turn::new(*start, action) {
        Ok(turn) => Ok(Ok(ValuedMove::new(turn, solver)?)),
        Err(why) => Ok(Err(why)),
    }
}

/// What a first move really does, and how player 2 answers it.
fn story(ValuedMove { turn, reply, .. }: &ValuedMove) -> String {
    match reply {
        Some(reply) => format!("{turn:#}, then {reply:#} ({})", reply.action),
        None => format!("{turn:#}"),
    }
}
