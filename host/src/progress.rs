//! The solver's events, as progress bars and warnings. Ctrl-C cancels.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tripuz_engine as engine;
use tripuz_puzzles::solver::{Event, Watcher};

use crate::{console, interrupt};

/// Work is long enough to show after so many nodes, so many mazes, or so long a hunt for a board.
const MANY_NODES: u64 = 3_000_000;
const MANY_MAZES: u64 = 100;
const SLOW: Duration = Duration::from_millis(500);

/// A search of so many nodes takes seconds, and tables of so many bytes are a long wait.
const LONG_SEARCH: u64 = 100_000_000;
const LARGE_TABLES: u64 = 100_000_000;

/// Says it once in a run, and only to a person.
fn suggest(said: &Once, message: impl Display) {
    if io::stderr().is_terminal() {
        said.call_once(|| console::note(message));
    }
}

/// The command's observer. `could_limit` is whether the verb takes a budget, and was given none.
pub fn watch(could_limit: bool) -> Watcher {
    let mut shown = Shown {
        could_limit,
        ..Shown::default()
    };
    Box::new(move |event| {
        shown.update(event);
        if interrupt::pressed() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}

/// What is on the screen for one piece of work. It goes when this is dropped.
#[derive(Default)]
struct Shown {
    could_limit: bool,
    bar: Option<ProgressBar>,
    status: Option<ProgressBar>,
    start: Option<Instant>,
    /// The moves of the best solution so far.
    best: Option<usize>,
}

impl Shown {
    fn update(&mut self, event: Event<'_>) {
        match event {
            Event::Engine(event) => self.update_search(&event),
            Event::SeekingMaze { tried, most } if tried > MANY_MAZES => {
                self.bar("searching for a maze", tried, most);
            }
            Event::SeekingBoard {
                size,
                moves,
                candidate,
            } if self.start.get_or_insert_with(Instant::now).elapsed() > SLOW => {
                self.status(format!(
                    "looking for a {size} board of {moves} moves: solving candidate {candidate}"
                ));
            }
            _ => {}
        }
    }

    fn update_search(&mut self, event: &engine::Event<'_>) {
        use engine::Event::{
            Building, CacheNotSaved, CacheRejected, Improved, LargeTablesWouldHelp, Searching,
        };
        static SAID: [Once; 3] = [const { Once::new() }; 3];
        match *event {
            Improved { moves, .. } => self.best = Some(moves.len()),
            Building {
                done, total, bytes, ..
            } if done < total => {
                if bytes > LARGE_TABLES {
                    let way_out = if self.could_limit {
                        "; --seconds 1 gives a short solution without them"
                    } else {
                        ""
                    };
                    let megabytes = bytes / 1_000_000;
                    suggest(
                        &SAID[0],
                        format_args!("the tables for this size take {megabytes} MB{way_out}"),
                    );
                }
                self.bar("building the tables, once", done, total);
            }
            Building { .. } => self.bar = None,
            Searching {
                lower_bound, nodes, ..
            } if nodes > MANY_NODES => {
                if nodes > LONG_SEARCH && self.could_limit {
                    suggest(
                        &SAID[1],
                        "a proof may take long; Ctrl-C, or --seconds, gives the best solution so far",
                    );
                }
                let millions = nodes / 1_000_000;
                let best = self
                    .best
                    .map(|best| format!(", best so far {best}"))
                    .unwrap_or_default();
                self.status(format!(
                    "searching: at least {lower_bound} moves{best}, after {millions} million nodes"
                ));
            }
            LargeTablesWouldHelp { bytes, .. } if self.could_limit => suggest(
                &SAID[2],
                format_args!(
                    "--tables large is faster on such boards; it builds {} MB of tables, once",
                    bytes / 1_000_000
                ),
            ),
            CacheRejected { path, error, .. } => {
                console::warning(format_args!("rebuilding {}: {error}", path.display()));
            }
            CacheNotSaved { error, .. } => console::warning(format_args!(
                "cannot cache the tables: {error}; set TRIPUZ_CACHE_DIR, or each run will build them again"
            )),
            _ => {}
        }
    }

    fn bar(&mut self, message: &str, done: u64, total: u64) {
        let bar = self.bar.get_or_insert_with(|| console::bar(message, total));
        bar.set_position(done);
    }

    fn status(&mut self, message: String) {
        let status = self.status.get_or_insert_with(console::status);
        status.set_message(message);
    }
}
