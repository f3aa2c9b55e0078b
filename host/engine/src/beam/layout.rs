//! Which weights a network has, and where each is in its file.
//!
//! A network serves a square *frame* whose blank belongs in cell 0, and the boards that lie in
//! that corner of it. A tile is named by its home cell.
//!
//! A file holds *rows*, each a signed byte for half of the hidden units. The other half has the
//! same weights for the transposed board. Then come little-endian 16-bit numbers: one for each
//! row, which goes straight to the value, and those of the [terms](super::terms).

use tripuz_core::sliding::Size;

use super::terms::Sharing;

/// The hidden units.
pub const UNITS: usize = 128;
pub const HALF: usize = UNITS / 2;

/// The integers that stand for 1: in a hidden unit, in an output weight, and in a value, which
/// counts moves.
pub const UNIT_SCALE: i32 = 128;
pub const OUTPUT_SCALE: i32 = 32;
pub const MOVE: i32 = 256;

/// A tile's distances from home fall in so many classes.
const DISTANCES: usize = 8;

/// What a row stands for. A tile in a cell is the sum of one row of each of the first four kinds,
/// so that what is learned of it carries over to tiles and cells that are like it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The rows and columns from a cell to its tile's home.
    Displacement,
    /// A cell, with the signs of that displacement.
    CellHeading,
    /// A tile, with the same.
    TileHeading,
    /// A tile, with its distance from home.
    TileDistance,
    /// The number of the board's rows, or of its columns.
    Bias,
    /// The output weights, and what the blank's cell adds to them.
    Output,
    BlankOutput,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Displacement,
        Self::CellHeading,
        Self::TileHeading,
        Self::TileDistance,
        Self::Bias,
        Self::Output,
        Self::BlankOutput,
    ];
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub side: usize,
    /// The first row of each kind, and then the number of rows.
    starts: [usize; Kind::ALL.len() + 1],
    /// Each cell's row and column.
    places: [(u8, u8); Size::MAX_CELLS],
}

impl Layout {
    pub fn new(side: usize) -> Self {
        let (cells, mut starts) = (side * side, [0; Kind::ALL.len() + 1]);
        for (index, kind) in Kind::ALL.into_iter().enumerate() {
            starts[index + 1] = starts[index]
                + match kind {
                    Kind::Displacement => (2 * side - 1).pow(2),
                    Kind::CellHeading | Kind::TileHeading => 9 * cells,
                    Kind::TileDistance => DISTANCES * cells,
                    Kind::Bias => 2 * side,
                    Kind::Output => 1,
                    Kind::BlankOutput => cells,
                };
        }
        let places = std::array::from_fn(|cell| ((cell / side) as u8, (cell % side) as u8));
        Self {
            side,
            starts,
            places,
        }
    }

    pub fn cells(&self) -> usize {
        self.side * self.side
    }

    pub fn rows(&self) -> usize {
        self.starts[Kind::ALL.len()]
    }

    pub fn rows_of(&self, kind: Kind) -> std::ops::Range<usize> {
        self.starts[kind as usize]..self.starts[kind as usize + 1]
    }

    /// The 16-bit numbers.
    pub fn scalars(&self) -> usize {
        self.rows() + Sharing::get().weights
    }

    /// The cell's mirror image in the main diagonal.
    pub fn transpose(&self, cell: usize) -> usize {
        let (row, column) = self.places[cell];
        usize::from(column) * self.side + usize::from(row)
    }

    /// The rows and columns from a cell to a tile's home.
    pub fn displacement(&self, tile: usize, cell: usize) -> (i32, i32) {
        let (home, place) = (self.places[tile], self.places[cell]);
        (
            i32::from(home.0) - i32::from(place.0),
            i32::from(home.1) - i32::from(place.1),
        )
    }

    /// Its place among the rows of [`Kind::Displacement`].
    pub fn displacement_index(&self, (rows, columns): (i32, i32)) -> usize {
        let last = self.side as i32 - 1;
        ((rows + last) * (2 * last + 1) + columns + last) as usize
    }

    /// The rows that make up a tile in a cell. One that is home has none, so the solved part of a
    /// frame is as if it were not there.
    #[inline(always)]
    pub fn tile_rows(&self, tile: usize, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (rows, columns) = self.displacement(tile, cell);
        let heading = (3 * rows.signum() + columns.signum() + 4) as usize;
        let distance = match rows.abs() + columns.abs() {
            near @ ..=4 => (near - 1).max(0),
            5..=6 => 4,
            7..=9 => 5,
            10..=14 => 6,
            _ => 7,
        };
        let all = [
            self.row(Kind::Displacement, self.displacement_index((rows, columns))),
            self.row(Kind::CellHeading, 9 * cell + heading),
            self.row(Kind::TileHeading, 9 * tile + heading),
            self.row(Kind::TileDistance, DISTANCES * tile + distance as usize),
        ];
        all.into_iter()
            .take(if tile == cell { 0 } else { all.len() })
    }

    /// The rows that a board of this size starts from.
    pub fn bias_rows(&self, rows: usize, columns: usize) -> [usize; 2] {
        [rows - 1, self.side + columns - 1].map(|index| self.row(Kind::Bias, index))
    }

    /// The rows that make up the output weights while the blank is in this cell.
    pub fn output_rows(&self, blank: usize) -> [usize; 2] {
        [
            self.row(Kind::Output, 0),
            self.row(Kind::BlankOutput, blank),
        ]
    }

    pub fn row(&self, kind: Kind, index: usize) -> usize {
        self.starts[kind as usize] + index
    }
}
