//! The puzzles' names, and the help's examples of their formats.

use derive_more::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Display)]
#[display(rename_all = "lowercase")]
pub enum Name {
    /// Aqua Splash
    Aqua,
    /// The 15-puzzle
    Fifteen,
    /// Sliding puzzles of any size, to any goal
    Sliding,
    /// Find the Treasure
    Treasure,
}

pub const FORMATS: &str = "\
Formats:
  aqua       1                  the number of cases
             2 1 1              size, then the row and column clicked
             3 3                drops in each cell
             0 3                  -> Case 1: Yes! Good job ZWC!

  fifteen    1                  the number of boards
             1 2 3 4            four rows of four tiles, with 0 as the blank
             5 6 7 8
             9 10 0 12
             13 14 11 15          -> Yes

  treasure   2                  the size N, then 3N rows: a cell is 3 by 3
             .-..-.
             |1||2|             players 1 and 2, walls - and |
             ......
             ......
             |*...|             the chest *; a dot stands for a space
             ....-.               -> Win 3
                                     M2

  sliding    1 2 3/4 0 6/7 5 8  any size, with / or a line end between rows; no count
                                  -> DR (from solve: the blank goes down, then right)";
