//! Steps as an SVG file: one looping animation, or still panels side by side.
//!
//! The animation is SMIL and has no script, so it plays inside an `<img>`, as in a README. A viewer
//! that does not animate shows the position. Each file brings its own background, light or dark as
//! the page prefers, and so is legible on any page.

use std::borrow::Cow;

use super::clock::{Clock, beats};
use super::draw::{Draw, Step};
use super::scene::Scene;
use crate::words::wrap;

/// The space on each side of a stage, which is what a scene is scaled to.
const PADDING: f32 = 20.0;

/// A stage's width in an animation, and in a still panel.
const STAGE: f32 = 320.0;
const STILL_STAGE: f32 = 170.0;

/// The still panels in a row: as many as fit across a printed page.
const PANELS_ACROSS: usize = 4;

/// The height of a line of text, and a width that few characters pass.
const LINE: f32 = 18.0;
const CHARACTER: f32 = 7.8;

const STYLE: &str = "\
text{font-family:system-ui,'Segoe UI',Helvetica,Arial,sans-serif;text-anchor:middle}\
.label{font-weight:600;fill:#fff}\
.card{fill:#fff;stroke:#d0d7de}.words{fill:#1f2328}.floor{fill:#eaeef2}.wall{stroke:#32383f}\
@media(prefers-color-scheme:dark){\
.card{fill:#161b22;stroke:#3d444d}.words{fill:#e6edf3}.floor{fill:#2a313c}.wall{stroke:#d1d7e0}}";

/// The steps as one animation.
pub fn animated<F: Draw>(title: &str, steps: &[Step<F>]) -> String {
    let clock = Clock::looping(steps.len());
    let frames: Vec<_> = steps.iter().map(|step| &step.frame).collect();
    let scene = F::animate(&frames, clock);

    let (width, stage_height) = (STAGE + 2.0 * PADDING, scene.stage_height(STAGE));
    let top = text_height(title, width);
    let bottom = top + stage_height;
    let mut parts = vec![
        // A nested <svg> would clip too, but it keeps a clock of its own.
        format!(
            r#"<clipPath id="stage"><rect width="{STAGE}" height="{stage_height}"/></clipPath>"#
        ),
        format!(r#"<g transform="translate({PADDING} {top})" clip-path="url(#stage)">"#),
        scene.on_stage(STAGE),
        "</g>".into(),
    ];
    for (beat, step) in beats(steps) {
        let caption = text(&step.caption, width, bottom, 400);
        parts.push(clock.during(beat..beat + 1.0, &caption));
    }
    let height = bottom + caption_height(steps, width);
    file(title, [width, height], &scene, &parts)
}

/// A panel for each step, in reading order, with nothing that moves.
pub fn still<F: Draw>(title: &str, steps: &[Step<F>]) -> String {
    // The frame before is all that a step's motion needs.
    let scene_of = |step: usize| {
        let shown = &steps[step.saturating_sub(1)..=step];
        let frames: Vec<_> = shown.iter().map(|step| &step.frame).collect();
        let clock = Clock::stopped_at((frames.len() - 1) as f32 + F::STILL_MOMENT);
        F::animate(&frames, clock)
    };
    let first = scene_of(0);
    let (panel, stage_height) = (STILL_STAGE + PADDING, first.stage_height(STILL_STAGE));
    let across = steps.len().min(PANELS_ACROSS);
    let width = (across as f32 * panel + PADDING).max(STAGE + 2.0 * PADDING);
    let (left, inset) = ((width - across as f32 * panel) / 2.0, PADDING / 2.0);

    let (mut parts, mut top) = (Vec::new(), text_height(title, width));
    for (row, steps) in steps.chunks(across).enumerate() {
        for (column, step) in steps.iter().enumerate() {
            let x = left + column as f32 * panel;
            parts.extend([
                format!(
                    r#"<g transform="translate({x} {top})"><g transform="translate({inset})">"#
                ),
                scene_of(row * across + column).on_stage(STILL_STAGE),
                format!("</g>{}</g>", text(&step.caption, panel, stage_height, 400)),
            ]);
        }
        top += stage_height + caption_height(steps, panel);
    }
    file(title, [width, top], &first, &parts)
}

/// Whether a file that starts so is one of these pictures, and not somebody's own drawing.
pub fn is_own(start: &str) -> bool {
    start.starts_with("<svg ") && start.contains("</title>\n<style>") && start.contains(".card{")
}

/// The parts on a card, under the title. Titles and captions are our own words, and need no escaping.
fn file(title: &str, [width, height]: [f32; 2], scene: &Scene, parts: &[String]) -> String {
    let lines = [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{:.0}" height="{:.0}" role="img">"#,
            width * scene.zoom(),
            height * scene.zoom()
        ),
        format!("<title>{title}</title>\n<style>{STYLE}</style>"),
        scene.definitions(),
        format!(
            r#"<rect class="card" x=".5" y=".5" width="{}" height="{}" rx="10"/>"#,
            width - 1.0,
            height - 1.0
        ),
        text(title, width, 0.0, 600),
        parts.join("\n"),
    ];
    lines.join("\n") + "\n</svg>\n"
}

fn lines(words: &str, width: f32) -> Vec<Cow<'_, str>> {
    wrap(words, (width / CHARACTER) as usize)
}

/// With the space above and below.
fn text_height(words: &str, width: f32) -> f32 {
    (lines(words, width).len() + 1) as f32 * LINE
}

fn caption_height<F>(steps: &[Step<F>], width: f32) -> f32 {
    let heights = steps.iter().map(|step| text_height(&step.caption, width));
    heights.fold(0.0, f32::max)
}

/// Centred in that width.
fn text(words: &str, width: f32, top: f32, weight: u16) -> String {
    let line = |(k, line): (f32, &Cow<str>)| {
        let (x, y) = (width / 2.0, top + (k + 1.25) * LINE);
        format!(
            r#"<text class="words" x="{x}" y="{y}" font-size="13" font-weight="{weight}">{line}</text>"#
        )
    };
    beats(&lines(words, width)).map(line).collect()
}
