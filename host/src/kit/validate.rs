//! Whether a test keeps strictly to its problem's format, and which of the limits it reaches.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;

use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::puzzle::Contest;

/// For each variable, whether a test reaches its least and its greatest value. It prints as
/// testlib's overview log, from which Polygon warns of a limit that no test reaches.
#[derive(Default)]
pub struct Overview(BTreeMap<&'static str, [bool; 2]>);

impl Overview {
    /// Whether the text is such a log.
    pub fn is_log(text: &str) -> bool {
        text.lines().all(|line| {
            let line = line.trim_end_matches(" max-value-hit");
            let line = line.trim_end_matches(" min-value-hit");
            line.starts_with('"') && line.ends_with("\":")
        })
    }

    fn note<T: PartialEq>(&mut self, name: &'static str, value: T, bounds: RangeInclusive<T>) {
        let [least, greatest] = self.0.entry(name).or_default();
        *least |= value == *bounds.start();
        *greatest |= value == *bounds.end();
    }
}

impl fmt::Display for Overview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(name, [least, greatest])| {
            let least = if *least { " min-value-hit" } else { "" };
            let greatest = if *greatest { " max-value-hit" } else { "" };
            writeln!(f, "\"{name}\":{least}{greatest}")
        })
    }
}

/// The number of cases and their overview. `visit` gets each case, with its number. An invalid test
/// is a [`Failure::Input`].
pub fn validate<P: Contest>(
    source: Source,
    mut visit: impl FnMut(u64, &P::Case),
) -> Result<(u64, Overview), Failure> {
    let (mut input, mut overview) = (Input::<P::Case>::strict(source), Overview::default());
    while let Some((number, case)) = input.case()? {
        visit(number, &case);
        for (name, value, bounds) in P::variables(&case) {
            overview.note(name, value, bounds);
        }
    }
    if let Some(most) = P::FULL_COUNT {
        overview.note("T", input.count(), 1..=most);
    }
    Ok((input.count(), overview))
}

/// Whether those bytes are a valid test.
pub fn is_valid<P: Contest>(bytes: impl Read + Send + 'static) -> bool {
    validate::<P>(Source::new("", bytes), |_, _| ()).is_ok()
}

/// A reader that gives LF for each CRLF, and leaves any other CR as it is.
pub struct CrlfAsLf<R>(BufReader<R>);

impl<R: Read> CrlfAsLf<R> {
    pub fn new(bytes: R) -> Self {
        Self(BufReader::new(bytes))
    }
}

impl<R: Read> Read for CrlfAsLf<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for (count, place) in buffer.iter_mut().enumerate() {
            if self.0.read(std::slice::from_mut(place))? == 0 {
                return Ok(count);
            }
            if *place == b'\r' && self.0.fill_buf()?.starts_with(b"\n") {
                *place = b'\n';
                self.0.consume(1);
            }
        }
        Ok(buffer.len())
    }
}
