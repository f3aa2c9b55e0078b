//! A goal in the input is its boards' goal, or an error. It is never solved as a board.

use tripuz_core::read::Event;
use tripuz_puzzles::fifteen::Fifteen;
use tripuz_puzzles::sliding::Sliding;
use tripuz_puzzles::{Options, Puzzle, facade};

use crate::{read, reader, refused, sliding};

const A: &str = "1 2/0 3";
const B: &str = "0 2/1 3";
const G: &str = "2 3/1 0";
const H: &str = "0 1/2 3";
const USUAL: &str = "1 2/3 0";

#[test]
fn a_goal_may_stand_before_or_after_its_board() {
    for (text, expected) in [
        (format!("start: {A}\ngoal: {G}"), &[(A, G)][..]),
        (format!("{A}\n\nGoal state\n{G}"), &[(A, G)]),
        (format!("## Initial\n{A}\n## Goal\n{G}"), &[(A, G)]),
        (format!("initialState = {A}\nfinal_state = {G}"), &[(A, G)]),
        (format!("{{'start': '{A}', 'goal': '{G}'}}"), &[(A, G)]),
        (format!("start = [{A}]; goal = [{G}]"), &[(A, G)]),
        (format!("{A}\ngoal: blank-first"), &[(A, H)]),
        (
            format!("target: {G}\n{A}\n{B}\ngoal: {H}\n{A}"),
            &[(A, G), (B, G), (A, H)],
        ),
        (format!("{A}\ngoal: {G}\n{B}\ngoal: {H}"), &[(A, G), (B, H)]),
        (
            format!("start: {A}\nstart: {B}\n"),
            &[(A, USUAL), (B, USUAL)],
        ),
        (
            format!("goal kick: {A}\n# goal: far\n{B}"),
            &[(A, USUAL), (B, USUAL)],
        ),
        (
            format!("{{\"board\": \"{A}\", \"goal\": \"{G}\"}}\n{{\"board\": \"{B}\"}}"),
            &[(A, G), (B, USUAL)],
        ),
        (
            format!(r#"{{"puzzles": [{{"start": "{A}"}}, {{"start": "{B}"}}], "goal": "{G}"}}"#),
            &[(A, G), (B, G)],
        ),
    ] {
        let (problems, warnings, error) = sliding(&text);
        assert_eq!((warnings, error), (0, None), "{text}");
        let found = problems
            .iter()
            .map(|p| format!("{} to {}", p.board(), p.goal()));
        let expected = expected
            .iter()
            .map(|(board, goal)| format!("{board} to {goal}"));
        assert_eq!(
            found.collect::<Vec<_>>(),
            expected.collect::<Vec<_>>(),
            "{text}"
        );
    }
}

#[test]
fn a_goal_in_doubt_gives_no_answer() {
    for (text, part) in [
        (
            format!("{A}\n{B}\ngoal: {G}"),
            "case 1: this goal has no one board",
        ),
        (format!("goal: spiral\n{A}\n{B}"), "a goal is blank-last"),
        (
            format!("{A}\nGoal: the blank first"),
            "a goal is blank-last",
        ),
        (format!("{A}\ngoal: 1a2b3c4d5e6f7890"), "its goal is 4x4"),
        (
            format!("{A}\nAnd here is the goal:\n{G}"),
            "may name a goal",
        ),
        (format!("start: {A}\ngoal {G} 5 6"), "text stands"),
        (format!("goal: {G}"), "no board follows"),
        (format!("start: {A}\ngoal:"), "no goal follows"),
        (format!("{A}\ngoal: 1 2/2 0"), "line 2, column 11, case 1"),
        (
            format!("{A}\ngoal: 1 2 3/4 5 0"),
            "the board is 2x2, but its goal is 2x3",
        ),
        (
            r#"{"start": [[1,2],[0,3]], "dest": [[0,1],[2,3]]}"#.into(),
            "'dest' may be",
        ),
    ] {
        refused::<Sliding>(&text, &[part]);
    }
    let (problems, _, error) = sliding(&format!("{A}\ngoal: {G}\n{B}"));
    assert!(problems.len() == 1 && error.unwrap().contains("case 2: no goal follows"));

    let board = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n";
    refused::<Fifteen>(
        &format!("start:\n{board}\ngoal:\n{board}"),
        &["line 7", "takes no goal"],
    );
    refused::<Fifteen>(
        r#"{"board": [1, 2, 3, 0], "goal": [1, 2, 3, 0]}"#,
        &["takes no goal"],
    );
}

#[test]
fn the_option_and_the_input_must_agree() {
    let error = |goal: &str| {
        let options = Options {
            goal: Some(goal.into()),
            ..Options::default()
        };
        let reader = Sliding::new(&options).unwrap().reader();
        read(reader, [format!("{A}\ngoal: {H}").as_bytes()]).2
    };
    assert_eq!(error("blank-first"), None);
    assert!(error("snail").unwrap().ends_with("but --goal is snail"));
}

#[test]
fn only_a_board_that_is_named_as_a_start_waits_in_a_pipe() {
    let cases = |lines: &[&str]| {
        let mut reader = reader::<Sliding>();
        let due = lines
            .iter()
            .map(|line| reader.feed(&mut line.as_bytes()).unwrap());
        due.map(|event| matches!(event, Some(Event::Case(_))))
            .collect::<Vec<_>>()
    };
    let object = "{\"start\": [[1, 2], [0, 3]]}\n";
    assert_eq!(cases(&["1 2/0 3\n", "mine: 1 2/0 3\n", object]), [true; 3]);
    assert_eq!(
        cases(&["start: 1 2/0 3\n", "goal: 0 1/2 3\n"]),
        [false, true]
    );
}

#[test]
fn a_front_end_gets_the_goal_back_with_the_board() {
    let puzzle = facade::puzzle("sliding", &Options::default()).unwrap();
    let text = format!("start: {A}\ngoal: {G}");
    let case = puzzle.read(&text).unwrap().remove(0);
    let again = format!(
        "goal: {}\n{}",
        case.details["goal"].as_str().unwrap(),
        case.text
    );
    assert_eq!(sliding(&again), sliding(&text));
}
