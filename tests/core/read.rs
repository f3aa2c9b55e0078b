//! However input is cut into slices, a reader gives the same result. Single bytes never take the
//! fast path and whole inputs mostly do, so this also holds the one against the other.

use std::fmt::Debug;

use tripuz_core::aqua::Case;
use tripuz_core::fifteen::Board;
use tripuz_core::read::{Event, ReadError, Readable, Reader};
use tripuz_core::treasure::Position;
use tripuz_reference::treasure::Game;
use tripuz_reference::{aqua, fifteen, lines};

type Read<C> = (Vec<Event<C>>, Result<(), ReadError>);

pub fn read<'a, C: Readable>(
    mut reader: Reader<C>,
    pieces: impl IntoIterator<Item = &'a [u8]>,
) -> Read<C> {
    let mut events = Vec::new();
    let run = || {
        for mut piece in pieces {
            while let Some(event) = reader.feed(&mut piece)? {
                events.push(event);
            }
            assert!(piece.is_empty());
        }
        while let Some(event) = reader.finish()? {
            events.push(event);
        }
        Ok(())
    };
    let result = { run }();
    assert_eq!(reader.finish().err(), result.err(), "an error must stay");
    (events, result)
}

/// The cases, the warnings and the error. Every way to cut the text in two gives the same.
pub fn outcome<C: Readable + PartialEq + Debug>(
    new: impl Fn() -> Reader<C>,
    text: &str,
) -> (Vec<C>, Vec<String>, Option<String>) {
    let bytes = text.as_bytes();
    let whole = read(new(), [bytes]);
    assert_eq!(read(new(), bytes.chunks(1)), whole, "{text}");
    for cut in 0..bytes.len().min(300) {
        assert_eq!(read(new(), [&bytes[..cut], &bytes[cut..]]), whole, "{text}");
    }
    let (mut cases, mut warnings) = (Vec::new(), Vec::new());
    for event in whole.0 {
        match event {
            Event::Case(case) => cases.push(case),
            Event::Warning(warning) => warnings.push(warning.to_string()),
        }
    }
    (
        cases,
        warnings,
        whole.1.err().map(|error| error.to_string()),
    )
}

fn aqua_file() -> (String, Vec<Event<Case>>) {
    let mut rng = fastrand::Rng::with_seed(1);
    let boards = [3, 1, 12, 20, 4, 5].map(|size| {
        (
            aqua::random(&mut rng, size),
            rng.usize(..size),
            rng.usize(..size),
        )
    });
    let text: String = boards
        .iter()
        .map(|(grid, r, c)| aqua::text(grid, *r, *c))
        .collect();
    (
        format!("6\n{text}"),
        boards
            .iter()
            .map(|(grid, r, c)| Event::Case(crate::aqua::case(grid, *r, *c)))
            .collect(),
    )
}

fn fifteen_file() -> (String, Vec<Event<Board>>) {
    let mut rng = fastrand::Rng::with_seed(2);
    let boards = [(); 5].map(|()| fifteen::random(&mut rng));
    let text: String = boards.iter().map(|tiles| lines(tiles.chunks(4))).collect();
    (
        format!("5\n{text}"),
        boards
            .map(|tiles| Event::Case(Board::new(tiles).unwrap()))
            .into(),
    )
}

fn treasure_file() -> String {
    let mut rng = fastrand::Rng::with_seed(3);
    [2, 4]
        .map(|size| Game::random(&mut rng, size, 9).to_string())
        .concat()
}

fn cut_everywhere<C: Readable + PartialEq + Debug>(clean: &str) {
    let messy = format!(
        "\u{feff}样例 1\r\n\r{}\x1a",
        clean.replace(' ', "\u{a0}").replace('\n', "\r\n")
    );
    for text in [clean, &clean.replace('\n', "\r\n"), &messy] {
        let bytes = text.as_bytes();
        let whole = read(Reader::<C>::new(), [bytes]);
        assert_eq!(whole.1, Ok(()));
        assert_eq!(read(Reader::new(), bytes.chunks(1)), whole);
        for cut in 0..=bytes.len() {
            assert_eq!(
                read(Reader::new(), [&bytes[..cut], &bytes[cut..]]),
                whole,
                "cut at {cut}"
            );
            stops_at(&bytes[..cut], &whole.0);
        }
    }
}

/// A file that is cut short gives the whole file's first events and no others.
fn stops_at<C: Readable + PartialEq + Debug>(start: &[u8], whole: &[Event<C>]) {
    let (events, _) = read(Reader::<C>::new(), [start]);
    assert!(whole.starts_with(&events), "{}", start.escape_ascii());
}

#[test]
fn clean_input_gives_its_cases() {
    let ((aqua, cases), (fifteen, boards)) = (aqua_file(), fifteen_file());
    for reader in [Reader::new(), Reader::strict()] {
        assert_eq!(read(reader, [fifteen.as_bytes()]), (boards.clone(), Ok(())));
    }
    assert_eq!(read(Reader::new(), [aqua.as_bytes()]), (cases, Ok(())));
}

#[test]
fn input_can_be_cut_at_every_byte() {
    cut_everywhere::<Case>(&aqua_file().0);
    cut_everywhere::<Board>(&fifteen_file().0);
    cut_everywhere::<Position>(&treasure_file());
}

/// Changes, adds, removes or swaps a byte or two. What the strict reader accepts, the lenient one
/// must read the same, and with no warning.
fn damage<C: Readable + PartialEq + Debug>(clean: &str, rounds: usize) {
    let mut rng = fastrand::Rng::with_seed(4);
    let likely = b"0011223456789   \n\r\t,x#-|*.:!Pp/a_\x1b\x10\x1a\xa0\xb1";
    for round in 0..rounds {
        let mut bytes = if round % 2 == 0 {
            clean.into()
        } else {
            clean.replace('\n', "\r\n").into_bytes()
        };
        for _ in 0..rng.usize(1..=2) {
            let at = rng.usize(1..bytes.len());
            let byte = if rng.u8(..4) == 0 {
                rng.u8(..)
            } else {
                likely[rng.usize(..likely.len())]
            };
            match rng.u8(..4) {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                2 => drop(bytes.remove(at)),
                _ => bytes.swap(at - 1, at),
            }
        }
        let whole = read(Reader::<C>::new(), [&bytes[..]]);
        assert_eq!(
            read(Reader::new(), bytes.chunks(1)),
            whole,
            "{}",
            bytes.escape_ascii()
        );
        let strict = read(Reader::<C>::strict(), [&bytes[..]]);
        assert!(
            strict.1.is_err() || strict == whole,
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn the_fast_path_agrees_with_the_slow_one_on_damaged_input() {
    damage::<Case>(&aqua_file().0, 10_000);
    damage::<Board>(&fifteen_file().0, 50_000);
    damage::<Position>(&treasure_file(), 5000);
}

#[test]
fn a_reader_is_done_with_the_last_byte_of_a_counted_input() {
    let (text, _) = fifteen_file();
    for (text, done_at) in [(&text[..], Some(text.len() - 1)), (&text[2..], None)] {
        let mut reader = Reader::<Board>::new();
        let done = text
            .bytes()
            .position(|byte| reader.feed(&mut &[byte][..]).is_ok() && reader.is_done());
        assert_eq!(done, done_at);
    }
}
