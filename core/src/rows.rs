//! Prints rows of numbers.

use core::fmt::{Display, Formatter, Result};

/// Writes single spaces between the numbers of a row, and `between_rows` between the rows.
pub fn write_rows(
    f: &mut Formatter<'_>,
    rows: impl IntoIterator<Item: IntoIterator<Item: Display>>,
    between_rows: &str,
) -> Result {
    let mut separator = "";
    for row in rows {
        for number in row {
            write!(f, "{separator}{number}")?;
            separator = " ";
        }
        separator = between_rows;
    }
    Ok(())
}
