//! The contest's bounds, and simpler boards for `stress`.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use tripuz_core::aqua::Case;
use tripuz_puzzles::aqua::{Aqua, Draft, SIZES};

use crate::pipeline::Pace;
use crate::puzzle::Contest;

impl Contest for Aqua {
    const SIZES: RangeInclusive<u8> = SIZES;

    fn size_of(case: &Case) -> u8 {
        case.grid().size()
    }

    fn variables(case: &Case) -> Vec<(&'static str, u8, RangeInclusive<u8>)> {
        let (size, click) = (case.grid().size(), case.click());
        vec![
            ("n", size, SIZES),
            ("x", click.row + 1, 1..=size),
            ("y", click.column + 1, 1..=size),
        ]
    }

    fn pace(&self) -> Pace {
        Pace::Instant
    }

    /// Empties the board, cuts out a row and a column, empties a row, or empties a cell.
    fn simpler(case: &Case) -> Vec<Case> {
        let draft = Draft::of(case);
        let (size, cells) = (draft.size, 0..draft.drops.len());
        let smaller = cells
            .clone()
            .filter_map(|i| without(&draft, i / size, i % size));
        let rows = cells
            .clone()
            .step_by(size)
            .map(|i| emptied(&draft, i..i + size));
        let singles = cells.clone().map(|i| emptied(&draft, i..i + 1));
        let mut seen = HashSet::from([draft.clone()]);
        [emptied(&draft, cells)]
            .into_iter()
            .chain(smaller)
            .chain(rows)
            .chain(singles)
            .filter(|draft| seen.insert(draft.clone()))
            .map(|draft| draft.case())
            .collect()
    }
}

/// The board with no blister in those cells, but for the one that is clicked.
fn emptied(board: &Draft, cells: Range<usize>) -> Draft {
    let mut draft = board.clone();
    draft.drops[cells].fill(0);
    draft.drops[board.click] = board.drops[board.click];
    draft
}

/// The board without that row and that column, unless the click is in one of them.
fn without(board: &Draft, row: usize, column: usize) -> Option<Draft> {
    let kept: Vec<_> = (0..board.drops.len())
        .filter(|i| i / board.size != row && i % board.size != column)
        .collect();
    Some(Draft {
        size: board.size - 1,
        click: kept.iter().position(|&i| i == board.click)?,
        drops: kept.iter().map(|&i| board.drops[i]).collect(),
    })
}
