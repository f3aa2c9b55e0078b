//! What there is to see after one slide.

use std::fmt;

use serde_json::{Value, json};
use tripuz_core::sliding::{Board, Move};

use crate::picture::Draw;
use crate::picture::clock::{Clock, beats};
use crate::picture::scene::{BLUE, GREEN, Scene, centre, label};

/// The share of a beat that a slide takes.
const SLIDE: f32 = 0.5;

#[derive(Clone)]
pub struct Frame {
    pub board: Board,
    /// The tile that has just slid.
    pub slid: Option<u8>,
}

impl Frame {
    pub(super) fn of(board: Board) -> Self {
        Self { board, slid: None }
    }

    /// Rows of the same width, with brackets round the tile that has just slid: ` 4[5]6 `.
    pub fn text_rows(&self) -> Vec<String> {
        let digits = self.digits();
        let line = |row: &[u8]| {
            let mut text = " ".repeat(row.len() * (digits + 1) + 1);
            for (column, &tile) in row.iter().enumerate().filter(|&(_, &tile)| tile > 0) {
                let (x, number) = (column * (digits + 1), self.board.number(tile));
                if self.slid == Some(tile) {
                    text.replace_range(x..x + digits + 2, &format!("[{number:digits$}]"));
                } else {
                    text.replace_range(x + 1..=x + digits, &format!("{number:digits$}"));
                }
            }
            text
        };
        self.board.rows().map(line).collect()
    }

    fn point(&self, tile: u8) -> [f32; 2] {
        let cell = self.board.tiles().iter().position(|&other| other == tile);
        let (row, column) = self.board.size().locate(cell.unwrap_or(0) as u8);
        [centre(column), centre(row)]
    }

    fn highest_tile(&self) -> u8 {
        (self.board.size().cells() - 1) as u8
    }

    /// Of the highest tile.
    pub fn digits(&self) -> usize {
        self.board.number(self.highest_tile()).ilog10() as usize + 1
    }
}

/// The rows, as they are written.
pub fn numbers(board: &Board) -> Vec<Vec<u16>> {
    let row = |row: &[u8]| row.iter().map(|&tile| board.number(tile)).collect();
    board.rows().map(row).collect()
}

pub fn way(step: Move) -> &'static str {
    match step {
        Move::Up => "up",
        Move::Down => "down",
        Move::Left => "left",
        Move::Right => "right",
    }
}

/// The board in a box, as plain text.
impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.text_rows();
        let edge = "─".repeat(rows[0].len());
        writeln!(f, "┌{edge}┐")?;
        rows.iter().try_for_each(|row| writeln!(f, "│{row}│"))?;
        writeln!(f, "└{edge}┘")
    }
}

impl Draw for Frame {
    /// The rows, with 0 as the blank.
    fn to_json(&self) -> Value {
        let slid = self.slid.map(|tile| self.board.number(tile));
        json!({"tiles": numbers(&self.board), "slid": slid})
    }

    fn animate(frames: &[&Frame], clock: Clock) -> Scene {
        let (first, size) = (frames[0], frames[0].board.size());
        let mut scene = Scene::new(size.rows(), size.columns(), 2.0);
        let font_size = if first.digits() < 3 { 17 } else { 15 };
        let square = |colour: &str| {
            format!(r#"<rect x="-18" y="-18" width="36" height="36" rx="4" fill="{colour}"/>"#)
        };
        for tile in 1..=first.highest_tile() {
            let mut route = vec![(0.0, first.point(tile))];
            let mut face = square(BLUE);
            for (beat, frame) in beats(frames).filter(|(_, frame)| frame.slid == Some(tile)) {
                route.extend([
                    (beat, route[route.len() - 1].1),
                    (beat + SLIDE, frame.point(tile)),
                ]);
                face += &clock.during(beat..beat + 1.0, &square(GREEN));
            }
            scene.add(clock.moving(
                &route,
                &(face + &label(first.board.number(tile), font_size)),
            ));
        }
        scene
    }
}
