//! Games for a person. A game's rules and words are the core's [`Game`].

use tripuz_core::play::Game;

use crate::error::Error;
use crate::generate::Generate;
use crate::picture::Step;
use crate::random::Random;
use crate::review::Review;
use crate::solver::Solver;

/// A puzzle that makes a game.
pub trait Play: Generate {
    type Game: GameView<Frame = Self::Frame> + 'static;

    /// A case that makes a good game, as far as the generator's options allow.
    fn make_up(&self, random: &mut Random, solver: &Solver) -> Result<Self::Case, Error>;

    fn start(&self, case: Self::Case, solver: &Solver) -> Result<Self::Game, Error>;
}

/// What there is to show of a game, beside its words.
pub trait GameView: Game<Error: Into<Error>> {
    type Frame;

    fn title(&self) -> String;

    fn frame(&self) -> Self::Frame;

    /// What to show between the move that was just made and its result.
    fn animation(&self) -> Vec<Step<Self::Frame>> {
        Vec::new()
    }

    fn is_over(&self) -> bool;

    /// What each move so far was worth, leaving out those that were taken back.
    fn review(&self, solver: &Solver) -> Result<Review, Error>;

    /// Right after a hint, its move, as it could be typed.
    fn hinted(&self) -> Option<String>;

    /// What the last command did, or before any, an introduction.
    fn message(&self) -> String {
        written(|text| self.write_message(text))
    }

    /// How the game stands, or how it ended.
    fn status(&self) -> String {
        written(|text| self.write_status(text))
    }
}

fn written(write: impl FnOnce(&mut String) -> std::fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).expect("a String takes any write");
    text.trim_end().into()
}
