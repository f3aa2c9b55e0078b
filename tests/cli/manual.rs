//! The examples in the README and the manual are run, and must print what they show.
//!
//! In a `console` block, a line that starts with `$ ` is a command, `> ` continues it, and the
//! rest is its output. Each page runs in an empty folder of its own, beside the samples.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::binary::{Ran, command, output, repository, shell};

fn pages(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| {
        if path.is_dir() {
            pages(&path)
        } else {
            vec![path]
        }
    });
    all.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .collect()
}

fn manual() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = [repository().join("README.md")]
        .into_iter()
        .chain(pages(&repository().join("docs")));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let samples = folder.path().join("samples");
        std::os::unix::fs::symlink(repository().join("samples"), samples).unwrap();
        Self(folder)
    }

    /// With standard error in the output. `cargo run … --` stands for the binary that is built.
    fn run(&self, script: &str) -> Ran {
        let script = script.replace("cargo run -q --release --", "tripuz");
        shell(self.0.path(), &format!("exec 2>&1\n{script}"))
    }
}

#[test]
fn the_examples_print_what_they_show() {
    let mut examples = 0;
    for (path, page) in manual() {
        let shell = Shell::new();
        for block in blocks(&page, "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let mut lines = example.lines().peekable();
                let mut script = lines.next().unwrap().to_owned();
                while let Some(more) = lines.next_if(|line| line.starts_with("> ")) {
                    script = script + "\n" + &more[2..];
                }
                let shown: String = lines.map(|line| format!("{line}\n")).collect();
                assert_eq!(
                    shell.run(&script).stdout,
                    shown,
                    "{}: {script}",
                    path.display()
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 20, "only {examples} examples were found");
}

#[test]
fn the_pictures_are_the_programs_own() {
    for puzzle in ["aqua", "fifteen", "treasure"] {
        let arguments = format!("show {puzzle} samples/{puzzle}.txt --case 1 --svg");
        let path = format!("docs/pictures/{puzzle}.svg");
        let kept = fs::read_to_string(repository().join(&path)).unwrap();
        assert!(
            output(&format!("{arguments} -"), "") == kept,
            "run: tripuz {arguments} {path}"
        );
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, page) in manual() {
        let targets = page
            .split("](")
            .skip(1)
            .map(|rest| rest.split_once(')').unwrap().0);
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            assert!(file.exists(), "{}: {target}", path.display());
            let slug = |line: &str| {
                let heading = line
                    .trim_start_matches('#')
                    .trim()
                    .to_lowercase()
                    .replace(' ', "-");
                heading.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
            };
            let has_heading = || {
                fs::read_to_string(&file)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            assert!(
                anchor.is_empty() || has_heading(),
                "{}: {target}",
                path.display()
            );
        }
    }
}

#[test]
#[ignore = "installs tools from PyPI, and needs LaTeX"]
fn the_recipes_work_with_the_real_tools() {
    let shell = Shell::new();
    for script in blocks(
        &fs::read_to_string(repository().join("docs/recipes.md")).unwrap(),
        "sh",
    ) {
        let ran = shell.run(script);
        assert_eq!(ran.code, 0, "{ran}");
    }
    for puzzle in ["aqua", "fifteen", "treasure"] {
        let moved = format!("moved/{puzzle}");
        let ran = shell.run(&format!(
            "tripuz package {puzzle} {puzzle}; mkdir -p moved; mv {puzzle} {moved}"
        ));
        assert_eq!(ran.code, 0, "{ran}");
        // `Shell::run` would put tripuz on the PATH.
        let mut verify = command("sh");
        verify.args(["-c", &format!("tools/bin/verifyproblem {moved} 2>&1")]);
        let ran = Ran::of(verify.current_dir(&shell.0), "");
        println!("{ran}");
        let summary = format!("{puzzle} tested: 0 errors, 1 warning");
        assert!(ran.code == 0 && ran.stdout.contains(&summary));
    }
    // Here M8, M2 and S4 each win in 11 turns, and a pass wins in 13.
    shell.run(
        "mkdir ties; tripuz gen treasure --seed 5 --size 4 --min-turns 11 --walls 20 > ties/1.in",
    );
    for (answer, verdict) in [
        ("Win 11 M8", "AC"),
        ("Win 11 S4", "AC"),
        ("Win 13 M5", "WA"),
        ("Win 11 M5", "WA"),
    ] {
        let ran = shell.run(&format!(
            "tools/bin/oj test -d ties -c 'echo {answer}' --judge-command 'tripuz check treasure'"
        ));
        assert!(ran.stdout.contains(&format!("] {verdict}\n")), "{ran}");
        assert_eq!(
            ran.stdout.contains("also wins, but in 13"),
            verdict == "WA",
            "{ran}"
        );
    }
}
