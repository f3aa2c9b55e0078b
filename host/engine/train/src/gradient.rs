//! The gradient of the loss, as the search's tables would have it.

use tripuz_core::sliding::Size;
use tripuz_engine::training::{HALF, Layout, Sharing, UNITS};

use crate::model::Weights;

/// The slopes of some rows' weights for all the units, and of what those rows add to the value.
#[derive(Clone, Copy)]
pub struct Slopes {
    pub units: [f32; UNITS],
    pub value: f32,
}

impl Slopes {
    pub const ZERO: Self = Self {
        units: [0.0; UNITS],
        value: 0.0,
    };

    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: f32) {
        for (slope, other) in self.units.iter_mut().zip(&other.units) {
            *slope += times * other;
        }
        self.value += times * other.value;
    }
}

/// Each field matches one of the network's.
pub struct Gradient {
    layout: Layout,
    /// Few placements occur in a batch of a large frame. So each gets its slopes on first use.
    slots: Vec<Option<u32>>,
    inputs: Vec<(usize, Slopes)>,
    pub outputs: Vec<Slopes>,
    pub terms: Vec<f32>,
    biases: Vec<(Size, Slopes)>,
}

impl Gradient {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            slots: vec![None; layout.cells().pow(2)],
            inputs: Vec::new(),
            outputs: vec![Slopes::ZERO; layout.cells()],
            terms: vec![0.0; Sharing::get().weight_of.len()],
            biases: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn input(&mut self, index: usize) -> &mut Slopes {
        let slot = *self.slots[index].get_or_insert_with(|| {
            self.inputs.push((index, Slopes::ZERO));
            self.inputs.len() as u32 - 1
        });
        &mut self.inputs[slot as usize].1
    }

    pub fn add_bias(&mut self, size: Size, slopes: Slopes) {
        self.biases.push((size, slopes));
    }

    /// Adds each slope to the weights that its table is the sum of, and starts again from zero.
    #[inline(always)]
    pub fn drain_into(&mut self, weights: &mut Weights) {
        let layout = self.layout;
        for (index, slopes) in &self.inputs {
            let (tile, cell) = (index / layout.cells(), index % layout.cells());
            let mirror = layout.tile_rows(layout.transpose(tile), layout.transpose(cell));
            spread(slopes, layout.tile_rows(tile, cell), mirror, weights);
            self.slots[*index] = None;
        }
        self.inputs.clear();
        for (cell, slopes) in self.outputs.iter_mut().enumerate() {
            spread(
                slopes,
                layout.output_rows(cell),
                layout.output_rows(layout.transpose(cell)),
                weights,
            );
            *slopes = Slopes::ZERO;
        }
        for (size, slopes) in self.biases.drain(..) {
            let (rows, columns) = (size.rows().into(), size.columns().into());
            spread(
                &slopes,
                layout.bias_rows(rows, columns),
                layout.bias_rows(columns, rows),
                weights,
            );
        }
        for (slope, &index) in self.terms.iter_mut().zip(&Sharing::get().weight_of) {
            weights.scalars[layout.rows() + usize::from(index)] += std::mem::take(slope);
        }
    }
}

#[inline(always)]
fn spread<I: IntoIterator<Item = usize>>(
    slopes: &Slopes,
    rows: I,
    mirror_rows: I,
    weights: &mut Weights,
) {
    for (half, rows) in slopes.units.chunks_exact(HALF).zip([rows, mirror_rows]) {
        for row in rows {
            for (weight, slope) in weights.rows[row].iter_mut().zip(half) {
                *weight += slope;
            }
            weights.scalars[row] += slopes.value;
        }
    }
}
