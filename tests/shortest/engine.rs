//! The engine, through its public interface.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use tripuz_core::fifteen::{LinearConflicts, Patterns, Search};
use tripuz_engine::{Config, Error, Event, Solver, Tables, TablesError};
use tripuz_reference::fifteen as plain;

use crate::{FIVES, board, replayed, scrambled};

fn solver_in(folder: PathBuf, tables: Tables, threads: usize) -> Solver {
    let mut config = Config::default();
    (config.tables, config.cache_dir) = (tables, Some(folder));
    config.threads = NonZeroUsize::new(threads);
    Solver::new(config)
}

fn solver(tables: Tables, threads: usize) -> Solver {
    solver_in(
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables"),
        tables,
        threads,
    )
}

#[test]
fn it_agrees_with_the_cores_search_and_with_itself_on_any_number_of_threads() {
    let patterns = Patterns::new(&FIVES).unwrap();
    let solvers = [1, 2, 5].map(|threads| solver(Tables::Standard, threads));
    for tiles in scrambled(1, 60, 70) {
        let expected = Search::new(board(&tiles), &patterns)
            .unwrap()
            .run(u32::MAX)
            .unwrap()
            .moves()
            .len();
        let [one, two, five] = solvers
            .each_ref()
            .map(|solver| solver.solve(board(&tiles)).unwrap());
        assert!(one.is_optimal());
        assert_eq!(replayed(&tiles, &one), expected);
        assert_eq!([two.moves(), five.moves()], [one.moves(); 2]);
        let within = |limit: usize| {
            solvers[1]
                .within(board(&tiles), limit as u32, |_| Continue(()))
                .unwrap()
        };
        assert_eq!([expected - 1, expected].map(within), [false, true]);
    }
}

#[test]
fn with_no_tables_it_is_as_exact() {
    let solver = solver(Tables::None, 2);
    for tiles in scrambled(2, 60, 48) {
        let expected = Search::new(board(&tiles), &LinearConflicts)
            .unwrap()
            .run(u32::MAX)
            .unwrap();
        assert_eq!(
            replayed(&tiles, &solver.solve(board(&tiles)).unwrap()),
            expected.moves().len()
        );
    }
}

/// The first board of Korf (1985), and one of the 17 farthest of Korf and Schultze (2005).
#[test]
fn published_boards_get_their_published_lengths() {
    let solver = solver(Tables::Standard, 2);
    for (tiles, length) in [
        ([13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2], 57),
        ([0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1], 80),
    ] {
        assert_eq!(
            replayed(&tiles, &solver.solve(board(&tiles)).unwrap()),
            length
        );
    }
}

#[test]
fn past_its_budget_it_gives_the_staged_solution() {
    let solver = solver(Tables::None, 2);
    let tiles = plain::random(&mut fastrand::Rng::with_seed(3));
    let solve = |tiles, budget| {
        solver
            .solve_with(board(tiles), Some(budget), |_| Continue(()))
            .unwrap()
    };
    for budget in [0, 1, 1000, 100_000] {
        let solution = solve(&tiles, budget);
        assert!(!solution.is_optimal() && solution.nodes() <= budget);
        let quick = solver.quick(board(&tiles)).unwrap();
        match budget {
            0 | 1 => assert_eq!(solution.moves(), quick.moves()),
            1000 => assert!(replayed(&tiles, &solution) <= quick.moves().len()),
            _ => assert!(replayed(&tiles, &solution) < quick.moves().len()),
        }
    }
    assert!(solve(&plain::GOAL, 0).is_optimal());
}

#[test]
fn a_budget_gives_the_same_solution_on_any_number_of_threads() {
    let solvers = [1, 2, 8].map(|threads| solver(Tables::Standard, threads));
    // The second board's last iteration is shared among the threads.
    for (tiles, length) in [
        ([12, 10, 11, 7, 8, 0, 15, 13, 4, 6, 1, 5, 3, 2, 14, 9], 62),
        ([0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1], 80),
    ] {
        let whole = solvers[0].solve(board(&tiles)).unwrap();
        assert_eq!(replayed(&tiles, &whole), length);
        for budget in [whole.nodes() / 8, whole.nodes(), 8 * whole.nodes()] {
            let [one, two, eight] = solvers.each_ref().map(|solver| {
                let found = solver
                    .solve_with(board(&tiles), Some(budget), |_| Continue(()))
                    .unwrap();
                (
                    found.to_string(),
                    found.is_optimal(),
                    found.nodes(),
                    found.lower_bound(),
                )
            });
            assert_eq!([&two, &eight], [&one; 2]);
            assert!(one.2 <= budget && (one.1 || budget <= whole.nodes()));
        }
    }
}

