//! What the 15-puzzle's pattern tables share with those of `tripuz-engine`. It is not an API.

pub mod order;
pub mod plane;
