//! `stress` and `package` against programs with known mistakes.
//!
//! Those programs are this one: given `solution PUZZLE MISTAKE`, it answers standard input.

#[macro_use]
mod harness;
mod misbehaviour;
mod mistaken;
mod mistaken_treasure;
mod package;
#[cfg(target_os = "linux")]
mod processes;
mod sliding;

use std::process::ExitCode;

use libtest_mimic::Arguments;

use harness::{Report, stress, trial, tripuz};
use misbehaviour::RUN_LOG;
use mistaken::{MISTAKES, OTHER_MISTAKES};

fn is_caught_and_shrunk(puzzle: &str, mistake: &str) {
    for seed in 1..=5 {
        let report = Report::of(puzzle, &format!("--seed {seed} --seconds 600"), mistake);
        let input = report.input();
        let numbers: Vec<u32> = input
            .split_whitespace()
            .map_while(|word| word.parse().ok())
            .collect();
        match puzzle {
            "aqua" => assert!(numbers[0] == 1 && numbers[1] <= 4, "{input}"),
            "fifteen" => assert_eq!((numbers[0], numbers.len()), (1, 17), "{input}"),
            _ => assert!(numbers[0] <= 4, "{input}"),
        }
        assert_eq!(
            report.section("Right answer:\n", "\nYour"),
            mistaken::answer(puzzle, "none", input)
        );
        assert_eq!(
            report.section("Your answer:\n", "\nReason: wrong answer"),
            mistaken::answer(puzzle, mistake, input)
        );
    }
}

fn is_caught(puzzle: &str, mistake: &str) {
    let report = Report::of(puzzle, "--seed 1 --runs 40 --seconds 20", mistake);
    report.expect(1, "Reason: wrong answer");
}

fn cells_that_are_kept_show_after_a_larger_board() {
    let report = Report::of("aqua", "--seed 1 --runs 200", "keeps-the-last-boards-cells");
    assert!(report.input().starts_with("2\n2 "), "{report}");
    report.expect(1, "not reset");
}

fn spacing_that_is_not_the_judges_is_told() {
    let run = |mistake| Report::of("fifteen", "--seed 1 --runs 1 --output-limit 99", mistake);
    run("ends-lines-with-a-space").expect(0, r#" \n"."#);
    run("adds-a-blank-line").expect(0, r#"It has nothing more where yours has "\n"."#);
    let windows = run("ends-lines-with-crlf");
    assert!(
        windows.code == Some(0) && !windows.text.contains("spacing"),
        "{windows}"
    );
}

fn right_programs_pass() {
    // The treasure solution breaks ties the other way, so this needs the checker's tolerance too.
    for (puzzle, mistake, runs, sizes) in [
        (
            "aqua",
            "none",
            60,
            "1×1 to 20×20; up to 100 cases in an input",
        ),
        ("fifteen", "none", 30, "4×4; up to 100000 cases in an input"),
        ("treasure", "last-best-move", 300, "2×2 to 6×6"),
    ] {
        let report = Report::of(puzzle, &format!("--seed 1 --runs {runs}"), mistake);
        report.expect(
            0,
            &format!("passed, in {runs} runs.\nSizes covered: {sizes}\nSlowest run: "),
        );
        assert!(
            report
                .text
                .lines()
                .last()
                .unwrap()
                .starts_with("Peak memory: "),
            "{report}"
        );
        assert_eq!(report.errors, "");
    }
}

fn a_crash_is_shown_with_its_message() {
    let report = Report::of("aqua", "--seed 1 --seconds 600", "crashes-from-size-5");
    assert!(report.input().starts_with("1\n5 "), "{}", report.text);
    assert!(
        report
            .text
            .contains("out of bounds\n\nReason: the program crashed (exit status: 9)"),
        "{}",
        report.text
    );
}

fn a_fault_between_cases_keeps_two() {
    let report = Report::of(
        "fifteen",
        "--seed 1 --seconds 600",
        "repeats-the-first-answer",
    );
    assert!(
        report.input().starts_with("2\n") && report.text.contains("several cases"),
        "{}",
        report.text
    );
}

fn the_input_can_be_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let report = Report::of(
        "aqua",
        &format!("--seed 1 --save {}", file.path().display()),
        "swaps-row-and-column",
    );
    assert_eq!(std::fs::read_to_string(file).unwrap(), report.input());
}

fn a_failing_maze_is_drawn() {
    let report = Report::of(
        "treasure",
        "--seed 1 --seconds 600",
        "prints-the-longest-loss",
    );
    let shown = tripuz("show treasure")
        .arg(report.saved_input().path())
        .env("COLUMNS", "20")
        .output()
        .unwrap();
    let drawing = report.text.split_once("\nThe maze:\n").unwrap().1;
    assert!(
        drawing.contains('1') && String::from_utf8(shown.stdout).unwrap().contains(drawing),
        "{report}"
    );
}

fn the_largest_input_comes_early() {
    Report::of("treasure", "--seed 1 --runs 2", "last-best-move")
        .expect(0, "Sizes covered: 2×2, 6×6\n");
    Report::of("aqua", "--seed 1 --runs 1", "none").expect(0, "Sizes covered: 20×20;");
    let hurried = Report::of("fifteen", "--seed 1 --seconds 0.001", "none");
    hurried.expect(0, "up to 100000 cases");
    hurried.expect(0, "warning: time ran out after ");
}

fn the_largest_input_leaves_room_for_the_right_answers() {
    Report::of("fifteen", "--seed 1 --runs 2 --output-limit 1000", "none")
        .expect(0, "up to 97 cases");
}

fn one_size_can_be_chosen() {
    Report::of("aqua", "--seed 1 --runs 5 --size 4", "crashes-from-size-5")
        .expect(0, "Sizes covered: 4×4;");
    Report::of("aqua", "--seed 1 --runs 5 --size 7", "crashes-from-size-5")
        .expect(1, "Input:\n1\n7 ");
    Report::of("treasure", "--size 7", "none").expect(2, "--size is from 2 to 6");
}

fn shrinking_takes_few_runs() {
    // The second crash needs 40 blisters, so most steps from a small case pass.
    for (mistake, start) in [
        ("crashes-from-size-12", "1\n12 "),
        ("crashes-from-40-blisters", "1\n"),
    ] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let report =
            Report::from(stress("aqua", "--seed 1 --runs 200", mistake).env(RUN_LOG, log.path()));
        let runs = std::fs::read(log).unwrap().len();
        assert!(
            report.input().starts_with(start) && (10..500).contains(&runs),
            "{runs} runs\n{report}"
        );
    }
}

