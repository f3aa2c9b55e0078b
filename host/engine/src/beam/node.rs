//! A board that a move updates cheaply, with all that its evaluation needs.

use tripuz_core::sliding::{Move, Problem};

use super::layout::{MOVE, OUTPUT_SCALE, UNIT_SCALE, UNITS};
use super::network::{Network, Units};
use super::terms::{BLANK, Block, CODES, OFFSETS, WALL};
use crate::cpu::Instructions;

/// A board that has been evaluated, but not yet made: a move from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Child {
    pub hash: u64,
    /// The estimate of the moves to the goal, in units of [`MOVE`].
    pub value: i32,
    /// The part of that which each move only adds to: the tiles' own values and their pairs.
    pub sum: i32,
    /// The index of its parent in the level.
    pub parent: u32,
    pub manhattan: u16,
    pub blank: u8,
    pub step: Move,
}

/// What a move does to a board.
#[derive(Clone, Copy)]
pub struct Slide {
    pub step: Move,
    /// The tile, the cell that it leaves, and the blank's, to which it goes.
    tile: u8,
    from: u8,
    to: u8,
    /// The [index](Node::index) of the tile in each of those cells.
    pub lost: u16,
    pub gained: u16,
    /// Its code in each.
    old: u8,
    new: u8,
}

/// The part that twelve terms play in a move.
#[derive(Clone, Copy)]
pub enum Role {
    /// The moved tile's pairs after the move, and before it.
    Gained,
    Lost,
    /// The tiles around the blank. They count for this board alone, not for those after it.
    Around,
}

/// The codes of a frame, with two cells of wall round it. `GRID` is `(SIDE + 4) * (SIDE + 2)`,
/// since the end of a row is also the start of the next.
#[derive(Clone, Copy)]
struct Grid<const SIDE: usize, const GRID: usize>([u8; GRID]);

impl<const SIDE: usize, const GRID: usize> Grid<SIDE, GRID> {
    const STRIDE: usize = SIDE + 2;

    /// For each cell, where the cell two rows up is.
    const STARTS: [u16; 256] = {
        let (mut starts, mut cell) = ([0; 256], 0);
        while cell < starts.len() {
            starts[cell] = (cell + 2 * (cell / SIDE)) as u16;
            cell += 1;
        }
        starts
    };

    #[inline(always)]
    fn start(cell: usize) -> usize {
        Self::STARTS[cell].into()
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, code: u8) {
        self.0[Self::start(cell) + 2 * Self::STRIDE] = code;
    }

    /// The twelve terms round a cell, each counted from its block's start.
    #[inline(always)]
    fn terms(&self, cell: usize) -> [usize; OFFSETS.len()] {
        let window = &self.0[Self::start(cell)..][..=4 * Self::STRIDE];
        let mut terms = [0; OFFSETS.len()];
        for (index, (rows, columns)) in OFFSETS.into_iter().enumerate() {
            let code = window[((rows + 2) * Self::STRIDE as i32 + columns) as usize];
            terms[index] = index * CODES + usize::from(code);
        }
        terms
    }
}

/// A board in a frame of `SIDE` rows and columns.
#[derive(Clone, Copy)]
pub struct Node<const SIDE: usize, const GRID: usize> {
    /// The hidden layer's inputs: the bias, and a row for each tile.
    pub hidden: Units,
    /// How it was reached. For the root, only the board's own figures mean anything.
    pub child: Child,
    /// Its last moves, and where the beam's trail has those before them.
    pub recent: u64,
    pub checkpoint: u32,
    tiles: [[u8; SIDE]; SIDE],
    /// Each tile's code, at its cell and at its home.
    by_cell: Grid<SIDE, GRID>,
    by_home: Grid<SIDE, GRID>,
}

impl<const SIDE: usize, const GRID: usize> Node<SIDE, GRID> {
    /// The problem must fit the frame, and its goal must have the blank in cell 0.
    pub fn root(network: &Network, problem: &Problem) -> Self {
        let (size, bias) = (problem.size(), network.bias(problem.size()));
        let mut node = Self {
            hidden: bias.units,
            child: Child {
                hash: 0,
                value: 0,
                sum: bias.value,
                parent: 0,
                manhattan: 0,
                blank: 0,
                step: Move::Up,
            },
            recent: 0,
            checkpoint: 0,
            tiles: [[0; SIDE]; SIDE],
            by_cell: Grid([WALL; GRID]),
            by_home: Grid([WALL; GRID]),
        };
        let in_frame = |cell| {
            let (row, column) = size.locate(cell);
            usize::from(row) * SIDE + usize::from(column)
        };
        for (cell, tile) in (0..=u8::MAX)
            .map(in_frame)
            .zip(problem.homes().map(in_frame))
        {
            let index = Self::index(tile, cell);
            let placement = network.placements[index];
            let code = if tile == 0 { BLANK } else { placement.code };
            node.tiles.as_flattened_mut()[cell] = tile as u8;
            node.by_cell.set(cell, code);
            node.by_home.set(tile, code);
            if tile == 0 {
                node.child.blank = cell as u8;
                continue;
            }
            node.child.hash ^= placement.key;
            node.child.sum += placement.value;
            node.child.manhattan += placement.distance;
            for (unit, input) in node.hidden.0.iter_mut().zip(network.inputs[index].0) {
                *unit = unit.wrapping_add(input);
            }
        }
        let mut twice = 0;
        node.each_pair(network, |term, halves| {
            twice += halves * i32::from(network.terms[term])
        });
        node.child.sum += twice / 2;
        node
    }

