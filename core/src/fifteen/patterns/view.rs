//! The board as it is, and mirrored in its main diagonal.
//!
//! The goal is its own mirror image once the tiles are renamed, so a board and its image need
//! equally many moves, and one table gives two estimates.

use crate::fifteen::cells::Cells;
use crate::fifteen::{Board, Move, Slide};

#[derive(Clone, Copy)]
pub enum View {
    Plain,
    Mirrored,
}

impl View {
    pub const BOTH: [Self; 2] = [Self::Plain, Self::Mirrored];

    pub const fn cell(self, cell: u8) -> u8 {
        match self {
            Self::Plain => cell,
            Self::Mirrored => cell % 4 * 4 + cell / 4,
        }
    }

    /// The tile whose home is the image of this tile's home.
    pub const fn tile(self, tile: u8) -> u8 {
        (self.cell((tile + 15) % 16) + 1) % 16
    }

    pub fn board(self, board: Board) -> Board {
        let tiles = (0..16).map(|cell| self.tile(board.tile(self.cell(cell))));
        Board::from_bits(tiles.rfold(0, |bits, tile| bits << 4 | u64::from(tile)))
    }

    /// The view in which `step` goes along a column, and so can change the order of the tiles.
    pub const fn reordered_by(step: Move) -> Self {
        match step {
            Move::Up | Move::Down => Self::Plain,
            Move::Left | Move::Right => Self::Mirrored,
        }
    }
}

/// What a slide does in each view.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct SlideEffect {
    /// The two cells that change.
    pub cells: [Cells; 2],
    /// All ones in the view that is reordered, else 0.
    pub reordered: [u16; 2],
    /// Where the blank ends up.
    pub blank: [u8; 2],
    /// The cells, on the plain board, that the tile crosses in the view that is reordered.
    pub crossed: [u8; 3],
}

impl SlideEffect {
    #[inline]
    pub fn of(slide: Slide) -> &'static Self {
        &EFFECTS[usize::from(slide.to % 16)][slide.step as usize]
    }

    const NONE: Self = Self {
        cells: [Cells::NONE; 2],
        reordered: [0; 2],
        blank: [0; 2],
        crossed: [0; 3],
    };

    const fn new(slide: Slide) -> Self {
        let mut effect = Self::NONE;
        let mut index = 0;
        while index < 2 {
            let view = View::BOTH[index];
            let (from, to) = (view.cell(slide.from), view.cell(slide.to));
            effect.cells[index] = Cells(1 << from | 1 << to);
            effect.blank[index] = from;
            if index == View::reordered_by(slide.step) as usize {
                let middle = from.midpoint(to);
                effect.reordered[index] = u16::MAX;
                effect.crossed = [
                    view.cell(middle - 1),
                    view.cell(middle),
                    view.cell(middle + 1),
                ];
            }
            index += 1;
        }
        effect
    }
}

static EFFECTS: [[SlideEffect; 4]; 16] = {
    let mut effects = [[SlideEffect::NONE; 4]; 16];
    let mut index = 0;
    while index < 64 {
        if let Some(slide) = Slide::new(index as u8 / 4, Move::ALL[index % 4]) {
            effects[index / 4][index % 4] = SlideEffect::new(slide);
        }
        index += 1;
    }
    effects
};
