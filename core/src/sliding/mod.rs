//! Sliding puzzles of any size, to any goal.
//!
//! ```
//! use tripuz_core::sliding::{Board, Goal, Heuristic, Problem, Search, Size};
//!
//! let size = Size::new(3, 3).ok_or("no board has that size")?;
//! let board = Board::new(size, &[2, 8, 3, 1, 6, 4, 7, 0, 5])?;
//! let problem = Problem::new(board, Goal::Snail.board(size))?;
//!
//! let mut search = Search::new(&problem, Heuristic::LinearConflicts)?;
//! let moves: String = loop {
//!     // A hard board takes many calls. Between them, show progress or give up.
//!     if let Some(moves) = search.run(100_000) {
//!         break moves.iter().map(ToString::to_string).collect();
//!     }
//! };
//! assert_eq!(moves, "UULDR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Search`] needs no tables, which is enough for the 8-puzzle and for boards near their goal.
//! The crate `tripuz-engine` solves hard ones on a PC. [`quick`] solves any board at once, though
//! not in the fewest moves.

mod board;
mod goal;
mod node;
mod notation;
mod problem;
mod quick;
mod scramble;
mod search;
mod size;

pub use crate::fifteen::{BoardError, Move};
pub use board::Board;
pub use goal::Goal;
pub use node::{Heuristic, MAX_SEARCH_CELLS, Node, SearchError};
pub use notation::{MoveFault, Notation, NotationError};
pub use problem::Problem;
pub use quick::quick;
pub use search::Search;
pub use size::{ParseSizeError, Size};
