//! The board that this image is for, which the build script picks by its feature.

pub const BOARD: &tripuz_boards::Board = include!(concat!(env!("OUT_DIR"), "/board.rs"));
