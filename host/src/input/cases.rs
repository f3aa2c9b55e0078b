//! A stream of cases, whatever their format.

use crate::console;
use crate::failure::Failure;

/// What [`Cases::pull`] gives.
pub enum Item<C> {
    /// A case, and its number from 1.
    Case(u64, C),
    /// Words for the user.
    Warning(String),
    /// The next item may have to wait for the source, so it is time to flush.
    Drained,
}

/// A stream of cases.
pub trait Cases {
    type Case;

    /// What to call the source in a message.
    fn name(&self) -> &str;

    /// How many cases have been read.
    fn count(&self) -> u64;

    /// The next item, or `None` at the end.
    fn pull(&mut self) -> Result<Option<Item<Self::Case>>, Failure>;

    /// The next case and its number, with any warnings before it printed.
    fn case(&mut self) -> Result<Option<(u64, Self::Case)>, Failure> {
        loop {
            match self.pull()? {
                Some(Item::Case(number, case)) => return Ok(Some((number, case))),
                Some(Item::Warning(words)) => console::warning(words),
                Some(Item::Drained) => {}
                None => return Ok(None),
            }
        }
    }
}
