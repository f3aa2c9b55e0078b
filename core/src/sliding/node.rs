//! The heuristics that need no tables, kept up to date move by move.

use core::hint::select_unpredictable;

use derive_more::{Display, Error};

use super::{Move, Problem, Size};

/// The most cells of a board whose shortest solution can be found however far away it is.
pub const MAX_SEARCH_CELLS: usize = 25;

/// A lower bound on the moves that a board needs.
///
/// Each is 0 for the goal alone, and every move changes it by exactly 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Heuristic {
    /// The rows and columns between each tile and its home, summed.
    Manhattan,
    /// That, with linear conflicts. Tiles that are in their home row cannot pass one another
    /// there: all but a rising sequence of them must step out and back, at two more moves each.
    /// The same goes for columns.
    LinearConflicts,
}

impl Heuristic {
    /// The bound for a board of any size.
    #[must_use]
    pub fn estimate(self, problem: &Problem) -> u32 {
        let size = problem.size();
        let mut homes = [PackedCell::NONE; Size::MAX_CELLS];
        write_homes(problem, &mut homes);
        let tiles = (0..=u8::MAX)
            .zip(problem.homes())
            .filter(|&(cell, _)| cell != problem.board().blank());
        let mut estimate = tiles
            .map(|(cell, home)| u32::from(size.distance(cell, home)))
            .sum();
        if self == Self::LinearConflicts {
            for axis in [Axis::Rows, Axis::Columns] {
                for line in 0..axis.lines(size) {
                    estimate += axis.detours(size, &homes, line);
                }
            }
        }
        estimate
    }
}

/// A board of up to `CELLS` cells and its estimate: the state for a search of your own. By default
/// it takes 32 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node<const CELLS: usize = MAX_SEARCH_CELLS> {
    /// For each cell, the home of its tile. The blank's is not used.
    homes: [PackedCell; CELLS],
    blank: PackedCell,
    size: Size,
    heuristic: Heuristic,
    estimate: u16,
}

impl Node {
    /// The problem's starting board.
    ///
    /// # Errors
    /// If it cannot be solved, or has more than [`MAX_SEARCH_CELLS`].
    pub fn new(problem: &Problem, heuristic: Heuristic) -> Result<Self, SearchError> {
        Self::with_room(problem, heuristic)
    }
}

impl<const CELLS: usize> Node<CELLS> {
    /// Like [`Node::new`], for a board of up to `CELLS` cells.
    ///
    /// # Errors
    /// If it cannot be solved, or has more.
    pub fn with_room(problem: &Problem, heuristic: Heuristic) -> Result<Self, SearchError> {
        let size = problem.size();
        if !problem.is_solvable() {
            return Err(SearchError::Unsolvable);
        }
        if size.cells() > CELLS {
            return Err(SearchError::TooLarge);
        }
        let mut homes = [PackedCell::NONE; CELLS];
        write_homes(problem, &mut homes);
        Ok(Self {
            homes,
            blank: PackedCell::of(size, problem.board().blank()),
            size,
            heuristic,
            estimate: heuristic.estimate(problem) as u16,
        })
    }

    /// No solution from here is shorter than this. It is 0 at the goal.
    #[must_use]
    pub fn estimate(&self) -> u32 {
        self.estimate.into()
    }

    /// Makes a move. `false`, and no change, if the edge is in the way.
    #[inline]
    pub fn play(&mut self, step: Move) -> bool {
        let rises = self.rises(step);
        rises.map(|rises| self.slide(step, rises)).is_some()
    }

    /// Whether a move would raise the estimate, or else lower it. `None` if the edge is in the way.
    #[inline]
    pub(super) fn rises(&self, step: Move) -> Option<bool> {
        let (axis, target) = (Axis::of(step), self.blank.after(step));
        // The tile comes from the line that the blank goes to.
        let (from, to) = (axis.line(target), axis.line(self.blank));
        // Past a side of 16, the line wraps round.
        if from >= axis.lines(self.size) || CELLS >= 32 && from.abs_diff(to) != 1 {
            return None;
        }
        let tile = self.homes[target.cell(self.size)];
        let home = axis.line(tile);
        // A tile is in conflicts only in its home line, and keeps its order on the other axis. If
        // it is in one there, that outweighs the step.
        let conflicts = self.heuristic == Heuristic::LinearConflicts
            && (home == from || home == to)
            && (CELLS < Size::MAX_CELLS || tile != PackedCell::NONE)
            && axis.is_in_conflict(self.size, &self.homes, tile, axis.other().line(target));
        Some((to.abs_diff(home) > from.abs_diff(home)) != conflicts)
    }

