//! A network's weights in floating point, and how a gradient changes them.

use fastrand::Rng;
use tripuz_engine::training::{HALF, Kind, Layout, MOVE, OUTPUT_SCALE, UNIT_SCALE};

/// One number for each weight, in the order of the file.
#[derive(Clone)]
pub struct Weights {
    pub rows: Vec<[f32; HALF]>,
    pub scalars: Vec<f32>,
}

impl Weights {
    pub fn zero(layout: &Layout) -> Self {
        Self {
            rows: vec![[0.0; HALF]; layout.rows()],
            scalars: vec![0.0; layout.scalars()],
        }
    }
}

/// The weights, with the running means that Adam keeps (Kingma and Ba, 2015).
#[derive(Clone)]
pub struct Model {
    pub layout: Layout,
    pub weights: Weights,
    means: Weights,
    squares: Weights,
    updates: u32,
}

impl Model {
    pub fn random(layout: Layout, random: &mut Rng) -> Self {
        let mut weights = Weights::zero(&layout);
        for kind in [Kind::CellHeading, Kind::TileHeading, Kind::TileDistance] {
            for weight in weights.rows[layout.rows_of(kind)].as_flattened_mut() {
                *weight = (random.f32() - 0.5) * 0.8 / layout.side as f32;
            }
        }
        for (unit, weight) in weights.rows[layout.output_rows(0)[0]]
            .iter_mut()
            .enumerate()
        {
            *weight = if unit % 2 == 0 { 0.5 } else { -0.5 };
        }
        // A tile costs more than its distance, and more so the straighter its way.
        for (tile, cell) in
            (0..layout.cells()).flat_map(|tile| (0..layout.cells()).map(move |cell| (tile, cell)))
        {
            let (rows, columns) = layout.displacement(tile, cell);
            if let Some(row) = layout.tile_rows(tile, cell).next() {
                let square = (rows * rows + columns * columns) as f32;
                weights.scalars[row] = 0.15 * square.sqrt() + 0.1;
            }
        }
        Self::new(layout, weights)
    }

    fn new(layout: Layout, weights: Weights) -> Self {
        Self {
            layout,
            weights,
            means: Weights::zero(&layout),
            squares: Weights::zero(&layout),
            updates: 0,
        }
    }

    /// Takes a step against the gradient, and sets that to zero.
    #[inline(always)]
    pub fn update(&mut self, gradient: &mut Weights, rate: f32) {
        self.updates += 1;
        let (layout, rate) = (self.layout, rate * (self.updates as f32 / 300.0).min(1.0));
        let step = |weights: &mut [f32],
                    means: &mut [f32],
                    squares: &mut [f32],
                    gradient: &mut [f32],
                    rate: f32,
                    most: f32| {
            for (((weight, mean), square), slope) in
                weights.iter_mut().zip(means).zip(squares).zip(gradient)
            {
                // The small constants keep the means out of the slow, subnormal range.
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                *square = 0.995 * *square + 0.005 * *slope * *slope + 1e-20;
                *weight = (*weight - rate * *mean / (*square + 1.0).sqrt()).clamp(-most, most);
                *slope = 0.0;
            }
        };
        let mut scalars = |range: std::ops::Range<usize>, rate| {
            step(
                &mut self.weights.scalars[range.clone()],
                &mut self.means.scalars[range.clone()],
                &mut self.squares.scalars[range.clone()],
                &mut gradient.scalars[range],
                rate,
                f32::from(i16::MAX) / MOVE as f32,
            );
        };
        scalars(layout.rows() + 1..layout.scalars(), rate);
        for kind in Kind::ALL {
            scalars(layout.rows_of(kind), rate * share_of_rate(&layout, kind));
        }
        for kind in Kind::ALL {
            let rows = layout.rows_of(kind);
            step(
                self.weights.rows[rows.clone()].as_flattened_mut(),
                self.means.rows[rows.clone()].as_flattened_mut(),
                self.squares.rows[rows.clone()].as_flattened_mut(),
                gradient.rows[rows].as_flattened_mut(),
                rate * share_of_rate(&layout, kind),
                f32::from(i8::MAX) / scale(kind),
            );
        }
    }

