//! The engine on every size and goal, against the plain solvers.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;

use tripuz_engine::{Board, Config, Error, Methods, Problem, Size, Solution, Solver, Tables};
use tripuz_reference::sliding::Puzzle;

/// A solver on two threads that caches nothing.
pub fn solver(change: impl FnOnce(&mut Config)) -> Solver {
    let mut config = Config::default();
    (config.cache_dir, config.threads) = (None, NonZeroUsize::new(2));
    change(&mut config);
    Solver::new(config)
}

/// One that takes even the easiest board to tables, with groups of so many tiles.
pub fn with_tables(group_tiles: usize, change: impl FnOnce(&mut Methods)) -> Solver {
    solver(|config| {
        (config.methods.first_try, config.methods.group_tiles) = (false, Some(group_tiles));
        change(&mut config.methods);
    })
}

pub fn problem(puzzle: &Puzzle, tiles: &[u8]) -> Problem {
    let size = Size::new((tiles.len() / puzzle.columns) as u8, puzzle.columns as u8).unwrap();
    let [board, goal] = [tiles, &puzzle.goal].map(|tiles| Board::new(size, tiles).unwrap());
    Problem::new(board, goal).unwrap()
}

/// The solution, which the plain rules must accept. `None` if the board is unsolvable.
#[track_caller]
fn solve(solver: &Solver, puzzle: &Puzzle, tiles: &[u8]) -> Option<Solution> {
    let problem = problem(puzzle, tiles);
    let solution = match solver.solve(problem) {
        Err(Error::Unsolvable) => return None,
        solved => solved.unwrap(),
    };
    assert!(
        puzzle.is_solved_by(tiles, &solution.to_string()),
        "{problem:?}"
    );
    assert!(solution.first_estimate() <= solution.lower_bound());
    Some(solution)
}

#[track_caller]
pub fn shortest(solver: &Solver, puzzle: &Puzzle, tiles: &[u8]) -> Option<usize> {
    let solution = solve(solver, puzzle, tiles)?;
    assert!(solution.is_optimal() && solution.lower_bound() as usize == solution.moves().len());
    Some(solution.moves().len())
}

#[test]
fn every_board_of_six_cells_gets_the_length_of_breadth_first_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    let solvers = [solver(|_| ()), with_tables(3, |_| ())];
    for (rows, columns, blank) in [(2, 3, 5), (2, 3, 1), (3, 2, 0), (3, 2, 3)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        let distances = puzzle.distances();
        for mut number in 0..720 {
            let (mut rest, mut tiles) = (puzzle.goal.clone(), Vec::new());
            for left in (1..=6).rev() {
                tiles.push(rest.remove(number % left));
                number /= left;
            }
            for solver in &solvers {
                assert_eq!(
                    shortest(solver, &puzzle, &tiles),
                    distances.get(&tiles).copied()
                );
            }
        }
    }
}

#[test]
fn seeded_small_boards_get_the_length_of_breadth_first_search() {
    let mut rng = fastrand::Rng::with_seed(2);
    let no_tables =
        solver(|config| (config.tables, config.methods.first_try) = (Tables::None, false));
    let solvers = [solver(|_| ()), no_tables, with_tables(4, |_| ())];
    // The blank's home is in a corner, on an edge, and inside.
    for (rows, columns, blank) in [
        (3, 3, 2),
        (3, 3, 3),
        (3, 3, 4),
        (2, 4, 0),
        (2, 4, 6),
        (4, 2, 2),
    ] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        let (distances, mut tiles) = (puzzle.distances(), puzzle.goal.clone());
        for _ in 0..100 {
            rng.shuffle(&mut tiles);
            for solver in &solvers {
                assert_eq!(
                    shortest(solver, &puzzle, &tiles),
                    distances.get(&tiles).copied()
                );
            }
        }
    }
}

#[test]
fn every_larger_size_gets_the_length_of_the_plain_search() {
    let mut rng = fastrand::Rng::with_seed(3);
    let solver = with_tables(3, |_| ());
    for (rows, columns) in (2..=12).flat_map(|rows| (2..=12).map(move |columns| (rows, columns))) {
        let cells = rows * columns;
        for blank in [cells - 1, rng.usize(..cells)]
            .into_iter()
            .filter(|_| (10..=25).contains(&cells))
        {
            let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
            for steps in [9, 20, 25] {
                let tiles = puzzle.scrambled(&mut rng, steps);
                assert_eq!(
                    shortest(&solver, &puzzle, &tiles),
                    Some(puzzle.shortest(&tiles))
                );
            }
        }
    }
}

