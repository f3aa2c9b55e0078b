//! Every question that a board answers, each declared together with its answer.
//!
//! An entry gives a [`Reply`] variant and then the [`Request`] variants that it answers. Each
//! number is the message's first byte on the wire. The fields follow it, in the order written.

mod declare;
mod info;

use core::fmt;

use self::info::Name;
pub use self::info::{Crash, Info};
use self::question::{Aqua, Question, Verdict, Within};
use super::frame::VERSION;
use crate::{aqua, fifteen, treasure};

declare::messages! {
    /// What the board is and can do.
    0x81 Info(Info) answers {
        /// What is this board?
        0x01 Hello;
    }

    /// How the cascade ends.
    0x83 Aqua(aqua::Outcome) answers {
        /// How does this click end?
        0x03 Aqua(case: aqua::Case);
    }

    /// The clicks that clear the board.
    0x84 WinningClicks(aqua::Clicks) answers {
        /// Which clicks clear this board?
        0x04 WinningClicks(grid: aqua::Grid);
    }

    /// Whether the limit is enough.
    0x85 Within(bool) answers {
        /// Can this 15-puzzle be solved in so few moves?
        0x05 Within {
            /// The puzzle.
            board: fifteen::Board,
            /// The most moves allowed.
            limit: u32,
        };
    }

    /// The moves, or `None` if the puzzle is unsolvable.
    0x86 Solution(Option<fifteen::Solution>) answers {
        /// What is the staged solution of this 15-puzzle?
        0x06 Quick(board: fifteen::Board);
        /// What is a shortest solution? A search that passes its budget gives the staged one.
        0x07 Shortest {
            /// The puzzle.
            board: fifteen::Board,
            /// The search's budget. `None` leaves it to whoever answers.
            max_nodes: Option<u64>,
        };
    }

    /// The judge's answer.
    0x88 Verdict(treasure::Verdict) answers {
        /// What does the judge say of this position?
        0x08 Verdict(position: treasure::Position);
    }

    /// The position's value and best moves.
    0x89 Analysis(treasure::Analysis) answers {
        /// What are this position's value and best moves?
        0x09 Analyse(position: treasure::Position);
    }
}

impl Info {
    /// A board that knows every request of this release, with the public fields still to be set.
    ///
    /// Each name keeps its first 24 characters of printable ASCII.
    #[must_use]
    pub fn new(board: &str, firmware: &str, heuristic: &str) -> Self {
        Self {
            board: Name::new(board.as_bytes()),
            firmware: Name::new(firmware.as_bytes()),
            heuristic: Name::new(heuristic.as_bytes()),
            kinds: KNOWN_REQUESTS,
            clock_mhz: 0,
            max_nodes: 0,
            crash: None,
        }
    }
}

/// A line for each fact, as `tripuz device` and the board's `info` command print them.
impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "board: {}, {} MHz", self.board, self.clock_mhz)?;
        writeln!(
            f,
            "firmware: tripuz {}, link version {}",
            self.firmware, VERSION
        )?;
        f.write_str("puzzles:")?;
        let puzzles = [
            (Aqua::KIND, " aqua"),
            (Within::KIND, " fifteen"),
            (Verdict::KIND, " treasure"),
        ];
        for (_, name) in puzzles
            .into_iter()
            .filter(|&(kind, _)| self.kinds >> kind & 1 == 1)
        {
            f.write_str(name)?;
        }
        writeln!(
            f,
            "\n15-puzzle search: {}, up to {} nodes",
            self.heuristic, self.max_nodes
        )?;
        match self.crash {
            Some(crash) => writeln!(f, "last start: after {crash}"),
            None => writeln!(f, "last start: power or reset"),
        }
    }
}
