//! `play` as a dialogue of lines.

use std::io::Write;

use insta::assert_snapshot;
use tempfile::NamedTempFile;

use crate::binary::{each_on, json, output, run};
use crate::published::TREASURE_LOSS;
use crate::solve::DRAWN_MAZE;

const SAMPLE: &str = "play treasure samples/treasure.txt";

fn file(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

/// The dialogue as it looks in a terminal, with each line before its reply. A reply is what one
/// more line adds to the output.
fn transcript(arguments: &str, lines: &[&str]) -> String {
    let mut text = output(arguments, "");
    let mut printed = text.len();
    for (index, line) in lines.iter().enumerate() {
        let all = output(arguments, lines[..=index].join("\n"));
        text += &format!("> {line}\n{}", &all[printed..]);
        printed = all.len();
    }
    text
}

/// Plays whatever the hints say, which `action` finds in a hint's line, until there is none.
/// Returns the game's last line, and the moves that it took.
fn follow_hints(arguments: &str, first: &str, action: fn(&str) -> String) -> (String, usize) {
    let mut lines = first.to_owned();
    for moves in 0..200 {
        let text = output(arguments, format!("{lines}hint\n"));
        let [status, hint] = [0, 1].map(|back| text.lines().nth_back(back).unwrap());
        match hint.strip_prefix("hint: ") {
            Some(hint) => lines += &format!("hint\n{}\n", action(hint)),
            None => return (status.into(), moves),
        }
    }
    panic!("the hints lead nowhere: tripuz {arguments}");
}

#[test]
fn treasure() {
    let lines = [
        "hint", "m2", "M6", "undo", "M8", "S4", "", "S8", "fly", "show", "restart", "S5", "M8",
        "undo", "quit", "M8",
    ];
    assert_snapshot!(transcript(SAMPLE, &lines));
}

#[test]
fn treasure_as_player_2() {
    let maze = file(TREASURE_LOSS);
    let arguments = format!("play treasure {} --as 2", maze.path().display());
    assert_snapshot!(transcript(&arguments, &["hint", "undo", "M5", "help"]));
}

#[test]
fn a_drawn_game_that_repeats() {
    let maze = file(DRAWN_MAZE);
    let arguments = format!("play treasure {}", maze.path().display());
    assert_snapshot!(transcript(&arguments, &["M5", "undo", "S8"]));
}

#[test]
fn the_solver_plays_the_line_that_solve_gives() {
    let solved = &json("solve treasure samples/treasure.txt", "")[0];
    let line: Vec<_> = (solved["line"].as_array().unwrap().iter())
        .map(|action| action.as_str().unwrap())
        .collect();
    for (person, first) in [(1, 0), (2, 1)] {
        let typed: Vec<_> = line.iter().copied().skip(first).step_by(2).collect();
        let text = output(&format!("{SAMPLE} --as {person}"), typed.join("\r\n"));
        let played = text.lines().filter_map(|line| line.split_once(": player "));
        assert!(played.map(|(action, _)| action).eq(line.clone()), "{text}");
        assert!(text.ends_with("\nplayer 1 wins\n"), "{text}");
    }
}

#[test]
fn comments_can_be_left_out() {
    let [with, without] =
        ["", "--no-comments"].map(|flag| output(&format!("{SAMPLE} {flag}"), "M5"));
    let is_comment = |line: &&str| line.starts_with("you can win") || line.starts_with("  that ");
    assert_eq!(with.lines().filter(is_comment).count(), 2, "{with}");
    assert!(
        with.lines()
            .filter(|line| !is_comment(line))
            .eq(without.lines())
    );
}

#[test]
fn a_made_up_maze_can_be_won_but_not_at_once() {
    for (seed, options) in (1..).zip(["", "--size 2", "--size 3", "--walls 0", "--size 4"]) {
        for person in [1, 2] {
            let arguments = format!("play treasure --seed {seed} --as {person} {options}");
            let (last, moves) = follow_hints(&arguments, "", |hint| hint[..2].into());
            assert_eq!(last, format!("player {person} wins"), "{arguments}");
            assert!(moves >= 2, "{arguments}");
        }
    }
}

#[test]
fn aqua() {
    let lines = [
        "1 2", "undo", "undo", "6 1", "2 2", "hint", "3, 3", "restart", "3",
    ];
    assert_snapshot!(transcript("play aqua samples/aqua.txt --case 1", &lines));
}

#[test]
fn a_made_up_aqua_board_can_be_cleared() {
    for seed in 0..5 {
        let arguments = format!("play aqua --seed {seed}");
        let hinted = output(&arguments, "hint");
        let hint = hinted.lines().nth_back(1).unwrap();
        let click = hint.replace(|c: char| !c.is_ascii_digit(), " ");
        let text = output(&arguments, click);
        assert!(
            text.ends_with("you cleared the board, on try 1\n"),
            "{text}"
        );
    }
}

#[test]
fn sliding() {
    let lines = [
        "hint", "u", "U", "hint", "undo", "8", "DDD", "5", "restart", "undo", "D R", "L", "undo",
    ];
    assert_snapshot!(transcript("play sliding --board 123406758", &lines));
}

#[test]
fn fifteen() {
    let lines = ["hint", "DLDRR", "15"];
    assert_snapshot!(transcript(
        "play fifteen samples/fifteen.txt --case 1",
        &lines
    ));
}

#[test]
fn hints_give_a_shortest_way_home() {
    for options in [
        "sliding --size 3x3 --goal snail",
        "sliding --size 2x5",
        "sliding --size 5x5",
        "fifteen --goal blank-first",
    ] {
        let arguments = format!("play {options} --seed 1 --moves 12");
        let (last, moves) = follow_hints(&arguments, "", |hint| hint[..1].into());
        assert_eq!(
            (&*last, moves),
            ("solved in 12 moves; the shortest is 12", 12),
            "{options}"
        );
    }
    // Three times round a square of four cells is no move at all, and the solver sees it.
    let round = "ULDR".repeat(3);
    let (_, moves) = follow_hints(
        "play sliding --board 123406758",
        &format!("{round}\n"),
        |hint| hint[..1].into(),
    );
    assert_eq!(moves, 2);
}

#[test]
fn hints_lead_home_without_a_search() {
    let arguments = "play sliding --board 867254301 --quick";
    let (last, _) = follow_hints(arguments, "UULDRD\n", |hint| hint[..1].into());
    assert!(
        last.starts_with("solved") && last.contains("at most"),
        "{last}"
    );
}

#[test]
fn moves_may_come_from_a_windows_file() {
    let utf16 = "\u{feff}M8\r\nS4\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let plain = output(SAMPLE, "M8\nS4\n");
    assert_eq!(output(SAMPLE, utf16.collect::<Vec<_>>()), plain);
    assert_eq!(output(SAMPLE, "\u{feff}M8\r\nS4"), plain);
}

#[test]
fn an_endless_line_is_refused() {
    let ran = run(SAMPLE, vec![b'M'; 2 << 20]);
    assert_eq!(ran.code, 1);
    assert!(ran.stderr.contains("line 1: too long"), "{ran}");
}

#[test]
fn what_cannot_be_played() {
    let commands = [
        "play treasure -",
        "play treasure samples/treasure.txt --seed 1",
        "play treasure samples/treasure.txt --walls 3",
        "play treasure samples/treasure.txt --case 2",
        "play treasure --as 3",
        "play aqua --as 2",
        "play aqua no-such-file",
        "play fifteen samples/fifteen.txt --case 2",
        "play sliding --board 123406758 --moves 3",
    ];
    assert_snapshot!(each_on(&commands, ""));
}
