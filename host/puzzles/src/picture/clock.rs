//! Time in a picture. A puzzle draws one scene, which a clock animates with SMIL or holds still.

use std::fmt::Display;
use std::ops::Range;

/// The seconds that a step takes.
const BEAT: f32 = 0.9;

/// The beats for which the first and the last step stay longer.
const PAUSE: f32 = 1.0;

/// The time of the loop, in beats.
#[derive(Clone, Copy)]
pub struct Clock {
    steps: f32,
    /// The one moment that a still picture shows.
    stopped_at: Option<f32>,
}

impl Clock {
    pub(super) fn looping(steps: usize) -> Self {
        Self {
            steps: steps as f32,
            stopped_at: None,
        }
    }

    pub(super) fn stopped_at(beat: f32) -> Self {
        Self {
            steps: beat.ceil(),
            stopped_at: Some(beat),
        }
    }

    /// `element`, visible only during those beats.
    pub fn during(self, beats: Range<f32>, element: &str) -> String {
        if let Some(now) = self.stopped_at {
            return if beats.contains(&now) { element } else { "" }.into();
        }
        let mut keys = vec![(-PAUSE, if beats.start > 0.0 { "none" } else { "inline" })];
        keys.extend((beats.start > 0.0).then_some((beats.start, "inline")));
        keys.extend((beats.end < self.steps).then_some((beats.end, "none")));
        if let [(_, "inline")] = keys[..] {
            return element.into();
        }
        let (first, timing) = (keys[0].1, self.timing(&keys));
        format!(
            r#"<g display="{first}"><animate attributeName="display" calcMode="discrete" {timing}/>{element}</g>"#
        )
    }

    /// `element`, drawn round the origin, carried from point to point at those beats.
    /// A still picture has it at the last point that it has reached.
    pub fn moving(self, route: &[(f32, [f32; 2])], element: &str) -> String {
        let route = match self.stopped_at {
            Some(now) => {
                let passed = route.iter().rposition(|&(beat, _)| beat <= now);
                std::slice::from_ref(&route[passed.unwrap_or(0)])
            }
            None => route,
        };
        let keys: Vec<_> = route
            .iter()
            .map(|&(beat, [x, y])| (beat, format!("{x} {y}")))
            .collect();
        let motion = match keys.len() {
            1 => String::new(),
            _ => format!(
                r#"<animateTransform attributeName="transform" type="translate" {}/>"#,
                self.held(&keys)
            ),
        };
        format!(
            r#"<g transform="translate({})">{motion}{element}</g>"#,
            keys[0].1
        )
    }

    /// A child element that takes its parent's attribute smoothly through those values.
    pub fn gliding(self, attribute: &str, keys: &[(f32, f32)]) -> String {
        if self.stopped_at.is_some() {
            return String::new();
        }
        format!(
            r#"<animate attributeName="{attribute}" {}/>"#,
            self.held(keys)
        )
    }

    /// The timing of `keys`, with the first and last values held to the ends of the loop.
    fn held<V: Display + Clone>(self, keys: &[(f32, V)]) -> String {
        let start = [(-PAUSE, keys[0].1.clone())];
        let end = [(self.steps + PAUSE, keys[keys.len() - 1].1.clone())];
        self.timing(&[&start, keys, &end].concat())
    }

    fn timing(self, keys: &[(f32, impl Display)]) -> String {
        let beats = self.steps + 2.0 * PAUSE;
        let share = |beat: f32| ((beat + PAUSE) / beats * 1e5).round() / 1e5;
        let times: Vec<_> = keys
            .iter()
            .map(|(beat, _)| share(*beat).to_string())
            .collect();
        let values: Vec<_> = keys.iter().map(|(_, value)| value.to_string()).collect();
        let (times, values, seconds) = (times.join(";"), values.join(";"), beats * BEAT);
        format!(
            r#"values="{values}" keyTimes="{times}" dur="{seconds:.1}s" repeatCount="indefinite""#
        )
    }
}

/// Each step with the beat at which it starts.
pub fn beats<T>(steps: &[T]) -> impl Iterator<Item = (f32, &T)> {
    steps.iter().enumerate().map(|(k, step)| (k as f32, step))
}
