//! The board, turned or flipped.
//!
//! Turning a board and its goal together changes no distance. So one table serves every group
//! whose homes are an image of its own.

use tripuz_core::pdb::order::crossing;
use tripuz_core::sliding::{Move, Size};

use crate::geometry::{Cells, each};
use crate::orientation::Orientation;
use crate::search::TILES;

/// What each cell, and so each tile, is called once the board has been turned.
#[derive(Clone, Copy)]
pub struct View {
    names: [u8; TILES],
    reals: [u8; TILES],
}

impl View {
    /// All that keep the board's shape. The plain one is first, and then a square's mirror image.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Orientation::all()
            .filter(move |turn| turn.size(size) == size)
            .map(move |turn| {
                let (mut names, mut reals) = ([0; TILES], [0; TILES]);
                for cell in 0..size.cells() as u8 {
                    let name = turn.cell(size, cell);
                    (names[usize::from(cell)], reals[usize::from(name)]) = (name, cell);
                }
                Self { names, reals }
            })
    }

    /// What a real cell is called in this view.
    pub fn name(&self, cell: u8) -> u8 {
        self.names[usize::from(cell)]
    }

    /// The real cell that has this name.
    pub fn real(&self, name: u8) -> u8 {
        self.reals[usize::from(name)]
    }

    /// What a real step adds to a cell's name. That is the same for every cell.
    pub fn offset(&self, size: Size, step: Move) -> i8 {
        let mut cells = 0..size.cells() as u8;
        let pair = cells.find_map(|from| Some((from, size.neighbour(from, step)?)));
        let (from, to) = pair.expect("a board has two rows and two columns");
        self.name(to) as i8 - self.name(from) as i8
    }

    /// The real cells that have these names.
    pub fn reals(&self, names: Cells) -> Cells {
        each(names).map(|name| 1 << self.real(name)).sum()
    }

    /// For each two real tiles of the group that has these `homes` in this view: the first, the
    /// second, and what the first adds to the group's order when it goes forwards past the second.
    pub fn crossings(&self, homes: Cells) -> impl Iterator<Item = (usize, usize, u16)> {
        let tiles = each(homes).map(|home| self.real(home).into()).enumerate();
        tiles.clone().flat_map(move |(label, tile)| {
            let others = tiles.clone();
            others.map(move |(other_label, other)| (tile, other, crossing(label, other_label)))
        })
    }
}
