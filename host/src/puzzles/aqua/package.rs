//! The contents of a package.

use tripuz_core::aqua::{Case, Grid, MAX_SIZE};
use tripuz_puzzles::aqua::Aqua;
use tripuz_puzzles::{GenOptions, Kind};

use crate::failure::Failure;
use crate::kit::package::{Package, Tests};

impl Package for Aqua {
    const TITLE: &'static str = "Aqua Splash";
    const STATEMENT: &'static str = include_str!("../../../standalone/aqua.tex");
    const SOLUTION: &'static str = include_str!("../../../standalone/aqua.rs");
    const INPUT_VALIDATOR: &'static str = include_str!("../../../standalone/validate_aqua.rs");
    const HARD_TESTS: &'static str = include_str!("secret.txt");

    fn add_samples(tests: &mut Tests<Self>) -> Result<(), Failure> {
        let cases = ["2 1 1\n3 3\n0 3", "3 1 2\n3 3 0\n0 1 0\n2 0 3"];
        tests.add(
            "sample",
            &cases.map(|case| case.parse().expect("a valid case")),
        )
    }

    fn add_secret_tests(tests: &mut Tests<Self>) -> Result<(), Failure> {
        tests.add("every-1x1", &every_case(1))?;
        tests.add("every-2x2", &every_case(2))?;
        tests.add_listed(Self::HARD_TESTS)?;
        let full = Grid::new(MAX_SIZE, &vec![3; usize::from(MAX_SIZE).pow(2)]);
        tests.add("largest-full", &every_click(full.expect("a valid board")))?;
        for (name, kind, size, count) in [
            ("3x3", None, Some(3), 1000),
            ("5x5", None, Some(5), 1000),
            ("all-sizes", None, None, 500),
            ("largest-clear", Some(Kind::Clear), Some(MAX_SIZE), 100),
            (
                "largest-near-miss",
                Some(Kind::NearMiss),
                Some(MAX_SIZE),
                100,
            ),
            ("long-cascades", Some(Kind::Long), Some(MAX_SIZE), 10),
        ] {
            let options = GenOptions {
                kind,
                size,
                ..GenOptions::default()
            };
            tests.add_generated(name, options, count)?;
        }
        Ok(())
    }
}

/// Every board of that size, with every click on a blister.
fn every_case(size: u8) -> Vec<Case> {
    let cells = u32::from(size * size);
    // A board's cells are the digits of a number in base 4.
    let grids = (0..4_u32.pow(cells)).map(|number| {
        let drops: Vec<_> = (0..cells)
            .map(|cell| (number / 4_u32.pow(cell) % 4) as u8)
            .collect();
        Grid::new(size, &drops).expect("a valid board")
    });
    grids.flat_map(every_click).collect()
}

fn every_click(grid: Grid) -> Vec<Case> {
    let cases = grid
        .legal_clicks()
        .map(|click| Case::new(grid.clone(), click));
    cases
        .collect::<Result<_, _>>()
        .expect("the clicks are on the board")
}
