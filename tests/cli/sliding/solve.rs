//! `solve` and `show`.

use insta::assert_snapshot;
use tripuz_reference::sliding::Puzzle;

use super::{blank_last, json, replayed, run, tiles, transcript, written};

const MIXED: &str = "1 2 3/4 0 6/7 5 8\n0 1 2 3/5 6 7 4\n1 2/3 0\n2 8 3/1 6 4/7 0 5\n2 1/3 0\n";

const VARYING: [(&str, &str); 3] = [
    (r#""nodes":\d+"#, r#""nodes":N"#),
    (r#""seconds":[-\d.e]+"#, r#""seconds":S"#),
    (r"\d\.\d{6}", "S"),
];

#[test]
fn text_and_json() {
    let commands = [
        "solve sliding",
        "solve sliding --json",
        "solve sliding --goal snail",
        "solve sliding --board '0 1 2 3/5 6 7 4' --notation tile",
        "solve sliding --board '0 1 2 3/5 6 7 4' --notation numbers",
        "solve sliding --board '- 1 2 3 5 6 7 4' --size 2x4",
        "solve sliding --board '1 2 3/4 5 0' --goal '0 1 3/4 2 5'",
        "solve sliding --board '1 2 3/4 5 0' --goal '0 1 3 4 2 5' --size 2x3",
        "solve sliding --board '4 1 3/7 2 6/5 8 0' --stats",
        "solve sliding --board '4 1 3/7 2 6/5 8 0' --stats --json",
        "solve fifteen --board '1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12' --notation blank",
        "solve fifteen --board '1 2 3 4 5 x 7 8 9 6 10 11 13 14 15 12' --notation tile --stats",
    ];
    insta::with_settings!({filters => VARYING.to_vec()}, {
        assert_snapshot!(transcript(&commands, MIXED));
    });
}

#[test]
fn refusals() {
    let commands = [
        "judge sliding",
        "validate sliding",
        "solve sliding --port none",
        "solve sliding --goal spiral",
        "solve sliding --goal '1 2/2 0'",
        "solve sliding --goal '1 2 3/4 5 6/7 8 0'",
        "solve sliding --goal '1 2/3 0' --size 3x3",
        "solve sliding --size 17x2",
        "solve sliding --board '1 2 3/4 0'",
        "solve sliding --board ''",
        "solve sliding boards.txt --board '1 2/3 0'",
        "solve fifteen --board '1 2 3/4 0 6/7 5 8'",
        "solve fifteen --goal snail",
        "solve fifteen --size 3x3",
    ];
    assert_snapshot!(transcript(&commands, MIXED));
}

#[test]
fn a_goal_in_the_input_replaces_only_the_default() {
    let input = "start: 1 0/2 3\ngoal: 0 1/2 3\n";
    assert_eq!(json("solve sliding", input)[0]["moves"], "L");
    let ran = run("solve sliding --goal blank-last", input);
    assert!(
        ran.code == 1 && ran.stderr.contains("but --goal is"),
        "{ran}"
    );
}

#[test]
fn pictures() {
    let commands = [
        "show sliding --case 1",
        "show sliding --case 2 --notation tile",
        "show sliding --case 5",
        "show sliding --board '1 2 3/0 4 5' --svg -",
    ];
    assert_snapshot!(transcript(&commands, MIXED));
}

#[test]
fn the_largest_board_is_drawn_whole() {
    let mut board: Vec<_> = (1..=255).chain([0]).collect();
    let puzzle = Puzzle {
        columns: 16,
        goal: board.clone(),
    };
    board.swap(254, 255);
    let board = written(&puzzle, &board);
    let text = run("show sliding", &board).stdout;
    assert!(
        text.contains("│ 241 242 ") && text.contains(" 254[255]    │"),
        "{text}"
    );
    let svg = run("show sliding --svg -", &board).stdout;
    assert_eq!(svg.matches(r#"class="label""#).count(), 255);
}

#[test]
fn lengths_are_those_of_breadth_first_search_for_any_goal() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut goals = vec![
        ("blank-last".to_owned(), blank_last("1 2/3 0")),
        ("blank-last".to_owned(), blank_last("1 2 3 4/5 6 7 0")),
    ];
    for (name, columns, goal) in [
        ("blank-first", 2, "0 1/2 3/4 5"),
        ("snail", 2, "1 2/0 3/7 4/6 5"),
    ] {
        let goal = tiles(goal);
        goals.push((name.into(), Puzzle { columns, goal }));
    }
    for (rows, columns, blank) in [(2, 3, 1), (3, 3, 4)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        goals.push((written(&puzzle, &puzzle.goal), puzzle));
    }
    for (goal, puzzle) in goals {
        let mut boards = vec![puzzle.goal.clone(); 100];
        boards.iter_mut().for_each(|tiles| rng.shuffle(tiles));
        let input: String = boards.iter().map(|b| written(&puzzle, b) + "\n").collect();
        let answers = json(&format!("solve sliding --goal '{goal}'"), &input);
        let distances = puzzle.distances();
        assert_eq!(answers.len(), boards.len());
        for (tiles, answer) in boards.iter().zip(answers) {
            let length = (answer["solvable"] == true).then(|| replayed(&puzzle, tiles, &answer));
            assert_eq!(length.as_ref(), distances.get(tiles), "{goal}: {tiles:?}");
            assert!(length.is_none() || answer["optimal"] == true);
            assert_eq!(answer["columns"], puzzle.columns);
            assert_eq!(answer["rows"], tiles.len() / puzzle.columns);
        }
    }
}

#[test]
fn the_farthest_boards_get_their_published_lengths() {
    for (board, length) in [
        ("4 5 0/1 2 3", 21),
        ("0 7 2 1/4 3 6 5", 36),
        ("8 6 7/2 5 4/3 0 1", 31),
        ("0 5 3 2 1/9 4 8 7 6", 55),
    ] {
        let answer = &json("solve sliding", board)[0];
        assert_eq!(replayed(&blank_last(board), &tiles(board), answer), length);
    }
}

#[test]
fn a_large_board_or_a_spent_budget_gets_a_solution_that_is_not_optimal() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, columns, options) in [
        (16, 16, "--max-nodes 100000"),
        (2, 13, ""),
        (5, 5, "--quick"),
        (5, 5, "--max-nodes 1000"),
        (4, 4, "--max-nodes 1000"),
    ] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, 7);
        let (goal, tiles) = (
            written(&puzzle, &puzzle.goal),
            puzzle.scrambled(&mut rng, 3000),
        );
        let command = format!("solve sliding {options} --goal '{goal}'");
        let answer = &json(&command, &written(&puzzle, &tiles))[0];
        let length = replayed(&puzzle, &tiles, answer);
        assert_eq!(answer["optimal"], false);
        let bound = &answer["lower_bound"];
        let start =
            format!("Case 1: {length} moves, not proved shortest; it needs at least {bound} (");
        assert!(
            run(&command, &written(&puzzle, &tiles))
                .stdout
                .starts_with(&start)
        );
    }
}

