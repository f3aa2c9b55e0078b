//! What each move does to a group's key, worked out once so that the inner loop only looks it up.

use tripuz_core::sliding::{Move, Size};

use super::format::{Format, Key};
use super::shapes::Field;
use super::views::View;
use crate::search::{Cell, Transition};

/// What a move does in one view.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Effect {
    /// The bits that change in the key of the tile's group: the cells that it leaves and enters.
    pub cells: Key,
    /// The real cells that the tile passes in this view's reading order: none along a row, and a
    /// row's length less one along a column. Spare places hold the blank's cell, which adds nothing.
    pub passed: [Cell; 4],
    /// 1 if it goes forwards in that order, else -1.
    pub sign: i16,
    /// Where the shapes' directory gives the region of the cell in which the blank ends up.
    pub blank: Field,
}

/// For each [`Transition::slide`] and view.
pub type Effects = [[Effect; View::MAX]; Transition::SLIDES];

pub fn effects(size: Size, views: &[View]) -> Box<Effects> {
    let format = Format::of(size);
    let mut all = Box::new([[Effect::default(); View::MAX]; Transition::SLIDES]);
    for (slide, effects) in all[..4 * size.cells()].iter_mut().enumerate() {
        let blank = slide as u8 / 4;
        let Some(target) = size.neighbour(blank, Move::ALL[slide % 4]) else {
            continue;
        };
        for (effect, view) in effects.iter_mut().zip(views) {
            let (from, to) = (view.name(target), view.name(blank));
            let mut passed = (from.min(to) + 1..from.max(to)).map(|name| view.real(name));
            *effect = Effect {
                cells: (1 << from | 1 << to) << format.cells_bit(),
                passed: [(); 4].map(|()| Cell::new(passed.next().unwrap_or(blank))),
                sign: if from < to { 1 } else { -1 },
                blank: Field::of(from, format),
            };
        }
    }
    all
}
