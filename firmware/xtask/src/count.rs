//! `cargo xtask count`: what each case in some files costs a board.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tripuz_core::link::{Reply, Request};
use tripuz_core::read::Readable;

use crate::emulator::{Emulator, Timing};
use crate::image::Image;
use crate::measure::{self, read_cases};

/// What to ask about each case.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Question {
    /// Judge aqua boards
    Aqua,
    /// Find aqua boards' winning clicks
    Clicks,
    /// Solve 15-puzzles
    Fifteen,
    /// Judge mazes
    Treasure,
    /// Find mazes' values and best moves
    Analyse,
}

/// Prints a line for each case, and then the stack's high-water mark.
pub fn count(
    image: &Image,
    question: Question,
    files: &[PathBuf],
    max_nodes: Option<u64>,
) -> Result<()> {
    let mut out = io::stdout();
    let mut emulator = Emulator::start(image, Timing::Counted)?;
    for file in files {
        for (case, request) in (1..).zip(requests(question, file, max_nodes)?) {
            let (reply, instructions) = measure::count(&mut emulator, &request)?;
            writeln!(
                out,
                "{instructions:>12}  {}:{case}  {}",
                file.display(),
                summary(&reply)
            )?;
        }
    }
    let used = emulator.halted(|board| board.stack_high_water())?;
    Ok(writeln!(
        out,
        "stack: {used} of {} bytes",
        image.stack()?.len()
    )?)
}

fn requests(question: Question, file: &Path, max_nodes: Option<u64>) -> Result<Vec<Request>> {
    fn each<C: Readable>(file: &Path, request: impl Fn(C) -> Request) -> Result<Vec<Request>> {
        Ok(read_cases(file)?.into_iter().map(request).collect())
    }
    match question {
        Question::Aqua => each(file, Request::Aqua),
        Question::Clicks => each(file, |case: tripuz_core::aqua::Case| {
            Request::WinningClicks(case.grid().clone())
        }),
        Question::Fifteen => each(file, |board| Request::Shortest { board, max_nodes }),
        Question::Treasure => each(file, Request::Verdict),
        Question::Analyse => each(file, Request::Analyse),
    }
}

fn summary(reply: &Reply) -> String {
    match reply {
        Reply::Solution(Some(solution)) => {
            let proof = if solution.is_optimal() {
                "shortest"
            } else {
                "staged"
            };
            format!(
                "{} moves, {proof}, {} nodes",
                solution.moves().len(),
                solution.nodes()
            )
        }
        Reply::WinningClicks(clicks) => format!("{} winning clicks", clicks.iter().count()),
        other => format!("{other:?}"),
    }
}
