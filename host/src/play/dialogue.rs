//! The front end for pipes and plain terminals: a line in, a reply out.

use std::io::{self, BufRead, BufReader, Read};

use tripuz_core::play::{self, Reply};
use tripuz_puzzles::{GameView, Solver};

use crate::failure::Failure;
use crate::input::Source;
use crate::output;

/// The most bytes in a line. The longest solution of the largest sliding board fits many times.
const LINE_LIMIT: u64 = 1 << 20;

const OFFER: &str = "type review to see what each move was worth\n";

/// Plays until `quit`, or the end of standard input.
pub fn run<G: GameView>(mut game: G, solver: &Solver) -> Result<(), Failure> {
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
        let (line, was_over) = (line.trim_start_matches('\u{feff}'), game.is_over());
        if line.trim().eq_ignore_ascii_case("review") {
            output::print(&format!("{}{}\n", game.review(solver)?, game.status()))?;
            continue;
        }
        let Some(reply) = play::respond(&mut game, line, &mut solver.hook()).map_err(Into::into)?
        else {
            break;
        };
        let mut reply = reply.to_string();
        if game.is_over() && !was_over {
            // The status stays the last line.
            let status = reply.trim_end().rfind('\n').map_or(0, |end| end + 1);
            reply.insert_str(status, OFFER);
        }
        output::print(&reply)?;
    }
    Ok(())
}
