//! What can be told from the linker and its output.

use xtask::boards::MICROBIT;
use xtask::{Board, link_without_panics};

use crate::on_each_board;

on_each_board!(the_parsers_and_the_frame_decoder_have_no_path_to_a_panic);

fn the_parsers_and_the_frame_decoder_have_no_path_to_a_panic(board: &'static Board) {
    link_without_panics(board, false).unwrap();
}

#[test]
fn one_unchecked_index_fails_that_check() {
    let error = link_without_panics(&MICROBIT, true)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("undefined symbol: a_parser_or_the_frame_decoder_can_panic"),
        "{error}"
    );
}

/// `cargo xtask lint` links the examples, so the manual's code is then known to build.
#[test]
fn the_manuals_code_is_taken_from_the_examples() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let examples = words(concat!(
        include_str!("../../firmware/examples/riscv/src/main.rs"),
        include_str!("../../firmware/examples/fifteen/src/main.rs"),
    ));
    let manual = include_str!("../../docs/firmware.md");
    let blocks: Vec<&str> = manual.split("```rust").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (code, _) = block.split_once("```").unwrap();
        assert!(examples.contains(&words(code)), "{code}");
    }
}
