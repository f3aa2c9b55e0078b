//! Aqua Splash.

mod animate;
mod clicks;
mod draft;
mod edit;
mod explain;
mod frame;
mod generate;
mod play;

use tripuz_core::aqua::Case;
use tripuz_core::write;

use crate::error::Error;
use crate::generate::{GenOptions, Generate};
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::read::{Cells, Reader};
use crate::solver::Solver;
pub use draft::Draft;
pub use frame::Frame;
pub use generate::SIZES;
pub use play::Tries;

#[derive(Clone, Default)]
pub struct Aqua {
    gen_options: GenOptions,
}

impl Puzzle for Aqua {
    type Case = Case;
    type Frame = Frame;
    type Explanation = explain::Explanation;

    const NAME: &'static str = "aqua";
    const CASE_NOUN: &'static str = "board";

    fn new(options: &Options) -> Result<Self, Error> {
        Self::default().with_gen_options(GenOptions::new(options, Self::KINDS)?)
    }

    fn reader(&self) -> Reader<Case> {
        Reader::judged(Cells::Numbers)
    }

    fn frame(case: &Case) -> Frame {
        Frame::before(case)
    }

    fn answer(
        &self,
        number: u64,
        case: &Case,
        solver: &Solver,
        out: &mut String,
    ) -> Result<(), Error> {
        Ok(write::aqua(out, number, solver.outcome(case)?.cleared)?)
    }

    fn explain(&self, case: &Case, solver: &Solver) -> Result<Self::Explanation, Error> {
        explain::Explanation::new(case, solver)
    }
}
