//! The keys of the game.

use tripuz_core::aqua::Cell;
use tripuz_puzzles::aqua::Tries;

use crate::play::{Arrow, Interactive, Key};

impl Interactive for Tries {
    type Controls = ();

    fn keys(&self, (): &()) -> &'static [(&'static str, &'static str)] {
        match self.choice() {
            None => &[("arrows", "choose"), ("space", "try again")],
            Some(_) => &[("arrows", "choose"), ("space", "click")],
        }
    }

    fn press(&mut self, (): &mut (), key: Key) -> Option<Cell> {
        match key {
            Key::Confirm if self.choice().is_some() => return self.choice(),
            Key::Confirm => self.move_cursor(0, 0),
            Key::Arrow(Arrow::Up) => self.move_cursor(-1, 0),
            Key::Arrow(Arrow::Right) => self.move_cursor(0, 1),
            Key::Arrow(Arrow::Down) => self.move_cursor(1, 0),
            Key::Arrow(Arrow::Left) => self.move_cursor(0, -1),
            _ => {}
        }
        None
    }
}
