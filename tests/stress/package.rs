//! Packages: their tests are strong, and their programs agree with `tripuz`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use libtest_mimic::Trial;

use crate::harness::{Report, trial, tripuz};
use crate::mistaken::{self, MISTAKES, OTHER_MISTAKES};

const PUZZLES: [&str; 3] = ["aqua", "fifteen", "treasure"];

pub fn all() -> Vec<Trial> {
    let mut trials = trials![
        every_test_is_valid_and_has_its_answer,
        the_tests_reach_every_limit_and_outcome,
        the_solution_is_the_one_that_source_prints,
        the_input_validators_agree_with_validate,
        the_output_validator_accepts_every_best_move_and_no_other,
        domjudge_finds_a_time_limit_and_a_statement,
        a_folder_that_is_not_empty_is_refused,
    ];
    trials.extend(
        MISTAKES
            .into_iter()
            .chain(OTHER_MISTAKES)
            .map(|(puzzle, mistake)| {
                trial(&format!("a secret test defeats {mistake}"), move || {
                    fails_a_secret_test(puzzle, mistake)
                })
            }),
    );
    trials
}

/// The puzzle's package, which is written once for all the tests.
fn package(puzzle: &str) -> &'static Path {
    static FOLDERS: [OnceLock<PathBuf>; 3] = [const { OnceLock::new() }; 3];
    let index = PUZZLES.iter().position(|&name| name == puzzle).unwrap();
    FOLDERS[index].get_or_init(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("packages")
            .join(puzzle);
        let _ = fs::remove_dir_all(&folder);
        let report = Report::from(tripuz("package").arg(puzzle).arg(&folder));
        assert!(
            report.code == Some(0) && !report.errors.contains("warning"),
            "{report}"
        );
        folder
    })
}

