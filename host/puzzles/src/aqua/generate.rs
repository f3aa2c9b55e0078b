//! Boards for tests.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use tripuz_core::aqua::{Cascade, Case, MAX_SIZE};

use super::Aqua;
use super::draft::Draft;
use crate::error::Error;
use crate::generate::{GenOptions, Generate, Kind};
use crate::random::Random;
use crate::solver::Solver;

pub const SIZES: RangeInclusive<u8> = 1..=MAX_SIZE;

impl Draft {
    /// A random board, clicked on a blister that bursts.
    fn random(size: u8, random: &mut Random) -> Self {
        let mixes: [&[u8]; 4] = [
            &[0, 1, 2, 3],
            &[0, 1, 2, 2, 3, 3, 3],
            &[0, 0, 0, 1, 2, 3, 3],
            &[0, 2, 3, 3, 3],
        ];
        let (size, mix) = (usize::from(size), random.pick(&mixes));
        let mut drops: Vec<_> = (0..size * size).map(|_| random.pick(mix)).collect();
        let click = random.below(drops.len());
        drops[click] = 3;
        Self { size, drops, click }
    }

    /// The same board with one cell changed.
    fn changed(&self, random: &mut Random) -> Self {
        let (mut draft, cell) = (self.clone(), random.below(self.drops.len()));
        draft.drops[cell] = random.within(u8::from(cell == self.click)..=3);
        draft
    }

    /// Gives some survivors another drop, or takes them away if they have 3, until none is left.
    /// No cell is changed more than three times, and so this ends.
    fn cleared(mut self, random: &mut Random) -> Self {
        loop {
            let case = self.case();
            let mut cascade = Cascade::new(&case);
            while cascade.step() {}
            let cells = case.grid().cells().enumerate();
            let mut survivors: Vec<_> =
                cells.filter(|&(_, cell)| cascade.drops(cell) > 0).collect();
            if survivors.is_empty() {
                return self;
            }
            random.shuffle(&mut survivors);
            for &(cell, _) in &survivors[..survivors.len().div_ceil(4)] {
                self.drops[cell] = (self.drops[cell] + 1) % 4;
            }
        }
    }

    /// A board that one changed cell would clear, and on which one blister is left.
    fn near_miss(size: u8, random: &mut Random) -> Self {
        // Every size has many such boards, so a few rounds find one.
        loop {
            let clear = Self::random(size, random).cleared(random);
            for _ in 0..20 {
                let draft = clear.changed(random);
                let outcome = draft.case().outcome();
                if outcome.remaining == 1 && (outcome.seconds > 0 || size == 1) {
                    return draft;
                }
            }
        }
    }

    /// Lengthens the cascade by hill climbing: keeps each change that does not shorten it.
    fn lengthened(mut self, random: &mut Random) -> Self {
        let mut seconds = self.case().outcome().seconds;
        for _ in 0..20 * self.drops.len() {
            let draft = self.changed(random);
            let new = draft.case().outcome().seconds;
            if new >= seconds {
                (self, seconds) = (draft, new);
            }
        }
        self
    }
}

impl Generate for Aqua {
    const MAX_COUNT: Option<u64> = Some(u64::MAX);
    const KINDS: &'static [Kind] = &[Kind::Clear, Kind::NearMiss, Kind::Long];

    fn gen_options(&self) -> GenOptions {
        self.gen_options
    }

    fn with_gen_options(self, gen_options: GenOptions) -> Result<Self, Error> {
        gen_options.check_size(SIZES)?;
        Ok(Self { gen_options })
    }

    fn generate(&self, random: &mut Random, _: &Solver) -> Result<Case, Error> {
        let options = &self.gen_options;
        let size = options.size.unwrap_or_else(|| random.within(SIZES));
        // A mistaken rule shows on the boards at the edge between Yes and No.
        let (clear, miss) = (Some(Kind::Clear), Some(Kind::NearMiss));
        let draft = match options
            .kind
            .or_else(|| random.pick(&[clear, clear, miss, miss, None]))
        {
            Some(Kind::Clear) => Draft::random(size, random).cleared(random),
            Some(Kind::NearMiss) => Draft::near_miss(size, random),
            Some(_) => Draft::random(size, random).lengthened(random),
            None => {
                let mut draft = Draft::random(size, random);
                draft.drops[draft.click] = random.pick(&[1, 2, 3, 3, 3, 3]);
                draft
            }
        };
        Ok(draft.case())
    }

    fn write_case(case: &Case, out: &mut String) -> fmt::Result {
        writeln!(out, "{case}")
    }
}
