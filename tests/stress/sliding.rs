//! `stress sliding` against an A* with known mistakes, and `stress --generator`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use libtest_mimic::Trial;
use tripuz_reference::sliding::{Puzzle, Tiles};

use crate::harness::{Report, trial, tripuz};

/// Each with the size that it is tried on, its reason, and how far from the goal it may be left.
const MISTAKES: [(&str, &str, &str, usize); 4] = [
    ("doubles-the-estimate", "3x3", "but it can be done in", 20),
    (
        "keeps-the-first-way-to-a-board",
        "3x3",
        "but it can be done in",
        20,
    ),
    ("wraps-round-the-edge", "3x3", "leaves the board", 6),
    ("uses-the-odd-widths-parity", "2x4", "found unsolvable", 1),
];

fn parse(input: &str) -> (Puzzle, Tiles) {
    let tiles = Tiles::from_iter(input.split_whitespace().map(|word| word.parse().unwrap()));
    let goal = (1..=tiles.len())
        .map(|tile| (tile % tiles.len()) as u8)
        .collect();
    let columns = tiles.len() / input.lines().count();
    (Puzzle { columns, goal }, tiles)
}

pub fn answer(mistake: &str, input: &str) -> String {
    let (puzzle, start) = parse(input);
    let later_and_lower = |at: usize| {
        start[at..]
            .iter()
            .filter(|&&tile| (1..start[at]).contains(&tile))
            .count()
    };
    let mut parity: usize = (0..start.len()).map(later_and_lower).sum();
    if puzzle.columns % 2 == 0 && mistake != "uses-the-odd-widths-parity" {
        parity += (start.len() - 1 - blank(&start)) / puzzle.columns;
    }
    match parity
        .is_multiple_of(2)
        .then(|| a_star(&puzzle, start, mistake))
        .flatten()
    {
        None => "unsolvable\n".into(),
        Some(moves) if mistake == "prints-the-length" => format!("{}\n", moves.len()),
        Some(moves) if moves.is_empty() => "-\n".into(),
        Some(moves) => moves + "\n",
    }
}

fn blank(tiles: &[u8]) -> usize {
    tiles.iter().position(|&tile| tile == 0).unwrap()
}

fn a_star(puzzle: &Puzzle, start: Tiles, mistake: &str) -> Option<String> {
    let weight = if mistake == "doubles-the-estimate" {
        2
    } else {
        1
    };
    let mut ways = HashMap::from([(start.clone(), String::new())]);
    let mut queue = BinaryHeap::from([Reverse((0, 0, start))]);
    while let Some(Reverse((.., tiles))) = queue.pop() {
        let way = ways[&tiles].clone();
        if tiles == puzzle.goal {
            return Some(way);
        }
        for letter in "UDLR".chars() {
            let wrapped = || {
                let (from, mut next) = (blank(&tiles), tiles.clone());
                let to = from.checked_add_signed(if letter == 'L' { -1 } else { 1 })?;
                let wraps = mistake == "wraps-round-the-edge" && "LR".contains(letter);
                (wraps && to < tiles.len()).then(|| next.swap(from, to))?;
                Some(next)
            };
            let Some(next) = puzzle.play(&tiles, letter).or_else(wrapped) else {
                continue;
            };
            let is_better = |old: &String| {
                way.len() + 1 < old.len() && mistake != "keeps-the-first-way-to-a-board"
            };
            if ways.get(&next).is_none_or(is_better) {
                let estimate = weight * puzzle.manhattan(&next);
                queue.push(Reverse((way.len() + 1 + estimate, estimate, next.clone())));
                ways.insert(next, format!("{way}{letter}"));
            }
        }
    }
    None
}