    /// Makes a move that the edge does not block, and whose effect on the estimate is known.
    #[inline]
    pub(super) fn slide(&mut self, step: Move, rises: bool) {
        let target = self.blank.after(step);
        self.homes
            .swap(target.cell(self.size), self.blank.cell(self.size));
        (self.blank, self.estimate) = (target, self.estimate + 2 * u16::from(rises) - 1);
    }
}

/// Why a board cannot be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SearchError {
    /// No moves lead to its goal.
    #[display("no moves lead from the board to its goal")]
    Unsolvable,
    /// It has more cells than the search has room for.
    #[display("only boards of up to {MAX_SEARCH_CELLS} cells are searched")]
    TooLarge,
}

/// A row in the high four bits, and a column in the low four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PackedCell(u8);

impl PackedCell {
    /// Stands for the blank's home. It is also the last cell of a 16×16 board, whose tile is then
    /// left out of the conflicts: a lower bound may always be lower.
    const NONE: Self = Self(u8::MAX);

    const fn of(size: Size, cell: u8) -> Self {
        let (row, column) = size.locate(cell);
        Self(row << 4 | column)
    }

    /// The next place that way. Off the board, its line on that axis is past the last.
    const fn after(self, step: Move) -> Self {
        Self(self.0.wrapping_add_signed([-16, 16, -1, 1][step as usize]))
    }

    const fn cell(self, size: Size) -> usize {
        (Axis::Rows.line(self) * size.columns() + Axis::Columns.line(self)) as usize
    }
}

fn write_homes(problem: &Problem, homes: &mut [PackedCell]) {
    for (place, home) in homes.iter_mut().zip(problem.homes()) {
        *place = PackedCell::of(problem.size(), home);
    }
    homes[usize::from(problem.board().blank())] = PackedCell::NONE;
}

/// The number is where a [`PackedCell`] keeps its line on that axis.
#[derive(Clone, Copy)]
enum Axis {
    Rows = 4,
    Columns = 0,
}

impl Axis {
    /// The axis on which a move changes the line.
    const fn of(step: Move) -> Self {
        match step {
            Move::Up | Move::Down => Self::Rows,
            Move::Left | Move::Right => Self::Columns,
        }
    }

    const fn other(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    const fn line(self, place: PackedCell) -> u8 {
        place.0 >> self as u8 & 15
    }

    const fn lines(self, size: Size) -> u8 {
        match self {
            Self::Rows => size.rows(),
            Self::Columns => size.columns(),
        }
    }

    /// For each cell of a line: a bit for its tile's place along the line, if that is its home line.
    #[inline]
    fn natives(self, size: Size, homes: &[PackedCell], line: u8) -> impl Iterator<Item = u32> {
        let width = usize::from(size.columns());
        let (first, stride) = match self {
            Self::Rows => (usize::from(line) * width, 1),
            Self::Columns => (line.into(), width),
        };
        (0..usize::from(self.other().lines(size))).map(move |index| {
            let home = homes[first + index * stride];
            u32::from(self.line(home) == line && home != PackedCell::NONE)
                << self.other().line(home)
        })
    }

    /// The moves that the tiles whose home is in `line` spend on getting round one another.
    fn detours(self, size: Size, homes: &[PackedCell], line: u8) -> u32 {
        let natives = self.natives(size, homes, line);
        let (all, ends) = natives.fold((0, 0), |(all, ends), bit| {
            (all | bit, extend_rising(ends, bit))
        });
        2 * (all.count_ones() - ends.count_ones())
    }

    /// Whether a tile at `place` along its home line adds to the detours there, since the longest
    /// rising sequence is no longer with it than without.
    #[inline]
    fn is_in_conflict(self, size: Size, homes: &[PackedCell], tile: PackedCell, place: u8) -> bool {
        let (mut with, mut without) = (0, 0);
        for (index, bit) in (0..).zip(self.natives(size, homes, self.line(tile))) {
            let (own, other) = select_unpredictable(
                index == place,
                (1 << self.other().line(tile), 0),
                (bit, bit),
            );
            (with, without) = (extend_rising(with, own), extend_rising(without, other));
        }
        with.count_ones() == without.count_ones()
    }
}

/// A step of patience sorting. `ends` has a bit for the lowest end of a rising sequence of each
/// length. The next number, given as a bit, replaces the lowest end above it, if there is one.
#[inline]
const fn extend_rising(ends: u32, bit: u32) -> u32 {
    let higher = ends & bit.wrapping_neg();
    ends ^ (bit | higher & higher.wrapping_neg())
}
