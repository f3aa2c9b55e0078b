//! Builds the 15-puzzle tables that go into flash, and gives the linker the board's memory map.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tripuz_boards::{Board, Memory, Tables};
use tripuz_core::fifteen::{Partition, Patterns, Staged};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let board = tripuz_boards::ALL
        .into_iter()
        .find(|board| is_chosen(board));

    // The simulator and a user's own port have no board, and take the smallest tables.
    let tables = board.map_or(&Tables::FOURS, |board| &board.tables);
    write_tables(&tables.partition, &out)?;
    println!("cargo::rustc-env=HEURISTIC={}", tables.name);

    if let Some(board) = board {
        fs::write(
            out.join("board.rs"),
            format!("&tripuz_boards::{}", constant_name(board)),
        )?;
        write_memory_map(board, &out)?;
        if let Some(memory) = board.no_game {
            println!("cargo::rustc-env=TRIPUZ_NO_GAME={memory}");
        }
    }
    println!("cargo::rerun-if-changed=layout.x");
    Ok(())
}

fn is_chosen(board: &Board) -> bool {
    env::var_os(format!("CARGO_FEATURE_{}", constant_name(board))).is_some()
}

/// The board's name as Cargo writes a feature's, which is also the name of its description.
fn constant_name(board: &Board) -> String {
    board.name.to_uppercase().replace('-', "_")
}

fn write_tables(partition: &Partition, out: &Path) -> io::Result<()> {
    let mut staged = vec![0; Staged::TABLE_LEN];
    Staged::build(&mut staged, &mut vec![0; Staged::SCRATCH_LEN]);
    fs::write(out.join("staged.bin"), staged)?;

    let mut patterns = vec![0; partition.table_len()];
    let mut scratch = vec![0; partition.scratch_len()];
    Patterns::build(partition, &mut patterns, &mut scratch, |_, _| ());
    fs::write(out.join("patterns.bin"), patterns)
}

fn write_memory_map(board: &Board, out: &Path) -> io::Result<()> {
    let Memory {
        flash_start,
        flash,
        boot_loader,
        ram,
        stack,
    } = board.memory;
    let regions = [
        ("BOOT", flash_start, boot_loader),
        ("FLASH", flash_start + boot_loader, flash - boot_loader),
        ("STACK", Memory::RAM_START, stack),
        ("RAM", Memory::RAM_START + stack, ram - stack),
    ]
    .map(|(name, start, length)| format!("  {name} : ORIGIN = {start:#x}, LENGTH = {length}\n"));
    let regions = format!("MEMORY\n{{\n{}}}\n", regions.concat());
    fs::write(
        out.join("memory.x"),
        regions + &fs::read_to_string("layout.x")?,
    )?;
    println!("cargo::rustc-link-search={}", out.display());
    // `--nmagic` keeps the ELF file's headers out of a flash region that starts in mid-page.
    for argument in ["--nmagic", "-Tlink.x", "-Tdefmt.x"] {
        println!("cargo::rustc-link-arg-bin={board}={argument}");
    }
    Ok(())
}
