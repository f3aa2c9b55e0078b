//! Cases from a file or from standard input, in constant memory.

mod reader;
mod source;

pub use reader::{Input, Item, Names};
pub use source::Source;
