//! The bytes are a judge input, an `@`, and somebody's output.

#![no_main]

use std::io::Cursor;

use tripuz::input::{Input, Source};
use tripuz::kit::check::{self, Check};
use tripuz::puzzle::Contest;
use tripuz_puzzles::{Options, Solver};
use tripuz_puzzles::{aqua::Aqua, fifteen::Fifteen, treasure::Treasure};

fn source(bytes: &[u8]) -> Source {
    Source::new("fuzz", Cursor::new(bytes.to_vec()))
}

/// The words of an ASCII text, less any treasure moves, since several of those can be right.
fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_ascii_whitespace() || c == '\x0b');
    words
        .filter(|word| !word.is_empty() && !word.starts_with(['M', 'S']))
        .collect()
}

fn holds<P: Check + Contest>(input: &[u8], output: &[u8]) {
    let (puzzle, solver) = (P::new(&Options::default()).unwrap(), Solver::default());
    let (mut cases, mut right) = (Input::strict(source(input)), String::new());
    loop {
        match cases.case() {
            Ok(Some((number, case))) => puzzle.answer(number, &case, &solver, &mut right).unwrap(),
            Ok(None) => break,
            Err(_) => return,
        }
    }
    let outputs = [source(right.as_bytes()), source(output)];
    let (_, rejections) =
        check::outputs(&puzzle, &solver, puzzle.read(source(input)), outputs).unwrap();
    assert_eq!(rejections[0], None, "the judge's own answer is right");
    match &rejections[1] {
        Some(rejection) => assert!(
            !rejection.to_string().contains(char::is_control),
            "a reason is one clean line"
        ),
        None if output.is_ascii() => {
            assert_eq!(words(&String::from_utf8_lossy(output)), words(&right))
        }
        None => {}
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(at) = bytes.iter().position(|&byte| byte == b'@') {
        let (input, output) = (&bytes[..at], &bytes[at + 1..]);
        holds::<Aqua>(input, output);
        holds::<Fifteen>(input, output);
        holds::<Treasure>(input, output);
    }
});
