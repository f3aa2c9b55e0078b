//! `--after`, `--all-moves` and `review`: treasure positions in mid-game, and the value of each move.

use insta::assert_snapshot;
use serde_json::json as value;
use tripuz_reference::treasure::{Game, MOVES, Oracle, Turn, Value};

use crate::binary::{Ran, each_on, json, output, run, tripuz};
use crate::published::TREASURE_WIN;

/// The fields `outcome` and `plies`, for a value of the mover's.
fn outcome(game: &Game, value: Value) -> (&'static str, Option<u16>) {
    match value {
        Value::Win(plies) => (["win", "lose"][game.mover], Some(plies)),
        Value::Lose(plies) => (["lose", "win"][game.mover], Some(plies)),
        Value::Draw => ("draw", None),
    }
}

/// What `--all-moves --json` must say of a game, by the plain solver.
fn expected(game: &Game, oracle: &mut Oracle) -> serde_json::Value {
    let mut moves = Vec::new();
    for code in MOVES {
        let Some(worth) = oracle.value_of_move(game, code) else {
            continue;
        };
        let reply = match game.play(code) {
            Some(Turn::Next(next)) => Some(oracle.best_moves(&next)[0]),
            _ => None,
        };
        let (outcome, plies) = outcome(game, worth);
        moves.push(value!({"move": code, "outcome": outcome, "plies": plies, "reply": reply}));
    }
    let (outcome, plies) = outcome(game, oracle.value(game));
    let (mut line, mut now) = (Vec::new(), *game);
    for _ in 0..plies.unwrap_or(0) {
        let code = oracle.best_moves(&now)[0];
        line.push(code);
        if let Some(Turn::Next(next)) = now.play(code) {
            now = next;
        }
    }
    value!({
        "case": 1, "to_move": game.mover + 1, "outcome": outcome, "plies": plies,
        "best_moves": oracle.best_moves(game), "line": line, "moves": moves,
    })
}

#[test]
fn every_field_is_the_plain_solvers_at_the_start_and_in_mid_game() {
    let mut rng = fastrand::Rng::with_seed(15);
    let mut seen = std::collections::HashSet::new();
    for (size, walls) in [(2, 5), (2, 8), (3, 12)].repeat(4) {
        let (start, mut oracle) = (Game::random(&mut rng, size, walls), Oracle::default());
        let (mut game, mut played) = (start, String::new());
        for _ in 0..6 {
            let arguments = format!("solve treasure --all-moves --after={played}");
            let found = json(&arguments, start.to_string()).remove(0);
            assert_eq!(found, expected(&game, &mut oracle), "{played}\n{start}");
            seen.insert((found["outcome"].to_string(), game.mover));
            let going_on = MOVES.into_iter().filter_map(|code| match game.play(code)? {
                Turn::Next(next) => Some((code, next)),
                Turn::WonBy(_) => None,
            });
            let (code, next) = rng.choice(going_on.collect::<Vec<_>>()).unwrap();
            played += &format!("{code},");
            game = next;
        }
    }
    assert_eq!(seen.len(), 6, "each outcome, with each player to move");
}

#[test]
fn text() {
    let commands = [
        "solve treasure --all-moves",
        "solve treasure --after M6",
        "solve treasure --after S5 --all-moves",
        "solve treasure --after S5 --all-moves --json",
        "show treasure --after M2,M5",
        "show treasure --after S5",
    ];
    assert_snapshot!(each_on(&commands, TREASURE_WIN));
}

#[test]
fn moves_that_cannot_be_played() {
    let commands = [
        "solve treasure --after M8",
        "solve treasure --after S8m5,S8",
        "solve treasure --after M5,S5,M5",
        "solve treasure --after M2,M7",
        "show treasure --after M5,M6",
        "play treasure samples/treasure.txt --after S5",
        "solve aqua --after M2",
    ];
    assert_snapshot!(each_on(&commands, TREASURE_WIN));
}

#[test]
fn moves_are_parted_by_spaces_or_commas_in_either_letter_case() {
    let typed = Ran::of(
        tripuz("solve treasure --after").arg(" m2,  M5\n"),
        TREASURE_WIN,
    );
    assert_eq!(
        typed.stdout,
        output("solve treasure --after M2,M5", TREASURE_WIN)
    );
}

#[test]
fn answers_before_a_maze_where_the_moves_are_illegal_are_printed() {
    // In the second maze player 1 has a wall to the south.
    let input = format!("{TREASURE_WIN}2\n\n 1\n -\n\n *  2\n\n");
    let ran = run("solve treasure --after M2", input);
    assert_eq!(
        ran.stdout,
        output("solve treasure --after M2", TREASURE_WIN)
    );
    assert!(
        ran.code == 1 && ran.stderr.contains("case 2: move 1"),
        "{ran}"
    );
}

#[test]
fn a_game_starts_after_the_moves() {
    let after = "treasure samples/treasure.txt --after M8,M8";
    let best = json(&format!("solve {after}"), "").remove(0)["line"][0].clone();
    assert_eq!(best, "S4");
    let hint = output(&format!("play {after}"), "hint\n");
    assert!(hint.contains("hint: S4"), "{hint}");
}

#[test]
fn a_review_agrees_with_the_plain_solver() {
    let (rng, mut mistakes, mut finished) = (&mut fastrand::Rng::with_seed(22), 0, 0);
    for round in 0..30 {
        let mut game = Game::random(rng, 2 + round % 3, 6 + round as usize % 3 * 8);
        let (maze, mut oracle) = (game.to_string(), Oracle::default());
        let (mut codes, mut due, mut is_over) = (Vec::new(), Vec::new(), false);
        while codes.len() < 12 && !is_over {
            let best = oracle.best_moves(&game);
            let choices = if rng.bool() { &best[..] } else { &MOVES[..] };
            let code = *rng.choice(choices).unwrap();
            let Some(value) = oracle.value_of_move(&game, code) else {
                continue;
            };
            let ((outcome, plies), mistake) = (outcome(&game, value), !best.contains(&code));
            let best = if mistake { best[0] } else { code };
            due.push(value!({"move": code, "mistake": mistake, "best": best, "outcome": outcome, "plies": plies}));
            codes.push(code);
            mistakes += usize::from(mistake);
            match game.play(code) {
                Some(Turn::Next(next)) => game = next,
                _ => is_over = true,
            }
        }
        finished += usize::from(is_over);
        let review = json(
            &format!("review treasure --moves {}", codes.join(",")),
            &maze,
        );
        assert_eq!(
            review,
            [value!({"moves": due, "finished": is_over})],
            "{maze}"
        );
    }
    assert!(mistakes > 10 && (1..30).contains(&finished));
}

#[test]
fn a_finished_game_offers_the_same_review() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze");
    std::fs::write(&path, "2\n.-..-.\n|1||2|\n......\n......\n|*...|\n....-.").unwrap();
    let played = output(
        &format!("play treasure {}", path.display()),
        "M2\nM2\nreview\n",
    );
    let review = played.split_once("worth\nplayer 1 wins\n").unwrap().1;
    let codes = review
        .lines()
        .filter_map(|line| line.split_once(". ")?.1.get(..2));
    let command = format!(
        "review treasure {} --moves {}",
        path.display(),
        String::from_iter(codes)
    );
    assert_eq!(review, output(&command, "") + "player 1 wins\n");
}
