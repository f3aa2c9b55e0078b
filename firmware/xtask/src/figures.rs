//! The figures of an image: its memory, and what the hardest work costs it.

use std::path::PathBuf;
use std::{fs, slice};

use anyhow::{Context, Result, ensure};
use tripuz_core::link::{Reply, Request};
use tripuz_core::treasure::{MAX_WALLS, Position};
use tripuz_core::{aqua, fifteen};

use crate::boards::{self, Board};
use crate::emulator::{Emulator, Timing};
use crate::image::Image;
use crate::measure::{count, hard_mazes, read_cases};
use crate::terminal::Terminal;

/// A 15-puzzle that needs 80 moves, so that a search on a board runs to the end of its budget.
pub const HARDEST: [u8; 16] = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];

/// What a rough time is worked out from. The emulators count instructions, not cycles.
pub const CYCLES_PER_INSTRUCTION: u64 = 2;

pub struct Figures {
    board: &'static Board,
    /// Bytes of flash, less the 15-puzzle tables.
    pub code: u32,
    pub tables: u32,
    pub statics: u32,
    /// The stack's high-water mark after all the work, in both modes.
    pub stack: u32,
    /// The bytes below that mark.
    pub untouched: u32,
    /// The instructions that the slowest of the project's hard mazes takes to judge.
    pub slowest_verdict: u64,
    /// The same, among those with no more walls than the problem allows.
    pub slowest_legal_verdict: u64,
    /// Each kind of work, with the instructions that its slowest request took.
    work: Vec<(&'static str, u64)>,
}

impl Figures {
    pub fn measure(image: &Image) -> Result<Self> {
        let emulator = &mut Emulator::start(image, Timing::Counted)?;
        let grid = aqua::Grid::new(20, &[3; 400])?;
        let case = aqua::Case::new(grid.clone(), aqua::Cell { row: 0, column: 0 })?;
        let board = fifteen::Board::new(HARDEST)?;

        let mazes = judge_hard_mazes(emulator)?;
        let slowest_maze = mazes.last().context("there are no hard mazes")?;
        let slowest_legal = mazes.iter().rfind(|maze| maze.is_legal());
        let legal = slowest_legal.context("no hard maze is legal")?.instructions;
        let slowest_verdict = slowest_maze.instructions;
        // The other emulators are too slow to work through every maze twice more.
        let repeated = match image.board.emulator {
            boards::Emulator::Qemu { .. } => &mazes[..],
            _ => slice::from_ref(slowest_maze),
        };
        let mut work = Vec::new();
        for (name, request) in [
            ("aqua: judge 20×20 full blisters", Request::Aqua(case)),
            (
                "aqua: try all 400 clicks on them",
                Request::WinningClicks(grid),
            ),
            ("fifteen: judge", Request::Within { board, limit: 120 }),
            ("fifteen: staged solution", Request::Quick(board)),
            (
                "fifteen: search to the default budget",
                Request::Shortest {
                    board,
                    max_nodes: None,
                },
            ),
        ] {
            work.push((name, slowest(emulator, [request])?));
        }
        work.push(("treasure: judge the slowest maze of 30 walls", legal));
        work.push((
            "treasure: judge the slowest with any number",
            slowest_verdict,
        ));
        let analyses = repeated.iter().map(|maze| Request::Analyse(maze.start));
        work.push((
            "treasure: value and best moves, slowest maze",
            slowest(emulator, analyses)?,
        ));
        work.push((
            "text mode: take and judge a paste of 10 KiB of aqua",
            paste(emulator)?,
        ));
        work_in_text_mode(emulator, repeated)?;

        let stack = emulator.halted(|board| board.stack_high_water())?;
        Ok(Self {
            board: image.board,
            code: image.flash_bytes()? - image.table_bytes()?,
            tables: image.table_bytes()?,
            statics: image.static_bytes()?,
            stack,
            untouched: image.stack()?.len() as u32 - stack,
            slowest_verdict,
            slowest_legal_verdict: legal,
            work,
        })
    }

