//! The board, and how a move changes it.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Move, Size};
use crate::fifteen::{self, BoardError};
use crate::rows::write_rows;

/// Tiles numbered from 1, and a blank, which is tile 0.
///
/// It prints on one line, with `/` between the rows: `1 2 3/4 0 6/7 5 8`. It parses from that, from
/// a row to a line, from nested lists, and from a square board's tiles on one line.
#[derive(Clone, Copy)]
pub struct Board {
    size: Size,
    blank: u8,
    /// See [`Self::with_absent`]. It is 0 if no number is left out.
    absent: u8,
    /// Zero past the last cell.
    tiles: [u8; Size::MAX_CELLS],
}

impl Board {
    /// The board with these tiles, in reading order.
    ///
    /// # Errors
    /// Unless there is a tile for each cell, and each number from 0 up is there once.
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self, BoardError> {
        if tiles.len() != size.cells() {
            return Err(BoardError::Size);
        }
        let (mut seen, mut repeated) = ([false; Size::MAX_CELLS], None);
        for &tile in tiles {
            if usize::from(tile) >= size.cells() {
                return Err(BoardError::OutOfRange { tile });
            }
            if core::mem::replace(&mut seen[usize::from(tile)], true) {
                repeated.get_or_insert(tile);
            }
        }
        if let Some(tile) = repeated {
            let missing = seen.iter().take_while(|&&seen| seen).count() as u8;
            return Err(BoardError::Repeated { tile, missing });
        }
        Ok(Self::from_fn(size, |cell| tiles[cell]))
    }

    /// The board whose tile in each cell is `tile(cell)`. Each number must come once.
    pub(super) fn from_fn(size: Size, mut tile: impl FnMut(usize) -> u8) -> Self {
        let mut tiles = [0; Size::MAX_CELLS];
        (0..size.cells()).for_each(|cell| tiles[cell] = tile(cell));
        let blank = tiles.iter().take_while(|&&tile| tile != 0).count() as u8;
        Self {
            size,
            blank,
            absent: 0,
            tiles,
        }
    }

    /// The same board, numbered as a picture's tiles are: by their cell in the finished picture, so
    /// that no tile has the number of the blank's home. Each tile from that `number` up is written
    /// one higher. Only the writing changes, so the two boards are equal.
    ///
    /// ```
    /// # use tripuz_core::sliding::Board;
    /// let board = "1 0/2 3".parse::<Board>()?.with_absent(1);
    /// assert_eq!(format!("{board} to {}", board.picture()), "2 0/3 4 to 0 2/3 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_absent(self, number: u8) -> Self {
        let absent = if usize::from(number) < self.size.cells() {
            number
        } else {
            0
        };
        Self { absent, ..self }
    }

    /// The number that a tile is written as: itself, unless a number is [absent](Self::with_absent).
    #[must_use]
    pub fn number(&self, tile: u8) -> u16 {
        u16::from(tile) + u16::from((1..=tile).contains(&self.absent))
    }

    /// The finished picture: the board with each tile in the cell of its [number](Self::number).
    #[must_use]
    pub fn picture(&self) -> Self {
        let is_at = |cell, tile| usize::from(self.number(tile)) == cell + 1;
        let tile = |cell| self.tiles().iter().copied().find(|&tile| is_at(cell, tile));
        Self::from_fn(self.size, |cell| tile(cell).unwrap_or(0)).with_absent(self.absent)
    }

    /// The board with the contents of two cells exchanged.
    ///
    /// # Panics
    /// If the board has no such cell.
    #[must_use]
    pub fn swapped(mut self, a: usize, b: usize) -> Self {
        self.tiles[..self.size.cells()].swap(a, b);
        Self::from_fn(self.size, |cell| self.tiles[cell]).with_absent(self.absent)
    }

    /// The rows and columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    #[must_use]
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    /// The tiles of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles().chunks(self.size.columns().into())
    }

    /// The cell that the blank is in.
    #[must_use]
    pub const fn blank(&self) -> u8 {
        self.blank
    }

    /// The moves that the edge does not block, in the order `UDLR`.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let (size, blank) = (self.size, self.blank);
        Move::ALL
            .into_iter()
            .filter(move |&step| size.neighbour(blank, step).is_some())
    }

    /// The board after a move, and the tile that slid. `None` if the edge is in the way.
    #[must_use]
    pub fn play(mut self, step: Move) -> Option<(Self, u8)> {
        let from = self.size.neighbour(self.blank, step)?;
        let tile = core::mem::take(&mut self.tiles[usize::from(from)]);
        self.tiles[usize::from(self.blank)] = tile;
        self.blank = from;
        Some((self, tile))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.tiles()) == (other.size, other.tiles())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tiles().hash(state);
    }
}

impl From<fifteen::Board> for Board {
    fn from(board: fifteen::Board) -> Self {
        let tiles = board.tiles();
        Self::from_fn(Size::FIFTEEN, |cell| tiles[cell])
    }
}

impl TryFrom<Board> for fifteen::Board {
    type Error = BoardError;

    fn try_from(board: Board) -> Result<Self, BoardError> {
        let tiles = board
            .tiles()
            .try_into()
            .ok()
            .filter(|_| board.size == Size::FIFTEEN);
        tiles
            .and_then(|tiles| Self::new(tiles).ok())
            .ok_or(BoardError::Size)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = |row| <[u8]>::iter(row).map(|&tile| self.number(tile));
        write_rows(f, self.rows().map(numbers), "/")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Board {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Board({}, {=[u8]})", self.size, self.tiles());
    }
}
