//! The CPU time and memory of the treasure model solution, built as a judge would build it.
//!
//! ```text
//! cargo bench --bench model [-- MAZE...]
//! ```
//!
//! With no files it takes the tests of the package. Cargo runs a benchmark in `host/`, so paths
//! start there. `SOLUTION_RUSTC` picks another compiler. It fails if an answer is wrong, or if a maze
//! takes more than 2 s or 64 MB.

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs};

use tripuz::kit::finding::Trial;
use tripuz::kit::package;
use tripuz::kit::program::{Limits, MEGABYTE, Program, Usage};
use tripuz_core::treasure::{MAX_WALLS, Position};
use tripuz_puzzles::treasure::Treasure;
use tripuz_puzzles::{Options, Puzzle, Solver};

const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(2),
    memory: Some(64 * MEGABYTE),
    output: 100,
};

fn main() -> ExitCode {
    let (folder, solver) = (tempfile::tempdir().unwrap(), Solver::default());
    let puzzle = Treasure::new(&Options::default()).unwrap();
    for file in package::files(&puzzle, &solver).unwrap() {
        let path = folder.path().join(file.path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, file.text).unwrap();
    }
    let solution = folder.path().join("solution");
    let built = Command::new(env::var_os("SOLUTION_RUSTC").unwrap_or("rustc".into()))
        .args(["-O", "-o"])
        .args([
            &solution,
            &folder.path().join("submissions/accepted/model.rs"),
        ])
        .status();
    assert!(built.unwrap().success());
    let program = Program::new(vec![solution.into()], LIMITS).unwrap();

    // Cargo adds `--bench`.
    let mut files: Vec<_> = env::args_os()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .map(PathBuf::from)
        .collect();
    if files.is_empty() {
        let tests = fs::read_dir(folder.path().join("data/secret")).unwrap();
        files.extend(tests.map(|entry| entry.unwrap().path()));
        files.retain(|path| path.extension().is_some_and(|end| end == "in"));
    }
    let (mut most, mut mazes) = (Usage::default(), 0);
    for file in files {
        let position: Position = fs::read_to_string(&file).unwrap().parse().unwrap();
        if position.maze().walls().count() > MAX_WALLS.into() {
            println!(
                "{}: left out, as the problem allows {MAX_WALLS} walls",
                file.display()
            );
            continue;
        }
        match Trial::run(&puzzle, &solver, &program, &[position]) {
            Ok(Trial::Passed(run)) => (most, mazes) = (most.max(run.usage), mazes + 1),
            Ok(Trial::Failed(finding)) => {
                println!("{}:\n{}", file.display(), finding.report().unwrap());
                return ExitCode::FAILURE;
            }
            Err(_) => return ExitCode::FAILURE,
        }
    }
    let megabytes = most
        .memory
        .map(|bytes| format!(" and {:.1} MB", bytes as f64 / MEGABYTE as f64));
    println!(
        "{mazes} mazes, all right, in at most {:.2} s{}",
        most.cpu_time.as_secs_f64(),
        megabytes.unwrap_or_default()
    );
    ExitCode::SUCCESS
}