    /// Each tile, with its cell.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, usize)> {
        let tiles = self.tiles.as_flattened().iter().map(|&tile| tile.into());
        tiles.zip(0..).filter(|&(tile, _)| tile != 0)
    }

    /// Visits the board's pairs, with how many halves each visit counts: two tiles are met twice.
    pub fn each_pair(&self, network: &Network, mut visit: impl FnMut(usize, i32)) {
        for (tile, cell) in self.tiles() {
            let code = network.placements[Self::index(tile, cell)].code;
            for (block, terms) in [
                (Block::Cell(code), self.by_cell.terms(cell)),
                (Block::Home(code), self.by_home.terms(tile)),
            ] {
                for term in terms {
                    visit(
                        block.start() + term,
                        1 + i32::from(term % CODES >= BLANK.into()),
                    );
                }
            }
        }
    }

    /// Where a network has a tile in a cell.
    #[inline(always)]
    pub fn index(tile: usize, cell: usize) -> usize {
        tile * SIDE * SIDE + cell
    }

    /// A move that the edge does not block.
    #[inline(always)]
    pub fn slide(&self, network: &Network, step: Move) -> Slide {
        let to = self.child.blank;
        let offsets = u32::from_le_bytes([(SIDE as u8).wrapping_neg(), SIDE as u8, u8::MAX, 1]);
        let from = to.wrapping_add((offsets >> (8 * step as u32)) as u8);
        let tile = self.tiles.as_flattened()[usize::from(from)];
        let [lost, gained] = [from, to].map(|cell| Self::index(tile.into(), cell.into()) as u16);
        let [old, new] = [lost, gained].map(|index| network.placements[usize::from(index)].code);
        Slide {
            step,
            tile,
            from,
            to,
            lost,
            gained,
            old,
            new,
        }
    }

    /// Visits the terms that a move changes.
    #[inline(always)]
    pub fn each_change(&self, slide: &Slide, mut visit: impl FnMut(Role, Block, usize)) {
        let (old, new, blank) = (slide.old, slide.new, Block::Blank(slide.step));
        for term in self.by_home.terms(slide.tile.into()) {
            visit(Role::Lost, Block::Home(old), term);
            visit(Role::Gained, Block::Home(new), term);
        }
        for term in self.by_cell.terms(slide.from.into()) {
            visit(Role::Lost, Block::Cell(old), term);
            visit(Role::Around, blank, term);
        }
        for term in self.by_cell.terms(slide.to.into()) {
            visit(Role::Gained, Block::Cell(new), term);
        }
        // Those were read before the move: the tile has met itself, and the blank has missed it.
        let term = |step: Move, code| step as usize * CODES + usize::from(code);
        visit(Role::Lost, Block::Cell(new), term(slide.step, old));
        visit(Role::Around, blank, term(slide.step.opposite(), new));
    }

    /// The hidden layer's part of the value after a move.
    #[inline(always)]
    pub fn hidden_value(&self, network: &Network, cpu: Instructions, slide: &Slide) -> i32 {
        let output = &network.outputs[usize::from(slide.from)];
        let dot = cpu.rectified_dot(
            &self.hidden.0,
            &network.inputs[usize::from(slide.gained)].0,
            &network.inputs[usize::from(slide.lost)].0,
            &output.units.0,
        );
        output.value + (dot >> (UNIT_SCALE * OUTPUT_SCALE / MOVE).ilog2())
    }

    /// What a move adds to the pairs, and the terms of the blank after it.
    #[inline(always)]
    pub fn term_values(&self, network: &Network, slide: &Slide) -> (i16, i16) {
        let (mut gained, mut lost, mut around) = (0_i16, 0_i16, 0_i16);
        self.each_change(
            slide,
            #[inline(always)]
            |role, block, term| {
                let total = match role {
                    Role::Gained => &mut gained,
                    Role::Lost => &mut lost,
                    Role::Around => &mut around,
                };
                *total = total.wrapping_add(network.terms[block.start()..][term]);
            },
        );
        (gained.wrapping_sub(lost), around)
    }

    /// The board after a move, with only the tiles' own part of its value.
    #[inline(always)]
    pub fn child(&self, network: &Network, slide: &Slide, parent: u32) -> Child {
        let [old, new] =
            [slide.lost, slide.gained].map(|index| network.placements[usize::from(index)]);
        let sum = self.child.sum + new.value - old.value;
        Child {
            hash: self.child.hash ^ old.key ^ new.key,
            value: sum,
            sum,
            parent,
            manhattan: self.child.manhattan + new.distance - old.distance,
            blank: slide.from,
            step: slide.step,
        }
    }

    /// Makes this node the child of `parent`.
    #[inline(always)]
    pub fn make(&mut self, network: &Network, parent: &Self, child: &Child) {
        let slide = parent.slide(network, child.step);
        let [lost, gained] = [slide.lost, slide.gained].map(usize::from);
        let (plus, minus) = (&network.inputs[gained].0, &network.inputs[lost].0);
        for unit in 0..UNITS {
            self.hidden.0[unit] = parent.hidden.0[unit]
                .wrapping_add(plus[unit])
                .wrapping_sub(minus[unit]);
        }
        self.child = *child;
        self.recent = parent.recent << 2 | child.step as u64;
        self.checkpoint = parent.checkpoint;
        self.tiles = parent.tiles;
        self.by_cell = parent.by_cell;
        self.by_home = parent.by_home;
        let [tile, from, to] = [slide.tile, slide.from, slide.to].map(usize::from);
        self.tiles.as_flattened_mut()[to] = slide.tile;
        self.tiles.as_flattened_mut()[from] = 0;
        self.by_cell.set(to, slide.new);
        self.by_cell.set(from, BLANK);
        self.by_home.set(tile, slide.new);
    }
}
