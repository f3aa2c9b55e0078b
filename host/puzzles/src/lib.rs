#![doc = include_str!("../README.md")]

pub mod aqua;
mod edit;
mod error;
pub mod facade;
pub mod fifteen;
mod generate;
mod goal;
mod options;
pub mod picture;
mod play;
mod puzzle;
mod random;
pub mod read;
mod review;
pub mod sliding;
pub mod solver;
pub mod treasure;
pub mod words;

pub use error::{Error, ErrorKind};
pub use generate::{GenOptions, Generate, Kind};
pub use options::Options;
pub use play::{GameView, Play};
pub use puzzle::{Choice, Puzzle, Solved};
pub use random::Random;
pub use review::Review;
pub use solver::Solver;
