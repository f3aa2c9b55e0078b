//! `validate` allows the problem's format and nothing else.

use std::io::Read;

use insta::assert_snapshot;
use tripuz::kit::validate::CrlfAsLf;

use crate::binary::{Ran, on_each, run, tripuz};
use crate::published::{AQUA, FIFTEEN, TREASURE_WIN};

#[test]
fn aqua() {
    assert_snapshot!(on_each(
        "validate aqua",
        &[
            AQUA,
            "",
            "0\n",
            "1\n1 1 1\n3",
            "1\r\n1 1 1\r\n3\r\n",
            "\u{feff}1\n1 1 1\n3\n",
            "title\n1\n1 1 1\n3\n",
            "1 1 1\n3\n",
            "01\n1 1 1\n3\n",
            "+1\n1 1 1\n3\n",
            "1\n 1 1 1\n3\n",
            "1\n1  1 1\n3\n",
            "1\n1,1,1\n3\n",
            "1\n1 1 1 \n3\n",
            "1\n1 1 1 3\n",
            "1\n1 1\n1\n3\n",
            "1\n\n1 1 1\n3\n",
            "1\n1 1 1\n3\n\n",
            "1\n1 1 1\n3\n\x1a",
            "1\n1 1 1\n3\n1 1 1\n3\n",
            "1\n2 2 1\n3 3\n0 3\n",
        ]
    ));
}

#[test]
fn fifteen() {
    let blank = |text| FIFTEEN.replace(" 0", text);
    assert_snapshot!(on_each(
        "validate fifteen",
        &[
            FIFTEEN,
            "100001\n",
            "100000\n",
            &blank(" 16"),
            &blank(" x"),
            &blank(" 00")
        ]
    ));
}

#[test]
fn treasure() {
    let maze = "2\n      \n 1  * \n      \n      \n    2 \n      \n";
    let walled = format!(
        "3\n{}",
        ["|1||2||*|", "| || || |", "| || || |"]
            .map(|row| format!(" -  -  - \n{row}\n -  -  - \n"))
            .concat()
    );
    assert_snapshot!(on_each(
        "validate treasure",
        &[
            maze,
            TREASURE_WIN,
            &walled,
            &maze.replace("* ", "*"),
            &maze.replace("* ", "*  "),
            &maze.replacen('\n', " \n", 1),
            &maze[..maze.len() - 1],
            &maze[..maze.len() - 7],
            &format!("{maze}\n"),
            &maze.repeat(2),
        ]
    ));
}

#[test]
fn kattis_has_its_own_codes() {
    assert_eq!(run("validate aqua --kattis", AQUA).code, 42);
    assert_eq!(run("validate aqua --kattis", FIFTEEN).code, 43);
    assert_eq!(run("validate aqua --kattis no-such-file", "").code, 3);
}

#[test]
fn polygons_arguments_give_testlibs_overview_of_the_limits() {
    let folder = tempfile::tempdir().unwrap();
    let validate = |log: &str, input: &str| {
        let mut command = tripuz("validate aqua --testset tests --testOverviewLogFileName");
        Ran::of(
            command.args([log, "--group", ""]).current_dir(&folder),
            input,
        )
    };
    let (input, log) = ("1\n2 1 2\n3 3\n0 3\n", folder.path().join("log"));
    let overview = "\"n\":\n\"x\": min-value-hit\n\"y\": max-value-hit\n";
    assert_eq!(validate("log", "1\n").code, 3);
    assert!(!log.exists());
    assert_eq!(validate("log", input).code, 0);
    assert_eq!(std::fs::read_to_string(log).unwrap(), overview);
    assert_eq!(validate("stdout", input).stdout, overview);
    assert!(validate("stderr", input).stderr.starts_with(overview));
}

#[test]
fn testlibs_markup_and_single_cases_are_the_tests_own_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = ("1 1 1\n3\n", "2 1 2\n3 3\n0 3\n");
    let validate = |arguments: &str| {
        let mut command = tripuz(&format!("validate aqua {arguments}"));
        let ran = Ran::of(command.current_dir(&folder), format!("2\n{first}{second}"));
        assert_eq!(ran.code, 0, "{ran}");
        ran.stdout
    };
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    validate("--testMarkupFileName markup --testCase 1 --testCaseFileName case");
    let marked = format!("2\n!c1;{first}!c2;{second}");
    assert_eq!(read("markup"), [b"MU\xf3\x01", marked.as_bytes()].concat());
    assert_eq!(read("case"), first.as_bytes());
    assert_eq!(validate("--testCase 2"), second);
    assert_eq!(validate("--testCase 3"), "");
}

#[test]
fn for_windows_only_whole_crlf_pairs_become_lf() {
    // A chain gives its parts in separate reads, so one pair is split between two.
    let bytes = (&b"1\r\n2\n3\r4\r\r"[..]).chain(&b"\n\r"[..]);
    assert_eq!(
        std::io::read_to_string(CrlfAsLf::new(bytes)).unwrap(),
        "1\n2\n3\r4\r\n\r"
    );
}
