//! Reviews of long solves, on one thread: of 15-puzzles with the tables cached, and of larger boards
//! within a budget. It fails if one of the first takes a second, or a budget of time is not kept.

mod boards;

use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;
use std::time::{Duration, Instant};

use serde_json::Value;
use tripuz_engine::{Board, Config, Goal, Size};
use tripuz_puzzles::sliding::Sliding;
use tripuz_puzzles::{Options, Puzzle, Solver};

use boards::random_boards;

const SOLVE_MOVES: usize = 150;
const BOARDS: usize = 100;

/// Random moves, and then the quick solution: `moves` in all, or one more for the parity.
fn long_solve(engine: &tripuz_engine::Solver, start: Board, moves: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    loop {
        let (mut board, mut made) = (start, Vec::new());
        while made.len() < moves {
            let rest = engine.quick(board).expect("it is solvable");
            if (moves..moves + 2).contains(&(made.len() + rest.moves().len())) {
                return made
                    .iter()
                    .chain(rest.moves())
                    .map(ToString::to_string)
                    .collect();
            }
            let onward = board
                .legal_moves()
                .filter(|step| made.last() != Some(&step.opposite()));
            let step = rng
                .choice(Vec::from_iter(onward))
                .expect("a cell has two neighbours");
            board = board.play(step).expect("it is legal").0;
            made.push(step);
        }
    }
}

/// With a new solver, so that loading the tables counts.
fn review(config: &Config, board: Board, moves: &str, seconds: Option<f64>) -> (Value, Duration) {
    let start = Instant::now();
    let solver = Solver::new(config.clone(), || Box::new(|_| Continue(())));
    let options = Options {
        seconds,
        ..Options::default()
    };
    let puzzle = Sliding::new(&options).expect("the options are good");
    let review = puzzle.review(&board.into(), moves, &solver);
    let fields = serde_json::json!(review.expect("the moves are legal"));
    (fields, start.elapsed())
}

fn main() -> std::io::Result<()> {
    let (cache, mut config) = (tempfile::tempdir()?, Config::default());
    (config.cache_dir, config.threads) = (Some(cache.path().into()), NonZeroUsize::new(1));
    let engine = tripuz_engine::Solver::new(config.clone());
    let prepared = engine.prepare(Goal::BlankLast.board(Size::FIFTEEN), |_| Continue(()));
    prepared.expect("there is memory for the tables");

    let timed = |board| {
        let (fields, time) = review(
            &config,
            board,
            &long_solve(&engine, board, SOLVE_MOVES),
            None,
        );
        assert!(fields["optimal"] == true && fields["finished"] == true);
        time
    };
    let mut times = Vec::from_iter(random_boards(Size::FIFTEEN, BOARDS).into_iter().map(timed));
    times.sort();
    let (median, slowest) = (times[BOARDS / 2], times[BOARDS - 1]);
    println!(
        "{BOARDS} 15-puzzles, {SOLVE_MOVES} moves each: median {median:.2?}, slowest {slowest:.2?}\n"
    );

    println!("| Size | Moves | Budget, s | Time, s | Shortest found | Moves proved |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut is_on_time = true;
    for name in ["5x5", "8x8", "16x16"] {
        let board = random_boards(name.parse().expect("it is a size"), 1)[0];
        let moves = engine.quick(board).expect("it is solvable").to_string();
        for seconds in [Some(0.5), None] {
            let (fields, time) = review(&config, board, &moves, seconds);
            let all = fields["moves"].as_array().expect("it is a list");
            let proved = all.iter().filter(|made| made["optimal"] == true).count();
            let (budget, time) = (
                seconds.map_or("default".into(), |s| s.to_string()),
                time.as_secs_f64(),
            );
            println!(
                "| {name} | {} | {budget} | {time:.2} | {} | {proved} |",
                all.len(),
                fields["shortest"]
            );
            is_on_time &= seconds.is_none_or(|seconds| time < 1.25 * seconds);
        }
    }
    assert!(slowest < Duration::from_secs(1) && is_on_time);
    Ok(())
}
