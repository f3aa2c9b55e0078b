//! The puzzle `sliding`, and the options that `fifteen` shares with it.

mod interrupt;
mod kit;
mod own_moves;
mod solve;

use serde_json::Value;
use tripuz_reference::sliding::Puzzle;

use crate::binary::{Ran, tripuz};

/// A board on one line, with `/` between its rows.
fn written(puzzle: &Puzzle, tiles: &[u8]) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    let rows: Vec<_> = tiles.chunks(puzzle.columns).map(row).collect();
    rows.join("/")
}

fn tiles(board: &str) -> Vec<u8> {
    let numbers = board.split([' ', '/']);
    numbers.map(|number| number.parse().unwrap()).collect()
}

/// The usual goal for a board of that one's size.
fn blank_last(board: &str) -> Puzzle {
    let cells = tiles(board).len();
    Puzzle {
        columns: cells / board.split('/').count(),
        goal: (1..=cells).map(|tile| (tile % cells) as u8).collect(),
    }
}

/// Runs a command that is written as for a shell, with single quotes round a board.
fn run(line: &str, input: &str) -> Ran {
    let mut command = tripuz("");
    for (index, part) in line.split('\'').enumerate() {
        match index % 2 {
            0 => command.args(part.split_whitespace()),
            _ => command.arg(part),
        };
    }
    Ran::of(&mut command, input)
}

/// A snapshot of many commands on one input.
fn transcript(lines: &[&str], input: &str) -> String {
    let entry = |line: &&str| format!("$ tripuz {line}\n{}\n", run(line, input));
    lines.iter().map(entry).collect()
}

fn json(line: &str, input: &str) -> Vec<Value> {
    let ran = run(&format!("{line} --json"), input);
    assert_eq!((ran.code, &ran.stderr[..]), (0, ""), "{line}");
    let lines = ran.stdout.lines();
    lines.map(|line| line.parse().unwrap()).collect()
}

/// The length of an answer's moves, once they have been replayed to the goal.
fn replayed(puzzle: &Puzzle, tiles: &[u8], answer: &Value) -> usize {
    let moves = answer["moves"].as_str().unwrap();
    assert!(puzzle.is_solved_by(tiles, moves), "{tiles:?}: {answer}");
    assert_eq!(answer["length"], moves.len());
    let bound = answer["lower_bound"].as_u64().unwrap() as usize;
    assert!((puzzle.manhattan(tiles)..=moves.len()).contains(&bound));
    assert!(answer["optimal"] == false || bound == moves.len());
    moves.len()
}
