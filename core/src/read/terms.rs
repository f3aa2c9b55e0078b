//! The cures that only a front end can name, such as its options.

/// A front end's words for its own cures. [`ReadError::in_terms`](super::ReadError::in_terms) and
/// [`Warning::in_terms`](super::Warning::in_terms) put them into a message.
///
/// ```
/// use tripuz_core::read::Terms;
/// use tripuz_core::sliding::Board;
///
/// let terms = Terms { size_setting: "a size in the menu", ..Terms::PLAIN };
/// let error = "1 2 3 4 0 5".parse::<Board>().unwrap_err();
/// assert!(error.in_terms(terms).to_string().ends_with("or give a size in the menu"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// What the user sets to get [`Reader::with_size`](super::Reader::with_size).
    pub size_setting: &'static str,
    /// A clause that says where to take a board that is not a 15-puzzle's.
    pub other_boards: Option<&'static str>,
}

impl Terms {
    /// Those that `Display` uses.
    pub const PLAIN: Self = Self {
        size_setting: "the size",
        other_boards: None,
    };
}
