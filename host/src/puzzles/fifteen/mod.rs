//! The 15-puzzle.

mod check;
mod contest;
mod package;

use tripuz_core::fifteen::Board;
use tripuz_core::sliding::Goal;
use tripuz_puzzles::fifteen::Fifteen;
use tripuz_puzzles::read::Reader;
use tripuz_puzzles::sliding::Explanation;

use crate::failure::Failure;
use crate::input::Input;
use crate::puzzle::CommandPuzzle;

impl CommandPuzzle for Fifteen {
    const PROMPT: &'static str =
        "the number of boards, then four rows of four tiles for each, with 0 as the blank";

    /// It is written as for `sliding`.
    fn read_board(&self, text: &str) -> Result<Input<Board>, Failure> {
        let unreadable = |error| Failure::Input(format!("--board, {}", Failure::from(error)));
        let problem = Reader::sliding(None, None)
            .parse(text)
            .map_err(unreadable)?;
        let board = *problem.board();
        if problem != board.into() {
            let why = "--board has a goal, and fifteen takes none from it; use the puzzle sliding";
            return Err(Failure::Input(why.into()));
        }
        match board.try_into() {
            Ok(board) => Ok(Input::given("--board", board)),
            Err(_) => Err(Failure::Input(format!(
                "--board is {}, and fifteen takes only 4x4 boards; use the puzzle sliding",
                board.size()
            ))),
        }
    }

    /// The two goals differ in parity, so every board reaches one of them.
    fn advice(explanation: &Explanation) -> Option<String> {
        let mut goals = explanation.other_goals()?.into_iter();
        let goal = goals.find(|goal| matches!(goal, Goal::BlankLast | Goal::BlankFirst))?;
        Some(format!(
            "Unsolvable boards can be solved with --goal {goal}."
        ))
    }
}
