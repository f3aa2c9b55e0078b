//! A cascade as a moving picture.

use serde_json::{Value, json};
use tripuz_core::aqua::{Cell, MAX_DROPS};

use super::frame::{Flight, Frame};
use crate::picture::Draw;
use crate::picture::clock::{Clock, beats};
use crate::picture::scene::{BLUE, CELL, GREEN, PURPLE, RED, Scene, centre, label};

/// The share of a beat that passes before its blisters burst.
const SWELL: f32 = 0.45;

/// A full blister can take a drop from every side in one second.
const MOST_DROPS: u8 = MAX_DROPS + 4;

impl Draw for Frame {
    /// Just before the blisters burst.
    const STILL_MOMENT: f32 = SWELL / 2.0;

    fn animate(frames: &[&Self], clock: Clock) -> Scene {
        let mut scene = Scene::new(frames[0].size, frames[0].size, CELL / 8.0);
        for drops in 1..=MOST_DROPS {
            let (radius, colour) = match drops {
                1 => (10, GREEN),
                2 => (13, BLUE),
                3 => (16, PURPLE),
                _ => (19, RED),
            };
            let circle = format!(r#"<circle r="{radius}" fill="{colour}"/>"#);
            scene.define(&format!("b{drops}"), &(circle + &label(drops, radius + 3)));
        }
        for (beat, frame) in beats(frames).filter(|(_, frame)| !frame.flights.is_empty()) {
            scene.add(drops(&frame.flights, beat, clock));
        }
        for (index, &(cell, _)) in frames[0].drops.iter().enumerate() {
            let history: Vec<_> = beats(frames)
                .map(|(beat, frame)| (beat, frame.drops[index].1))
                .collect();
            for same in history
                .chunk_by(|a, b| a.1 == b.1)
                .filter(|same| same[0].1 > 0)
            {
                let (start, drops) = same[0];
                let length = if drops > MAX_DROPS {
                    SWELL
                } else {
                    same.len() as f32
                };
                let [x, y] = point(cell);
                scene.add(clock.during(
                    start..start + length,
                    &format!(r##"<use href="#b{drops}" x="{x}" y="{y}"/>"##),
                ));
            }
        }
        if let Some([x, y]) = frames[0].click.map(point) {
            let ring = format!(
                r#"<circle cx="{x}" cy="{y}" r="19" fill="none" stroke="{RED}" stroke-width="3"/>"#
            );
            scene.add(clock.during(0.0..1.0, &ring));
        }
        scene
    }

    /// A cell is its row and column, from 0.
    fn to_json(&self) -> Value {
        let pair = |cell: Cell| [cell.row, cell.column];
        let drops: Vec<_> = self.drops.iter().map(|&(_, drops)| drops).collect();
        let flights = (self.flights.iter()).map(
            |flight| json!({"from": pair(flight.from), "way": flight.way, "cells": flight.cells}),
        );
        json!({
            "drops": Vec::from_iter(drops.chunks(self.size.into())),
            "click": self.click.map(pair),
            "flights": Value::from_iter(flights),
        })
    }
}

fn point(cell: Cell) -> [f32; 2] {
    [centre(cell.column), centre(cell.row)]
}

/// One second's drops, over their dotted trails. They are all a single path: each drop is the one
/// dash that runs along its flight.
fn drops(flights: &[Flight], beat: f32, clock: Clock) -> String {
    let line = |flight: &Flight| {
        let [x, y] = point(flight.from);
        // A drop that leaves the board stops at its edge.
        let length = (f32::from(flight.cells) - if flight.leaves { 0.5 } else { 0.0 }) * CELL;
        let [down, right] = [flight.way.0, flight.way.1].map(|way| f32::from(way) * length);
        format!("M{x} {y}l{right} {down}")
    };
    let lines: String = flights.iter().map(line).collect();
    let longest = f32::from(flights.iter().map(|flight| flight.cells).max().unwrap_or(1)) * CELL;
    let flying = beat + SWELL..beat + 1.0;
    let run = clock.gliding(
        "stroke-dashoffset",
        &[(flying.start, 0.0), (flying.end, -longest)],
    );
    let path = format!(
        r#"<path d="{lines}" stroke="{BLUE}" stroke-width="10" stroke-linecap="round" stroke-dasharray="4 {}">{run}</path>"#,
        2.0 * longest
    );
    let trails = format!(
        r#"<path d="{lines}" stroke="{BLUE}" stroke-width="2" stroke-dasharray="3 4" opacity=".7"/>"#
    );
    clock.during(beat..flying.end, &trails) + &clock.during(flying, &path)
}
