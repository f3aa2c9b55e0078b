//! One frame of a game, for a terminal.

use anstyle::{Ansi256Color, AnsiColor, Style};
use tripuz_core::treasure::Chest;
use tripuz_puzzles::treasure::{Frame, Point};

use crate::sketch::{Canvas, FAINT, PLAIN, Sketch, ink};

/// Blue and orange, which every common kind of colour blindness tells apart. The 16 basic colours
/// have no orange, and themes change them.
const PLAYERS: [(&str, Style); 2] = [
    ("1", Ansi256Color(33).on_default().bold()),
    ("2", Ansi256Color(202).on_default().bold()),
];

impl Sketch for Frame {
    const ILLUSTRATES: bool = true;

    /// The maze, over a line that says who still has a rocket. Neighbours share a line, drawn double
    /// where each has a wall on it. `zoom` is the rows for half a cell.
    fn sketch(&self, zoom: usize) -> Canvas {
        let height = 2 * zoom * usize::from(self.maze.size()) + 1;
        let mut canvas = Canvas::new((2 * height).max("rockets: none".len()), height + 1);
        let place = |at: Point| {
            let [x, y] = [at.x, at.y].map(|n| zoom * n as usize);
            (2 * x, y)
        };

        for y in (0..height).step_by(2 * zoom) {
            for x in (0..height).step_by(2 * zoom) {
                canvas.put(2 * x, y, "·", FAINT);
            }
        }
        let walls: Vec<_> = self.maze.walls().map(Point::of_wall).collect();
        for &at in &walls {
            let is_double = walls.iter().filter(|&&other| other == at).count() > 1;
            let (x, y) = place(at);
            if at.x % 2 == 0 {
                let line = if is_double { "║" } else { "│" };
                (y + 1 - zoom..y + zoom).for_each(|y| canvas.put(x, y, line, PLAIN));
            } else {
                let line = if is_double { "═" } else { "─" };
                canvas.put(x + 1 - 2 * zoom, y, &line.repeat(4 * zoom - 1), PLAIN);
            }
        }

        let mut mark = |at: Point, shift: isize, text: &str, style: Style| {
            let (x, y) = place(at);
            canvas.put(x.saturating_add_signed(shift), y, text, style);
        };
        let red = ink(AnsiColor::Red);
        if let Some(shot) = &self.shot {
            let arrow = ["^", ">", "v", "<"][shot.way as usize];
            shot.path.iter().for_each(|&at| mark(at, 0, arrow, red));
            if let (true, Some(&target)) = (shot.hit, shot.path.last()) {
                mark(target, 0, "x", red);
            }
        }
        let gold = ink(AnsiColor::Yellow);
        match self.chest {
            Chest::Lies(cell) => mark(Point::of(cell), 0, "*", gold),
            Chest::Carried(player) => mark(self.players[player as usize], 1, "*", gold),
        }
        for (at, (digit, style)) in self.players.into_iter().zip(PLAYERS) {
            mark(at, 0, digit, style);
        }
        if let Some(player) = self.dead {
            mark(self.players[player as usize], -1, "x", red);
        }

        list_rockets(self, &mut canvas, height);
        canvas
    }
}

fn list_rockets(frame: &Frame, canvas: &mut Canvas, y: usize) {
    let label = "rockets: ";
    canvas.put(0, y, label, PLAIN);
    if frame.rockets == [false; 2] {
        canvas.put(label.len(), y, "none", PLAIN);
    }
    let armed = PLAYERS
        .into_iter()
        .zip(frame.rockets)
        .filter(|(_, has)| *has);
    for (x, ((digit, style), _)) in (label.len()..).step_by(2).zip(armed) {
        canvas.put(x, y, digit, style);
    }
}
