use tripuz_core::sliding::{Goal, Heuristic, Move, Problem, Size};

use super::frame::{FrameWork, SIDES, in_frame};
use super::node::{Child, Node};
use super::search::Beam;
use super::weights::{FILES, network};
use super::{MOVE, guess_lengths};
use crate::cpu::Instructions;
use crate::opening::Opening;
use crate::opening::tests::sorted_walks;
use crate::path::after;
use crate::threads::ThreadBudget;

/// Runs a beam for 70 levels, and holds each node against one that is made from its board.
struct Compare(Size);

impl FrameWork for Compare {
    type Output = ();

    fn run<const SIDE: usize, const GRID: usize>(self) {
        let (mut rng, goal) = (fastrand::Rng::with_seed(1), Goal::BlankFirst.board(self.0));
        let board = (0..20_000).fold(goal, |board, _| {
            board
                .play(Move::ALL[rng.usize(..4)])
                .map_or(board, |played| played.0)
        });
        let (network, problem) = (network(self.0).unwrap(), Problem::new(board, goal).unwrap());
        let mut beam =
            Beam::<SIDE, GRID>::new(network, Instructions::detect(), &problem, usize::MAX, 20);
        let own = |child: &Child| (child.hash, child.sum, child.manhattan, child.blank);
        for _ in 0..70 {
            let marks = Vec::from_iter(beam.children().map(|child| (*child, beam.mark(child))));
            beam.advance(10, &ThreadBudget::new(Some(1)));
            assert!(!beam.nodes().is_empty());
            for node in beam.nodes() {
                let (_, mark) = marks
                    .iter()
                    .find(|(child, _)| *child == node.child)
                    .unwrap();
                let reached = Problem::new(after(&board, &beam.moves(*mark)), goal).unwrap();
                let fresh = Node::<SIDE, GRID>::root(network, &reached);
                assert_eq!(
                    (own(&node.child), node.hidden),
                    (own(&fresh.child), fresh.hidden)
                );
                assert_eq!(
                    u32::from(node.child.manhattan),
                    Heuristic::Manhattan.estimate(&reached)
                );
            }
        }
    }
}

#[test]
fn a_node_that_moves_have_updated_is_that_of_its_board() {
    for side in SIDES {
        for (rows, columns) in [(side, side), (4, side)] {
            in_frame(side, Compare(Size::new(rows as u8, columns as u8).unwrap()));
        }
    }
}

#[test]
fn the_guess_for_an_opening_is_that_for_its_last_move_from_a_fresh_board() {
    let cpu = Instructions::detect();
    for (size, goal) in [
        ("5x5", Goal::BlankLast),
        ("5x5", Goal::Snail),
        ("2x7", Goal::BlankLast),
    ] {
        let size = size.parse().unwrap();
        let problem = Problem::new(Goal::BlankFirst.board(size), goal.board(size)).unwrap();
        let openings = sorted_walks(problem.board());
        let guesses = guess_lengths(&problem, openings.iter().copied(), cpu).unwrap();
        for (opening, guess) in openings.iter().zip(guesses) {
            let mut moves = Vec::from_iter(opening.moves());
            let last = Opening::default().then(moves.pop().unwrap());
            let fresh = problem.with_board(after(problem.board(), &moves));
            let expected = guess_lengths(&fresh, [last].into_iter(), cpu).unwrap()[0];
            assert_eq!(guess, MOVE * moves.len() as i32 + expected);
        }
    }
}

#[test]
fn the_weights_keep_to_their_budget() {
    assert!(FILES.iter().map(|file| file.len()).sum::<usize>() <= 1_500_000);
}
