//! A network's weights, summed and laid out for the search.

use tripuz_core::sliding::Size;

use super::layout::{HALF, Layout, MOVE, UNITS};
use super::terms::{self, Sharing, TERMS};

/// A number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Units(pub [i16; UNITS]);

/// What a tile in a cell adds to a board, but for the hidden layer.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// A random number. The boards' hashes are made of these (Zobrist, 1970).
    pub key: u64,
    pub value: i32,
    pub distance: u16,
    pub code: u8,
}

/// Some rows' weights for all the units, and what those rows add to the value.
#[derive(Clone, Copy)]
pub struct Sum {
    pub units: Units,
    pub value: i32,
}

pub struct Network {
    pub layout: Layout,
    /// Each at `tile * cells + cell`.
    pub placements: Vec<Placement>,
    pub inputs: Vec<Units>,
    /// For each cell of the blank.
    pub outputs: Vec<Sum>,
    pub terms: Box<[i16; TERMS]>,
    file: Vec<u8>,
}

impl Network {
    /// `file` must have the layout of a frame of this side.
    pub fn new(side: usize, file: &[u8]) -> Self {
        let mut network = Self {
            layout: Layout::new(side),
            placements: Vec::new(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            terms: vec![0; TERMS].try_into().expect("it has that length"),
            file: Vec::new(),
        };
        network.load(file);
        network
    }

    /// Takes other weights for the same frame.
    #[inline(always)]
    pub fn load(&mut self, file: &[u8]) {
        let (layout, cells) = (self.layout, self.layout.cells());
        assert_eq!(file.len(), HALF * layout.rows() + 2 * layout.scalars());
        file.clone_into(&mut self.file);

        self.placements.clear();
        self.inputs.clear();
        self.inputs.reserve_exact(cells * cells);
        for tile in 0..cells {
            for cell in 0..cells {
                let mirror = layout.tile_rows(layout.transpose(tile), layout.transpose(cell));
                let sum = self.sum(layout.tile_rows(tile, cell), mirror);
                let (rows, columns) = layout.displacement(tile, cell);
                let distance = rows.abs() + columns.abs();
                self.inputs.push(sum.units);
                self.placements.push(Placement {
                    key: twox_hash::XxHash3_64::oneshot(&[tile as u8, cell as u8]),
                    value: sum.value + MOVE * distance,
                    distance: distance as u16,
                    code: terms::code((rows, columns)),
                });
            }
        }

        let output = |cell| {
            self.sum(
                layout.output_rows(cell),
                layout.output_rows(layout.transpose(cell)),
            )
        };
        self.outputs = (0..cells).map(output).collect();
        let weights =
            Vec::from_iter((layout.rows()..layout.scalars()).map(|index| self.scalar(index)));
        for (term, &index) in self.terms.iter_mut().zip(&Sharing::get().weight_of) {
            *term = weights[usize::from(index)];
        }
    }

    /// What a board of this size has before any tile.
    pub fn bias(&self, size: Size) -> Sum {
        let (rows, columns) = (size.rows().into(), size.columns().into());
        self.sum(
            self.layout.bias_rows(rows, columns),
            self.layout.bias_rows(columns, rows),
        )
    }

    #[inline(always)]
    fn sum<I: IntoIterator<Item = usize>>(&self, rows: I, mirror_rows: I) -> Sum {
        let (mut units, mut value) = (Units([0; UNITS]), 0);
        for (half, rows) in units.0.chunks_exact_mut(HALF).zip([rows, mirror_rows]) {
            for row in rows {
                for (unit, &weight) in half.iter_mut().zip(&self.file[HALF * row..][..HALF]) {
                    *unit += i16::from(weight as i8);
                }
                value += i32::from(self.scalar(row));
            }
        }
        Sum { units, value }
    }

    #[inline(always)]
    fn scalar(&self, index: usize) -> i16 {
        let at = HALF * self.layout.rows() + 2 * index;
        i16::from_le_bytes([self.file[at], self.file[at + 1]])
    }
}