#[test]
fn every_form_gives_the_same_answer() {
    let expected = json("solve sliding", "4 1 3/7 2 6/5 0 8");
    assert_eq!(expected[0]["length"], 7);
    for form in [
        "4 1 3\n7 2 6\n5 0 8",
        "4 1 3 7 2 6 5 9 8\n",
        "413726508\n",
        "3\n4 1 3\n7 2 6\n5 x 8\n",
        "3 3\r\n4\t1\t3\r\n7\t2\t6\r\n5\t-1\t8\r\n",
        "4,1,3\n7,2,6\n5,,8\n",
        "# mine\nstart = [[4, 1, 3], [7, 2, 6], [5, 0, 8]] # hard\n",
        "array([[4, 1, 3],\n       [7, 2, 6],\n       [5, 0, 8]])\n",
        "start: 4 1 3/7 2 6/5 _ 8\n",
        "+-+-+-+\n|4|1|3|\n+-+-+-+\n|7|2|6|\n+-+-+-+\n|5| |8|\n+-+-+-+\n",
    ] {
        assert_eq!(json("solve sliding", form), expected, "{form}");
    }
}

#[test]
fn the_iterations_rise_from_the_first_estimate_to_the_length() {
    let answer = &json("solve sliding --stats", "8 6 7/2 5 4/3 0 1")[0];
    let iterations = answer["iterations"].as_array().unwrap();
    let column = |name| {
        iterations
            .iter()
            .map(move |row| row[name].as_u64().unwrap())
    };
    let first = answer["first_estimate"].as_u64().unwrap();
    assert!(column("bound").eq((first..=31).step_by(2)), "{answer}");
    assert_eq!(answer["nodes"], column("nodes").sum::<u64>());
}
