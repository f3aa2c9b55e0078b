//! How a solver is set up.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::cpu::Instructions;

/// How much memory to spend on pattern databases. Each choice finds a shortest solution, though
/// not always the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tables {
    /// No tables: the Manhattan distance with linear conflicts.
    None,
    /// Tables that take seconds to build for a board of up to 16 cells.
    #[default]
    Standard,
    /// Larger ones, which make a search faster and take longer to build. For the largest
    /// boards they take gigabytes, and minutes.
    Large,
}

/// The settings of a [`Solver`](crate::Solver). Start from the default, and change its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Config {
    /// The tables that guide the search.
    pub tables: Tables,
    /// The most threads at work at once, the callers' included. `None` is one for each core.
    /// Under a tight limit on memory there may be fewer.
    pub threads: Option<NonZeroUsize>,
    /// Where tables are kept between runs. With `None` each solver builds its own.
    ///
    /// The default is the `tripuz` command's: `TRIPUZ_CACHE_DIR`, or else `tripuz` in the user's
    /// cache folder.
    pub cache_dir: Option<PathBuf>,
    #[doc(hidden)]
    pub methods: Methods,
}

/// Switches for the project's own benchmarks and tests, which show what each method is worth.
/// They are not part of the API, and may change in any release.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Methods {
    /// Whether a short search with no tables comes first.
    pub first_try: bool,
    /// The nodes of an iteration that is worth a beam search first, and whether its solution may
    /// make the search skip iterations.
    pub beam_at: u64,
    pub skips: bool,
    /// Tables for groups of this many tiles, in place of the usual ones.
    pub group_tiles: Option<usize>,
    /// Whether the estimate for a board of over 16 cells is the highest of several sums.
    pub several_sums: bool,
    /// The nodes of an iteration that is worth a survey first, and whether the search may then go
    /// from the goal to the board.
    pub survey_at: u64,
    pub backward: bool,
    /// The longest sequences to prune.
    pub pruned_length: usize,
    /// Whether iterations start from a frontier, and whether the beam's network puts it in order.
    pub frontier: bool,
    pub guesses: bool,
    /// Whether nodes are expanded in batches, and whether one look-up may spare the others.
    pub batched: bool,
    pub lazy: bool,
    /// Whether the processor's newer instructions are used.
    pub tuned: bool,
}

impl Default for Methods {
    fn default() -> Self {
        Self {
            first_try: true,
            beam_at: 1 << 22,
            skips: true,
            group_tiles: None,
            several_sums: true,
            survey_at: 1 << 20,
            backward: true,
            pruned_length: 24,
            frontier: true,
            guesses: true,
            batched: true,
            lazy: true,
            tuned: true,
        }
    }
}

impl Methods {
    pub(crate) fn instructions(&self) -> Instructions {
        if self.tuned {
            Instructions::detect()
        } else {
            Instructions::PORTABLE
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        let chosen = std::env::var_os("TRIPUZ_CACHE_DIR").filter(|folder| !folder.is_empty());
        Self {
            tables: Tables::default(),
            threads: None,
            methods: Methods::default(),
            cache_dir: (chosen.map(PathBuf::from))
                .or_else(|| Some(dirs::cache_dir()?.join("tripuz"))),
        }
    }
}
