//! How short the solutions are for each budget of time, on one thread and with no tables.
//!
//! It prints a table, and plots it in `target/tmp/lengths.svg`. The boards are seeded ones, but for
//! the sizes of the files that are named after `--`, each as `GOAL=FILE`. A line of such a file is
//! a published length, and then the tiles of a square board.

mod boards;

use std::error::Error;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;
use std::time::Duration;

use plotters::prelude::*;
use tripuz_core::sliding::Heuristic;
use tripuz_engine::{Board, Budget, Config, Goal, Problem, Size, Solver, Tables};

const SIDES: [u8; 6] = [5, 6, 7, 8, 10, 16];
const SECONDS: [f64; 5] = [0.01, 0.03, 0.1, 0.3, 1.0];

struct Set {
    problems: Vec<Problem>,
    published: Option<f64>,
}

/// Mean lengths.
struct Row {
    size: Size,
    quick: f64,
    published: Option<f64>,
    found: [f64; SECONDS.len()],
}

fn read(argument: &str) -> Result<Set, Box<dyn Error>> {
    let (goal, file) = argument.split_once('=').ok_or("expected GOAL=FILE")?;
    let goal = Goal::ALL
        .iter()
        .find(|known| known.to_string() == goal)
        .ok_or("no such goal")?;
    let (mut problems, mut total) = (Vec::new(), 0.0);
    for line in std::fs::read_to_string(file)?.lines() {
        let (length, tiles) = line.split_once(' ').ok_or("expected a length and tiles")?;
        let board: Board = tiles.parse()?;
        problems.push(Problem::new(board, goal.board(board.size()))?);
        total += length.parse::<f64>()?;
    }
    let published = Some(total / problems.len() as f64);
    Ok(Set {
        problems,
        published,
    })
}

fn measure(solver: &Solver, size: Size, set: &Set) -> Row {
    let mean = |length: &dyn Fn(Problem) -> usize| {
        set.problems
            .iter()
            .map(|&problem| length(problem))
            .sum::<usize>() as f64
            / set.problems.len() as f64
    };
    let within = |problem, seconds| {
        let budget = Budget::time(Duration::from_secs_f64(seconds));
        solver
            .solve_with(problem, budget, |_| Continue(()))
            .expect("it is solvable")
            .moves()
            .len()
    };
    // This loads the network.
    within(set.problems[0], 0.2);
    let row = Row {
        size,
        quick: mean(&|problem| solver.quick(problem).expect("it is solvable").moves().len()),
        published: set.published,
        found: SECONDS.map(|seconds| mean(&|problem| within(problem, seconds))),
    };
    println!(
        "| {size} | {} | {:.1} | {:.1} | {} | {} |",
        set.problems.len(),
        mean(&|problem| Heuristic::Manhattan.estimate(&problem) as usize),
        row.quick,
        row.found.map(|length| format!("{length:.1}")).join(" | "),
        row.published
            .map_or(String::new(), |length| format!("{length:.1}")),
    );
    row
}

fn plot(rows: &[Row], path: &str) -> Result<(), Box<dyn Error>> {
    let picture = SVGBackend::new(path, (900, 560)).into_drawing_area();
    picture.fill(&WHITE)?;
    for (panel, row) in picture.split_evenly((2, 3)).iter().zip(rows) {
        let [first, .., last] = SECONDS;
        let lowest = row.published.unwrap_or(row.found[SECONDS.len() - 1]);
        let mut chart = ChartBuilder::on(panel)
            .caption(row.size.to_string(), ("sans-serif", 20))
            .margin(14)
            .x_label_area_size(36)
            .y_label_area_size(54)
            .build_cartesian_2d((first..last).log_scale(), 0.9 * lowest..1.05 * row.quick)?;
        (chart.configure_mesh().max_light_lines(0).y_labels(6))
            .label_style(("sans-serif", 14))
            .x_label_formatter(&|seconds| seconds.to_string())
            .y_label_formatter(&|moves| format!("{moves:.0}"))
            .x_desc("seconds")
            .y_desc("moves")
            .draw()?;
        let level = |length| vec![(first, length), (last, length)];
        let lines = [
            ("--quick", RGBColor(230, 159, 0), Some(level(row.quick))),
            (
                "--seconds",
                RGBColor(0, 114, 178),
                Some(SECONDS.into_iter().zip(row.found).collect()),
            ),
            ("published", BLACK, row.published.map(level)),
        ];
        for (name, colour, points) in lines {
            let (Some(points), style) = (points, colour.stroke_width(2)) else {
                continue;
            };
            let key = move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style);
            chart
                .draw_series(LineSeries::new(points, style))?
                .label(name)
                .legend(key);
        }
        chart
            .configure_series_labels()
            .label_font(("sans-serif", 14))
            .draw()?;
    }
    Ok(picture.present()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let files = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench");
    let given = files
        .map(|argument| read(&argument))
        .collect::<Result<Vec<_>, _>>()?;
    let mut config = Config::default();
    (config.tables, config.threads) = (Tables::None, NonZeroUsize::new(1));
    let solver = Solver::new(config);

    let budgets = SECONDS.map(|seconds| format!("{seconds} s")).join(" | ");
    println!("| Size | Boards | Manhattan | `--quick` | {budgets} | Published |");
    println!("|---|{}", "--:|".repeat(SECONDS.len() + 4));
    let rows = SIDES.map(|side| {
        let size = Size::new(side, side).expect("it is a size");
        let seeded = Set {
            problems: boards::random_boards(size, 20)
                .into_iter()
                .map(Problem::from)
                .collect(),
            published: None,
        };
        let is_of_size = |set: &&Set| {
            set.problems
                .first()
                .is_some_and(|first| first.size() == size)
        };
        measure(
            &solver,
            size,
            given.iter().find(is_of_size).unwrap_or(&seeded),
        )
    });
    plot(&rows, concat!(env!("CARGO_TARGET_TMPDIR"), "/lengths.svg"))
}
