//! Help, usage errors, completions and the man page.

use insta::assert_snapshot;

use crate::binary::{Ran, each_on, output, run, tripuz};

const VERBS: [&str; 14] = [
    "judge",
    "solve",
    "show",
    "play",
    "review",
    "gen",
    "validate",
    "check",
    "stress",
    "source",
    "package",
    "device",
    "completions",
    "man",
];

#[test]
fn help() {
    let commands = VERBS.map(|verb| format!("{verb} -h"));
    let commands: Vec<_> = ["--help"]
        .into_iter()
        .chain(commands.iter().map(String::as_str))
        .collect();
    assert_snapshot!(each_on(&commands, ""));
}

#[test]
fn version() {
    assert_eq!(
        output("--version", ""),
        concat!("tripuz ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn the_examples_in_the_help_give_the_answers_beside_them() {
    let help = output("--help", "");
    let formats = help.split_once("Formats:\n").unwrap().1;
    for example in formats.split("\n\n").take(3) {
        let columns = |line: &str, from: usize, to: usize| {
            line[from.min(line.len())..to.min(line.len())].to_owned()
        };
        let input: String = example
            .lines()
            .map(|line| columns(line, 13, 32) + "\n")
            .collect();
        let puzzle = example.split_whitespace().next().unwrap();
        let answer = example.split_once("-> ").unwrap().1;
        let got = output(&format!("judge {puzzle}"), input);
        assert!(
            got.split_whitespace().eq(answer.split_whitespace()),
            "{got}"
        );
    }
    let sliding = formats.split_once("  sliding    ").unwrap().1;
    let solved = output("solve sliding", sliding.split_once("  ").unwrap().0);
    let moves = solved.split_whitespace().last().unwrap();
    assert!(sliding.contains(&format!("-> {moves} ")), "{solved}");
}

#[test]
fn bad_usage() {
    assert_snapshot!(each_on(
        &[
            "judge",
            "judge chess",
            "judge aqua --within 3",
            "solve treasure --tables none",
            "solve fifteen --threads 0",
            "solve fifteen --quick --max-nodes 5",
            "solve fifteen --port somewhere --tables large",
            "judge aqua --baud 9600",
            "show aqua --case 0",
            "gen fifteen --size 3",
            "stress aqua",
            "stress aqua --time-limit 0 -- true",
            "check aqua",
            "check aqua one-file",
            "check aqua - -",
        ],
        ""
    ));
}

#[test]
fn completions_know_every_verb_and_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output(&format!("completions {shell}"), "");
        for word in VERBS.iter().chain(&["max-nodes", "min-turns"]) {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn every_verb_has_a_man_page() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        run(&format!("man --out-dir {}", folder.path().display()), "").code,
        0
    );
    let main = output("man", "");
    for verb in VERBS {
        let page = std::fs::read_to_string(folder.path().join(format!("tripuz-{verb}.1"))).unwrap();
        assert!(page.contains(&format!(".TH tripuz-{verb} 1")), "{page}");
        assert!(main.contains(&format!("tripuz\\-{verb}(1)")), "{verb}");
    }
}

#[test]
fn the_example_commands_in_the_help_are_good_usage() {
    let mut examples = 0;
    for verb in [""].iter().chain(&VERBS) {
        let help = output(&format!("{verb} -h"), "");
        for line in help
            .lines()
            .filter_map(|line| line.strip_prefix("  tripuz "))
        {
            let example = line.split_once("  ").unwrap().0.replace(" < ", " ");
            let example = example.split(" > ").next().unwrap();
            let folder = tempfile::tempdir().unwrap();
            let ran = Ran::of(tripuz(example).current_dir(&folder), "");
            // Most of them fail, since the files that they name are not there.
            assert!(
                ran.code != 2 && !ran.stderr.contains("Usage"),
                "{example}: {ran}"
            );
            examples += 1;
        }
    }
    assert!(examples >= 15, "only {examples} examples were found");
}
