//! What a program has passed, and what that cost it.

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use tripuz_puzzles::words::Counted;

use super::program::{MEGABYTE, Usage};
use super::stress::{Stress, describe};

#[derive(Default)]
pub struct Coverage {
    runs: u64,
    cases: usize,
    most_cases: usize,
    sizes: BTreeSet<(u8, u8)>,
    /// The most CPU time and the most resident bytes, each with a description of its input.
    slowest: Option<(Duration, String)>,
    peak_memory: Option<(u64, String)>,
    /// The first line whose spacing was not the judge's, and the judge's line.
    spacing: Option<[String; 2]>,
}

impl Coverage {
    /// Records a run that passed.
    pub fn add<P: Stress>(&mut self, cases: &[P::Case], usage: Usage) {
        self.runs += 1;
        self.cases += cases.len();
        self.most_cases = self.most_cases.max(cases.len());
        self.sizes.extend(cases.iter().map(P::sides));
        let input = describe::<P>(cases);
        self.slowest = self
            .slowest
            .take()
            .max(Some((usage.cpu_time, input.clone())));
        self.peak_memory = self
            .peak_memory
            .take()
            .max(usage.memory.map(|bytes| (bytes, input)));
    }

    /// Holds the white space of an output that passed against that of the `right` one. Their words
    /// may differ, as equally good moves do, and CRLF is what a program on Windows writes for LF.
    pub fn compare_spacing(&mut self, output: &[u8], right: &str) {
        let output = String::from_utf8_lossy(output).replace("\r\n", "\n");
        let [found, due] = [&output, right].map(|text| text.split_inclusive('\n').chain([""]));
        let differs = |(found, due): &(&str, &str)| spacing(found) != spacing(due);
        let pair = found.zip(due).find(differs);
        self.spacing = (self.spacing.take()).or(pair.map(|(found, due)| [found, due].map(quote)));
    }

    /// As in `1×1 to 4×4, 9×9`.
    fn size_ranges(&self) -> String {
        let sizes: Vec<_> = self.sizes.iter().collect();
        let written = |(rows, columns): &(u8, u8)| format!("{rows}×{columns}");
        let ranges = sizes
            .chunk_by(|&&a, &&b| (a.0 + 1, a.1 + 1) == b)
            .map(|range| match range {
                [first, .., last] => format!("{} to {}", written(first), written(last)),
                _ => written(range[0]),
            });
        ranges.collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cases, runs) = (Counted(self.cases, "case"), Counted(self.runs, "run"));
        writeln!(f, "No fault found: {cases} passed, in {runs}.")?;
        write!(f, "Sizes covered: {}", self.size_ranges())?;
        if self.most_cases > 1 {
            write!(f, "; up to {} cases in an input", self.most_cases)?;
        }
        writeln!(f)?;
        if let Some((time, input)) = &self.slowest {
            writeln!(f, "Slowest run: {:.3} s, on {input}", time.as_secs_f64())?;
        }
        if let Some((bytes, input)) = &self.peak_memory {
            let megabytes = *bytes as f64 / MEGABYTE as f64;
            writeln!(f, "Peak memory: {megabytes:.1} MB, on {input}")?;
        }
        if let Some([found, due]) = &self.spacing {
            writeln!(
                f,
                "The answers are right, but their spacing is not the judge's, and a strict judge \
                 refuses that.\nIt has {due} where yours has {found}."
            )?;
        }
        Ok(())
    }
}

/// The line, with each word as one `x`.
fn spacing(line: &str) -> Vec<char> {
    let blot = |c: char| if c.is_whitespace() { c } else { 'x' };
    let mut shape: Vec<_> = line.chars().map(blot).collect();
    shape.dedup_by(|a, b| (*a, *b) == ('x', 'x'));
    shape
}

fn quote(line: &str) -> String {
    const WIDTH: usize = 60;
    let start: String = line.chars().take(WIDTH).collect();
    match start.len() {
        0 => "nothing more".into(),
        length if length < line.len() => format!("{start:?}…"),
        _ => format!("{start:?}"),
    }
}
