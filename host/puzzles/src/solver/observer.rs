//! How a front end hears of long work, and stops it.

use std::ops::ControlFlow;

use tripuz_core::sliding::Size;

/// News of one piece of work.
pub enum Event<'a> {
    /// From the search of a sliding board. These include the warnings about its tables.
    Engine(tripuz_engine::Event<'a>),
    /// The search of an aqua board or of a maze goes on.
    Working,
    /// A generator has tried so many mazes, and gives up after `most`.
    SeekingMaze { tried: u64, most: u64 },
    /// A generator that wants a board of `moves` is about to solve this candidate, from 1.
    SeekingBoard {
        size: Size,
        moves: u32,
        candidate: u32,
    },
}

/// Hears the events of one piece of work, and cancels it by returning `Break`. It is dropped when
/// that work ends.
pub type Watcher = Box<dyn FnMut(Event<'_>) -> ControlFlow<()> + Send>;

/// A front end's view of the work, called at the start of each piece. Several pieces may run at
/// once, or one inside another.
pub type Observer = dyn Fn() -> Watcher + Send + Sync;
