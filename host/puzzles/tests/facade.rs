//! The facade, as a front end with no terminal uses it.

use std::ops::ControlFlow;

use serde_json::{Value, json};
use tripuz_core::link::{Reply, Request};
use tripuz_core::read::Terms;
use tripuz_engine::{Config, Tables};
use tripuz_puzzles::facade::{self, Action, AnyGame, AnyPuzzle, Case, Position};
use tripuz_puzzles::fifteen::Fifteen;
use tripuz_puzzles::sliding::{Found, Sliding};
use tripuz_puzzles::solver::{Event, Remote};
use tripuz_puzzles::{Error, ErrorKind, Options, Play, Puzzle, Random, Review, Solver};

const AQUA: &str = "2 1 1\n3 3\n0 3";
const BOARD: &str = "1 2 3/4 0 6/7 5 8";
const MAZE: &str = "2\n.-..-.\n|1||2|\n......\n......\n|*...|\n....-.";

/// It needs 80 moves.
const HARDEST: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/// It cancels at the first event that passes the test.
fn solver(cancels_at: fn(&Event<'_>) -> bool) -> Solver {
    let mut config = Config::default();
    config.tables = Tables::None;
    Solver::new(config, move || {
        Box::new(move |event| match cancels_at(&event) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    })
}

fn try_puzzle(name: &str, options: Value) -> Result<Box<dyn AnyPuzzle>, Error> {
    facade::puzzle(name, &serde_json::from_value(options).unwrap())
}

fn puzzle(name: &str) -> Box<dyn AnyPuzzle> {
    try_puzzle(name, json!({})).unwrap()
}

fn typed<P: Puzzle>(options: Value) -> Result<P, Error> {
    P::new(&serde_json::from_value(options).unwrap())
}

fn read(name: &str, case: &str) -> Case {
    puzzle(name).read(case).unwrap().remove(0)
}

fn played(name: &str, case: &str, actions: Value) -> (Box<dyn AnyGame>, Position) {
    let solver = solver(|_| false);
    let mut game = puzzle(name).start(case, &solver).unwrap();
    let mut position = game.position();
    for action in serde_json::from_value::<Vec<Action>>(actions).unwrap() {
        position = game.act(&action, &solver).unwrap();
    }
    (game, position)
}

fn position(name: &str, case: &str, actions: Value) -> Position {
    played(name, case, actions).1
}

fn review<P: Puzzle>(case: &str, moves: &str, solver: &Solver) -> Result<Review, Error> {
    let puzzle = P::new(&Options::default())?;
    Puzzle::review(&puzzle, &puzzle.reader().parse(case)?, moves, solver)
}

#[test]
fn a_case_is_read_into_its_own_format_and_a_frame() {
    let board = read("sliding", "[[1,2,3],[4,0,6],[7,5,8]]");
    assert_eq!(board.text, format!("{BOARD}\n"));
    assert_eq!(
        board.frame,
        json!({"tiles": [[1, 2, 3], [4, 0, 6], [7, 5, 8]], "slid": null})
    );

    let frame = read("aqua", AQUA).frame;
    assert_eq!(
        frame,
        json!({"drops": [[3, 3], [0, 3]], "click": [0, 0], "flights": []})
    );

    let frame = read("treasure", MAZE).frame;
    assert_eq!(
        frame["players"],
        json!([{"x": 1, "y": 1}, {"x": 3, "y": 1}])
    );
    assert_eq!(frame["chest"], json!({"x": 1, "y": 3}));
    assert_eq!(frame["walls"].as_array().unwrap().len(), 9);
}

#[test]
fn bad_input_gets_its_place_and_the_front_ends_own_cure() {
    let error = puzzle("sliding").read("1 2 3 4 0 5").unwrap_err();
    let message = error.in_terms(Terms::PLAIN, |option| format!("a {option} in the menu"));
    assert!(message.starts_with("line 1, column 1"), "{message}");
    assert!(message.ends_with("or give a size in the menu"), "{message}");
}

#[test]
fn constructors_check_the_rules_on_options() {
    for (name, options, message) in [
        ("chess", json!({}), r#"there is no puzzle "chess""#),
        ("aqua", json!({"size": "21"}), "'size' is from 1 to 20"),
        (
            "aqua",
            json!({"kind": "draw"}),
            "'kind' is one of clear, near-miss, long",
        ),
        (
            "fifteen",
            json!({"goal": "snail"}),
            "'goal' is blank-last or blank-first",
        ),
        (
            "fifteen",
            json!({"moves": 81}),
            "no board needs more than 80 moves",
        ),
        (
            "sliding",
            json!({"size": "1x5"}),
            "'size': expected rows and columns",
        ),
        (
            "sliding",
            json!({"goal": "1 2/2 0"}),
            "'goal', line 1, column 5",
        ),
        (
            "sliding",
            json!({"notation": "x"}),
            "'notation' is one of blank, tile",
        ),
        (
            "sliding",
            json!({"quick": true, "max-nodes": 1}),
            "has no 'max-nodes'",
        ),
        (
            "sliding",
            json!({"kind": "unsolvable", "moves": 3}),
            "has no 'moves'",
        ),
        ("treasure", json!({"size": "200"}), "'size' is from 2 to 6"),
        ("treasure", json!({"walls": 31}), "'walls' is at most 30"),
        (
            "treasure",
            json!({"size": "2", "walls": 17}),
            "room for 16 walls",
        ),
        (
            "treasure",
            json!({"kind": "draw", "min-turns": 3}),
            "has no 'min-turns'",
        ),
        (
            "treasure",
            json!({"after": "OPTION"}),
            "'after': move 1, 'OPTION', is no move",
        ),
        ("treasure", json!({"as": 3}), "'as' is 1 or 2"),
    ] {
        let refusal = match name {
            "fifteen" => typed::<Fifteen>(options).err(),
            _ => try_puzzle(name, options).err(),
        };
        let refusal = refusal.unwrap().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn the_frames_go_from_the_case_to_its_end() {
    let solver = solver(|_| false);
    let last = |name, case| {
        let mut frames = puzzle(name).solve(case, &solver).unwrap();
        assert!(frames.svg.contains(&frames.headline));
        assert_eq!(frames.steps[0].frame, read(name, case).frame);
        frames.steps.pop().unwrap().frame
    };
    assert_eq!(last("aqua", AQUA)["drops"], json!([[0, 0], [0, 0]]));
    assert_eq!(last("sliding", BOARD)["tiles"][2], json!([7, 8, 0]));
    assert_eq!(last("treasure", MAZE)["carrier"], 1);
}

#[test]
fn a_made_up_case_meets_its_options() {
    let solver = solver(|_| false);
    for (name, options, field, value) in [
        (
            "aqua",
            json!({"size": "1"}),
            "winning_clicks",
            json!([[1, 1]]),
        ),
        (
            "sliding",
            json!({"moves": 12, "goal": "blank-first"}),
            "length",
            json!(12),
        ),
        (
            "sliding",
            json!({"size": "2x4", "moves": 9}),
            "length",
            json!(9),
        ),
        (
            "treasure",
            json!({"size": "3", "kind": "lose"}),
            "outcome",
            json!("lose"),
        ),
    ] {
        let puzzle = try_puzzle(name, options).unwrap();
        let case = puzzle.make_up(7, &solver).unwrap();
        let fields = puzzle.solve(&case.text, &solver).unwrap().fields;
        assert_eq!(fields[field], value, "{name}");
    }
}

#[test]
fn a_position_follows_from_the_case_and_the_actions() {
    let won = position(
        "sliding",
        BOARD,
        json!([{"move": "U"}, "undo", {"move": "5 8"}]),
    );
    assert_eq!(
        (won.over, &*won.status),
        (true, "solved in 2 moves; the shortest is 2")
    );

    let refused = position("sliding", BOARD, json!([{"move": "1"}]));
    assert_eq!(refused.message, "tile 1 is not beside the blank");
    assert_eq!(refused.frame, position("sliding", BOARD, json!([])).frame);

    let hinted = position("treasure", MAZE, json!([{"move": "M5"}, "undo", "hint"]));
    assert_eq!(
        (hinted.over, &*hinted.message),
        (false, "hint: M2 wins in 3 (step south)")
    );
    assert!(position("treasure", MAZE, json!([{"move": "M2"}, {"move": "M2"}])).over);

    let cleared = position("aqua", AQUA, json!([{"move": "1 1"}]));
    assert!(cleared.over && cleared.animation.len() == 3);

    let (mut game, _) = played("aqua", AQUA, json!([]));
    let error = game.act(&Action::Move("?".into()), &solver(|_| false));
    assert!(error.unwrap_err().to_string().contains("is no move"));
}

#[test]
fn a_cancelled_search_gives_a_bound_and_no_proof() {
    let answer = puzzle("sliding").solve(HARDEST, &solver(|_| true));
    let fields = answer.unwrap().fields;
    assert_eq!(fields["optimal"], false);
    assert!(fields["lower_bound"].as_u64() < Some(80));
}

#[test]
fn cancelling_reaches_every_search_game_and_generator() {
    let at_once = solver(|_| true);
    let make_up = |name, options, test| match name {
        "fifteen" => Play::make_up(
            &typed::<Fifteen>(options).unwrap(),
            &mut Random::new(1),
            &solver(test),
        )
        .err(),
        _ => (try_puzzle(name, options).unwrap())
            .make_up(1, &solver(test))
            .err(),
    };
    let errors = [
        puzzle("aqua").solve(AQUA, &at_once).err(),
        puzzle("treasure").solve(MAZE, &at_once).err(),
        puzzle("sliding").start(HARDEST, &at_once).err(),
        make_up("treasure", json!({"min-turns": 99}), |event| {
            matches!(event, Event::SeekingMaze { .. })
        }),
        make_up("fifteen", json!({"moves": 60}), |event| {
            matches!(event, Event::SeekingBoard { .. })
        }),
        // The bound of a candidate's search must not pass for its distance.
        make_up("fifteen", json!({"moves": 60}), |event| {
            matches!(event, Event::Engine(_))
        }),
    ];
    assert_eq!(
        errors.map(|error| Some(error?.kind)),
        [Some(ErrorKind::Cancelled); 6]
    );
}

/// Gives the same reply to every request.
struct Says(Reply);

impl Remote for Says {
    fn exchange(&mut self, _: &Request) -> Result<Reply, Error> {
        Ok(self.0.clone())
    }

    fn mismatch(&self) -> Error {
        Error::new(ErrorKind::Solver, "another question")
    }
}

#[test]
fn a_remote_is_asked_but_not_believed() {
    let no_moves = tripuz_core::fifteen::Solution::new([], true, 0);
    let solver = solver(|_| false).with_remote(Says(Reply::Solution(no_moves)));
    let refusal = |name, case| puzzle(name).solve(case, &solver).unwrap_err().to_string();
    assert_eq!(
        refusal("sliding", HARDEST),
        "the solver's moves do not reach the goal"
    );
    assert_eq!(refusal("treasure", MAZE), "another question");
    // The link has no question for this size.
    assert_eq!(
        puzzle("sliding").solve(BOARD, &solver).unwrap().fields["length"],
        2
    );
}

#[test]
fn moves_and_games_are_reviewed_alike() {
    let solver = solver(|_| false);
    let given = review::<Sliding>(BOARD, "u d2 r", &solver).unwrap();
    assert_eq!(json!(given)["moves"][0]["best"], "D");

    let (game, _) = played("sliding", BOARD, json!([{"move": "UDDR"}]));
    let remarks = game.remarks(&solver).unwrap();
    assert_eq!(
        remarks.summary,
        "solved in 4 moves; the shortest is 2; 1 mistake lost 2 moves"
    );
    let lines = remarks.moves.iter().map(|made| &made.words);
    for (line, words) in given
        .to_string()
        .lines()
        .zip(lines.chain([&remarks.summary]))
    {
        assert!(line.ends_with(words), "{line}");
    }
    assert!(review::<tripuz_puzzles::aqua::Aqua>(AQUA, "1 1", &solver).is_err());
}

#[test]
fn a_game_of_aqua_reviews_the_tries_that_stand() {
    let tries = json!([{"move": "2 2"}, "undo", {"move": "1 2"}, {"move": "1 1"}]);
    let (game, _) = played("aqua", "2 1 1\n3 2\n0 0", tries);
    let remarks = game.remarks(&solver(|_| false)).unwrap();
    assert_eq!(
        json!(remarks),
        json!({
            "moves": [
                {"mistake": true, "words": "the click on row 1, column 2 bursts nothing, and leaves 2 blisters"},
                {"mistake": false, "words": "the click on row 1, column 1 leaves 1 blister after 1 second"},
            ],
            "summary": "2 clicks so far; at best, the click on row 1, column 1 leaves 1 blister after 1 second",
        })
    );
}

#[test]
fn a_cancelled_review_gives_what_is_known() {
    let review = review::<Sliding>(HARDEST, "DR", &solver(|_| true));
    assert_eq!(json!(review.unwrap())["optimal"], false);
}

#[test]
fn only_a_hint_has_a_hinted_move() {
    for (name, case, hinted) in [
        ("sliding", BOARD, "5"),
        ("treasure", MAZE, "M2"),
        ("aqua", AQUA, "1 1"),
    ] {
        assert_eq!(
            position(name, case, json!(["hint"])).hinted.unwrap(),
            hinted
        );
        assert_eq!(position(name, case, json!(["hint", "undo"])).hinted, None);
    }
}

#[test]
fn a_case_comes_back_from_its_frame() {
    for name in ["aqua", "sliding", "treasure"] {
        for seed in 0..5 {
            let case = puzzle(name).make_up(seed, &solver(|_| false)).unwrap();
            assert_eq!(puzzle(name).edit(case.frame).unwrap().text, case.text);
        }
    }
    let mut frame = read("treasure", MAZE).frame;
    frame["chest"] = frame["players"][0].clone();
    let refusal = puzzle("treasure").edit(frame).unwrap_err().to_string();
    assert_eq!(refusal, "the players and the chest need a cell each");
}

#[test]
fn a_walkthrough_replays_its_moves_and_claims_no_more_than_its_bound() {
    let sliding = typed::<Sliding>(json!({})).unwrap();
    let problem = sliding.reader().parse(BOARD).unwrap();
    let walk = |moves: &str, lower_bound| {
        let moves = moves.into();
        sliding.walk_through(&problem, &Found { moves, lower_bound })
    };
    assert_eq!(
        json!(walk("UDDR", 0).unwrap()),
        json!({
            "result": "4 moves, not proved shortest; it needs at least 2",
            "optimal": false,
            "notations": {"blank": "UDDR", "numbers": "2 2 5 8", "tile": "DU2L"},
            "pushes": [
                {"tiles": [2], "way": "down", "words": "push 2 down"},
                {"tiles": [2, 5], "way": "up", "words": "push 2 and 5 up"},
                {"tiles": [8], "way": "left", "words": "push 8 left"},
            ],
        })
    );
    assert_eq!(walk("DR", 2).unwrap().result, "2 moves, proved shortest");
    assert!(walk("D", 0).is_err() && walk("DL", 0).is_err() && walk("DR", 4).is_err());
}

#[test]
fn a_scramble_is_the_case_that_is_made_up() {
    let puzzle = try_puzzle("sliding", json!({"size": "3", "scramble": "LU"})).unwrap();
    assert_eq!(
        puzzle.make_up(1, &solver(|_| false)).unwrap().text,
        format!("{BOARD}\n")
    );
}
