//! The keys of the game.

use tripuz_core::sliding::Move;
use tripuz_puzzles::sliding::{Slides, Typed};

use crate::play::{Arrow, Interactive, Key};

#[derive(Default)]
pub struct Controls {
    /// Whether an arrow is the way that a tile goes, and not the blank.
    push_tiles: bool,
}

impl Interactive for Slides {
    type Controls = Controls;

    fn keys(&self, controls: &Controls) -> &'static [(&'static str, &'static str)] {
        match controls.push_tiles {
            true => &[("arrows", "push a tile"), ("s", "switch to the blank")],
            false => &[("arrows", "move the blank"), ("s", "switch to the tiles")],
        }
    }

    fn press(&mut self, controls: &mut Controls, key: Key) -> Option<Typed> {
        controls.push_tiles ^= key == Key::Letter('s');
        let step = match key {
            Key::Arrow(Arrow::Up) => Move::Up,
            Key::Arrow(Arrow::Right) => Move::Right,
            Key::Arrow(Arrow::Down) => Move::Down,
            Key::Arrow(Arrow::Left) => Move::Left,
            _ => return None,
        };
        let step = if controls.push_tiles {
            step.opposite()
        } else {
            step
        };
        Some(step.into())
    }
}
