//! The cures that only a front end can name, such as its options.

/// A front end's words for its own cures. [`ReadError::in_terms`](super::ReadError::in_terms) puts
/// them into a message.
///
/// ```
/// use tripuz_core::fifteen::Board;
/// use tripuz_core::read::Terms;
///
/// let terms = Terms { other_boards: Some("choose another size in the menu") };
/// let error = "1 2 3/4 0 5".parse::<Board>().unwrap_err();
/// assert!(error.in_terms(terms).to_string().ends_with("choose another size in the menu"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// A clause that says where to take a board that is not a 15-puzzle's.
    pub other_boards: Option<&'static str>,
}

impl Terms {
    /// Those that `Display` uses.
    pub const PLAIN: Self = Self { other_boards: None };
}
