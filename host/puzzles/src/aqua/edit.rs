//! A board from its frame.

use serde::Deserialize;
use tripuz_core::aqua::{Case, Cell, Grid};

use super::Aqua;
use crate::edit::Edit;
use crate::error::Error;

#[derive(Deserialize)]
pub struct Fields {
    drops: Vec<Vec<u8>>,
    click: [u8; 2],
}

impl Edit for Aqua {
    type Fields = Fields;

    fn case_of(&self, Fields { drops, click }: Fields) -> Result<Case, Error> {
        let (size, [row, column]) = (drops.len().try_into().unwrap_or(u8::MAX), click);
        let grid = Grid::new(size, &drops.concat());
        (grid.and_then(|grid| Case::new(grid, Cell { row, column }))).map_err(Error::input)
    }
}