    /// The weights as the engine reads them.
    #[inline(always)]
    pub fn write(&self, file: &mut Vec<u8>) {
        // Adding this leaves a small number, rounded, in the low bits.
        let round = |number: f32| (number + 12_582_912.0).to_bits();
        file.clear();
        for kind in Kind::ALL {
            let (weights, scale) = (
                self.weights.rows[self.layout.rows_of(kind)].as_flattened(),
                scale(kind),
            );
            file.extend(weights.iter().map(|weight| round(weight * scale) as u8));
        }
        let scalars = self.weights.scalars.iter();
        file.extend(scalars.flat_map(|weight| (round(weight * MOVE as f32) as u16).to_le_bytes()));
    }

    /// The same, but a tile that is `d` steps from home costs `(d - 3)² / 16` moves more.
    ///
    /// A beam that leaves such a tile behind stalls, and is not learned from. So the network of a
    /// large frame underrates them.
    pub fn with_far_tiles_first(&self) -> Self {
        let (mut model, last) = (self.clone(), self.layout.side as i32 - 1);
        for rows in -last..=last {
            for columns in -last..=last {
                let index = self.layout.displacement_index((rows, columns));
                let beyond = (rows.abs() + columns.abs() - 3).max(0) as f32;
                // A tile has the row of its displacement, and that of its mirror image.
                model.weights.scalars[self.layout.row(Kind::Displacement, index)] +=
                    beyond * beyond / 32.0;
            }
        }
        model
    }

    /// A start for a larger frame: this one, stretched.
    pub fn grown(&self, layout: Layout) -> Self {
        let (old, mut weights) = (&self.layout, Weights::zero(&layout));
        let mut copy = |kind, index, old_index, extra: f32| {
            let (new, old) = (layout.row(kind, index), old.row(kind, old_index));
            weights.rows[new] = self.weights.rows[old];
            weights.scalars[new] = self.weights.scalars[old] + extra;
        };
        let old_line =
            |line: usize| (line * (old.side - 1) + (layout.side - 1) / 2) / (layout.side - 1);
        for cell in 0..layout.cells() {
            let old_cell = old_line(cell / layout.side) * old.side + old_line(cell % layout.side);
            for kind in [
                Kind::CellHeading,
                Kind::TileHeading,
                Kind::TileDistance,
                Kind::BlankOutput,
            ] {
                let each = old.rows_of(kind).len() / old.cells();
                for index in 0..each {
                    copy(kind, each * cell + index, each * old_cell + index, 0.0);
                }
            }
        }
        let (last, old_last) = (layout.side as i32 - 1, old.side as i32 - 1);
        for rows in -last..=last {
            for columns in -last..=last {
                let near = (
                    rows.clamp(-old_last, old_last),
                    columns.clamp(-old_last, old_last),
                );
                let farther = (rows - near.0).abs() + (columns - near.1).abs();
                let (index, old_index) = (
                    layout.displacement_index((rows, columns)),
                    old.displacement_index(near),
                );
                copy(Kind::Displacement, index, old_index, 0.25 * farther as f32);
            }
        }
        for line in 0..layout.side {
            copy(Kind::Bias, line, old_line(line), 0.0);
            copy(
                Kind::Bias,
                layout.side + line,
                old.side + old_line(line),
                0.0,
            );
        }
        copy(Kind::Output, 0, 0, 0.0);
        weights.scalars[layout.rows()..].copy_from_slice(&self.weights.scalars[old.rows()..]);
        Self::new(layout, weights)
    }
}

/// A row that many tiles add at once must change more slowly.
fn share_of_rate(layout: &Layout, kind: Kind) -> f32 {
    match kind {
        Kind::Displacement => 5.0 / layout.cells() as f32,
        Kind::CellHeading | Kind::TileHeading | Kind::TileDistance => 0.4,
        Kind::Bias => 0.7,
        Kind::Output => 0.3,
        Kind::BlankOutput => 0.15,
    }
}

fn scale(kind: Kind) -> f32 {
    match kind {
        Kind::Output | Kind::BlankOutput => OUTPUT_SCALE as f32,
        _ => UNIT_SCALE as f32,
    }
}
