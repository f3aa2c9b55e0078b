//! Short solutions within a budget, for every size and goal.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use fastrand::Rng;
use tripuz_engine::{Budget, Error, Event, Solution, Solver, Tables};
use tripuz_reference::sliding::Puzzle;

use crate::sizes::{problem, shortest, solver, with_tables};

/// A random goal, with its blank anywhere, and a random board that can reach it.
fn shuffled(rng: &mut Rng, rows: usize, columns: usize) -> (Puzzle, Vec<u8>) {
    let blank = rng.usize(..rows * columns);
    let puzzle = Puzzle::random(rng, rows, columns, blank);
    let mut tiles = puzzle.goal.clone();
    loop {
        rng.shuffle(&mut tiles);
        if problem(&puzzle, &tiles).is_solvable() {
            return (puzzle, tiles);
        }
    }
}

/// Checks all that holds for any budget.
#[track_caller]
fn within(solver: &Solver, puzzle: &Puzzle, tiles: &[u8], budget: Budget) -> Solution {
    let (problem, mut announced) = (problem(puzzle, tiles), Vec::new());
    let solution = solver.solve_with(problem, budget, |event| {
        if let Event::Improved { moves, .. } = event {
            announced.push(String::from_iter(moves.iter().map(ToString::to_string)));
        }
        Continue(())
    });
    let solution = solution.unwrap();
    assert!(
        announced
            .iter()
            .all(|moves| puzzle.is_solved_by(tiles, moves))
    );
    assert!(announced.is_sorted_by(|a, b| a.len() > b.len()));
    assert_eq!(announced.last(), Some(&solution.to_string()));

    let (length, bound) = (solution.moves().len(), solution.lower_bound() as usize);
    assert!(length <= solver.quick(problem).unwrap().moves().len());
    assert!((puzzle.manhattan(tiles)..=length).contains(&bound) && (length - bound) % 2 == 0);
    assert_eq!(solution.is_optimal(), length == bound);
    assert!(solution.nodes() <= budget.nodes.unwrap_or(u64::MAX));
    solution
}

fn without_tables(threads: usize, tuned: bool) -> Solver {
    solver(|config| {
        (config.tables, config.threads) = (Tables::None, NonZeroUsize::new(threads));
        config.methods.tuned = tuned;
    })
}

#[test]
fn every_size_gets_moves_that_reach_its_goal_within_any_budget() {
    let (mut rng, solver) = (Rng::with_seed(1), without_tables(1, true));
    for (rows, columns) in (2..=16).flat_map(|rows| (2..=16).map(move |columns| (rows, columns))) {
        let (puzzle, tiles) = shuffled(&mut rng, rows, columns);
        let digits = rng.u32(0..18);
        within(
            &solver,
            &puzzle,
            &tiles,
            Budget::nodes(rng.u64(..1 << digits)),
        );
    }
}

/// The budgets make levels that are wide enough to be shared among threads.
#[test]
fn neither_the_threads_nor_the_processor_change_the_moves() {
    let mut rng = Rng::with_seed(2);
    let solvers =
        [(1, true), (3, true), (2, false)].map(|(threads, tuned)| without_tables(threads, tuned));
    let mut cases = vec![(5, 5, 2_000_000), (3, 6, 2_000_000), (7, 6, 2_500_000)];
    cases.extend([8, 10, 12, 16].map(|side| (side, rng.usize(2..=side), 300_000)));
    for (rows, columns, nodes) in cases {
        let (puzzle, tiles) = shuffled(&mut rng, rows, columns);
        let [one, three, portable] = solvers.each_ref().map(|solver| {
            let found = within(solver, &puzzle, &tiles, Budget::nodes(nodes));
            (found.to_string(), found.nodes(), found.lower_bound())
        });
        assert_eq!([&three, &portable], [&one; 2], "{rows}x{columns}");
    }
}

/// This is what shows a network that is missing or damaged, since any would give legal moves.
#[test]
fn each_network_is_far_better_than_the_quick_solution() {
    let (mut rng, solver) = (Rng::with_seed(3), without_tables(2, true));
    for (rows, columns) in [(5, 5), (6, 6), (4, 7), (8, 8), (9, 10), (12, 6), (16, 16)] {
        let (puzzle, tiles) = shuffled(&mut rng, rows, columns);
        let found = within(
            &solver,
            &puzzle,
            &tiles,
            Budget::nodes(8000 * tiles.len() as u64),
        );
        let quick = solver.quick(problem(&puzzle, &tiles)).unwrap();
        assert!(
            4 * found.moves().len() < 3 * quick.moves().len(),
            "{rows}x{columns}"
        );
    }
}

#[test]
fn a_scramble_of_30_moves_gets_a_proved_solution_on_any_size() {
    let (mut rng, solver) = (Rng::with_seed(4), without_tables(2, true));
    for _ in 0..300 {
        let (rows, columns) = (rng.usize(2..=16), rng.usize(2..=16));
        let blank = rng.usize(..rows * columns);
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        assert!(shortest(&solver, &puzzle, &puzzle.scrambled(&mut rng, 30)) <= Some(30));
    }
}

