//! What finds one puzzle's cases in unwrapped text.

use tripuz_core::read::{Event, Readable, Reader};

use super::wrapping::Piece;
use crate::error::Error;

pub trait Format<C>: Send {
    /// Takes the next piece. Nothing more comes after an error.
    fn push(&mut self, piece: Piece, plain: &mut Reader<C>) -> Result<(), Error>
    where
        C: Readable;

    /// The events that can be given out, when all the text that has come is read. If `is_over`, no
    /// more pieces will follow.
    fn take_due(&mut self, is_over: bool) -> Vec<Event<C>>;

    /// The name of the next case that is given out, if it has one. Call it once for each case.
    fn take_name(&mut self) -> Option<String> {
        None
    }

    /// Whether the core's reader can take the rest of the input as it is.
    fn is_plain(&self) -> bool {
        false
    }
}
