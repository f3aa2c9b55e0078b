//! A board in the search.

use tripuz_core::sliding::Problem;

use super::pruning::{History, Transition};
use crate::opening::Opening;

/// Room for a board's cells. As a power of two it lets a remainder prove an index in range.
pub const TILES: usize = 32;

/// A cell, or the tile whose home it is. The compiler knows an enum's range, so one of these indexes
/// an array of [`TILES`] with no check, which the inner loop would otherwise make for each cell.
#[rustfmt::skip]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum Cell {
    #[default]
    C0, C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11, C12, C13, C14, C15,
    C16, C17, C18, C19, C20, C21, C22, C23, C24,
}

impl Cell {
    pub const COUNT: usize = 25;

    #[rustfmt::skip]
    pub fn new(cell: u8) -> Self {
        use Cell::*;
        const ALL: [Cell; Cell::COUNT] = [
            C0, C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11, C12, C13, C14, C15,
            C16, C17, C18, C19, C20, C21, C22, C23, C24,
        ];
        ALL[usize::from(cell)]
    }
}

/// For each cell, the home of its tile.
pub fn tiles_of(problem: &Problem) -> [u8; TILES] {
    let mut tiles = [0; TILES];
    tiles
        .iter_mut()
        .zip(problem.homes())
        .for_each(|(tile, home)| *tile = home);
    tiles
}

#[repr(C, align(64))]
pub struct Node<S> {
    /// For each cell, the home of its tile. Only the root keeps the blank's cell up to date.
    pub tiles: [Cell; TILES],
    pub state: S,
    /// The moves from the root. What it leaves out of a long solution is short, and is simply found
    /// again.
    pub opening: Opening,
    /// Which of its share's edges the node is below.
    pub origin: u16,
    pub history: History,
}

impl<S: Copy> Copy for Node<S> {}

/// A derived one would copy field by field, which is far slower.
impl<S: Copy> Clone for Node<S> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Copy> Node<S> {
    pub fn root(problem: &Problem, state: S) -> Self {
        Self {
            tiles: tiles_of(problem).map(Cell::new),
            state,
            opening: Opening::default(),
            history: History::default(),
            origin: 0,
        }
    }

    /// Becomes the child of `parent`, but with the parent's state.
    #[inline(always)]
    pub fn follow(&mut self, parent: &Self, transition: Transition) {
        *self = *parent;
        self.tiles[transition.blank()] = parent.tiles[transition.target()];
        self.history = transition.history();
        self.opening.follow(&parent.opening, transition.step());
    }

    #[inline(always)]
    pub fn depth(&self) -> u16 {
        self.opening.depth
    }
}