/// On a side of 16, a row or a column fills the four bits that the core's search has for it.
#[test]
fn a_large_board_near_its_goal_gets_the_length_of_the_plain_search() {
    let (mut rng, solver) = (Rng::with_seed(5), without_tables(1, true));
    for (rows, columns, blank) in [
        (16, 16, 255),
        (16, 16, 254),
        (16, 16, 15),
        (2, 16, 15),
        (16, 2, 30),
        (6, 5, 7),
    ] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        for steps in [0, 1].into_iter().chain([16; 20]) {
            let tiles = puzzle.scrambled(&mut rng, steps);
            assert_eq!(
                shortest(&solver, &puzzle, &tiles),
                Some(puzzle.shortest(&tiles))
            );
        }
    }
}

#[test]
fn beams_before_every_iteration_change_no_length_and_no_bound_is_too_high() {
    let mut rng = Rng::with_seed(6);
    let [with_beams, plain] =
        [0, u64::MAX].map(|nodes| with_tables(4, |methods| methods.beam_at = nodes));
    let mut skipped_last = 0;
    for (rows, columns, blank) in [(4, 4, 5), (2, 7, 0), (5, 4, 19), (5, 5, 12)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        for _ in 0..10 {
            let tiles = puzzle.scrambled(&mut rng, 50);
            let expected = shortest(&plain, &puzzle, &tiles).unwrap();
            let found = within(&with_beams, &puzzle, &tiles, Budget::default());
            assert!(found.is_optimal() && found.moves().len() == expected);
            skipped_last += usize::from(
                found
                    .iterations()
                    .iter()
                    .all(|made| (made.bound as usize) < expected),
            );
            let cut_short = within(
                &with_beams,
                &puzzle,
                &tiles,
                Budget::nodes(rng.u64(..20_000)),
            );
            assert!(cut_short.lower_bound() as usize <= expected);
        }
    }
    assert!(skipped_last >= 10, "{skipped_last}");
}

/// With a budget the first beam is narrow, so the search often skips past the shortest length.
#[test]
fn skipping_iterations_changes_no_length() {
    let (mut rng, budget) = (Rng::with_seed(8), Budget::nodes(1 << 50));
    let skipping = with_tables(3, |methods| methods.beam_at = 0);
    let (mut skipped, mut came_back) = (0, 0);
    for (rows, columns, blank) in [(2, 4, 1), (3, 3, 4), (2, 5, 9), (4, 4, 5), (5, 5, 12)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        for _ in 0..100 {
            let tiles = puzzle.scrambled(&mut rng, 30);
            let found = within(&skipping, &puzzle, &tiles, budget);
            assert_eq!(found.lower_bound() as usize, puzzle.shortest(&tiles));
            assert!(found.is_optimal());
            for pair in found.iterations().windows(2) {
                skipped += usize::from(pair[1].bound > pair[0].bound + 2);
                came_back += usize::from(pair[1].bound < pair[0].bound);
            }
        }
    }
    assert!(skipped >= 10 && came_back >= 10, "{skipped}, {came_back}");
}

#[test]
fn a_budget_of_time_starts_no_table_that_would_take_longer() {
    let (mut rng, solver) = (Rng::with_seed(7), solver(|_| ()));
    for (side, millis) in [(4, 0), (4, 50), (5, 50), (9, 50)] {
        let (puzzle, tiles) = shuffled(&mut rng, side, side);
        let budget = Budget::time(Duration::from_millis(millis));
        let found = solver.solve_with(problem(&puzzle, &tiles), budget, |event| {
            assert!(!matches!(event, Event::Building { .. }));
            Continue(())
        });
        assert!(puzzle.is_solved_by(&tiles, &found.unwrap().to_string()));
    }
}

#[test]
fn tables_that_are_ready_serve_a_budget_of_time() {
    let (mut rng, solver) = (Rng::with_seed(8), with_tables(4, |_| ()));
    let (puzzle, tiles) = shuffled(&mut rng, 3, 4);
    solver
        .prepare(*problem(&puzzle, &tiles).goal(), |_| Continue(()))
        .unwrap();
    let found = solver.solve_with(
        problem(&puzzle, &tiles),
        Budget::time(Duration::MAX),
        |event| {
            assert!(!matches!(event, Event::Building { .. }));
            Continue(())
        },
    );
    let found = found.unwrap();
    assert!(found.is_optimal() && found.heuristic() == "patterns-4-4-3");
}

#[test]
fn a_search_that_is_cancelled_at_once_still_beats_the_quick_solution() {
    let (mut rng, solver) = (Rng::with_seed(9), solver(|_| ()));
    for side in [5, 8] {
        let (puzzle, tiles) = shuffled(&mut rng, side, side);
        let problem = problem(&puzzle, &tiles);
        let Err(Error::Cancelled(best)) = solver.solve_with(problem, None, |_| Break(())) else {
            panic!("it was not cancelled");
        };
        assert!(puzzle.is_solved_by(&tiles, &best.to_string()));
        assert!(best.moves().len() < solver.quick(problem).unwrap().moves().len());
    }
}

#[test]
fn each_hint_leaves_fewer_moves_than_the_last() {
    let (mut rng, solver) = (Rng::with_seed(10), without_tables(1, true));
    for _ in 0..3 {
        let (puzzle, mut tiles) = shuffled(&mut rng, 6, 6);
        let (mut known, mut left) = (Vec::new(), usize::MAX);
        while tiles != puzzle.goal {
            let found = solver.improve(
                problem(&puzzle, &tiles),
                &known,
                Budget::nodes(3000),
                |_| Continue(()),
            );
            known = found.unwrap().moves().to_vec();
            assert!(known.len() < left);
            left = known.len();
            tiles = puzzle.replay(&tiles, &known.remove(0).to_string()).unwrap();
        }
    }
}
