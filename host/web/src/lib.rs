//! What the page's workers call. Subjects, jobs and replies are JSON, whose types are in
//! `page/solver/protocol.ts`. An error is a sentence for the user.

#![cfg(target_family = "wasm")]

mod game;
mod job;
mod progress;
mod subject;

use serde::de::DeserializeOwned;
use tripuz_core::read::Terms;
use tripuz_core::sliding::Board;
use tripuz_puzzles::Error;
use tripuz_puzzles::solver::Event;
use wasm_bindgen::prelude::wasm_bindgen;

use job::Job;
use subject::{Subject, engine};

#[wasm_bindgen]
pub fn run(subject: &str, job: &str) -> Result<String, String> {
    parse::<Job>(job)?.run(parse(subject)?).map_err(in_words)
}

/// Builds the tables for a sliding board's goal, and gives their bytes.
#[wasm_bindgen(js_name = exportTables)]
pub fn export_tables(subject: &str) -> Result<Vec<u8>, String> {
    let mut watcher = progress::watcher();
    let bytes = engine().export_tables(goal(subject)?, |event| watcher(Event::Engine(event)));
    Ok(bytes.map_err(|why| why.to_string())?.unwrap_or_default())
}

#[wasm_bindgen(js_name = importTables)]
pub fn import_tables(subject: &str, bytes: &[u8]) -> Result<(), String> {
    (engine().import_tables(goal(subject)?, bytes)).map_err(|why| why.to_string())
}

fn goal(subject: &str) -> Result<Board, String> {
    let (_, problem) = parse::<Subject>(subject)?.sliding().map_err(in_words)?;
    Ok(*problem.goal())
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|why| why.to_string())
}

fn in_words(error: Error) -> String {
    error.in_terms(Terms::PLAIN, |option| format!("the {option}"))
}
