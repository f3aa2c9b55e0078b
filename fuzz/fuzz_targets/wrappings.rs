//! Any bytes, through the reader that the command and the page use.

#![no_main]

use std::fmt::Debug;

use tripuz_core::read::{self as plain, Event, Readable};
use tripuz_core::sliding::{Problem, Size};
use tripuz_puzzles::read::{Cells, Reader};
use tripuz_puzzles::{Error, Options, Puzzle, sliding::Sliding};

/// The cases, or with an error `None`.
fn read<C: Readable>(mut reader: Reader<C>, bytes: &[u8], piece: usize) -> Option<Vec<C>> {
    let mut cases = Vec::new();
    let mut keep = |event| {
        if let Event::Case(case) = event {
            cases.push(case);
        }
    };
    let mut run = || -> Result<(), Box<Error>> {
        for mut piece in bytes.chunks(piece) {
            while let Some(event) = reader.feed(&mut piece)? {
                keep(event);
            }
        }
        while let Some(event) = reader.finish()? {
            keep(event);
        }
        Ok(())
    };
    let error = run().err().map(|error| error.to_string());
    let is_clean = |error: &String| error.starts_with("line ") && !error.contains(char::is_control);
    assert!(error.as_ref().is_none_or(is_clean), "{error:?}");
    error.is_none().then_some(cases)
}

/// Text that comes slowly gives the same cases. It may instead fail, if a goal comes too late.
fn cases<C: Readable + PartialEq + Debug>(
    new: impl Fn() -> Reader<C>,
    bytes: &[u8],
) -> Option<Vec<C>> {
    let whole = read(new(), bytes, usize::MAX);
    let slow = read(new(), bytes, 7);
    assert!(slow.is_none() || slow == whole);
    whole
}

/// The judge's own format is never taken for a wrapping.
fn judged<C: Readable + PartialEq + Debug + Send + 'static>(cells: Cells, bytes: &[u8]) {
    let found = cases(|| Reader::<C>::judged(cells), bytes);
    let strict = read(plain::Reader::strict().into(), bytes, usize::MAX);
    assert!(strict.is_none() || strict == found);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    judged::<tripuz_core::aqua::Case>(Cells::Numbers, bytes);
    judged::<tripuz_core::fifteen::Board>(Cells::Tiles, bytes);
    judged::<tripuz_core::treasure::Position>(Cells::Picture, bytes);

    // What was read can be written, and read again.
    let puzzle = Sliding::new(&Options::default()).unwrap();
    for problem in cases(|| puzzle.reader(), bytes).into_iter().flatten() {
        let text = format!("goal: {}\n{}", problem.goal(), problem.board());
        assert_eq!(puzzle.reader().parse(&text).ok(), Some(problem));
    }

    let [rows, columns] = [bytes.len(), bytes.len() / 3].map(|len| 2 + (len % 3) as u8);
    let size = Size::new(rows, columns);
    let found = cases(|| Reader::sliding(size, None), bytes).unwrap_or_default();
    assert!(
        found
            .iter()
            .map(Problem::size)
            .all(|found| Some(found) == size)
    );
});
