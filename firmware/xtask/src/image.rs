//! Cross-compiles the firmware, and reads the result.

use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, Object, ObjectSymbol};

use crate::boards::Board;
use crate::formats::Format;
use crate::sysroot;
use crate::tools::{capture, exclusively, output_folder, run, workspace};

/// A board's built firmware.
pub struct Image {
    pub board: &'static Board,
    /// The ELF file, for a debug probe.
    pub elf_path: PathBuf,
    elf: Vec<u8>,
}

impl Image {
    /// Builds the firmware, unless it is up to date.
    pub fn build(board: &'static Board) -> Result<Self> {
        exclusively("image", || {
            let mut command = cross("build", board)?;
            for (package, level) in board.opt_levels {
                let setting = format!("profile.firmware.package.{package}.opt-level='{level}'");
                command.args(["--config", &setting]);
            }
            run(command.args(["--bin", board.name]))?;
            let elf_path = output_folder()
                .join(board.target)
                .join("firmware")
                .join(board.name);
            let image = Self {
                board,
                elf: fs::read(&elf_path)?,
                elf_path,
            };
            let flash = image.flash_contents()?;
            for format in image.formats() {
                // An emulator may be reading the old file.
                let part = output_folder().join("image.part");
                fs::write(&part, format.encode(board.memory.flash_start, &flash)?)?;
                fs::rename(part, image.file(format))?;
            }
            Ok(image)
        })
    }

    /// The formats that the image is written in: Intel HEX, and the one that its drive takes.
    pub fn formats(&self) -> Vec<Format> {
        let mut formats = vec![Format::IntelHex, self.drive_format()];
        formats.dedup();
        formats
    }

    /// Where the image is, in one of its [`formats`](Self::formats).
    pub fn file(&self, format: Format) -> PathBuf {
        output_folder()
            .join(self.board.name)
            .with_extension(format.extension())
    }

    /// What the board's drive takes, or Intel HEX if it has none.
    pub fn drive_format(&self) -> Format {
        self.board.drive.map_or(Format::IntelHex, Format::of)
    }

    /// The file that is flashed, and that the emulator runs.
    pub fn drive_file(&self) -> PathBuf {
        self.file(self.drive_format())
    }

    pub fn elf(&self) -> &[u8] {
        &self.elf
    }

    /// The address of a symbol.
    pub fn address(&self, name: &str) -> Result<u32> {
        let file = self.parse()?;
        let symbol = file.symbol_by_name(name);
        Ok(symbol
            .with_context(|| format!("the image has no `{name}`"))?
            .address() as u32)
    }

    /// The address of a function that the main loop calls after every interrupt.
    pub(crate) fn main_loop(&self) -> Result<u32> {
        let file = self.parse()?;
        let is_receive =
            |name: &str| name.contains("tripuz_firmware7channel") && name.contains("7receive");
        let mut symbols = file.symbols();
        let symbol = symbols.find(|symbol| symbol.name().is_ok_and(is_receive));
        Ok(symbol
            .context("the image has no `Channel::receive`")?
            .address() as u32)
    }

    /// The bytes of flash that the image fills.
    pub fn flash_bytes(&self) -> Result<u32> {
        flash_bytes(&self.elf)
    }

    /// How many of those are 15-puzzle tables.
    pub fn table_bytes(&self) -> Result<u32> {
        let file = self.parse()?;
        let is_table =
            |name: &str| name.contains("tripuz_firmware6tables") && name.contains("_TABLE");
        let tables = file
            .symbols()
            .filter(|symbol| symbol.name().is_ok_and(is_table));
        Ok(tables.map(|symbol| symbol.size() as u32).sum())
    }

    /// The bytes of RAM that statics fill.
    pub fn static_bytes(&self) -> Result<u32> {
        Ok(self.address("__sheap")? - self.address("__sdata")?)
    }

    /// The addresses that the stack may use, from the top down.
    pub fn stack(&self) -> Result<Range<u32>> {
        Ok(self.address("_stack_end")?..self.address("_stack_start")?)
    }

    fn parse(&self) -> Result<ElfFile32<'_, LittleEndian>> {
        Ok(ElfFile32::parse(self.elf.as_slice())?)
    }

    /// The bytes of flash, from its start to the image's end.
    fn flash_contents(&self) -> Result<Vec<u8>> {
        const ERASED: u8 = 0xff;
        let mut segments = segments(&self.elf)?;
        segments.sort_unstable();
        let mut flash = Vec::new();
        for (address, bytes) in segments {
            flash.resize((address - self.board.memory.flash_start) as usize, ERASED);
            flash.extend(bytes);
        }
        Ok(flash)
    }
}

/// The bytes of flash that a program fills.
pub fn flash_bytes(elf: &[u8]) -> Result<u32> {
    let segments = segments(elf)?;
    Ok(segments.iter().map(|(_, bytes)| bytes.len() as u32).sum())
}

/// What a program puts into flash, and where.
fn segments(elf: &[u8]) -> Result<Vec<(u32, &[u8])>> {
    let mut segments = Vec::new();
    for header in ElfFile32::<LittleEndian>::parse(elf)?.elf_program_headers() {
        let bytes = header.data(LittleEndian, elf).ok();
        let bytes = bytes.context("the ELF file is cut short")?;
        if header.p_type(LittleEndian) == PT_LOAD && !bytes.is_empty() {
            segments.push((header.p_paddr(LittleEndian), bytes));
        }
    }
    Ok(segments)
}

/// Runs clippy on the firmware, as built for `board`. A warning is an error.
pub fn lint(board: &'static Board) -> Result<()> {
    run(cross("clippy", board)?.args(["--lib", "--bins", "--", "--deny", "warnings"]))
}

/// Links the parsers and the frame decoder into a program that has no way to panic.
///
/// The board's own `opt_levels` do not apply: compiled for size, code keeps checks that cannot fail.
/// `with_canary` adds one unchecked index, to show that the link can fail.
pub fn link_without_panics(board: &'static Board, with_canary: bool) -> Result<()> {
    let mut command = cross("rustc", board)?;
    command.args(["--quiet", "--bin", "no-panic"]);
    if with_canary {
        command.args(["--", "--cfg", "canary"]);
    }
    capture(&mut command).map(drop)
}

/// A cargo command on the firmware package, set up for `board`.
fn cross(subcommand: &str, board: &'static Board) -> Result<Command> {
    let log_level = env::var_os("DEFMT_LOG").unwrap_or_else(|| "info".into());
    let mut command = sysroot::cross_cargo(subcommand, board.target, Vec::new())?;
    command
        .current_dir(workspace())
        .args(["--package", "tripuz-firmware", "--profile", "firmware"])
        .args(["--features", board.name])
        .env("DEFMT_LOG", log_level)
        .env("DEFMT_RTT_BUFFER_SIZE", "128");
    Ok(command)
}
