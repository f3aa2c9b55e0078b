//! The solver's events, as progress bars and warnings. Ctrl-C cancels.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tripuz_engine as engine;
use tripuz_puzzles::solver::{Event, Watcher};

use crate::{console, interrupt};

/// Work is long enough to show after so many nodes, so many mazes, or so long a hunt for a board.
const MANY_NODES: u64 = 3_000_000;
const MANY_MAZES: u64 = 100;
const SLOW: Duration = Duration::from_millis(500);

/// The command's observer.
pub fn watch() -> Watcher {
    let mut shown = Shown::default();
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
    bar: Option<ProgressBar>,
    status: Option<ProgressBar>,
    start: Option<Instant>,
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
        use engine::Event::{Building, CacheNotSaved, CacheRejected, Searching};
        match *event {
            Building { done, total, .. } if done < total => {
                self.bar("building the tables, once", done, total);
            }
            Building { .. } => self.bar = None,
            Searching {
                lower_bound, nodes, ..
            } if nodes > MANY_NODES => {
                let millions = nodes / 1_000_000;
                self.status(format!(
                    "searching: at least {lower_bound} moves, after {millions} million nodes"
                ));
            }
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
