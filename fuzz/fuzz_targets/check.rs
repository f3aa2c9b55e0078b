//! The bytes are an input, an `@`, and somebody's output.

#![no_main]

use std::io::Cursor;

use tripuz::input::{Input, Source};
use tripuz::kit::check::{self, Check};
use tripuz::puzzle::{CommandPuzzle, Contest};
use tripuz_puzzles::{Generate, Options, Puzzle, Solver};
use tripuz_puzzles::{aqua::Aqua, fifteen::Fifteen, sliding::Sliding, treasure::Treasure};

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
        check::outputs(&puzzle, &solver, puzzle.read(source(input)), outputs, None).unwrap();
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

/// The input's length picks the options. Only boards that need no tables are checked.
fn holds_for_sliding(input: &[u8], output: &[u8]) {
    let options = Options {
        notation: Some(["blank", "tile", "numbers"][input.len() % 3].into()),
        expect: Some(["moves", "length", "boards"][input.len() / 3 % 3].into()),
        shortest: input.len() / 9 % 2 == 1,
        ..Options::default()
    };
    let (puzzle, solver) = (Sliding::new(&options).unwrap(), Solver::default());
    let cases = str::from_utf8(input).map(|text| puzzle.reader().parse_all(text));
    let Ok(Ok(cases)) = cases else { return };
    if cases.iter().any(|case| case.size().cells() > 9) {
        return;
    }
    let right = puzzle.answers(&cases, &solver).unwrap();
    let (outputs, mut marked) = ([source(output), source(right.as_bytes())], 0);
    let marker: check::Marker = &mut |_, found| {
        marked += 1;
        let is_clean = found.is_none_or(|found| !found.reason.contains(char::is_control));
        assert!(is_clean, "a reason is one clean line");
        Ok(())
    };
    let (_, rejections) = check::outputs(
        &puzzle,
        &solver,
        puzzle.read(source(input)),
        outputs,
        Some(marker),
    )
    .unwrap();
    assert_eq!(rejections[1], None, "the solver's own answer is right");
    assert_eq!(marked, cases.len());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(at) = bytes.iter().position(|&byte| byte == b'@') {
        let (input, output) = (&bytes[..at], &bytes[at + 1..]);
        holds::<Aqua>(input, output);
        holds::<Fifteen>(input, output);
        holds::<Treasure>(input, output);
        holds_for_sliding(input, output);
    }
});
