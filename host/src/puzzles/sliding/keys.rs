//! The keys of the game.

use tripuz_puzzles::sliding::{Slides, Typed};

use crate::play::{Interactive, Key};

#[derive(Default)]
pub struct Controls {
    /// Whether an arrow means the opposite of what that way does in the game's notation.
    is_switched: bool,
}

impl Interactive for Slides {
    type Controls = Controls;

    fn keys(&self, controls: &Controls) -> &'static [(&'static str, &'static str)] {
        match controls.is_switched != self.pushes_tiles() {
            true => &[("arrows", "push a tile"), ("s", "switch to the blank")],
            false => &[("arrows", "move the blank"), ("s", "switch to the tiles")],
        }
    }

    fn press(&mut self, controls: &mut Controls, key: Key) -> Option<Typed> {
        controls.is_switched ^= key == Key::Letter('s');
        match key {
            Key::Arrow(way) if controls.is_switched != self.pushes_tiles() => {
                Some(Typed::Blank(way.opposite()))
            }
            Key::Arrow(way) => Some(Typed::Blank(way)),
            _ => None,
        }
    }
}
