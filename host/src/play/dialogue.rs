//! The front end for pipes and plain terminals: a line in, a reply out.

use std::io::{self, BufRead, BufReader, Read};

use tripuz_core::Hook;
use tripuz_core::play::{self, Reply};
use tripuz_puzzles::GameView;

use crate::failure::Failure;
use crate::input::Source;
use crate::output;

/// The most bytes in a line. The longest solution of the largest sliding board fits many times.
const LINE_LIMIT: u64 = 1 << 20;

/// Plays until `quit`, or the end of standard input.
pub fn run(mut game: impl GameView, hook: Hook) -> Result<(), Failure> {
    output::print(&Reply::opening(&game).to_string())?;
    let unreadable = |error| Failure::io("read standard input", &error);
    let Some(&first) = io::stdin().lock().fill_buf().map_err(unreadable)?.first() else {
        return Ok(());
    };
    // The decoder waits for the three bytes of a byte-order mark, and a first line may have two.
    let source = Source::new("standard input", io::stdin());
    let source = if first.is_ascii() {
        source
    } else {
        source.decoded()
    };
    let mut input = BufReader::new(source.into_reader());
    for number in 1_u64.. {
        let mut line = Vec::new();
        let length = (&mut input)
            .take(LINE_LIMIT)
            .read_until(b'\n', &mut line)
            .map_err(unreadable)?;
        if length == 0 {
            break;
        }
        if length as u64 == LINE_LIMIT {
            return Err(Failure::Input(format!(
                "standard input, line {number}: too long to be a move or a command"
            )));
        }
        let line = String::from_utf8_lossy(&line);
        match play::respond(&mut game, line.trim_start_matches('\u{feff}'), hook)
            .map_err(Into::into)?
        {
            Some(reply) => output::print(&reply.to_string())?,
            None => break,
        }
    }
    Ok(())
}
