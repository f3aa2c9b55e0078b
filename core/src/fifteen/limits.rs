//! The puzzle's limits, and the contest's.

/// The moves that the hardest boards need (Korf and Schultze, 2005).
pub const MOST_MOVES: u32 = 80;

/// The moves that the contest's problem allows for a board.
pub const MOVE_LIMIT: u32 = 120;

/// The most boards in one input of the contest's problem.
pub const MAX_BOARDS: u64 = 100_000;
