//! The contents of a package.

use tripuz_core::treasure::MAX_SIZE;
use tripuz_puzzles::treasure::{SIZES, Treasure, most_walls};
use tripuz_puzzles::{GenOptions, Kind};

use crate::failure::Failure;
use crate::kit::package::{Package, Tests};

const SAMPLES: &str = "\
win
2
.-..-.
|1||2|
......
......
|*...|
....-.

draw
2
.-..-.
|2||1|
......
......
|*...|
....-.";

impl Package for Treasure {
    const TITLE: &'static str = "Find the Treasure";
    const STATEMENT: &'static str = include_str!("../../../standalone/treasure.tex");
    const SOLUTION: &'static str = include_str!("../../../standalone/treasure.rs");
    const INPUT_VALIDATOR: &'static str = include_str!("../../../standalone/validate_treasure.rs");
    const OUTPUT_VALIDATOR: Option<&'static str> =
        Some(include_str!("../../../standalone/check_treasure.rs"));
    const MEMORY_LIMIT: Option<u32> = Some(64);
    const HARD_TESTS: &'static str = include_str!("secret.txt");

    fn add_samples(tests: &mut Tests<Self>) -> Result<(), Failure> {
        tests.add_listed(SAMPLES)
    }

    fn add_secret_tests(tests: &mut Tests<Self>) -> Result<(), Failure> {
        let maze = |size, walls| GenOptions {
            size: Some(size),
            walls: Some(walls),
            ..GenOptions::default()
        };
        for size in [*SIZES.start(), MAX_SIZE] {
            tests.add_generated(&format!("{size}x{size}-no-walls"), maze(size, 0), 1)?;
        }
        for size in SIZES {
            for (name, kind) in [
                ("win", Kind::Win),
                ("lose", Kind::Lose),
                ("draw", Kind::Draw),
            ] {
                let options = GenOptions {
                    kind: Some(kind),
                    min_turns: (kind != Kind::Draw).then_some(2 * u16::from(size)),
                    ..maze(size, most_walls(size))
                };
                tests.add_generated(&format!("{size}x{size}-{name}"), options, 1)?;
            }
        }
        tests.add_listed(Self::HARD_TESTS)
    }
}
