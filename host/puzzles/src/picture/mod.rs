//! A solution as a series of steps, and those as an SVG.

pub(crate) mod clock;
mod draw;
pub(crate) mod scene;
pub mod svg;

pub use draw::{Draw, Step};
