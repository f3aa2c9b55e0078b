//! Somebody's boards on the way to the goal.

use tripuz_core::sliding::Problem;
use tripuz_puzzles::Puzzle;
use tripuz_puzzles::sliding::{NO_MOVES, Sliding};

use super::stress::neighbours;
use crate::failure::Failure;
use crate::kit::answers::{Fault, Words};

/// The lines of text that may stand round one board's numbers.
const OTHER_LINES: usize = 40;

/// Reads on from `text` to the goal, and gives the number of moves. The start may be left out.
pub fn follow(
    puzzle: &Sliding,
    problem: &Problem,
    mut text: String,
    words: &mut Words,
) -> Result<usize, Fault> {
    let (puzzle, mut board, mut length) = (puzzle.with_size(problem.size()), *problem.board(), 0);
    if text == NO_MOVES && board == *problem.goal() {
        return Ok(0);
    }
    // A wrong answer is still read to its end, where the next one starts.
    let (mut count, mut fault) = (0, None);
    loop {
        // If the output has several answers, it comes a line at a time, and a board may need more.
        let is_last = words.is_at_end()?;
        match puzzle.reader().parse_all(&text) {
            Ok(boards) => {
                for next in boards.iter().map(|found| *found.board()) {
                    count += 1;
                    if neighbours(board).any(|neighbour| neighbour == next) {
                        length += 1;
                    } else if count > 1 || next != board {
                        let why = format!("board {count}, {next}, is not one move from {board}");
                        fault.get_or_insert(why);
                    }
                    board = next;
                }
                if board == *problem.goal() {
                    return fault.map_or(Ok(length), |why| Err(Fault::Answer(why)));
                } else if is_last {
                    let why = format!(
                        "the last board is {board}, and not the goal {}",
                        problem.goal()
                    );
                    return Err(Fault::Answer(fault.unwrap_or(why)));
                }
                text.clear();
            }
            Err(error)
                if is_last || text.lines().count() > problem.size().cells() + OTHER_LINES =>
            {
                let why = Failure::from(error);
                return Err(Fault::Format(format!(
                    "expected {} boards; in this answer, {why}",
                    problem.size()
                )));
            }
            Err(_) => text.push('\n'),
        }
        text += &words.read_list("a board")?;
    }
}