/// Of the sizes that have large tables, this one's are the quickest to build.
#[test]
fn the_large_tables_give_the_length_of_the_plain_search() {
    let mut rng = fastrand::Rng::with_seed(8);
    let large = solver(|config| (config.tables, config.methods.first_try) = (Tables::Large, false));
    for (rows, columns, blank) in [(2, 7, 13), (7, 2, 0)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        for steps in 10..50 {
            let tiles = puzzle.scrambled(&mut rng, steps);
            let solution = solve(&large, &puzzle, &tiles).unwrap();
            assert_eq!(solution.heuristic(), "patterns-8-5");
            assert_eq!(solution.moves().len(), puzzle.shortest(&tiles));
        }
    }
}

#[test]
fn a_budget_too_small_for_the_large_tables_is_spent_with_the_standard_ones() {
    let large = solver(|config| (config.tables, config.methods.first_try) = (Tables::Large, false));
    let board: Board = "7 6 12 4 3 9 1/0 13 5 11 10 2 8".parse().unwrap();
    let solution = large
        .solve_with(board, Some(500), |_| Continue(()))
        .unwrap();
    assert_eq!(solution.heuristic(), "patterns-7-6");
}

/// Boards at the greatest distance for their size, from the OEIS. The second's solution is longer
/// than a node remembers.
#[test]
fn the_farthest_narrow_boards_get_their_published_lengths() {
    let solver = solver(|_| ());
    let farthest: [(&[u8], _); 2] = [
        (&[0, 5, 3, 2, 1, 9, 4, 8, 7, 6], 55),
        (&[7, 6, 12, 4, 3, 9, 1, 0, 13, 5, 11, 10, 2, 8], 108),
    ];
    for (tiles, length) in farthest {
        let goal = (1..tiles.len() as u8).chain([0]).collect();
        let puzzle = Puzzle {
            columns: tiles.len() / 2,
            goal,
        };
        assert_eq!(shortest(&solver, &puzzle, tiles), Some(length));
    }
}

/// The 4×4 boards have two sums, and the 5×5 ones four.
#[test]
fn no_method_changes_the_length_and_the_processor_changes_nothing() {
    let mut rng = fastrand::Rng::with_seed(4);
    let changes: [fn(&mut Methods); 7] = [
        |methods| methods.tuned = false,
        |methods| methods.lazy = false,
        |methods| methods.batched = false,
        |methods| methods.frontier = false,
        |methods| methods.pruned_length = 2,
        |methods| methods.several_sums = false,
        |methods| methods.survey_at = 1000,
    ];
    let (all, others) = (
        with_tables(4, |_| ()),
        changes.map(|change| with_tables(4, change)),
    );
    for (side, blank, steps) in [(4, 14, 70), (5, 24, 60)] {
        let puzzle = Puzzle::random(&mut rng, side, side, blank);
        let mut most_nodes = 0;
        for _ in 0..8 {
            let tiles = puzzle.scrambled(&mut rng, steps);
            let expected = solve(&all, &puzzle, &tiles).unwrap();
            let found = others
                .each_ref()
                .map(|solver| solve(solver, &puzzle, &tiles).unwrap());
            assert!(
                found
                    .iter()
                    .all(|found| found.moves().len() == expected.moves().len())
            );
            for same in &found[..2] {
                assert_eq!(
                    (same.moves(), same.nodes()),
                    (expected.moves(), expected.nodes())
                );
            }
            most_nodes = expected.nodes().max(most_nodes);
        }
        assert!(
            most_nodes > 50_000,
            "some board must leave its frontier behind: {most_nodes}"
        );
    }
}

