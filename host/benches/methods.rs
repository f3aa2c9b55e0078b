//! What each method of the engine is worth: the same seeded 24-puzzles with all of them, and then
//! with one at a time left out. It uses the command's cached tables, and builds them if it must.

mod timing;

use std::num::NonZeroUsize;
use std::time::Duration;

use tripuz_engine::{Board, Config, Goal, Methods, Size, Solution, Solver};
use tripuz_reference::sliding::Puzzle;

use timing::fastest;

/// Their costs are far apart, so with fewer, one board would be nearly all of the time.
const BOARDS: usize = 40;

/// The rows take turns, so that a slow minute of the machine is shared among them.
const BOARDS_A_TURN: usize = 2;

type Change = fn(&mut Methods);

const ROWS: [(&str, Change); 12] = [
    ("Nothing", |_| ()),
    ("Three of the four sums", |methods| {
        methods.several_sums = false
    }),
    ("The survey", |methods| methods.survey_at = u64::MAX),
    ("Searching backwards", |methods| methods.backward = false),
    ("The pruning automaton", |methods| methods.pruned_length = 2),
    ("The frontier", |methods| methods.frontier = false),
    ("Its order by the network", |methods| {
        methods.guesses = false
    }),
    ("Skipping iterations", |methods| methods.skips = false),
    ("Batches, and so the overlap of memory reads", |methods| {
        methods.batched = false
    }),
    ("Cutting off by the first look-up", |methods| {
        methods.lazy = false
    }),
    ("AVX2, BMI2 and `popcnt`", |methods| methods.tuned = false),
    ("Nothing, again", |_| ()),
];

fn main() {
    let (size, mut rng) = (
        Size::new(5, 5).expect("it is a size"),
        fastrand::Rng::with_seed(1),
    );
    let puzzle = Puzzle {
        columns: 5,
        goal: Goal::BlankLast.board(size).tiles().into(),
    };
    let boards: Vec<_> = (0..BOARDS)
        .flat_map(|_| Board::new(size, &puzzle.scrambled(&mut rng, 200)))
        .collect();
    let easy = Board::new(size, &puzzle.scrambled(&mut rng, 10)).expect("it is a scramble");

    let mut totals = [(0, Duration::ZERO); ROWS.len()];
    for boards in boards.chunks(BOARDS_A_TURN) {
        let mut expected = None;
        for ((_, change), (nodes, time)) in ROWS.into_iter().zip(&mut totals) {
            let mut config = Config::default();
            (config.threads, config.methods.first_try) = (NonZeroUsize::new(1), false);
            change(&mut config.methods);
            let solver = Solver::new(config);
            let solve = |board: &Board| solver.solve(*board).expect("a scramble is solvable");
            // This loads the tables before the clock starts.
            solve(&easy);

            let (solutions, taken) = fastest(1, || Vec::from_iter(boards.iter().map(solve)));
            let lengths = Vec::from_iter(solutions.iter().map(|one| one.moves().len()));
            assert_eq!(&lengths, expected.get_or_insert(lengths.clone()));
            *nodes += solutions.iter().map(Solution::nodes).sum::<u64>();
            *time += taken;
        }
    }

    println!("| Left out | Million nodes | Million nodes a second | Time, s | Times as long |");
    println!("|---|--:|--:|--:|--:|");
    for ((name, _), (nodes, time)) in ROWS.into_iter().zip(totals) {
        let (millions, seconds) = (nodes as f64 / 1e6, time.as_secs_f64());
        let (speed, ratio) = (millions / seconds, time.div_duration_f64(totals[0].1));
        println!("| {name} | {millions:.0} | {speed:.1} | {seconds:.1} | {ratio:.2} |");
    }
}
