//! A treasure solution that plays by rules with one mistake in them.

use std::collections::HashMap;
use std::io::Cursor;

use tripuz::input::{Input, Source};
use tripuz_core::treasure::{Position, Solver, Value};
use tripuz_reference::treasure::{Cell, Game, MOVES, Turn, WAYS};

const OUTSIDE: Cell = (-9, -9);

/// The carrier, if each player has a copy of the chest.
const BOTH: Option<usize> = Some(2);

/// What the move leads to under the mistaken rules.
fn play(mistake: &str, game: &Game, code: &str) -> Option<Turn> {
    let (me, other) = (game.mover, 1 - game.mover);
    let is_shot = code.starts_with('S');
    let mut changed = *game;
    match mistake {
        "never-passes" if code == "M5" => None,
        "players-share-a-cell" if !is_shot || game.players[0] == game.players[1] => {
            changed.players[other] = OUTSIDE;
            Some(then(changed.play(code)?, |next| {
                next.players[other] = game.players[other]
            }))
        }
        "chest-can-be-taken-again" => Some(then(game.play(code)?, |next| {
            if next.players[me] == game.chest && game.players[me] != game.chest {
                next.carrier = Some(me);
            }
        })),
        "both-players-carry-the-chest" => {
            if game.carrier == BOTH {
                changed.carrier = Some(me);
            }
            Some(then(changed.play(code)?, |next| {
                let takes_a_copy = game.carrier == Some(other) && next.players[me] == game.chest;
                if takes_a_copy || game.carrier == BOTH {
                    next.carrier = BOTH;
                }
            }))
        }
        "rocket-flies-through-a-wall" if is_shot => {
            changed.walls = [0; 36];
            changed
                .play(code)
                .filter(|&turn| turn == Turn::WonBy(me))
                .or(game.play(code))
        }
        "chest-stops-a-rocket" if is_shot && game.carrier.is_none() => {
            changed.players[other] = game.chest;
            let hits = |game: &Game| game.play(code) == Some(Turn::WonBy(me));
            let distance = |(row, column): Cell| {
                (row - game.players[me].0 + column - game.players[me].1).abs()
            };
            if hits(&changed)
                && !(hits(game) && distance(game.players[other]) < distance(game.chest))
            {
                return Some(then(game.play("M5")?, |next| next.rockets[me] = false));
            }
            game.play(code)
        }
        "sees-only-its-own-walls" if !is_shot => {
            for (cell, side) in game
                .wall_places()
                .filter(|&(cell, _)| cell != game.players[me])
            {
                changed.set_wall(cell, side, false);
            }
            Some(then(changed.play(code)?, |next| next.walls = game.walls))
        }
        _ => match game.play(code)? {
            Turn::Next(next) if next.walls != game.walls => break_wall(mistake, game, next),
            turn => Some(turn),
        },
    }
}

/// The turn, with a change to the game that it leads to.
fn then(mut turn: Turn, change: impl FnOnce(&mut Game)) -> Turn {
    if let Turn::Next(next) = &mut turn {
        change(next);
    }
    turn
}

/// What a shot leads to, if by the true rules it breaks a wall and leads to `next`.
fn break_wall(mistake: &str, game: &Game, mut next: Game) -> Option<Turn> {
    let (cell, side) = game
        .wall_places()
        .find(|&(cell, side)| game.has_wall(cell, side) != next.has_wall(cell, side))?;
    let behind = (cell.0 + WAYS[side].0, cell.1 + WAYS[side].1);
    match mistake {
        "never-shoots-a-wall" => return None,
        "never-shoots-the-border" if !game.cells().any(|cell| cell == behind) => return None,
        "breaks-both-walls" => next.set_wall(behind, (side + 2) % 4, false),
        _ => {}
    }
    Some(Turn::Next(next))
}

/// State 0 is a lost game and state 1 a won one, for the player to move. The start is state 2.
fn graph(mistake: &str, start: Game) -> Vec<Vec<(&'static str, usize)>> {
    let (mut games, mut numbers) = (vec![start], HashMap::from([(start, 2)]));
    let mut moves = vec![Vec::new(), Vec::new()];
    while let Some(&game) = games.get(moves.len() - 2) {
        let mut number = |turn| match turn {
            Turn::WonBy(winner) => usize::from(winner != game.mover),
            Turn::Next(next) => *numbers.entry(next).or_insert_with(|| {
                games.push(next);
                games.len() + 1
            }),
        };
        moves.push(
            MOVES
                .iter()
                .filter_map(|&code| Some((code, number(play(mistake, &game, code)?))))
                .collect(),
        );
    }
    moves
}

/// A right answer, but with the last of the best moves, and a draw for a game of over `most_turns`.
fn last_best_move(input: &str, most_turns: u16) -> String {
    let start = Input::<Position>::strict(Source::new("", Cursor::new(input.to_owned()))).case();
    let (_, start) = start.unwrap().unwrap();
    let analysis = Solver::new().analyse(&start, &mut || Ok(())).unwrap();
    match analysis.value {
        Value::Win(plies) | Value::Lose(plies) if plies > most_turns => "Draw\n".into(),
        Value::Win(plies) => format!(
            "Win {plies}\n{}\n",
            analysis.best_moves.iter().last().unwrap()
        ),
        Value::Lose(_) => "Lose 1\nS5\n".into(),
        Value::Draw => "Draw\n".into(),
    }
}

pub fn answer(mistake: &str, input: &str) -> String {
    if mistake == "calls-a-game-of-100-turns-a-draw" {
        return last_best_move(input, 99);
    }
    // The search below takes seconds on a large maze, so the mistakes are made on small ones only.
    if mistake == "last-best-move" || Game::parse(input).size > 4 {
        return last_best_move(input, u16::MAX);
    }
    let moves = graph(mistake, Game::parse(input));
    // Whether the player to move wins, and after how many turns.
    let mut values = vec![None; moves.len()];
    (values[0], values[1]) = (Some((false, 0)), Some((true, 0)));
    for ply in 1.. {
        let known = values.clone();
        for (state, moves) in moves
            .iter()
            .enumerate()
            .filter(|&(state, _)| known[state].is_none())
        {
            let replies = || {
                moves
                    .iter()
                    .map(|&(_, next)| known[next].map(|(wins, _)| wins))
            };
            let wins = replies().any(|reply| reply == Some(false));
            values[state] = (wins || replies().all(|reply| reply.is_some())).then_some((wins, ply));
        }
        if values[2].is_some() || values == known {
            break;
        }
    }
    let Some((wins, plies)) = values[2] else {
        return "Draw\n".into();
    };
    let mut best = moves[2]
        .iter()
        .filter(|&&(_, next)| values[next] == Some((!wins, plies - 1)));
    let (code, _) = best.next().unwrap();
    match wins {
        true => format!("Win {plies}\n{code}\n"),
        false if mistake == "prints-the-longest-loss" => format!("Lose {plies}\n{code}\n"),
        false => "Lose 1\nS5\n".into(),
    }
}
