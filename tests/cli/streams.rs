//! Pipes, terminals and input that never ends.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use serialport::{SerialPort, TTYPort};

use crate::binary::{Ran, command, tripuz};

const BOARD: &str = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n";

fn piped(arguments: &str) -> Child {
    with_pipes(&mut tripuz(arguments))
}

fn with_pipes(command: &mut Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Writes `start`, then `again` until the child stops reading.
fn flood(child: &mut Child, start: &'static str, again: &'static str) {
    let mut stdin = child.stdin.take().unwrap();
    let block = again.repeat(1000);
    thread::spawn(move || {
        let _ = stdin.write_all(start.as_bytes());
        while stdin.write_all(block.as_bytes()).is_ok() {}
    });
}

#[test]
fn an_answer_comes_before_the_next_case_is_asked_for() {
    for arguments in [
        "judge fifteen",
        "solve fifteen --json --threads 1",
        "solve fifteen --json --threads 3",
    ] {
        let mut child = piped(arguments);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(BOARD.as_bytes())
                .unwrap();
            let answer = answers.next().unwrap().unwrap();
            assert!(
                answer == "Yes" || answer.contains(r#""moves":"R""#),
                "{answer}"
            );
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [
        "judge fifteen",
        "solve fifteen --threads 3",
        "show fifteen",
        "gen aqua --seed 1 --cases 1000000000",
    ] {
        let mut child = piped(arguments);
        drop(child.stdout.take());
        flood(&mut child, "", BOARD);
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{arguments}"
        );
    }
}

#[test]
fn a_full_disk_is_reported() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    let ran = Ran::of(tripuz("judge fifteen").stdout(full), BOARD);
    assert!(
        ran.code == 3 && ran.stderr.contains("cannot write the output"),
        "{ran}"
    );
}

#[test]
fn an_endless_number_is_refused_at_once_under_a_cap_on_memory() {
    for (arguments, start) in [
        ("judge aqua", ""),
        ("judge fifteen", "1\n1 "),
        ("judge treasure", ""),
    ] {
        let capped = format!("ulimit -v 32768; exec \"$0\" {arguments}");
        let mut child =
            with_pipes(Command::new("sh").args(["-c", &capped, env!("CARGO_BIN_EXE_tripuz")]));
        flood(&mut child, start, "0");
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("more than 18 digits"));
    }
}

/// The most memory, in KiB, that the child has had by the time it has answered that many cases.
fn peak(arguments: &str, case: &'static str, answers: usize) -> u64 {
    let mut child = piped(arguments);
    flood(&mut child, "999999999999999999\n", case);
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    assert_eq!((&mut stdout).lines().take(answers).count(), answers);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdout);
    child.wait().unwrap();
    let line = status
        .lines()
        .find(|line| line.starts_with("VmHWM"))
        .unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
fn memory_does_not_grow_with_the_input() {
    let aqua = "2 1 1\n3 3\n3 3\n";
    for (arguments, case, many) in [
        ("judge fifteen", BOARD, 1_000_000),
        ("solve aqua --json --threads 2", aqua, 100_000),
    ] {
        let (few, many) = (
            peak(arguments, case, many / 10),
            peak(arguments, case, many),
        );
        assert!(many < few + 1024, "{arguments}: {few} KiB, then {many} KiB");
    }
}

#[test]
fn a_person_at_a_terminal_is_told_what_to_type_and_can_end_with_one_ctrl_d() {
    let (mut keyboard, terminal) = TTYPort::pair().unwrap();
    // The pair starts raw, where Ctrl-D is only a byte.
    let stty = Command::new("stty")
        .args(["-F", &terminal.name().unwrap(), "sane"])
        .status();
    assert!(stty.unwrap().success());
    let stdin = File::open(terminal.name().unwrap()).unwrap();
    let child = tripuz("judge aqua")
        .stdin(stdin)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    keyboard.write_all(b"\x04").unwrap();
    let stderr = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(
        stderr.starts_with("note: type or paste the number of cases"),
        "{stderr}"
    );
    assert!(stderr.contains("there is no input"), "{stderr}");
}

#[test]
fn under_a_cap_on_memory_it_solves_or_says_what_it_lacks() {
    let input = "12 10 11 7 8 0 15 13 4 6 1 5 3 2 14 9\n".repeat(20);
    // With less memory the search may take other nodes, and find another shortest solution.
    let lengths = |ran: &Ran| {
        let answers = ran.stdout.lines().map(|line| line.parse().unwrap());
        let length =
            |answer: serde_json::Value| (answer["length"].as_u64(), answer["optimal"].as_bool());
        (ran.code, answers.map(length).collect::<Vec<_>>())
    };
    let expected = lengths(&Ran::of(&mut tripuz("solve fifteen --json"), &input));
    let solved = [20, 24, 32, 40, 44, 48, 52, 56, 64, 80, 128, 512].map(|mebibytes| {
        let script = format!(
            "ulimit -v {}; exec \"$0\" solve fifteen --json --threads 8",
            mebibytes << 10
        );
        let ran = Ran::of(
            command("sh").args(["-c", &script, env!("CARGO_BIN_EXE_tripuz")]),
            &input,
        );
        let lacks = ran.code == 3 && ran.stderr.starts_with("error: out of memory");
        assert!(lengths(&ran) == expected || lacks, "{mebibytes} MiB: {ran}");
        !lacks
    });
    assert!(matches!(solved, [false, .., true, true]), "{solved:?}");
}

#[test]
fn large_tables_that_do_not_fit_are_refused_before_their_build() {
    let folder = tempfile::tempdir().unwrap();
    let script = "ulimit -v 4000000; exec \"$0\" solve sliding --tables large";
    let mut shell = command("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_tripuz")]);
    let reversed: String = (0..25)
        .rev()
        .map(|tile| format!("{} ", (tile + 1) % 25))
        .collect();
    let ran = Ran::of(shell.env("TRIPUZ_CACHE_DIR", folder.path()), reversed);
    let refusal =
        "error: out of memory: the tables need 7804 MB to be free; smaller --tables need less\n";
    assert_eq!((ran.code, &*ran.stderr), (3, refusal));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn memory_that_only_speeds_a_search_up_is_not_required() {
    let hardest = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1\n";
    for (mebibytes, threads) in [(32, 1), (60, 1), (100, 1), (100, 2)] {
        let script = format!(
            "ulimit -v {}; exec \"$0\" solve fifteen --tables none --max-nodes 30000000 --threads {threads}",
            mebibytes << 10
        );
        let ran = Ran::of(
            command("sh").args(["-c", &script, env!("CARGO_BIN_EXE_tripuz")]),
            hardest.repeat(threads),
        );
        let answers = ran.stdout.matches("not proved shortest").count();
        assert_eq!((ran.code, answers), (0, threads), "{mebibytes} MiB: {ran}");
    }
}
