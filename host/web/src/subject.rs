//! What a request is about.

use std::sync::LazyLock;

use serde::Deserialize;
use tripuz_core::sliding::Problem;
use tripuz_engine::{Config, Tables};
use tripuz_puzzles::facade::{self, AnyPuzzle};
use tripuz_puzzles::sliding::Sliding;
use tripuz_puzzles::{Error, Options, Puzzle, Solver};

use crate::progress;

static WITH_TABLES: LazyLock<Solver> = LazyLock::new(|| solver(Tables::Standard));
static WITHOUT_TABLES: LazyLock<Solver> = LazyLock::new(|| solver(Tables::None));

#[derive(PartialEq, Deserialize)]
pub struct Subject {
    puzzle: String,
    pub options: Options,
    pub text: String,
    /// Whether a search may use pattern tables. The page imports them first, so none are built unasked.
    tables: bool,
}

impl Subject {
    pub fn puzzle(&self) -> Result<Box<dyn AnyPuzzle>, Error> {
        facade::puzzle(&self.puzzle, &self.options)
    }

    pub fn sliding(&self) -> Result<(Sliding, Problem), Error> {
        let sliding = Sliding::new(&self.options)?;
        let problem = sliding.reader().parse(&self.text)?;
        Ok((sliding, problem))
    }

    pub fn solver(&self) -> &'static Solver {
        match self.tables {
            true => &WITH_TABLES,
            false => &WITHOUT_TABLES,
        }
    }
}

pub fn engine() -> &'static tripuz_engine::Solver {
    WITH_TABLES.engine()
}

fn solver(tables: Tables) -> Solver {
    let mut config = Config::default();
    (config.tables, config.cache_dir) = (tables, None);
    Solver::new(config, progress::watcher)
}