fn a_fault_that_needs_many_cases_is_kept_whole() {
    let folder = tempfile::tempdir().unwrap();
    let report = Report::from(
        stress("fifteen", "--seed 1 --runs 2", "crashes-from-case-1001")
            .env("TMPDIR", folder.path()),
    );
    report.expect(1, "The fault shows with 1001 cases");
    assert!(report.text.lines().count() < 100, "{report}");
    let path = report
        .errors
        .split_once("all of it is in ")
        .unwrap()
        .1
        .trim_end();
    assert_eq!(
        std::fs::read_to_string(path).unwrap().lines().count(),
        1 + 4 * 1001
    );
}

fn chance_is_not_taken_for_a_missed_reset() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let report = Report::from(
        stress("fifteen", "--seed 1 --runs 20", "fails-every-seventh-run").env(RUN_LOG, log.path()),
    );
    report.expect(1, "fails only on some runs");
    assert!(!report.text.contains("reset"), "{report}");
}

fn main() -> ExitCode {
    if let [_, mode, puzzle, mistake] = &std::env::args().collect::<Vec<_>>()[..]
        && mode == "solution"
    {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        misbehaviour::misbehave(mistake);
        print!("{}", mistaken::answer(puzzle, mistake, &input));
        return ExitCode::SUCCESS;
    }
    let mut trials: Vec<_> = MISTAKES
        .map(|(puzzle, mistake)| trial(mistake, move || is_caught_and_shrunk(puzzle, mistake)))
        .into();
    trials.extend(
        OTHER_MISTAKES.map(|(puzzle, mistake)| trial(mistake, move || is_caught(puzzle, mistake))),
    );
    trials.extend(trials![
        cells_that_are_kept_show_after_a_larger_board,
        spacing_that_is_not_the_judges_is_told,
        right_programs_pass,
        a_crash_is_shown_with_its_message,
        a_fault_between_cases_keeps_two,
        the_input_can_be_saved,
        a_failing_maze_is_drawn,
        the_largest_input_comes_early,
        the_largest_input_leaves_room_for_the_right_answers,
        one_size_can_be_chosen,
        shrinking_takes_few_runs,
        a_fault_that_needs_many_cases_is_kept_whole,
        chance_is_not_taken_for_a_missed_reset,
    ]);
    trials.extend(package::all());
    trials.extend(sliding::all());
    #[cfg(target_os = "linux")]
    trials.extend(processes::all());
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
