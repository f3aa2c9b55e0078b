//! What a picture asks of a puzzle's frames.

use serde::Serialize;

use super::clock::Clock;
use super::scene::Scene;

/// One moment of a solution.
#[derive(Debug, Serialize)]
pub struct Step<F> {
    pub caption: String,
    pub frame: F,
}

impl<F: Draw> Step<F> {
    pub(crate) fn as_data(steps: Vec<Self>) -> Vec<Step<serde_json::Value>> {
        let steps = steps.into_iter().map(|step| Step {
            caption: step.caption,
            frame: step.frame.to_json(),
        });
        steps.collect()
    }
}

/// A frame: what there is to see at one step.
pub trait Draw {
    /// The moment of its step that a still picture shows, as a share of the step's beat.
    const STILL_MOMENT: f32 = 0.9;

    /// Draws all the frames as one animation. Its time is counted in beats, one for each step:
    /// frame `k` plays from beat `k` to beat `k + 1`.
    fn animate(frames: &[&Self], clock: Clock) -> Scene;

    /// The frame as data, for a front end that draws it in its own way.
    fn to_json(&self) -> serde_json::Value;
}
