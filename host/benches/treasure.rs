//! The treasure solver beside the plain one, and a search for the mazes that are hardest for it.
//!
//! ```text
//! cargo bench --bench treasure
//! cargo bench --bench treasure -- climb SECONDS [GOAL] [MAZE...]
//! ```
//!
//! `climb` prints the best maze that it finds, in the judge's format. GOAL is `work` (the default:
//! the costliest verdict with 30 walls), `plies` (the longest game with 30 walls), or either with
//! `-any-walls` added. It starts from the MAZE files, and from random mazes. Cargo runs a
//! benchmark in `host/`, so their paths start there.

#[path = "../../tests/treasure/bridge.rs"]
mod bridge;
mod climb;
mod timing;

use std::env;
use std::hint::black_box;
use std::time::Duration;

use fastrand::Rng;
use tripuz_core::treasure::Solver;
use tripuz_reference::treasure::{Game, Oracle};

use timing::fastest;

fn main() -> Result<(), String> {
    // Cargo adds `--bench`.
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match &args[..] {
        [] => compare(),
        [mode, seconds, rest @ ..] if mode == "climb" => climb::as_asked(seconds, rest)?,
        _ => return Err("usage: [climb SECONDS [work|plies][-any-walls] [MAZE...]]".into()),
    }
    Ok(())
}

/// Times both solvers on the same seeded mazes, and checks that they agree.
fn compare() {
    println!("size  walls  mazes   plain ms  verdict us     ratio  analyse us     ratio");
    let mut solver = Solver::new();
    for (size, walls, mazes) in [
        (3, 12, 100),
        (4, 20, 30),
        (5, 30, 8),
        (6, 30, 12),
        (6, 60, 2),
    ] {
        let mut rng = Rng::with_seed(1555);
        let [mut plain, mut verdict, mut analyse] = [Duration::ZERO; 3];
        for _ in 0..mazes {
            let game = Game::random(&mut rng, size, walls);
            let position = bridge::position(&game);
            let (expected, time) =
                fastest(1, || bridge::plain_verdict(&mut Oracle::default(), &game));
            plain += time;
            let (found, time) = fastest(5, || solver.verdict(black_box(&position), &mut || Ok(())));
            verdict += time;
            assert_eq!(found, Ok(expected), "\n{game}");
            analyse += fastest(5, || solver.analyse(black_box(&position), &mut || Ok(()))).1;
        }
        let mean = |total: Duration| total.as_secs_f64() / f64::from(mazes);
        print!("{size:4} {walls:6} {mazes:6} {:10.1}", mean(plain) * 1e3);
        for fast in [verdict, analyse] {
            print!(
                " {:11.1} {:8.0}x",
                mean(fast) * 1e6,
                plain.div_duration_f64(fast)
            );
        }
        println!();
    }
}
