//! The files that commands write: whole or not at all, and never over somebody's work.

#![cfg(target_os = "linux")]

use std::fs;

use tempfile::TempDir;

use crate::binary::{Ran, shell};
use crate::published::{FIFTEEN, TREASURE_WIN};

/// A folder with a maze in `maze.txt`, in which shell commands are run.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("maze.txt"), TREASURE_WIN).unwrap();
        folder
    }

    fn run(&self, script: &str) -> Ran {
        shell(self.0.path(), script)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.run(
        "ln maze.txt hard; ln -s maze.txt soft; ln maze.txt judgemessage.txt; echo Draw > out",
    );
    for (arguments, code) in [
        ("show treasure maze.txt --svg maze.txt", 2),
        ("show treasure maze.txt --svg ./hard", 2),
        ("show treasure maze.txt --svg soft", 2),
        ("show treasure soft --svg maze.txt", 2),
        ("show treasure --svg maze.txt < maze.txt", 2),
        (
            "validate treasure --testOverviewLogFileName soft < maze.txt",
            2,
        ),
        ("check treasure maze.txt out out soft", 3),
        ("check treasure maze.txt out out out", 3),
        ("check treasure --kattis maze.txt out . < out", 3),
    ] {
        let ran = folder.run(&format!("tripuz {arguments}"));
        assert!(
            ran.code == code && ran.stderr.contains("will not overwrite"),
            "{arguments}: {ran}"
        );
        assert_eq!(
            [folder.read("maze.txt"), folder.read("out")],
            [TREASURE_WIN, "Draw\n"]
        );
    }
}

/// Each command that writes a file of the user's choice, that file, and the code of a refusal.
const WRITERS: [(&str, &str, i32); 10] = [
    ("show treasure maze.txt --svg x", "x", 2),
    ("show treasure maze.txt --still --svg x", "x", 2),
    ("check treasure maze.txt right right x", "x", 3),
    ("check treasure maze.txt /dev/null right x", "x", 3),
    ("check treasure maze.txt right right x -appes", "x", 3),
    (
        "validate treasure maze.txt --testOverviewLogFileName x",
        "x",
        2,
    ),
    ("validate treasure maze.txt --testMarkupFileName x", "x", 2),
    (
        "validate treasure maze.txt --testCase 1 --testCaseFileName x",
        "x",
        2,
    ),
    ("stress aqua --seed 1 --save x -- true", "x", 2),
    ("man --out-dir .", "tripuz.1", 2),
];

#[test]
fn only_an_empty_file_or_an_earlier_output_is_replaced_without_force() {
    for (arguments, file, code) in WRITERS {
        let folder = Folder::new();
        let own = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>"#;
        let setup = format!(
            "sed -i 'y/./ /' maze.txt; tripuz judge treasure maze.txt > right; echo '{own}' > {file}"
        );
        let state = || folder.run("cksum *").stdout;
        folder.run(&setup);
        let before = state();
        let refused = folder.run(&format!("tripuz {arguments}"));
        assert_eq!((refused.code, state()), (code, before), "{arguments}");
        assert!(refused.stdout.is_empty() && refused.stderr.contains(&format!("{file}, which")));
        assert!(refused.stderr.contains("--force"), "{refused}");

        let forced = folder.run(&format!(
            "tripuz {}",
            arguments.replacen(' ', " --force ", 1)
        ));
        let written = state();
        for prepare in [":".into(), format!(": > {file}")] {
            let again = folder.run(&format!("{prepare}; tripuz {arguments}"));
            assert_eq!((&again, &state()), (&forced, &written), "{arguments}");
        }
        assert_eq!(
            folder
                .run(&format!("grep -c 'circle r=.1./></svg>' {file}"))
                .stdout,
            "0\n"
        );
    }
}

#[test]
fn a_pattern_that_gives_check_four_tests_loses_none() {
    let folder = Folder::new();
    let before = folder.run("tripuz gen aqua --seed 1 --files 4 --out-dir t; cksum t/*");
    assert_eq!(folder.run("tripuz check aqua t/*.in").code, 3);
    assert_eq!(folder.run("cksum t/*").stdout, before.stdout);
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = Folder::new();
    for (name, code) in [
        ("x.png", 2),
        ("X.PDF", 2),
        ("X.SVG", 0),
        ("x", 0),
        ("y.png --force", 0),
    ] {
        let ran = folder.run(&format!("tripuz show treasure maze.txt --svg {name}"));
        assert_eq!(
            (ran.code, ran.stderr.is_empty()),
            (code, code == 0),
            "{name}"
        );
    }
    assert_eq!(
        folder.run("LC_ALL=C ls").stdout,
        "X.SVG\nmaze.txt\nx\ny.png\n"
    );
}