fn is_caught_and_shrunk(mistake: &str, size: &str, reason: &str, farthest: usize) {
    for seed in 1..=3 {
        let options = format!("--shortest --size {size} --seed {seed} --seconds 600");
        let report = Report::of("sliding", &options, mistake);
        report.expect(1, reason);
        let (puzzle, tiles) = parse(report.input());
        let distance = puzzle.shortest(&tiles);
        assert!(distance <= farthest, "{distance} moves\n{report}");
        // No board on the way from it still fails.
        let right = report.section("Right answer:\n", "\n\nYour");
        for made in 1..=right.len() {
            let nearer = puzzle.replay(&tiles, &right[..made]).unwrap();
            let row =
                |row: &[u8]| String::from_iter(row.iter().map(|tile| format!("{tile} "))) + "\n";
            let moves = answer(
                mistake,
                &String::from_iter(nearer.chunks(puzzle.columns).map(row)),
            );
            let moves = moves.trim_end_matches(['-', '\n']);
            assert!(
                puzzle.is_solved_by(&nearer, moves) && moves.len() == distance - made,
                "{report}"
            );
        }
    }
}

fn a_right_sliding_solver_passes() {
    for (options, mistake, size) in [
        ("--shortest", "none", "3×3"),
        ("--shortest --size 2x4", "none", "2×4"),
        ("--expect length --moves 5-9", "prints-the-length", "3×3"),
        ("--kind solvable", "doubles-the-estimate", "3×3"),
    ] {
        let report = Report::of("sliding", &format!("{options} --seed 1 --runs 40"), mistake);
        report.expect(
            0,
            &format!("40 cases passed, in 40 runs.\nSizes covered: {size}\n"),
        );
    }
}

/// The generator is a script for `sh`, whose `$1` is the seed.
fn with_generator(puzzle: &str, script: &str, mistake: &str) -> Report {
    let mut command = tripuz(&format!("stress {puzzle} --seed 3 --runs 4 --generator"));
    command.arg(format!("sh -c '{script}' generator")).arg("--");
    Report::from(
        command
            .arg(std::env::current_exe().unwrap())
            .args(["solution", puzzle, mistake]),
    )
}

fn a_generator_gets_each_seed_and_its_input_is_shrunk() {
    let script = format!(
        "\"{}\" gen aqua --cases 2 --size $1 --seed $1",
        env!("CARGO_BIN_EXE_tripuz")
    );
    with_generator("aqua", &script, "none")
        .expect(0, "8 cases passed, in 4 runs.\nSizes covered: 3×3 to 6×6;");
    let report = with_generator("aqua", &script, "crashes-from-size-5");
    report.expect(1, "Input:\n1\n5 ");
    report.expect(1, "the generator's input for the seed 5");
    with_generator("sliding", "echo 1 2 3/0 4 5", "none").expect(0, "Sizes covered: 2×3\n");
}

fn a_generators_fault_is_not_the_solutions() {
    for (puzzle, script, words) in [
        (
            "aqua",
            "echo oops >&2; exit 4",
            "failed with the seed 3: the program crashed (exit status: 4)\nits standard error ends: oops",
        ),
        (
            "aqua",
            "echo 1; echo 21 1 1",
            "invalid input with the seed 3: its output, line 2",
        ),
        ("treasure", "true", "invalid input"),
        (
            "sliding",
            "echo 1 2/0 3; echo 1 2/3 0",
            "more than one board",
        ),
        (
            "sliding",
            "echo goal: snail; echo 1 2/0 3",
            "the input's goal is",
        ),
    ] {
        let report = with_generator(puzzle, script, "none");
        report.expect(3, words);
        assert!(
            report.errors.contains("the generator ") && report.text.is_empty(),
            "{report}"
        );
    }
    Report::of("aqua", "--generator 'open", "none").expect(2, "--generator: missing closing quote");
    Report::of("aqua", "--generator ./absent", "none")
        .expect(3, "--generator: cannot run ./absent");
}

pub fn all() -> Vec<Trial> {
    let mut trials = trials![a_right_sliding_solver_passes];
    if cfg!(unix) {
        trials.extend(trials![
            a_generator_gets_each_seed_and_its_input_is_shrunk,
            a_generators_fault_is_not_the_solutions
        ]);
    }
    trials.extend(MISTAKES.map(|(mistake, size, reason, farthest)| {
        trial(mistake, move || {
            is_caught_and_shrunk(mistake, size, reason, farthest)
        })
    }));
    trials
}
