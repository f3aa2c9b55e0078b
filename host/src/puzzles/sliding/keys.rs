//! The keys of the game.

use tripuz_puzzles::sliding::{Slides, Typed};

use crate::play::{Interactive, Key};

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
        match key {
            Key::Arrow(way) if controls.push_tiles => Some(way.opposite().into()),
            Key::Arrow(way) => Some(way.into()),
            _ => None,
        }
    }
}
