use tripuz_core::Cancelled;
use tripuz_core::fifteen::{
    self, Board, Heuristic, LinearConflicts, Move, Partition, Patterns, Search, Slide, Solution,
    Staged,
};
use tripuz_reference::fifteen as plain;

use crate::{FIVES, FOURS, board, replayed, scrambled, table};

fn shortest(tiles: &[u8; 16], heuristic: &impl Heuristic) -> Solution {
    Search::new(board(tiles), heuristic)
        .unwrap()
        .run(u32::MAX)
        .unwrap()
}

#[test]
fn ida_star_agrees_with_breadth_first_search_near_the_goal() {
    let patterns = Patterns::new(&FOURS).unwrap();
    for (tiles, distance) in plain::PUZZLE.distances_within(13) {
        let tiles = plain::array(tiles);
        assert_eq!(
            replayed(&tiles, &shortest(&tiles, &LinearConflicts)),
            distance
        );
        assert_eq!(replayed(&tiles, &shortest(&tiles, &patterns)), distance);
    }
}

#[test]
fn every_heuristic_finds_the_same_moves_as_the_plain_search() {
    let uneven = table(
        Partition::new(&[
            &[1, 5, 6, 9, 10, 13],
            &[7, 8, 11, 12, 14, 15],
            &[2, 3],
            &[4],
        ])
        .unwrap(),
    );
    for tiles in scrambled(1, 60, 44) {
        let expected = shortest(&tiles, &LinearConflicts);
        assert_eq!(replayed(&tiles, &expected), plain::PUZZLE.shortest(&tiles));
        for table in [&*FOURS, &*FIVES, &uneven] {
            assert_eq!(
                shortest(&tiles, &Patterns::new(table).unwrap()).moves(),
                expected.moves()
            );
        }
    }
}

/// The host's search counts on the parity, and on steps of exactly 1.
fn follows_a_walk(heuristic: &impl Heuristic) {
    let (mut rng, mut now) = (fastrand::Rng::with_seed(2), Board::GOAL);
    let (mut state, mut estimate) = heuristic.assess(now);
    assert_eq!(estimate, 0);
    for _ in 0..5000 {
        let Some(slide) = Slide::new(now.blank(), Move::ALL[rng.usize(..4)]) else {
            continue;
        };
        let probe = heuristic.probe(&state, now, slide, |_| ());
        let next = heuristic.update(&mut state, &probe);
        now = slide.apply(now);
        assert_eq!(
            (next, next.abs_diff(estimate)),
            (heuristic.assess(now).1, 1)
        );
        assert!(usize::from(next) >= plain::PUZZLE.manhattan(&now.tiles()));
        estimate = next;
    }
}

#[test]
fn an_updated_estimate_is_the_one_from_scratch() {
    follows_a_walk(&LinearConflicts);
    follows_a_walk(&Patterns::new(&FIVES).unwrap());
}

#[test]
fn pausing_changes_nothing() {
    for tiles in scrambled(3, 10, 30) {
        let mut search = Search::new(board(&tiles), &LinearConflicts).unwrap();
        let paused = std::iter::repeat_with(|| search.run(1)).flatten().next();
        assert_eq!(paused, Some(shortest(&tiles, &LinearConflicts)));
    }
}

#[test]
fn budgets_limits_and_hooks() {
    let mut table = vec![0; Staged::TABLE_LEN];
    let staged = Staged::build(&mut table, &mut vec![0; Staged::SCRATCH_LEN]);
    let solve = |tiles, nodes| {
        fifteen::solve(board(tiles), &LinearConflicts, &staged, nodes, &mut || {
            Ok(())
        })
        .unwrap()
    };
    let boards = scrambled(4, 20, 36);
    for tiles in &boards {
        let best = shortest(tiles, &LinearConflicts);
        assert_eq!(solve(tiles, best.nodes()).as_ref(), Some(&best));
        let fallback = solve(tiles, best.nodes() - 1).unwrap();
        assert!(!fallback.is_optimal() && replayed(tiles, &fallback) >= best.moves().len());
        let within =
            |limit| fifteen::within(board(tiles), limit, &LinearConflicts, &mut || Ok(())).unwrap();
        let length = best.moves().len() as u32;
        assert_eq!(
            [length - 2, length - 1, length, 79, 80].map(within),
            [false, false, true, true, true]
        );
    }
    let mut swapped = plain::GOAL;
    swapped.swap(0, 1);
    assert_eq!(solve(&swapped, u64::MAX), None);

    let mut rng = fastrand::Rng::with_seed(5);
    let hard = board(&plain::random(&mut rng));
    assert_eq!(
        fifteen::solve(hard, &LinearConflicts, &staged, u64::MAX, &mut || Err(
            Cancelled
        )),
        Err(Cancelled)
    );
    for tiles in (0..3000).map(|_| plain::random(&mut rng)) {
        assert!(replayed(&tiles, &staged.solve(board(&tiles)).unwrap()) <= 120);
    }
}

#[test]
fn a_bad_partition_or_table_is_refused() {
    let tiles: Vec<u8> = (1..16).collect();
    assert_eq!(Partition::new(&[&tiles[..9], &tiles[9..]]), None);
    assert_eq!(Partition::new(&[&tiles[..7], &tiles[8..]]), None);
    assert_eq!(Partition::new(&[&tiles[..8], &tiles[7..]]), None);
    assert_eq!(Partition::new(&tiles.chunks(3).collect::<Vec<_>>()), None);
    assert!(Patterns::new(&FOURS[..FOURS.len() - 1]).is_none() && Patterns::new(&[]).is_none());
}