#[test]
fn devices_pipes_and_links_can_be_written_to() {
    let folder = Folder::new();
    let show = "tripuz show treasure maze.txt --svg";
    let picture = folder.run(&format!("{show} -")).stdout;
    for script in [
        format!("{show} /dev/null; {show} /dev/stdout"),
        format!("mkfifo fifo; cat fifo & {show} fifo; wait; test -p fifo"),
        format!("echo first > log; {show} /dev/stdout >> log; tail -n +2 log"),
        format!("exec 3> gone 4< gone; rm gone; {show} /dev/fd/3; cat <&4"),
        format!("echo old > real; ln -s real link; {show} link --force; test -L link; cat real"),
        format!("mkdir d; ln -s new d/link; {show} d/link; test -L d/link; cat d/new"),
    ] {
        let ran = folder.run(&script);
        assert!(
            ran.code == 0 && ran.stdout == picture,
            "{script}: {}",
            ran.stderr
        );
    }
    assert_eq!(folder.run(&format!("{show} /dev/full")).code, 3);
}

#[test]
fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode() {
    let show = "tripuz show treasure maze.txt --svg";
    let script =
        format!("umask 027; touch old; chmod 604 old; {show} old; {show} new; stat -c %a old new");
    assert_eq!(Folder::new().run(&script).stdout, "604\n640\n");
}

#[test]
fn a_write_that_fails_or_is_killed_changes_nothing() {
    // Past the limit on a file's size, a write fails as on a full disk, or else kills the process.
    for ending in ["trap '' XFSZ", "ulimit -c 0"] {
        for (first, second) in [
            (
                "gen fifteen --seed 1 --out-dir t",
                "gen fifteen --seed 2 --cases 9000 --out-dir t --force",
            ),
            ("man --out-dir t", "man --out-dir t"),
            (
                "show treasure maze.txt --svg t/x.svg",
                "show treasure maze.txt --svg t/x.svg",
            ),
        ] {
            let folder = Folder::new();
            let before = folder
                .run(&format!("mkdir t; tripuz {first}; cksum t/*; ls -A t"))
                .stdout;
            let cut = folder.run(&format!("{ending}; ulimit -f 1; tripuz {second} || exit 1"));
            assert_eq!(cut.code, 1, "{second}: {cut}");
            assert_eq!(folder.run("cksum t/*; ls -A t").stdout, before, "{second}");
        }
    }
}

#[test]
fn a_package_that_fails_or_is_killed_can_be_written_again() {
    for (ending, left) in [("trap '' XFSZ", "ls -A . p"), ("ulimit -c 0", "ls . p")] {
        for prepare in [":", "mkdir p"] {
            let folder = Folder::new();
            let before = folder.run(&format!("{prepare}; {left}"));
            let cut = format!("{ending}; ulimit -f 8; tripuz package treasure p || exit 1");
            assert_eq!(folder.run(&cut).code, 1);
            assert_eq!(folder.run(left), before, "{ending}; {prepare}");
            let again = "tripuz package treasure p; test -s p/problem.yaml; find . -name '*part'";
            let again = folder.run(again);
            assert_eq!((again.code, &again.stdout[..]), (0, ""), "{again}");
        }
    }
}

#[test]
fn gen_replaces_no_test_that_has_other_contents() {
    let generate = "tripuz gen fifteen --seed 1 --out-dir t --files";
    for (change, file) in [
        ("cp mine t/03.in", "t/03.in"),
        ("echo Yes >> t/02.ans", "t/02.ans"),
        ("truncate -s 9 t/02.in", "t/02.in"),
        ("ln -sf ../mine t/03.in", "t/03.in"),
    ] {
        let folder = Folder::new();
        fs::write(folder.0.path().join("mine"), FIFTEEN).unwrap();
        let first = folder.run(&format!("{generate} 3; {generate} 3; cksum t/*"));
        assert_eq!(first.stderr, "note: wrote 3 tests to t\n".repeat(2));
        let before = folder.run(&format!("{change}; rm t/01.*; cksum mine t/*"));
        let refused = folder.run(&format!("{generate} 4"));
        let message = format!("will not overwrite {file}, which has other contents");
        assert!(
            refused.code == 2 && refused.stderr.contains(&message),
            "{refused}"
        );
        assert_eq!(folder.run("cksum mine t/*"), before);
        let forced = folder.run(&format!("{generate} 3 --force; cksum t/*"));
        assert_eq!(forced.stdout, first.stdout);
    }
}

#[test]
fn gen_names_the_older_tests_that_it_leaves() {
    let generate = "tripuz gen fifteen --seed 1 --out-dir t --files";
    let script = format!("{generate} 3 2> t.log; touch t/notes.txt; {generate} 2");
    assert_eq!(
        Folder::new().run(&script).stderr,
        "warning: t: left 2 older test files in place: 03.ans, 03.in\n\
         note: wrote 2 tests to t\n"
    );
}

#[test]
fn gen_can_number_on() {
    let folder = Folder::new();
    let append = "tripuz gen treasure --seed 1 --cases 2 --out-dir t --append";
    let ran = folder.run(&format!(
        "{append}; {append}; touch t/007-mine.in; {append}; cd t; echo *.in"
    ));
    assert_eq!(
        ran.stdout,
        "007-mine.in 008.in 009.in 01.in 02.in 03.in 04.in\n"
    );
    assert!(!ran.stderr.contains("warning"), "{ran}");
    assert_eq!(folder.read("t/01.ans"), folder.read("t/008.ans"));
}
