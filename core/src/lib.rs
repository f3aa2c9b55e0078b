#![doc = include_str!("../README.md")]
//!
//! # The layers
//!
//! Data flows one way, and each layer can be used without the others.
//!
//! 1. **Reading.** A [`read::Reader`] turns slices of bytes, of any length, into cases. It keeps
//!    no more than the case that it is in, and its errors name the line, the column and the cause.
//! 2. **Rules.** [`aqua::Case`], [`fifteen::Board`] and [`treasure::Position`] are checked when
//!    they are built, so nothing later can meet an illegal one. Each can be played step by step:
//!    [`aqua::Cascade`], [`fifteen::Board::play`] and [`treasure::Position::play`].
//! 3. **Solving.** [`aqua::Case::outcome`], [`fifteen::solve`] and [`treasure::Solver`] do no I/O.
//!    Large memory is a value or a slice that the caller owns, and may be a `static` in flash.
//!    A long search calls a [`Hook`], through which the caller can show progress or cancel.
//! 4. **Writing.** [`mod@write`] gives the judges' output to any [`core::fmt::Write`].
//!
//! Between 2 and 3 a question can cross a wire: [`link`] has a message for each, and a frame
//! with a CRC to carry it. On top of 3, [`play`] holds a game with a person.
//!
//! [`sliding`] has the rules and solvers for boards of any size, and for any goal. [`moves`] splits
//! the moves that a person has written.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod aqua;
pub mod fifteen;
mod hook;
pub mod link;
pub mod moves;
#[doc(hidden)]
pub mod pdb;
pub mod play;
pub mod read;
mod rows;
pub mod sliding;
pub mod treasure;
pub mod write;

pub use hook::{Cancelled, Hook};
