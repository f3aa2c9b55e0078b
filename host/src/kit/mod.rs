//! Tests for other people's programs: scheduling them, checking answers, and shrinking a failure.

pub mod answers;
pub mod check;
pub mod coverage;
pub mod finding;
pub mod generator;
pub mod package;
pub mod program;
pub mod schedule;
pub mod shrink;
pub mod stress;
pub mod test_set;
pub mod validate;
pub mod verdict;
