//! The reader of `tripuz-puzzles`: wrappings, sliding boards, and mistakes that people make.

mod goals;
mod mistakes;
mod sliding;
mod wrappings;

use std::fmt::Debug;

use tripuz_core::read::{Event, Readable};
use tripuz_core::sliding::Problem;
use tripuz_puzzles::read::Reader;
use tripuz_puzzles::sliding::Sliding;
use tripuz_puzzles::{Error, Options, Puzzle};

/// The cases, the number of warnings, and the error in the command's words.
type Outcome<C> = (Vec<C>, usize, Option<String>);

fn read<'a, C: Readable>(
    mut reader: Reader<C>,
    pieces: impl IntoIterator<Item = &'a [u8]>,
) -> Outcome<C> {
    let (mut cases, mut warnings) = (Vec::new(), 0);
    let mut keep = |event| match event {
        Event::Case(case) => cases.push(case),
        Event::Warning(_) => warnings += 1,
    };
    let run = || -> Result<(), Box<Error>> {
        for mut piece in pieces {
            while let Some(event) = reader.feed(&mut piece)? {
                keep(event);
            }
            assert!(piece.is_empty());
        }
        while let Some(event) = reader.finish()? {
            keep(event);
        }
        Ok(())
    };
    let words = |error: Box<Error>| tripuz::failure::Failure::from(*error).to_string();
    let error = { run }().err().map(words);
    (cases, warnings, error)
}

/// What a file gives. Every way to cut it in two gives the same.
fn outcome<C: Readable + PartialEq + Debug>(new: impl Fn() -> Reader<C>, text: &str) -> Outcome<C> {
    let bytes = text.as_bytes();
    let whole = read(new(), [bytes]);
    assert_eq!(read(new(), bytes.chunks(1)), whole, "{text}");
    for cut in 0..bytes.len().min(100) {
        assert_eq!(read(new(), [&bytes[..cut], &bytes[cut..]]), whole, "{text}");
    }
    whole
}

fn reader<P: Puzzle>() -> Reader<P::Case> {
    P::new(&Options::default()).unwrap().reader()
}

/// What a whole file of sliding boards gives.
fn sliding(text: &str) -> Outcome<Problem> {
    read(reader::<Sliding>(), [text.as_bytes()])
}

/// The file gives no case, and an error with each of those parts.
#[track_caller]
fn refused<P: Puzzle<Case: Debug>>(text: &str, parts: &[&str]) {
    let (cases, _, error) = read(reader::<P>(), [text.as_bytes()]);
    assert!(cases.is_empty(), "{text}\n{cases:?}");
    let error = error.expect(text);
    assert!(
        parts.iter().all(|part| error.contains(part)),
        "{text}\n{error}"
    );
}
