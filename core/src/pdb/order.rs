//! Numbers for the orders in which a group's tiles can be read off the board.
//!
//! The tiles are labelled from 0, lowest first. Each pair that is read in the wrong order adds the
//! factorial of its higher label, which numbers the `n!` orders from 0 with no gaps. So a slide
//! along a row changes nothing, and one along a column adds a term for each tile that it passes.

/// The most tiles in a group: their orders still fit in 16 bits.
pub const MAX_TILES: usize = 8;

pub const FACTORIALS: [u16; MAX_TILES + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];

/// What is added, modulo 2¹⁶, when `label` goes from just before `other` to just after it.
#[inline]
pub fn crossing(label: usize, other: usize) -> u16 {
    if label < other {
        FACTORIALS[other]
    } else {
        FACTORIALS[label].wrapping_neg()
    }
}

#[inline]
pub fn rank(labels: &[u8]) -> u16 {
    let term = |(place, &label): (usize, &u8)| {
        let lower_after = labels[place..].iter().filter(|&&other| other < label);
        lower_after.count() as u16 * FACTORIALS[usize::from(label)]
    };
    labels.iter().enumerate().map(term).sum()
}

pub fn unrank(rank: u16, labels: &mut [u8]) {
    for label in 0..labels.len() {
        let lower_after = usize::from(rank / FACTORIALS[label]) % (label + 1);
        labels[label] = label as u8;
        labels[label - lower_after..=label].rotate_right(1);
    }
}

/// Takes the label at place `from` to place `to`.
pub fn shift(labels: &mut [u8], from: usize, to: usize) {
    if from < to {
        labels[from..=to].rotate_left(1);
    } else {
        labels[to..=from].rotate_right(1);
    }
}
