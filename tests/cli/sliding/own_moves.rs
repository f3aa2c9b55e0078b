//! A person's own moves: scrambles, the other solutions, steps, pictures and reviews.

use std::collections::HashMap;

use insta::assert_snapshot;
use serde_json::{Value, json as value};
use tripuz_reference::sliding::{Puzzle, Tiles};

use super::{blank_last, json, run, transcript, written};

const BOARD: &str = "1 2 3/4 0 6/7 5 8";

/// Seeded boards of 3×3 and 2×4, with the options for their goal and the distance of every board.
fn on_small_boards(
    test: impl Fn(&mut fastrand::Rng, &Puzzle, &HashMap<Tiles, usize>, &Tiles, &str),
) {
    let rng = &mut fastrand::Rng::with_seed(22);
    for (rows, columns, blank) in [(3, 3, 8), (2, 4, 1)] {
        let puzzle = Puzzle::random(rng, rows, columns, blank);
        let distances = puzzle.distances();
        for steps in [0, 1, 6, 15].into_iter().chain(200..216) {
            let tiles = puzzle.scrambled(rng, steps);
            let [board, goal] = [&tiles, &puzzle.goal].map(|tiles| written(&puzzle, tiles));
            let options = format!("sliding --board '{board}' --goal '{goal}'");
            test(rng, &puzzle, &distances, &tiles, &options);
        }
    }
}

fn every_shortest(
    puzzle: &Puzzle,
    distances: &HashMap<Tiles, usize>,
    tiles: &Tiles,
) -> Vec<String> {
    let mut all = Vec::from_iter((*tiles == puzzle.goal).then(String::new));
    for letter in "UDLR".chars() {
        if let Some(next) = puzzle
            .play(tiles, letter)
            .filter(|next| distances[next] < distances[tiles])
        {
            let rest = every_shortest(puzzle, distances, &next);
            all.extend(rest.iter().map(|rest| format!("{letter}{rest}")));
        }
    }
    all.sort();
    all
}

/// So many random legal moves, and the board after each.
fn wander(
    rng: &mut fastrand::Rng,
    puzzle: &Puzzle,
    start: &Tiles,
    steps: usize,
) -> (String, Vec<Tiles>) {
    let (mut moves, mut boards) = (String::new(), vec![start.clone()]);
    while moves.len() < steps {
        let letter = rng.choice(['U', 'D', 'L', 'R']).unwrap();
        if let Some(next) = puzzle.play(&boards[moves.len()], letter) {
            moves.push(letter);
            boards.push(next);
        }
    }
    (moves, boards)
}

#[test]
fn all_solutions_and_all_moves_agree_with_breadth_first_search() {
    on_small_boards(|_, puzzle, distances, tiles, options| {
        let answer = &json(&format!("solve {options} --all --all-moves"), "")[0];
        assert_eq!(
            answer["solutions"],
            value!(every_shortest(puzzle, distances, tiles))
        );
        let next = "UDLR".chars().filter_map(|letter| {
            let length = distances[&puzzle.play(tiles, letter)?] + 1;
            Some(value!({"move": letter, "length": length, "optimal": true}))
        });
        assert_eq!(answer["next"], Value::from_iter(next), "{options}");
    });
}

#[test]
fn a_review_agrees_with_breadth_first_search() {
    on_small_boards(|rng, puzzle, distances, tiles, options| {
        let (mut moves, mut boards) = wander(rng, puzzle, tiles, 30);
        if rng.bool() {
            for letter in every_shortest(puzzle, distances, &boards[30])
                .pop()
                .unwrap()
                .chars()
            {
                boards.push(puzzle.play(&boards[moves.len()], letter).unwrap());
                moves.push(letter);
            }
        }
        let review = &json(&format!("review {options} --moves {moves}"), "")[0];
        assert_eq!(review["shortest"], distances[tiles]);
        assert_eq!(review["optimal"], true);
        assert_eq!(review["finished"], boards[moves.len()] == puzzle.goal);
        for (index, letter) in moves.chars().enumerate() {
            let (made, before) = (&review["moves"][index], &boards[index]);
            let remaining = distances[&boards[index + 1]];
            assert_eq!(made["move"], letter.to_string());
            assert_eq!(made["remaining"], remaining);
            assert_eq!(made["mistake"], remaining > distances[before]);
            let after_best = made["best"]
                .as_str()
                .map(|best| puzzle.replay(before, best).unwrap());
            assert_eq!(
                after_best.map(|next| distances[&next]),
                distances[before].checked_sub(1)
            );
        }
    });
}

