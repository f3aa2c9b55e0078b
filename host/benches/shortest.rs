//! Each size's tables on seeded random boards, on one thread, and the search beside the plain one.
//!
//! Name sizes to run only those: `cargo bench --bench shortest -- 3x4 4x4`.

mod boards;
mod timing;

use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;
use std::time::Instant;

use tripuz_engine::{Board, Config, Event, Goal, Size, Solution, Solver, Tables};
use tripuz_reference::sliding::Puzzle;

use boards::random_boards;
use timing::fastest;

/// The size, the tables and the number of boards.
const ROWS: [(&str, Tables, usize); 9] = [
    ("3x3", Tables::Standard, 1000),
    ("2x6", Tables::Standard, 1000),
    ("3x4", Tables::Standard, 1000),
    ("2x7", Tables::Standard, 100),
    ("3x5", Tables::Standard, 100),
    ("4x4", Tables::None, 20),
    ("4x4", Tables::Standard, 1000),
    ("4x4", Tables::Large, 1000),
    ("2x8", Tables::Standard, 20),
];

fn solve(solver: &Solver, boards: &[Board]) -> Vec<Solution> {
    boards
        .iter()
        .map(|&board| solver.solve(board).expect("the board is solvable"))
        .collect()
}

fn main() -> std::io::Result<()> {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    println!(
        "| Size | Heuristic | Tables, MB | Build, s | Boards | Mean moves | Mean nodes | ms a board |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for (name, tables, count) in ROWS
        .into_iter()
        .filter(|row| wanted.is_empty() || wanted.iter().any(|size| size == row.0))
    {
        let (folder, size) = (tempfile::tempdir()?, name.parse().expect("it is a size"));
        let mut config = Config::default();
        (config.tables, config.threads, config.cache_dir) =
            (tables, NonZeroUsize::new(1), Some(folder.path().into()));
        let (solver, boards) = (Solver::new(config), random_boards(size, count));

        let (start, mut build) = (Instant::now(), 0.0);
        let _ = solver.solve_with(boards[0], None, |event| {
            if let Event::Building { .. } = event {
                build = start.elapsed().as_secs_f64();
            }
            Continue(())
        });
        let files = std::fs::read_dir(&folder)?.map(|file| Ok(file?.metadata()?.len()));
        let bytes = files.sum::<std::io::Result<u64>>()?;
        let (solutions, time) =
            fastest(if count < 100 { 1 } else { 3 }, || solve(&solver, &boards));
        let mean =
            |figure: fn(&Solution) -> u64| solutions.iter().map(figure).sum::<u64>() / count as u64;
        println!(
            "| {name} | {} | {:.1} | {build:.2} | {count} | {} | {} | {:.2} |",
            solutions[0].heuristic(),
            bytes as f64 / 1e6,
            mean(|solution| solution.moves().len() as u64),
            mean(Solution::nodes),
            time.as_secs_f64() * 1e3 / count as f64,
        );
    }
    against_the_plain_search();
    Ok(())
}

/// On easier boards, since the plain search would need minutes for each random one.
fn against_the_plain_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    let puzzle = Puzzle {
        columns: 4,
        goal: Goal::BlankLast.board(Size::FIFTEEN).tiles().into(),
    };
    let scrambles: Vec<_> = (0..20).map(|_| puzzle.scrambled(&mut rng, 50)).collect();
    let (expected, plain) = fastest(1, || {
        scrambles
            .iter()
            .map(|tiles| puzzle.shortest(tiles))
            .collect::<Vec<_>>()
    });
    let boards: Vec<_> = scrambles
        .iter()
        .flat_map(|tiles| Board::new(Size::FIFTEEN, tiles))
        .collect();
    let solver = Solver::default();
    let (found, fast) = fastest(3, || solve(&solver, &boards));
    assert!(
        found
            .iter()
            .map(|solution| solution.moves().len())
            .eq(expected)
    );
    println!(
        "\n4x4 boards 50 random moves away: {:.0} times the speed of the plain search",
        plain.div_duration_f64(fast)
    );
}
