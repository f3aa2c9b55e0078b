//! The local terms of the evaluation: what two neighbouring tiles cost together.
//!
//! A tile is known here only by its *code*: the rows and columns to its home, up to three each
//! way. A term is a *block*, one of the twelve [`OFFSETS`] from a cell, and the code that is there.

use std::sync::OnceLock;

use tripuz_core::sliding::Move;

/// The cells within two steps, as rows and columns. The first four are the moves `UDLR`.
#[rustfmt::skip]
pub const OFFSETS: [(i32, i32); 12] = [
    (-1, 0), (1, 0), (0, -1), (0, 1),
    (-1, -1), (-1, 1), (1, -1), (1, 1),
    (-2, 0), (2, 0), (0, -2), (0, 2),
];

const REACH: i32 = 3;
const SPAN: i32 = 2 * REACH + 1;

/// The codes after those of the tiles: the blank, and a cell that is off the board.
pub const BLANK: u8 = (SPAN * SPAN) as u8;
pub const WALL: u8 = BLANK + 1;
pub const CODES: usize = WALL as usize + 1;

const HOME: u8 = code((0, 0));

/// The terms of one block.
pub const BLOCK_LEN: usize = OFFSETS.len() * CODES;

const BLOCKS: usize = 2 * BLANK as usize + Move::ALL.len();

/// A table of this length has a place for any byte as a code, so look-ups need no check.
pub const TERMS: usize = (BLANK as usize + 257) * BLOCK_LEN;

/// The code of a tile whose home is so many rows and columns away.
pub const fn code((rows, columns): (i32, i32)) -> u8 {
    const fn digit(steps: i32) -> i32 {
        REACH
            + if steps.abs() > REACH {
                REACH * steps.signum()
            } else {
                steps
            }
    }
    (digit(rows) * SPAN + digit(columns)) as u8
}

/// What stands at the centre of twelve terms.
#[derive(Clone, Copy)]
pub enum Block {
    /// A tile with this code, among the tiles that are next to it now.
    Cell(u8),
    /// The same, among those that are next to it in the goal.
    Home(u8),
    /// The blank, after this move.
    Blank(Move),
}

impl Block {
    /// The index of its first term.
    #[inline(always)]
    pub fn start(self) -> usize {
        BLOCK_LEN
            * match self {
                Self::Cell(code) => usize::from(code),
                Self::Home(code) => usize::from(BLANK) + usize::from(code),
                Self::Blank(step) => 2 * usize::from(BLANK) + step as usize,
            }
    }
}

/// Terms that are one another's rotations or reflections share a weight.
pub struct Sharing {
    /// For each term, the index of its weight. Weight 0 is always zero.
    pub weight_of: Vec<u16>,
    pub weights: usize,
}

impl Sharing {
    pub fn get() -> &'static Self {
        static SHARING: OnceLock<Sharing> = OnceLock::new();
        SHARING.get_or_init(Self::find)
    }

    fn find() -> Self {
        let (mut weight_of, mut weights) = (vec![0; BLOCKS * BLOCK_LEN], 1);
        let tiles = (0..BLANK).flat_map(|code| [Block::Cell(code), Block::Home(code)]);
        for block in tiles.chain(Move::ALL.map(Block::Blank)) {
            for offset in OFFSETS {
                for term in (0..=WALL).map(|code| Term {
                    block,
                    offset,
                    code,
                }) {
                    if weight_of[term.index()] != 0 || term.is_free() {
                        continue;
                    }
                    for image in (0..8).map(|symmetry| term.turned(symmetry)) {
                        weight_of[image.index()] = weights as u16;
                        weight_of[image.swapped().index()] = weights as u16;
                    }
                    weights += 1;
                }
            }
        }
        Self { weight_of, weights }
    }
}

#[derive(Clone, Copy)]
struct Term {
    block: Block,
    offset: (i32, i32),
    code: u8,
}

impl Term {
    fn index(self) -> usize {
        self.block.start() + index_of(self.offset) * CODES + usize::from(self.code)
    }

    /// The solved part of a board costs nothing, and the blank has a block of its own.
    fn is_free(self) -> bool {
        matches!(
            (self.block, self.code),
            (Block::Cell(_), BLANK) | (Block::Cell(HOME) | Block::Home(HOME), HOME | BLANK | WALL)
        )
    }

    /// The same two tiles, seen from the other.
    fn swapped(self) -> Self {
        let (block, code) = match self.block {
            Block::Cell(code) if self.code < BLANK => (Block::Cell(self.code), code),
            Block::Home(code) if self.code < BLANK => (Block::Home(self.code), code),
            _ => return self,
        };
        let offset = (-self.offset.0, -self.offset.1);
        Self {
            block,
            offset,
            code,
        }
    }

    /// Its image under one of the eight symmetries of a square.
    fn turned(self, symmetry: u8) -> Self {
        let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
        let turn = |(rows, columns): (i32, i32)| match symmetry & 4 {
            0 => (sign(1) * rows, sign(2) * columns),
            _ => (sign(2) * columns, sign(1) * rows),
        };
        let turn_code = |old: u8| match i32::from(old) {
            tile if old < BLANK => code(turn((tile / SPAN - REACH, tile % SPAN - REACH))),
            _ => old,
        };
        Self {
            block: match self.block {
                Block::Cell(code) => Block::Cell(turn_code(code)),
                Block::Home(code) => Block::Home(turn_code(code)),
                Block::Blank(step) => {
                    Block::Blank(Move::ALL[index_of(turn(OFFSETS[step as usize]))])
                }
            },
            offset: turn(self.offset),
            code: turn_code(self.code),
        }
    }
}

fn index_of(offset: (i32, i32)) -> usize {
    let index = OFFSETS.iter().position(|&other| other == offset);
    index.expect("the offsets are symmetric")
}