/// The inputs of `sample` or `secret`, in order.
fn inputs(puzzle: &str, group: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(package(puzzle).join("data").join(group)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().unwrap() == "in");
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

/// The exit code of the command, given that input.
fn code(command: &mut Command, input: &[u8]) -> i32 {
    let mut child = command
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // It may decide before it has read all.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait().unwrap().code().unwrap()
}

/// Builds one of a package's validators.
fn build(puzzle: &str, folder: &str) -> PathBuf {
    let program = package(puzzle).with_file_name(format!("{puzzle}-{}", folder.replace('/', "-")));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-o"]).arg(&program);
    assert!(
        rustc
            .arg(package(puzzle).join(folder).join("main.rs"))
            .status()
            .unwrap()
            .success()
    );
    program
}

fn fails_a_secret_test(puzzle: &str, mistake: &str) {
    let mut inputs = inputs(puzzle, "secret");
    // Its own test comes first, to save time.
    inputs.sort_by_key(|path| !path.to_string_lossy().contains(mistake));
    let is_wrong = |input: &PathBuf| {
        let output = mistaken::answer(puzzle, mistake, &read(input));
        code(
            tripuz("check").arg(puzzle).arg(input).arg("-"),
            output.as_bytes(),
        ) == 1
    };
    assert!(inputs.iter().any(is_wrong));
}

fn every_test_is_valid_and_has_its_answer() {
    for puzzle in PUZZLES {
        for input in [inputs(puzzle, "sample"), inputs(puzzle, "secret")].concat() {
            Report::from(tripuz("validate").arg(puzzle).arg(&input)).expect(0, "valid");
            let answer = input.with_extension("ans");
            Report::from(tripuz("check").arg(puzzle).args([input, answer])).expect(0, "ok");
        }
    }
}

fn the_tests_reach_every_limit_and_outcome() {
    let over_all = |puzzle: &str, verb: &str| -> String {
        let run = |input| Report::from(tripuz(verb).arg(puzzle).arg(input)).text;
        inputs(puzzle, "secret").into_iter().map(run).collect()
    };
    for (puzzle, variables) in [("aqua", "n x y"), ("fifteen", "T"), ("treasure", "N walls")] {
        let log = over_all(puzzle, "validate --testOverviewLogFileName stdout");
        for name in variables.split(' ') {
            let lines: String = log
                .lines()
                .filter(|line| line.starts_with(&format!("\"{name}\":")))
                .collect();
            assert!(
                lines.contains("min-value-hit") && lines.contains("max-value-hit"),
                "{name}"
            );
        }
    }

    let games = over_all("treasure", "solve --json");
    let games = games
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let games: Vec<_> = games.collect();
    let has = |outcome: &str, turns| {
        games
            .iter()
            .any(|game| game["outcome"] == outcome && game["plies"].as_u64() >= turns)
    };
    assert!(has("win", Some(50)) && has("lose", Some(50)) && has("draw", None));

    let long = inputs("aqua", "secret").pop().unwrap();
    for line in Report::from(tripuz("solve aqua --json").arg(long))
        .text
        .lines()
    {
        let cascade: serde_json::Value = serde_json::from_str(line).unwrap();
        assert!(cascade["seconds"].as_u64() >= Some(40), "{line}");
    }
}

fn the_solution_is_the_one_that_source_prints() {
    for puzzle in PUZZLES {
        let source = Report::from(tripuz("source").arg(puzzle)).text;
        assert!(source.contains("fn main()") && source.len() < 32_000 && source.is_ascii());
        assert_eq!(
            source,
            read(package(puzzle).join("submissions/accepted/model.rs"))
        );
    }
}

fn the_input_validators_agree_with_validate() {
    let mut rng = fastrand::Rng::with_seed(1);
    for puzzle in PUZZLES {
        let validator = build(puzzle, "input_validators/strict");
        let sample = read(&inputs(puzzle, "sample")[0]).into_bytes();
        let mut tests = vec![sample.clone(), Vec::new(), [&sample, &b"\n"[..]].concat()];
        // One byte is added, removed or changed.
        tests.extend((0..100).map(|_| {
            let (mut test, at) = (sample.clone(), rng.usize(..sample.len()));
            let (gone, added) = rng.choice([(0, 1), (1, 0), (1, 1), (1, 1)]).unwrap();
            let byte = rng.choice(*b"01234 \n\r-|*.\xff").unwrap();
            test.splice(at..at + gone, vec![byte; added]);
            test
        }));
        if puzzle == "treasure" {
            let walled = format!("3\n{}", " -  -  - \n| || || |\n -  -  - \n".repeat(3));
            let pieces = ["|1|", "|2|", "|*|"]
                .iter()
                .fold(walled, |maze, cell| maze.replacen("| |", cell, 1));
            tests.extend([5, 6].map(|gone| pieces.replacen('-', " ", gone).into_bytes()));
        }
        for test in tests {
            assert_eq!(
                code(&mut Command::new(&validator), &test),
                code(tripuz("validate --kattis").arg(puzzle), &test),
                "{}",
                test.escape_ascii()
            );
        }
    }
}

fn the_output_validator_accepts_every_best_move_and_no_other() {
    let validator = build("treasure", "output_validators/checker");
    let folder = tempfile::tempdir().unwrap();
    let run = |input: &Path, answer: &Path, output: &str| {
        let files = [input, answer, folder.path()];
        let ours = code(Command::new(&validator).args(files), output.as_bytes());
        (
            ours,
            code(
                tripuz("check treasure --kattis").args(files),
                output.as_bytes(),
            ),
        )
    };
    let input = inputs("treasure", "secret")
        .into_iter()
        .find(|path| path.to_string_lossy().contains("several-best"));
    let input = input.unwrap();
    let answer = input.with_extension("ans");
    let turns = read(&answer).split_whitespace().nth(1).unwrap().to_owned();
    let claims =
        tripuz_reference::treasure::MOVES.map(|first| format!("Win {turns}\r\n{first}\r\n"));
    let wrong = [
        "",
        "Draw",
        "Lose 1 S5",
        "Win 99 M2",
        &(read(&answer) + "more"),
    ]
    .map(String::from);
    let mut accepted = 0;
    for output in claims.iter().chain(&wrong) {
        let (ours, right) = run(&input, &answer, output);
        assert_eq!(ours, right, "{output}");
        accepted += usize::from(ours == 42);
    }
    assert!(accepted > 1);
}

fn domjudge_finds_a_time_limit_and_a_statement() {
    for puzzle in PUZZLES {
        assert_eq!(read(package(puzzle).join(".timelimit")), "5\n");
        let text = read(package(puzzle).join("problem_statement/problem.txt"));
        assert!(
            text.contains("\nInput\n") && text.contains(" <= "),
            "{text}"
        );
        assert!(!text.contains(['\\', '$', '{', '}', '~']), "{text}");
    }
}

fn a_folder_that_is_not_empty_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".mine"), "").unwrap();
    Report::from(tripuz("package fifteen").arg(folder.path())).expect(2, "is not empty");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let badly_named = folder.path().join("My Problem");
    Report::from(tripuz("package fifteen").arg(badly_named)).expect(0, "only a to z and 0 to 9");
}
