//! A game as a moving picture.

use serde_json::{Value, json};
use tripuz_core::treasure::{Chest, Direction, Player, Wall};

use super::frame::{Frame, Point, Shot};
use crate::picture::Draw;
use crate::picture::clock::{Clock, beats};
use crate::picture::scene::{BLUE, CELL, GOLD, ORANGE, RED, Scene, label};

/// The share of a beat that a step or a rocket's flight takes.
const MOTION: f32 = 0.55;

/// The room round the maze, and how far a piece reaches from its centre.
const MARGIN: f32 = 4.0;
const PIECE: f32 = 14.0;

/// It points north.
const ROCKET: &str = r##"<path d="M0-9q4 4 3 11l3 5h-12l3-5q-1-7 3-11z" fill="#e6edf3" stroke="#32383f" stroke-linejoin="round"/><path d="M0-9q2.2 2.2 2.9 5.5h-5.8q.7-3.3 2.9-5.5z" fill="#e5484d"/>"##;

impl Draw for Frame {
    fn animate(frames: &[&Self], clock: Clock) -> Scene {
        let mut scene = Scene::new(frames[0].maze.size(), frames[0].maze.size(), MARGIN);
        scene.define("rocket", ROCKET);
        for wall in frames[0].maze.walls() {
            let falls = first_beat(frames, |frame| !frame.maze.has(wall)) + MOTION;
            scene.add(clock.during(0.0..falls, &line(wall)));
        }
        if let Chest::Lies(cell) = frames[0].chest {
            let taken = first_beat(frames, |frame| frame.chest != Chest::Lies(cell)) + MOTION;
            scene.add(clock.during(0.0..taken, &chest(place(Point::of(cell)), 1.0)));
        }
        for (beat, frame) in beats(frames) {
            if let Some(shot) = &frame.shot {
                scene.add(flight(shot, beat, clock));
            }
        }
        for player in [Player::One, Player::Two] {
            scene.add(clock.moving(&route(frames, player), &piece(frames, player, clock)));
        }
        scene
    }

    /// Each place is a [`Point`]. A wall is its cell and the middle of its side.
    fn to_json(&self) -> Value {
        let number = |player: Player| player as u8 + 1;
        let walls = (self.maze.walls()).map(|wall| [Point::of(wall.cell), Point::of_wall(wall)]);
        let (chest, carrier) = match self.chest {
            Chest::Lies(cell) => (Point::of(cell), None),
            Chest::Carried(player) => (self.players[player as usize], Some(number(player))),
        };
        json!({
            "size": self.maze.size(),
            "walls": Vec::from_iter(walls),
            "players": self.players,
            "chest": chest,
            "carrier": carrier,
            "rockets": self.rockets,
            "shot": self.shot.as_ref().map(|shot| json!({"path": shot.path, "hit": shot.hit})),
            "dead": self.dead.map(number),
        })
    }
}

/// The beat of the first frame that passes the test, or infinity.
fn first_beat(frames: &[&Frame], test: impl Fn(&Frame) -> bool) -> f32 {
    let found = beats(frames).find(|(_, frame)| test(frame));
    found.map_or(f32::INFINITY, |(beat, _)| beat)
}

/// A player, with what they carry. The two differ in shape as well as in colour, and blue and
/// orange differ in every common kind of colour blindness.
fn piece(frames: &[&Frame], player: Player, clock: Clock) -> String {
    let mut piece = match player {
        Player::One => format!(r#"<circle r="11" fill="{BLUE}"/>{}"#, label(1, 14)),
        Player::Two => format!(
            r#"<rect x="-10" y="-10" width="20" height="20" rx="2" fill="{ORANGE}"/>{}"#,
            label(2, 14)
        ),
    };
    let fires = first_beat(frames, |frame| !frame.rockets[player as usize]);
    if fires > 0.0 {
        let rocket = r##"<use href="#rocket" transform="translate(-9.5 -6) scale(.85)"/>"##;
        piece += &clock.during(0.0..fires, rocket);
    }
    let carries = first_beat(frames, |frame| frame.chest == Chest::Carried(player));
    let dies = first_beat(frames, |frame| frame.dead == Some(player));
    let cross = r#"<path class="wall" d="M-11-11l22 22m0-22l-22 22" stroke-width="3"/>"#;
    for (beat, mark) in [(carries, &*chest([8.0, 9.0], 0.6)), (dies, cross)] {
        // What the first frame has is there from the start.
        let from = if beat > 0.0 { beat + MOTION } else { beat };
        if from.is_finite() {
            piece += &clock.during(from..f32::INFINITY, mark);
        }
    }
    piece
}

/// One who escapes stops with the whole piece still in the picture.
fn route(frames: &[&Frame], player: Player) -> Vec<(f32, [f32; 2])> {
    let (inset, side) = (PIECE - MARGIN, f32::from(frames[0].maze.size()) * CELL);
    let at =
        |frame: &Frame| place(frame.players[player as usize]).map(|n| n.clamp(inset, side - inset));
    let mut route = vec![(0.0, at(frames[0]))];
    for (beat, frame) in beats(frames) {
        let (from, to) = (route[route.len() - 1].1, at(frame));
        if from != to {
            route.extend([(beat, from), (beat + MOTION, to)]);
        }
    }
    route
}

fn place(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|half| f32::from(half) * CELL / 2.0)
}

/// A wall stands just inside its own cell, so that both of a pair can be seen.
fn line(wall: Wall) -> String {
    let ([x, y], [mx, my]) = (place(Point::of(wall.cell)), place(Point::of_wall(wall)));
    let [x, y] = [x + (mx - x) * 0.9, y + (my - y) * 0.9];
    let half = 0.45 * CELL;
    let d = match wall.side {
        Direction::North | Direction::South => format!("M{} {y}h{}", x - half, 2.0 * half),
        Direction::East | Direction::West => format!("M{x} {}v{}", y - half, 2.0 * half),
    };
    format!(r#"<path class="wall" d="{d}" stroke-width="2.4" stroke-linecap="round"/>"#)
}

fn chest([x, y]: [f32; 2], scale: f32) -> String {
    format!(
        r##"<path transform="translate({x} {y}) scale({scale})" d="M-10 7v-9q0-6 6-6h8q6 0 6 6v9zm0-8h20m-10-2v5" fill="{GOLD}" stroke="#6b4a00" stroke-width="1.5"/>"##
    )
}

/// The rocket on its way, and then its trail and any blast.
fn flight(shot: &Shot, beat: f32, clock: Clock) -> String {
    let (from, to) = (place(shot.path[0]), place(shot.path[shot.path.len() - 1]));
    let (lands, degrees) = (beat + MOTION, 90 * shot.way as u16);
    let rocket = format!(r##"<use href="#rocket" transform="rotate({degrees})"/>"##);
    let flying = clock.moving(&[(beat, from), (lands, to)], &rocket);

    let ([x, y], [end_x, end_y]) = (from, to);
    let mut marks = format!(
        r#"<path d="M{x} {y}L{end_x} {end_y}" stroke="{RED}" stroke-width="2" stroke-dasharray="4 3"/>"#
    );
    if shot.hit {
        marks += &format!(
            r#"<path transform="translate({end_x} {end_y})" d="M0-9l2 5 5-3-2 5 4 2-4 2 2 5-5-3-2 5-2-5-5 3 2-5-4-2 4-2-2-5 5 3z" fill="{RED}"/>"#
        );
    }
    clock.during(beat..lands, &flying) + &clock.during(lands..beat + 1.0, &marks)
}
