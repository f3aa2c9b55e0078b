//! The keys of the game.

use std::mem;

use tripuz_core::treasure::{Direction, Match, Move};

use crate::play::{Arrow, Interactive, Key};

#[derive(Default)]
pub struct Controls {
    /// Whether the next arrow fires.
    aiming: bool,
}

impl Interactive for Match {
    type Controls = Controls;

    fn keys(&self, controls: &Controls) -> &'static [(&'static str, &'static str)] {
        if controls.aiming {
            &[
                ("arrows", "FIRE (S8 S6 S2 S4)"),
                ("any other key", "do not fire"),
            ]
        } else {
            &[
                ("arrows", "step (M8 M6 M2 M4)"),
                ("f, arrow", "fire"),
                ("space", "pass"),
            ]
        }
    }

    fn press(&mut self, controls: &mut Controls, key: Key) -> Option<Move> {
        match (mem::take(&mut controls.aiming), key) {
            (true, Key::Arrow(arrow)) => return Some(Move::Fire(direction(arrow))),
            (false, Key::Arrow(arrow)) => return Some(Move::Step(direction(arrow))),
            (false, Key::Confirm) => return Some(Move::Pass),
            (false, Key::Letter('f')) => controls.aiming = true,
            _ => {}
        }
        None
    }
}

fn direction(arrow: Arrow) -> Direction {
    match arrow {
        Arrow::Up => Direction::North,
        Arrow::Right => Direction::East,
        Arrow::Down => Direction::South,
        Arrow::Left => Direction::West,
    }
}