#[test]
fn the_networks_order_shortens_the_last_iteration_and_changes_no_length() {
    let mut rng = fastrand::Rng::with_seed(9);
    let solvers = [true, false].map(|guesses| {
        with_tables(2, |methods| {
            (methods.beam_at, methods.guesses) = (u64::MAX, guesses)
        })
    });
    let (puzzle, mut last_nodes) = (Puzzle::random(&mut rng, 4, 4, 3), [0, 0]);
    for _ in 0..5 {
        let tiles = puzzle.scrambled(&mut rng, 300);
        let [by_guesses, by_reach] = solvers
            .each_ref()
            .map(|solver| solve(solver, &puzzle, &tiles).unwrap());
        assert_eq!(by_guesses.moves().len(), by_reach.moves().len());
        for (sum, solution) in last_nodes.iter_mut().zip([by_guesses, by_reach]) {
            *sum += solution.iterations().last().unwrap().nodes;
        }
    }
    assert!(2 * last_nodes[0] < last_nodes[1], "{last_nodes:?}");
}

#[test]
fn a_survey_may_turn_the_search_round_and_never_changes_the_length() {
    let mut rng = fastrand::Rng::with_seed(7);
    let surveying = |threads, backward| {
        solver(|config| {
            config.threads = NonZeroUsize::new(threads);
            let methods = &mut config.methods;
            (methods.first_try, methods.group_tiles) = (false, Some(4));
            (methods.survey_at, methods.backward) = (500, backward);
        })
    };
    let plain = with_tables(4, |methods| methods.survey_at = u64::MAX);
    let solvers = [surveying(1, true), surveying(3, true), surveying(1, false)];
    for (rows, columns, blank, steps) in [
        (4, 4, 0, 90),
        (3, 6, 17, 70),
        (5, 5, 24, 70),
        (5, 5, 12, 70),
    ] {
        let (puzzle, mut turned) = (Puzzle::random(&mut rng, rows, columns, blank), 0);
        for _ in 0..30 {
            // The tables have partitions for the way back if the blank starts at home.
            let mut scrambles = std::iter::repeat_with(|| puzzle.scrambled(&mut rng, steps));
            let tiles = scrambles.find(|tiles| tiles[blank] == 0).unwrap();
            let [one, three, forward] = solvers
                .each_ref()
                .map(|solver| solve(solver, &puzzle, &tiles).unwrap());
            let expected = shortest(&plain, &puzzle, &tiles).unwrap();
            assert_eq!([one.moves().len(), forward.moves().len()], [expected; 2]);
            assert_eq!((one.moves(), one.nodes()), (three.moves(), three.nodes()));
            turned += usize::from(one.iterations()[0].nodes != forward.iterations()[0].nodes);
            if turned == 2 {
                break;
            }
        }
        assert_eq!(turned, 2, "{rows}x{columns} is never searched backwards");
    }
}

#[test]
fn a_board_that_is_its_own_mirror_image_loses_no_solution() {
    let puzzle = Puzzle {
        columns: 3,
        goal: vec![1, 2, 3, 4, 5, 6, 7, 8, 0],
    };
    let mirror = |cell: usize| cell % 3 * 3 + cell / 3;
    let home = |tile: u8| (usize::from(tile) + 8) % 9;
    let (solver, mut symmetric) = (
        solver(|config| (config.tables, config.methods.first_try) = (Tables::None, false)),
        0,
    );
    for (tiles, distance) in puzzle.distances() {
        if (0..9).all(|cell| home(tiles[mirror(cell)]) == mirror(home(tiles[cell]))) {
            assert_eq!(shortest(&solver, &puzzle, &tiles), Some(distance));
            symmetric += 1;
        }
    }
    assert!(symmetric > 100);
}

#[test]
#[ignore = "long"]
fn the_standard_tables_agree_with_small_ones_on_every_size() {
    let mut rng = fastrand::Rng::with_seed(6);
    let (standard, small) = (
        solver(|config| config.methods.first_try = false),
        with_tables(4, |_| ()),
    );
    for (rows, columns) in (2..=12).flat_map(|rows| (2..=rows).map(move |columns| (rows, columns)))
    {
        if (10..=25).contains(&(rows * columns)) {
            let puzzle = Puzzle::random(&mut rng, rows, columns, 0);
            for _ in 0..10 {
                let tiles = puzzle.scrambled(&mut rng, 60);
                assert_eq!(
                    shortest(&standard, &puzzle, &tiles),
                    shortest(&small, &puzzle, &tiles)
                );
            }
        }
    }
}
