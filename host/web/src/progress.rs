//! Tells the page of long work. The page cannot answer a busy worker, so it stops one by ending it.

use std::ops::ControlFlow;
use std::time::Duration;

use serde_json::json;
use tripuz_engine::Event::{Building, Improved, Searching};
use tripuz_puzzles::sliding::letters;
use tripuz_puzzles::solver::{Event, Watcher};
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

/// Between two reports that only change a count.
const PAUSE: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    /// In `page/solver/worker.ts`.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(json: &str);
}

pub fn watcher() -> Watcher {
    let mut last = Instant::now();
    Box::new(move |event| {
        let is_due = last.elapsed() >= PAUSE;
        let progress = match event {
            Event::Engine(Improved { moves, .. }) => json!({"moves": letters(moves)}),
            Event::Engine(Searching {
                lower_bound, nodes, ..
            }) if is_due => json!({"lowerBound": lower_bound, "nodes": nodes}),
            Event::Engine(Building { done, total, .. }) if is_due => {
                json!({"built": done as f64 / total as f64})
            }
            _ => return ControlFlow::Continue(()),
        };
        report_progress(&progress.to_string());
        last = Instant::now();
        ControlFlow::Continue(())
    })
}