#[test]
fn a_review_of_a_large_board_keeps_to_its_budget_and_says_what_is_not_proved() {
    let board = run(
        "gen sliding --seed 1 --cases 1 --size 6x6 --kind solvable",
        "",
    )
    .stdout;
    let quick = &json("solve sliding --quick", &board)[0];
    let command = format!(
        "review sliding --moves {}",
        quick["moves"].as_str().unwrap()
    );
    for limit in [
        "--max-nodes 2000000",
        "--max-nodes 1",
        "--seconds 0.2",
        "--quick",
    ] {
        let review = &json(&format!("{command} {limit}"), &board)[0];
        let moves = review["moves"].as_array().unwrap();
        let mut before = review["shortest"].as_u64().unwrap();
        assert!(before <= moves.len() as u64);
        for made in moves {
            let after = made["remaining"].as_u64().unwrap();
            assert_eq!(
                (after.abs_diff(before), &made["mistake"]),
                (1, &value!(after > before))
            );
            before = after;
        }
        let proved = [review, &moves[0], &moves[moves.len() - 1]].map(|part| &part["optimal"]);
        assert_eq!(
            (before, proved),
            (0, [&value!(false), &value!(false), &value!(true)])
        );
    }
    let limited = format!("{command} --max-nodes 2000000 --threads");
    let text = run(&format!("{limited} 1"), &board).stdout;
    assert_eq!(text, run(&format!("{limited} 2"), &board).stdout);
    for words in [
        "the shortest is at most ",
        "seems to lose",
        "distances are not proved",
    ] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_picture_is_solved_and_shown_in_its_own_numbers() {
    let rng = &mut fastrand::Rng::with_seed(3);
    for (rows, columns, home) in [(3, 3, 0), (3, 3, 8), (2, 4, 5), (3, 4, 3), (6, 6, 14)] {
        let goal = (0..rows * columns).map(|cell| if cell == home { 0 } else { cell as u8 + 1 });
        let puzzle = Puzzle {
            columns,
            goal: goal.collect(),
        };
        let tiles = puzzle.scrambled(rng, 60);
        let board = written(&puzzle, &tiles);
        let answer = &json("solve sliding --goal picture --max-nodes 300000", &board)[0];
        assert!(puzzle.is_solved_by(&tiles, answer["moves"].as_str().unwrap()));
        assert_eq!(answer["board"], Value::from_iter(tiles.chunks(columns)));
        assert_eq!(
            answer["goal"],
            Value::from_iter(puzzle.goal.chunks(columns))
        );
    }
    assert_snapshot!(transcript(
        &[
            "solve sliding",
            "solve sliding --goal picture --after '5 8 9' --notation numbers --steps",
            "show sliding --goal picture",
            "solve sliding --goal picture --board '3 _ 2/4 5 6/7 8 9'",
            "solve sliding --goal picture --board 2_3456789",
        ],
        "2 _ 3\n4 5 6\n7 8 9\n"
    ));
}

#[test]
fn a_scramble_is_the_goal_after_its_moves() {
    let puzzle = blank_last(BOARD);
    let rows = Value::from_iter(puzzle.replay(&puzzle.goal, "LLUR").unwrap().chunks(3));
    for options in [
        "--size 3 --scramble 'l2, u r'",
        "--size 3x3 --scramble R2DL --notation tile",
        "--goal '1 2 3/4 5 6/7 8 0' --scramble '8 7 4 5' --notation numbers",
        "--size 3 --scramble LL --after UR",
    ] {
        assert_eq!(
            json(&format!("solve sliding {options}"), "")[0]["board"],
            rows,
            "{options}"
        );
    }
}

#[test]
fn answers_and_refusals() {
    assert_snapshot!(transcript(
        &[
            "solve fifteen --scramble L3U2RDRU2RD2LULDLURR --steps",
            "solve fifteen --scramble LLU --goal blank-first --after R --all-moves --notation tile",
            "solve sliding --board '0 3/2 1' --all",
            "review sliding --moves 'd2'",
            "review sliding --moves 'u d d r l'",
            "review sliding --moves '6 6 5 8' --notation numbers --json",
            "review sliding --after D --moves L",
            "review sliding --moves '5 8'",
            "review sliding --board '2 1/3 0' --moves U",
            "review aqua --moves 1",
            "solve sliding --scramble LU",
            "solve sliding --scramble R2D --size 3",
            "solve sliding --after LX",
            "solve sliding --all --quick",
            "solve sliding --all --size 5 --scramble L",
        ],
        BOARD
    ));
}

#[test]
fn a_finished_game_offers_the_same_review() {
    let game = "sliding --size 3 --scramble RD --notation tile";
    let played = run(&format!("play {game}"), "r\nundo\nd u\nhint\nu l\nreview\n").stdout;
    let review = run(&format!("review {game} --moves DUUL"), "").stdout;
    let status = "solved in 4 moves; the shortest is 2\n";
    assert!(
        review.contains("D  3 to go: loses 2 moves; U was best"),
        "{review}"
    );
    assert!(played.contains("hint: U, which slides tile 5"), "{played}");
    let end = format!("type review to see what each move was worth\n{status}{review}{status}");
    assert!(played.ends_with(&end), "{played}");
}

#[test]
fn the_json_has_names_and_the_textbooks_estimates() {
    let input = "easy one: 2 1 3/5 4 6/7 8 0\n1 2/0 3\nb =\n1 2\n3 0\n\n{\"name\": \"é\", \"board\": \"1 2/0 3\"}\n";
    let answers = json("solve sliding --stats", input);
    let names = Value::from_iter(answers.iter().map(|answer| answer["name"].clone()));
    assert_eq!(names, value!(["easy one", null, "b", "é"]));
    let estimates = value!({"misplaced": 4, "manhattan": 4, "linear_conflicts": 8});
    assert_eq!(answers[0]["estimates"], estimates);
}

#[test]
fn gen_takes_a_range_of_lengths_and_can_avoid_repeats() {
    let boards = run(
        "gen sliding --seed 1 --size 3 --moves 2-4 --cases 28 --distinct",
        "",
    )
    .stdout;
    let (mut found, distances) = (
        Vec::from_iter(boards.lines()),
        blank_last(BOARD).distances_within(4),
    );
    let in_range = distances.iter().filter(|&(_, &distance)| distance >= 2);
    let mut due = Vec::from_iter(in_range.map(|(tiles, _)| written(&blank_last(BOARD), tiles)));
    found.sort();
    due.sort();
    assert_eq!(found, due);
    assert_snapshot!(transcript(
        &[
            "gen sliding --seed 1 --size 3 --moves 1 --cases 3 --distinct",
            "gen sliding --seed 1 --moves 5-3",
            "gen fifteen --seed 1 --moves 5-81",
            "gen sliding --seed 1 --moves 5-",
        ],
        ""
    ));
}

#[test]
fn check_takes_lengths_or_boards_and_marks_every_case() {
    let folder = tempfile::tempdir().unwrap();
    let check = |input: &str, options: &str, outputs: &[&str]| {
        let path = folder.path().join("boards");
        std::fs::write(&path, input).unwrap();
        let command = format!("check sliding '{}' - {options}", path.display());
        let entry = |output: &&str| format!("{options} {output:?}\n{}\n", run(&command, output));
        String::from_iter(outputs.iter().map(entry))
    };
    let three = &format!("{BOARD}\n2 1/3 0\n1 2/0 3\n");
    let boards = [
        "1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0\n",
        "Step 1\n[1, 2, 3]\n[4, 5, 6]\n[7, 0, 8]\nStep 2\n[1, 2, 3]\n[4, 5, 6]\n[7, 8, 0]\n",
        "1 2 3/4 5 6/7 8 0\n",
        "1 2 3/4 5 6/7 0 8\n",
        "1 2 3/4 0 6/7 5 8\n1 2 3/4 6 0/7 5 8\n1 2 3/4 0 6/7 5 8\n1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/7 8 0\n",
        "DR\n",
    ];
    assert_snapshot!(
        [
            check(
                three,
                "--expect length",
                &[
                    "2\n-1\n1\n",
                    "2 unsolvable 1",
                    "4\n-1\n1",
                    "0\n-1\n1",
                    "2\n3\n1",
                    "DR"
                ]
            ),
            check(BOARD, "--expect boards --shortest", &boards),
            check(
                three,
                "--expect boards",
                &[&format!("{}unsolvable\n1 2\n3 0\n", boards[0])]
            ),
            check(
                three,
                "--json",
                &["DR\nunsolvable\nR\n", "no idea\nunsolvable\nU\n", "DR\n"]
            ),
        ]
        .concat()
    );
}
