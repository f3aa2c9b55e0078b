//! A game against the solver. Its logic and its words are the core's [`Match`].

use tripuz_core::treasure::{Match, Next, Player, Position, Turn};

use super::frame::Frame;
use super::{Treasure, review};
use crate::error::Error;
use crate::generate::{Generate, Kind};
use crate::picture::Step;
use crate::play::{GameView, Play};
use crate::random::Random;
use crate::review::Review;
use crate::solver::Solver;

/// The size of a made-up maze: the largest that a window of 80×24 shows at double scale.
const USUAL_SIZE: u8 = 5;

/// A made-up game takes at least so many turns. The smaller number is for a maze whose options may
/// leave no room for more, and still rules out a win with the first move.
const LEAST_TURNS: u16 = 9;
const LEAST_TURNS_IF_CRAMPED: u16 = 3;

impl Play for Treasure {
    type Game = Match;

    fn make_up(&self, random: &mut Random, solver: &Solver) -> Result<Position, Error> {
        let mut puzzle = self.clone();
        let options = &mut puzzle.gen_options;
        let kind = *options.kind.get_or_insert(match self.person {
            Player::One => Kind::Win,
            Player::Two => Kind::Lose,
        });
        if options.min_turns.is_none() {
            let size = *options.size.get_or_insert(USUAL_SIZE);
            let is_cramped = size < 4 || options.walls.is_some_and(|walls| walls < 10);
            options.min_turns = match kind {
                Kind::Draw => None,
                _ if is_cramped => Some(LEAST_TURNS_IF_CRAMPED),
                _ => Some(LEAST_TURNS),
            };
        }
        puzzle.generate(random, solver)
    }

    fn start(&self, start: Position, solver: &Solver) -> Result<Match, Error> {
        let start = match self.after_opening(&start)? {
            Next::Play(position) => position,
            Next::Won(winner) => {
                let why = format!("the moves of OPTION end the game: {winner} has won");
                return Err(Error::input(why).about("after"));
            }
        };
        let game = Match::new(start, self.person, &mut solver.hook())?;
        Ok(if self.comments {
            game
        } else {
            game.without_comments()
        })
    }
}

impl GameView for Match {
    type Frame = Frame;

    fn title(&self) -> String {
        "Find the Treasure: carry the chest (*) out, or shoot the other player".into()
    }

    fn is_over(&self) -> bool {
        matches!(self.state(), Next::Won(_))
    }

    fn review(&self, solver: &Solver) -> Result<Review, Error> {
        review::of(&Vec::from_iter(self.turns()), solver)
    }

    fn hinted(&self) -> Option<String> {
        Some(self.hinted_move()?.to_string())
    }

    fn frame(&self) -> Frame {
        match (self.turns().last(), self.state()) {
            (Some(turn), _) => Frame::after(&turn),
            (None, Next::Play(start)) => Frame::of(&start),
            (None, Next::Won(_)) => unreachable!("only a turn ends a game"),
        }
    }

    /// The person's turn, if the solver has replied to it.
    fn animation(&self) -> Vec<Step<Frame>> {
        let turns: Vec<Turn> = self.turns().collect();
        match &turns[..] {
            [.., turn, _] if turn.before.turn() == self.person() => vec![Step {
                caption: format!("{}: {turn:#}", turn.action),
                frame: Frame::after(turn),
            }],
            _ => Vec::new(),
        }
    }
}