#[test]
fn building_the_tables_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let hard = board(&plain::random(&mut fastrand::Rng::with_seed(1)));
    let cancelled =
        solver_in(folder.path().into(), Tables::Standard, 2).solve_with(hard, None, |event| {
            match event {
                Event::Building { .. } => Break(()),
                _ => Continue(()),
            }
        });
    assert!(
        matches!(cancelled, Err(Error::Cancelled(_))),
        "{cancelled:?}"
    );
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn exported_tables_serve_another_solver_and_only_for_their_goal() {
    let solver = || {
        let mut config = Config::default();
        config.cache_dir = None;
        Solver::new(config)
    };
    let parse = |text: &str| text.parse::<tripuz_engine::Board>().unwrap();
    let goal = parse("1 2 3 4/5 6 7 8/9 10 11 0");
    let export = |goal| solver().export_tables(goal, |_| Continue(())).unwrap();
    let (bytes, taker) = (export(goal).unwrap(), solver());
    assert!(bytes.starts_with(b"sliding-4x3-aef59a8e29eef1b1.v1\ntripuz tables 1\n"));

    let mut flipped = bytes.clone();
    *flipped.last_mut().unwrap() ^= 1;
    let other = export(parse("1 2 3 4/5 6 7 8/9 10 0 11")).unwrap();
    for bad in [&flipped, &other, &bytes[..bytes.len() - 1], &[]] {
        let refusal = taker.import_tables(goal, bad);
        assert!(matches!(refusal, Err(TablesError::Rejected(_))));
    }
    taker.import_tables(goal, &bytes).unwrap();
    let far = parse("0 3 2 1/8 7 6 5/4 11 10 9");
    let solved = taker.solve_with(far, None, |event| {
        assert!(!matches!(event, Event::Building { .. }));
        Continue(())
    });
    let (solved, expected) = (solved.unwrap(), solver().solve(far).unwrap());
    assert_eq!(solved.heuristic(), "patterns-6-5");
    assert_eq!(solved.moves(), expected.moves());
    assert_eq!(export(parse("1 2 3/4 5 6/7 8 0")), None);
}

#[test]
fn the_callback_cancels_a_long_search() {
    // With no tables this board would take days.
    let far = board(&[0, 12, 8, 4, 15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1]);
    let cancelled = solver(Tables::None, 2).solve_with(far, None, |event| match event {
        Event::Searching { nodes, .. } if nodes > 1_000_000 => Break(()),
        _ => Continue(()),
    });
    let Err(Error::Cancelled(best)) = cancelled else {
        panic!("{cancelled:?}")
    };
    assert!(!best.is_optimal() && (best.first_estimate() + 2..=72).contains(&best.lower_bound()));
    assert!(replayed(&far.tiles(), &best) >= 72);
}

#[test]
fn easy_boards_never_wait_for_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let solver = solver_in(folder.path().into(), Tables::Standard, 1);
    for tiles in scrambled(1, 200, 26) {
        assert!(solver.solve(board(&tiles)).unwrap().is_optimal());
    }
    let hard = board(&plain::random(&mut fastrand::Rng::with_seed(1)));
    assert!(solver.quick(hard).is_ok());
    let budgeted = solver
        .solve_with(hard, Some(100), |_| Continue(()))
        .unwrap();
    assert!(budgeted.heuristic() == "linear-conflicts" && budgeted.nodes() <= 100);
    assert_eq!(solver.within(hard, 20, |_| Continue(())), Ok(false));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
#[ignore = "long"]
fn the_large_and_the_standard_tables_agree_on_random_boards() {
    let [standard, large] = [Tables::Standard, Tables::Large].map(|tables| solver(tables, 2));
    let mut rng = fastrand::Rng::with_seed(4);
    for tiles in (0..5000).map(|_| plain::random(&mut rng)) {
        let [a, b] = [&standard, &large]
            .map(|solver| replayed(&tiles, &solver.solve(board(&tiles)).unwrap()));
        assert_eq!(a, b);
    }
}
