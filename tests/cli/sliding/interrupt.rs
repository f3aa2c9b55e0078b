//! Ctrl-C.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGINT;

use super::{blank_last, replayed, tiles};
use crate::binary::command;

const EASY: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";

/// With no tables, its search takes hours.
const HARD: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/// Starts a command on some input, which stays open.
fn start(arguments: &str, input: &str) -> Child {
    start_with("--default-signal=INT", arguments, input)
}

/// The same through `env` with that option, since a child inherits the signals that are ignored.
fn start_with(signals: &str, arguments: &str, input: &str) -> Child {
    let mut command = command("env");
    command.args([signals, env!("CARGO_BIN_EXE_tripuz")]);
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    child
}

fn interrupt(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

/// Not `wait`, which would close the input first.
fn assert_ends_interrupted(mut child: Child) {
    let _open = child.stdin.take();
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

/// What follows the first line of output, if Ctrl-C comes `delay` after that line.
fn interrupted(arguments: &str, input: &str, delay: Duration) -> String {
    let (mut child, mut rest) = (start(arguments, input), String::new());
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    stdout.read_line(&mut String::new()).unwrap();
    thread::sleep(delay);
    interrupt(&child);
    stdout.read_to_string(&mut rest).unwrap();
    assert_ends_interrupted(child);
    rest
}

/// The output of a command that is interrupted in its second case. Nothing shows when that search
/// has begun, so this waits longer each time.
fn in_second_case(arguments: &str, boards: &[&str], marker: &str) -> String {
    let input = boards.join("\n") + "\n";
    let arguments = format!("{arguments} --tables none");
    (0..8)
        .map(|round| interrupted(&arguments, &input, Duration::from_millis(100 << round)))
        .find(|output| output.contains(marker))
        .unwrap_or_else(|| panic!("{arguments} printed no best solution"))
}

#[test]
fn a_search_prints_its_best_solution_and_its_bound() {
    for puzzle in [
        "sliding --threads 1",
        "sliding --threads 3",
        "fifteen --threads 2",
    ] {
        let command = format!("solve {puzzle} --json");
        let line = in_second_case(&command, &[EASY, HARD, HARD], r#""case":2"#);
        let answer: serde_json::Value = line.parse().unwrap();
        replayed(&blank_last(HARD), &tiles(HARD), &answer);
        assert!(answer["optimal"] == false && answer["lower_bound"].as_u64() <= Some(80));
    }
    for command in ["solve fifteen", "solve sliding", "show sliding"] {
        let text = in_second_case(command, &[EASY, HARD], "Case 2");
        assert!(
            text.contains("not proved shortest; it needs at least "),
            "{text}"
        );
    }
}

#[test]
fn it_stays_ignored_if_the_command_was_started_so() {
    let arguments = "solve sliding --json --threads 1";
    let mut child = start_with("--ignore-signal=INT", arguments, &format!("{EASY}\n"));
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    answers.next().unwrap().unwrap();
    interrupt(&child);
    writeln!(child.stdin.take().unwrap(), "{EASY}").unwrap();
    assert_eq!(answers.count(), 1);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_wait_for_input_ends_at_once() {
    for threads in [1, 2] {
        let command = format!("solve sliding --json --threads {threads}");
        let delay = Duration::from_millis(50);
        assert_eq!(interrupted(&command, &format!("{EASY}\n"), delay), "");
    }
}

#[test]
fn a_second_press_ends_a_command_that_cannot_print() {
    let board = super::run(
        "gen sliding --seed 1 --size 16 --cases 1 --kind solvable",
        "",
    )
    .stdout;
    let mut child = start("show sliding", &board);
    // The picture is far more than a pipe holds, so the command is now stuck in its write.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    for _ in 0..600 {
        interrupt(&child);
        thread::sleep(Duration::from_millis(100));
        if child.try_wait().unwrap().is_some() {
            return assert_ends_interrupted(child);
        }
    }
    child.kill().unwrap();
    panic!("it went on, and ended with {:?}", child.wait());
}
