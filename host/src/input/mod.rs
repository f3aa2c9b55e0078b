//! Cases from a file or from standard input, in constant memory.

mod cases;
mod reader;
mod source;

pub use cases::{Cases, Item};
pub use reader::Input;
pub use source::Source;
