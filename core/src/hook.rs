use derive_more::{Display, Error};

/// What a long solver calls now and then, so that its caller can show progress or stop it.
///
/// Returning `Err(Cancelled)` ends the search. Pass `&mut || Ok(())` to let it run.
pub type Hook<'a> = &'a mut dyn FnMut() -> Result<(), Cancelled>;

/// The caller's [`Hook`] stopped a solver before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[display("the search was cancelled")]
pub struct Cancelled;
