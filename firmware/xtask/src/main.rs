//! `cargo xtask`.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use xtask::count::{Question, count};
use xtask::figures::print_figures;
use xtask::flash::{flash, use_drive, use_probe};
use xtask::{Board, Emulator, Image, Timing, boards, examples, web};

/// Builds, emulates, measures and flashes the firmware, and builds the web page
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the firmware, as ELF, as Intel HEX, and as the file that the board's drive takes
    Build {
        /// Every board, if none is given
        #[arg(value_parser = board())]
        board: Option<&'static Board>,
    },
    /// Run the firmware in an emulator until Ctrl-C, and print its serial port
    Emulate {
        #[arg(value_parser = board())]
        board: &'static Board,
    },
    /// Put the firmware on a real board
    Flash {
        #[arg(value_parser = board())]
        board: &'static Board,
        /// Where the board's USB drive is mounted, if it is not found
        #[arg(long)]
        drive: Option<PathBuf>,
        /// Use a debug probe and probe-rs, and then show the board's log
        #[arg(long, conflicts_with = "drive")]
        probe: bool,
    },
    /// Count the instructions that each case takes, in an emulator
    Count {
        #[arg(value_parser = board())]
        board: &'static Board,
        question: Question,
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// The 15-puzzle search's budget, in place of the board's own
        #[arg(long)]
        max_nodes: Option<u64>,
    },
    /// Measure the images in their emulators, and print the table of docs/firmware.md
    Figures {
        /// Every board, if none is given
        #[arg(value_parser = board())]
        boards: Vec<&'static Board>,
    },
    /// Lint and link the programs in firmware/examples, and print their sizes
    Examples,
    /// Run clippy on the firmware for each board, do `examples`, and lint the Pico's emulator
    Lint,
    /// Build the web page as one HTML file, and print its path
    Web {
        #[command(subcommand)]
        check: Option<WebCheck>,
    },
}

#[derive(Subcommand)]
enum WebCheck {
    /// Lint the page's source, and check its types
    Lint,
    /// Drive the built page in Chromium
    Test {
        /// For Playwright, such as a part of a file's name
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Time the page's start, and its search against the command's
    Bench,
}

/// Reads a board's name.
fn board() -> impl TypedValueParser<Value = &'static Board> {
    let names = boards::ALL.map(|board| PossibleValue::new(board.name).help(board.product));
    PossibleValuesParser::new(names).map(|name| {
        let mut all = boards::ALL.into_iter();
        all.find(|board| board.name == name)
            .expect("clap has checked the name")
    })
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Build { board: Some(board) } => build(board),
        Task::Build { board: None } => boards::ALL.into_iter().try_for_each(build),
        Task::Emulate { board } => emulate(board),
        Task::Flash {
            board,
            drive,
            probe,
        } => match drive {
            Some(path) => use_drive(&Image::build(board)?, &path),
            None if probe => use_probe(&Image::build(board)?),
            None => flash(&Image::build(board)?),
        },
        Task::Count {
            board,
            question,
            files,
            max_nodes,
        } => count(&Image::build(board)?, question, &files, max_nodes),
        Task::Figures { boards } if boards.is_empty() => print_figures(&boards::ALL),
        Task::Figures { boards } => print_figures(&boards),
        Task::Examples => examples::build(),
        Task::Lint => {
            boards::ALL.into_iter().try_for_each(xtask::lint)?;
            examples::build()?;
            xtask::lint_pico_emulator()
        }
        Task::Web { check } => match check {
            None => web::build().map(|page| println!("{}", page.display())),
            Some(WebCheck::Lint) => web::lint(),
            Some(WebCheck::Test { arguments }) => web::test(&arguments),
            Some(WebCheck::Bench) => web::bench(),
        },
    }
}

fn build(board: &'static Board) -> Result<()> {
    let image = Image::build(board)?;
    println!("{}", image.elf_path.display());
    for format in image.formats() {
        println!("{}", image.file(format).display());
    }
    Ok(())
}

fn emulate(board: &'static Board) -> Result<()> {
    let image = Image::build(board)?;
    let emulator = Emulator::start(&image, Timing::RealTime)?;
    println!("port: {}", emulator.port());
    if let Some(port) = emulator.second_port() {
        println!("uart: {port}");
    }
    emulator.wait()
}