    /// Each figure's name and value, as in the table of docs/firmware.md.
    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let budget = &self.board.budget;
        let within = |bytes: u32, budget: u32| format!("{bytes} ({budget})");
        let memory = [
            (
                "Flash less tables, bytes (budget)",
                within(self.code, budget.code),
            ),
            (
                "Flash with tables",
                within(self.code + self.tables, self.board.memory.flash),
            ),
            ("Static RAM", within(self.statics, budget.statics)),
            ("Stack high-water mark", within(self.stack, budget.stack)),
            ("Stack never touched", self.untouched.to_string()),
        ];
        let hertz = f64::from(self.board.clock_mhz) * 1e6;
        let work = self.work.iter().map(|&(name, instructions)| {
            let seconds = (instructions * CYCLES_PER_INSTRUCTION) as f64 / hertz;
            let time = match seconds {
                ..0.01 => format!("{:.1} ms", seconds * 1e3),
                ..1.0 => format!("{:.0} ms", seconds * 1e3),
                _ => format!("{seconds:.1} s"),
            };
            (name, format!("{:.2} M, {time}", instructions as f64 / 1e6))
        });
        memory.into_iter().chain(work).collect()
    }
}

/// Prints a Markdown table, with a column for each board.
pub fn print_figures(boards: &[&'static Board]) -> Result<()> {
    let mut columns = Vec::new();
    for board in boards {
        columns.push(Figures::measure(&Image::build(board)?)?.rows());
    }
    let names: Vec<&str> = boards.iter().map(|board| board.name).collect();
    println!("| | {} |", names.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len()));
    for (row, (name, _)) in columns[0].iter().enumerate() {
        let cells: Vec<&str> = columns
            .iter()
            .map(|column| column[row].1.as_str())
            .collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
    Ok(())
}

/// A hard maze, and the instructions that it took to judge.
struct Maze {
    path: PathBuf,
    start: Position,
    instructions: u64,
}

impl Maze {
    fn is_legal(&self) -> bool {
        self.start.maze().walls().count() <= MAX_WALLS.into()
    }
}

/// The slowest comes last.
fn judge_hard_mazes(emulator: &mut Emulator<'_>) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    for path in hard_mazes()? {
        for start in read_cases(&path)? {
            let instructions = slowest(emulator, [Request::Verdict(start)])?;
            mazes.push(Maze {
                path: path.clone(),
                start,
                instructions,
            });
        }
    }
    mazes.sort_by_key(|maze| maze.instructions);
    Ok(mazes)
}

fn slowest(
    emulator: &mut Emulator<'_>,
    requests: impl IntoIterator<Item = Request>,
) -> Result<u64> {
    let mut most = 0;
    for request in requests {
        let (reply, instructions) = count(emulator, &request)?;
        ensure!(!matches!(reply, Reply::TooLong), "no answer to {request:?}");
        most = most.max(instructions);
    }
    Ok(most)
}

/// The instructions for a long paste. At 115200 baud it comes in 0.9 s.
fn paste(emulator: &mut Emulator<'_>) -> Result<u64> {
    let case = format!(
        "20 1 1\n{}",
        format!("{}\n", ["3"; 20].join(" ")).repeat(20)
    );
    let mut terminal = Terminal::open(emulator.port())?;
    let before = emulator.instructions()?;
    terminal.run("aqua", &format!("13\n{}", case.repeat(13)))?;
    Ok(emulator.instructions()? - before)
}

/// Text mode reaches the solvers by other calls, so its stack is measured too.
fn work_in_text_mode(emulator: &mut Emulator<'_>, mazes: &[Maze]) -> Result<()> {
    let mut terminal = Terminal::open(emulator.port())?;
    terminal.run(
        "solve fifteen",
        "1\n2 3 4 8 1 6 7 12 5 10 11 15 9 13 14 0\n",
    )?;
    for Maze { path, .. } in mazes {
        terminal.run("treasure", &(fs::read_to_string(path)? + "\x04"))?;
    }
    // A game's start, its moves and its hints each reach the solver by their own calls.
    if let Some(Maze { path, .. }) = mazes.first() {
        let maze = fs::read_to_string(path)?;
        terminal.run("play treasure", &(maze + "hint\nM5\nundo\nquit\n"))?;
    }
    // A restart paints the stack afresh, and so would hide an overflow.
    let info = terminal.run("info", "")?;
    ensure!(
        info.contains("last start: power or reset"),
        "the board crashed:\n{info}"
    );
    Ok(())
}
