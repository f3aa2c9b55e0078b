//! The contents of a package.

use tripuz_core::fifteen::{Board, MAX_BOARDS};
use tripuz_puzzles::fifteen::Fifteen;
use tripuz_puzzles::{GenOptions, Kind};

use super::contest::swapped;
use crate::failure::Failure;
use crate::kit::package::{Package, Tests};

impl Package for Fifteen {
    const TITLE: &'static str = "The 15-Puzzle";
    const STATEMENT: &'static str = include_str!("../../../standalone/fifteen.tex");
    const SOLUTION: &'static str = include_str!("../../../standalone/fifteen.rs");
    const INPUT_VALIDATOR: &'static str = include_str!("../../../standalone/validate_fifteen.rs");
    const HARD_TESTS: &'static str = include_str!("secret.txt");

    fn add_samples(tests: &mut Tests<Self>) -> Result<(), Failure> {
        let one_move = swapped(Board::GOAL, 11, 15);
        tests.add("sample", &[one_move, swapped(Board::GOAL, 13, 14)])
    }

    fn add_secret_tests(tests: &mut Tests<Self>) -> Result<(), Failure> {
        tests.add("goal", &[Board::GOAL])?;
        tests.add_listed(Self::HARD_TESTS)?;
        let pairs = (0..16).flat_map(|a| (0..a).map(move |b| swapped(Board::GOAL, a, b)));
        tests.add("every-swap", &pairs.collect::<Vec<_>>())?;
        // A swap of two tiles changes the answer, so the blank meets both in each cell.
        let blanks = (0..16).flat_map(|cell| {
            let board = swapped(Board::GOAL, cell, 15);
            [board, swapped(board, (cell + 1) % 16, (cell + 2) % 16)]
        });
        tests.add("blank-in-each-cell", &blanks.collect::<Vec<_>>())?;
        for (name, kind, count) in [
            ("mixed", None, 1000),
            ("largest-mixed", None, MAX_BOARDS),
            ("largest-solvable", Some(Kind::Solvable), MAX_BOARDS),
        ] {
            let options = GenOptions {
                kind,
                ..GenOptions::default()
            };
            tests.add_generated(name, options, count)?;
        }
        Ok(())
    }
}
