//! Forms from other people's programs, with the length of each board, or the cause of its refusal.

use tripuz_puzzles::Solver;
use tripuz_puzzles::fifteen::Fifteen;
use tripuz_puzzles::sliding::Sliding;
use tripuz_puzzles::solver::Effort;
use tripuz_puzzles::treasure::Treasure;

use crate::{refused, sliding};

#[test]
fn each_form_has_its_length() {
    let solver = Solver::default();
    for (text, lengths) in [
        (
            "Start\n4 2 3\n6 1 5\n7 0 8\n\nGoal\n2 1 3\n4 0 5\n6 7 8",
            &[Some(5)][..],
        ),
        (
            r#"{"goal":[0,1,2,3,4,5,6,7,8],"start":[3,1,0,4,5,2,6,7,8]}"#,
            &[Some(4)],
        ),
        (
            r#"{"board": [[4, 1, 3], [2, 0, 5], [7, 8, 6]]}"#,
            &[Some(6)],
        ),
        ("[\n5,\n1,\n3,\n0,\n2,\n6,\n4,\n7,\n8\n]", &[Some(7)]),
        (
            "\"4\";\"1\";\"3\"\n\"2\";\"\";\"5\"\n\"7\";\"8\";\"6\"",
            &[Some(6)],
        ),
        ("```text\n4 1 3/2 0 5/7 8 6\n```", &[Some(6)]),
        ("start([4, 1, 3, 2, b, 5, 7, 8, 6]).", &[Some(6)]),
        ("4 1 3/2 . 5/7 8 6\n4 1 3/2 * 5/7 8 6", &[Some(6); 2]),
        (
            "4132_5786\n4132x5786\n4132-5786\n4132.5786\n4132*5786",
            &[Some(6); 5],
        ),
        ("413\n2_5\n786\n\n413/205/786", &[Some(6); 2]),
        ("123 568 4b7\n123 568 407", &[Some(7); 2]),
        (
            "[[None,2,3],[1,4,5],[7,8,6]]\n[null,2,3,1,4,5,7,8,6]",
            &[Some(4); 2],
        ),
        (
            "3x3:4,1,3,2,0,5,7,8,6\n3x3:5,1,3,0,2,6,4,7,8",
            &[Some(6), Some(7)],
        ),
        ("3 0 2\n1 -1 4\n6 7 5", &[Some(6)]),
        ("甲：413205786\n乙：513026478", &[Some(6), Some(7)]),
        ("3;2\n;1\n4;5", &[Some(16)]),
        ("|1|2|\n|3| |\n+-+-+\n|3|2|\n|1| |", &[Some(0), None]),
        ("2\n3\n-\n2\n1", &[Some(5)]),
    ] {
        let (problems, warnings, error) = sliding(text);
        assert_eq!((warnings, error), (0, None), "{text}");
        let length = |problem| {
            let solution = solver.solve(problem, Effort::default()).unwrap();
            solution.map(|solution| solution.moves.len())
        };
        assert_eq!(
            problems.iter().map(length).collect::<Vec<_>>(),
            lengths,
            "{text}"
        );
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    let fifteen = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n";
    let comment = &["'#' starts a comment", "write the blank as 0"][..];
    for (text, parts) in [
        ("2 1 3\n5 4 6\n# 8 7", comment),
        ("1 2\n3 4\n# 5", comment),
        ("1 2 3\n4 # 6\n7 5 8", comment),
        ("# 2 3\n1 4 6\n7 5 8", comment),
        ("1 2 3 4 5 6 7 8 9 # 10 11 12 13 14 15", comment),
        (
            "2 2\nPosition of each tile\n1\n0\n2\n3",
            &["line 2", "the cell of each tile"],
        ),
        (
            "3 3\n1\n1 6 2 5 3 0 4 7 8",
            &["line 2 seems to be a count", "remove"],
        ),
        (
            "1 3 6 7 4 2 5 0 8 (hard)",
            &["column 20", "a note after a board needs '#'"],
        ),
        (
            "; tiles\n(define (problem p)\n(at t1 p1))",
            &["planner's file", "such as 1 2 3/"],
        ),
        ("2 1 3\n4 6 5", &["no blank", "--size"]),
        (&fifteen[..27], &["no blank"]),
        (
            "1 2 3 0\n5 6 7 4\n9 A B 8\nD E F C",
            &["lines 3 and 4 look like rows", "are numbers"],
        ),
        ("1 2 3 0\n5 6 7 4\nA B C D", &["line 3 looks like a row"]),
        (
            &format!("2\n{fifteen}{fifteen}"),
            &["line 1 seems to be a count", "fifteen"],
        ),
        (
            &format!("1\n{fifteen}"),
            &["line 1 seems to be a count", "fifteen"],
        ),
        (
            "2\n1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12",
            &["count", "fifteen"],
        ),
        ("A B C\nD E F\nG _ H", &["tiles are numbers"]),
        ("1-2-3\n4-5-6\n7-0-8", &["spaces or commas part the tiles"]),
        (
            "15\n0\n1 2 3 4\n5 6 7 8",
            &["lines 1 and 2 are not rows of the board"],
        ),
        (
            &format!("7 {} 1", fifteen.replace('\n', " ")),
            &["a 4x4 board and two other columns"],
        ),
        ("L2 U R", &["these are moves, for --scramble"]),
        (
            &format!("8x2:{}", fifteen.replace('\n', " ")),
            &["rows or columns first"],
        ),
        ("mine 413205786", &["end a name with ':'"]),
        ("first: 4 1 3 2 0 5 7 8 6 moves: 6", &["text stands before"]),
    ] {
        refused::<Sliding>(text, parts);
    }
    let wide = "1 2 3 4 5 6 7 8\n9 10 11 12 13 14 0 15\n";
    refused::<Fifteen>(wide, &["2×8 board", "sliding"]);
    refused::<Fifteen>(&format!("1\n{wide}"), &["2×8 board"]);
}

#[test]
fn a_maze_that_is_cut_anywhere_before_its_last_wall_is_refused() {
    let maze = "2\n -  - \n|1  * \n      \n      \n    2|\n -  - \n";
    for cut in 0..=maze.rfind('-').unwrap() {
        refused::<Treasure>(&maze[..cut], &[]);
    }
    let short = &maze[..maze.len() - 7];
    for text in [
        short,
        &format!("```\n{short}```"),
        &format!("```\n{short}```\n"),
    ] {
        refused::<Treasure>(text, &["5 of the maze's 6 rows", "add an empty line"]);
    }
}
