//! A board of cells and what is drawn on it.

use std::fmt::Display;

/// Colours that stand out on both backgrounds, and carry a white label.
pub const BLUE: &str = "#1f6feb";
pub const GREEN: &str = "#238636";
pub const ORANGE: &str = "#d95f02";
pub const PURPLE: &str = "#8957e5";
pub const RED: &str = "#e5484d";

/// Too light for a label.
pub const GOLD: &str = "#f2c744";

/// The side of a cell, in a scene's units.
pub const CELL: f32 = 40.0;

/// The middle of the cell in that row or column.
pub fn centre(line: impl Into<f32>) -> f32 {
    (line.into() + 0.5) * CELL
}

/// A white label, centred on the origin.
pub fn label(text: impl Display, size: u8) -> String {
    format!(r#"<text class="label" font-size="{size}" dy=".35em">{text}</text>"#)
}

/// A board of cells, with its top left corner at the origin.
pub struct Scene {
    rows: u8,
    columns: u8,
    /// Round the board, for what leaves it.
    margin: f32,
    /// Shapes that the elements refer to by id. A file has them once, however many scenes it has.
    shapes: String,
    elements: Vec<String>,
}

impl Scene {
    pub fn new(rows: u8, columns: u8, margin: f32) -> Self {
        let square = |i: u16| {
            let [x, y] =
                [i % u16::from(columns), i / u16::from(columns)].map(|n| f32::from(n) * CELL + 1.0);
            format!("M{x} {y}h{0}v{0}h-{0}z", CELL - 2.0)
        };
        let squares: String = (0..u16::from(rows) * u16::from(columns))
            .map(square)
            .collect();
        let elements = vec![format!(r#"<path class="floor" d="{squares}"/>"#)];
        Self {
            rows,
            columns,
            margin,
            shapes: String::new(),
            elements,
        }
    }

    pub fn define(&mut self, id: &str, shape: &str) {
        self.shapes += &format!(r#"<g id="{id}">{shape}</g>"#);
    }

    pub fn add(&mut self, element: String) {
        if !element.is_empty() {
            self.elements.push(element);
        }
    }

    pub(super) fn definitions(&self) -> String {
        format!("<defs>{}</defs>", self.shapes)
    }

    /// How much to enlarge a picture of this board, so that its numbers can be read.
    pub(super) fn zoom(&self) -> f32 {
        (f32::from(self.rows.max(self.columns)) / 10.0).max(1.0)
    }

    /// The height of a stage of that width. It is square, or lower for a wide board.
    pub(super) fn stage_height(&self, width: f32) -> f32 {
        let spare_rows = f32::from(self.columns.saturating_sub(self.rows));
        (width * (1.0 - spare_rows * CELL / self.extent())).round()
    }

    /// The scene, scaled to a stage of that width whose top left corner is at the origin.
    pub(super) fn on_stage(&self, width: f32) -> String {
        let [across, down] = [self.columns, self.rows].map(|cells| f32::from(cells) * CELL);
        let (extent, elements) = (self.extent(), self.elements.join("\n"));
        let [x, y] = [across, across.max(down)].map(|length| (extent - length) / 2.0);
        let scale = width / extent;
        format!("<g transform=\"scale({scale:.4}) translate({x} {y})\">\n{elements}\n</g>")
    }

    /// The length that the stage's width stands for. A single cell is not blown up to fill it.
    fn extent(&self) -> f32 {
        f32::from(self.rows.max(self.columns).max(2)) * CELL + 2.0 * self.margin
    }
}
