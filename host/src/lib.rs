//! The inside of the `tripuz` command.
//!
//! This library exists so that the project's tests, benchmarks and fuzz targets can reach these
//! modules. It is not an API and may change in any release: programs should use `tripuz-core`
//! and `tripuz-engine`.

#![doc(hidden)]

pub mod cli;
mod console;
mod dispatch;
mod escaped;
pub mod failure;
pub mod input;
mod interrupt;
pub mod kit;
mod output;
mod pipeline;
pub mod play;
mod progress;
pub mod puzzle;
mod puzzles;
pub mod serial;
mod sketch;
mod verbs;
