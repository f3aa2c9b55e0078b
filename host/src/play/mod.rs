//! Games for a person, with two front ends: single keys in a terminal, and a dialogue of lines.
//!
//! A game's rules, words and frames are a [`GameView`]. [`Interactive`] adds the terminal's keys.

pub mod dialogue;
pub mod keys;
mod layout;
pub mod terminal;

pub use tripuz_core::sliding::Move as Arrow;
use tripuz_puzzles::GameView;

use crate::sketch::Sketch;

/// A game that can be played with single keys.
pub trait Interactive: GameView<Frame: Sketch> {
    /// What the keys so far have chosen, short of a move.
    type Controls: Default;

    /// The game's own keys and what each does now, to be shown beside those of every game.
    fn keys(&self, controls: &Self::Controls) -> &'static [(&'static str, &'static str)];

    /// Sees every key, and returns a move once the keys make one.
    fn press(&mut self, controls: &mut Self::Controls, key: Key) -> Option<Self::Move>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Arrow(Arrow),
    /// Space or Enter.
    Confirm,
    /// In lower case.
    Letter(char),
    Other,
}
