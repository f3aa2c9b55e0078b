//! Runs cargo for a cross target, and gets Rust's standard library for it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::tools::{announce, capture, cargo, conda_install, exclusively, output_folder, run};

const LIBRARY_SOURCE: &str = "lib/rustlib/src/rust/library";

/// The one target that has all of `std`. The boards have only `core`.
pub const BROWSER: &str = "wasm32-unknown-unknown";

/// A cargo command that builds for `target`, in the output folder. The `flags` for `rustc` replace
/// the user's own, which are meant for the PC.
pub fn cross_cargo(subcommand: &str, target: &str, mut flags: Vec<String>) -> Result<Command> {
    flags.extend(for_target(target)?.map(|sysroot| format!("--sysroot={}", sysroot.display())));
    let mut command = cargo();
    command
        .args([subcommand, "--target", target, "--target-dir"])
        .arg(output_folder())
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    Ok(command)
}

/// The sysroot to pass to `rustc` for `target`, or `None` if the toolchain's own will do.
///
/// A missing target is built from the library's source where that can be had, which leaves the
/// toolchain as it is and works where rustup has no network. Otherwise rustup adds it.
fn for_target(target: &str) -> Result<Option<PathBuf>> {
    let toolchain = PathBuf::from(rustc(&["--print", "sysroot"])?);
    if libraries(&toolchain, target).is_dir() {
        return Ok(None);
    }
    let banner = rustc(&["--version"])?;
    let version = banner.split(' ').nth(1).context("rustc gave no version")?;
    let build_id: String = banner.chars().filter(char::is_ascii_alphanumeric).collect();
    let private = output_folder().join(build_id);
    exclusively("sysroot", || {
        if libraries(&private, target).is_dir() {
            return Ok(Some(private));
        }
        if let Some(source) = library_source(&toolchain, version, &private) {
            build(&source, target, &private)?;
            return Ok(Some(private));
        }
        announce(&format!("installing the Rust target {target} with rustup"));
        run(Command::new("rustup").args(["target", "add", target]))?;
        Ok(None)
    })
}

fn rustc(arguments: &[&str]) -> Result<String> {
    capture(Command::new("rustc").args(arguments))
}

fn libraries(sysroot: &Path, target: &str) -> PathBuf {
    sysroot.join("lib/rustlib").join(target).join("lib")
}

/// The toolchain's own copy, or else conda-forge's, fetched into `private`.
fn library_source(toolchain: &Path, version: &str, private: &Path) -> Option<PathBuf> {
    let fetched = private.join("source");
    let find = || {
        let places = [toolchain, &fetched].map(|root| root.join(LIBRARY_SOURCE));
        places.into_iter().find(|place| place.is_dir())
    };
    if find().is_none()
        && let Err(error) = conda_install(&fetched, &[&format!("rust-src={version}"), "--no-deps"])
    {
        announce(&format!("{error:#}"));
    }
    find()
}

/// Has cargo build the library for an empty crate, and moves the result into `sysroot`.
fn build(source: &Path, target: &str, sysroot: &Path) -> Result<()> {
    announce(&format!(
        "building Rust's library for {target} in {}",
        sysroot.display()
    ));
    let empty = sysroot.join("empty");
    fs::create_dir_all(empty.join("src"))?;
    fs::write(empty.join("src/lib.rs"), "#![no_std]\n")?;
    let manifest = "[package]\nname = \"empty\"\nedition = \"2024\"\n[workspace]\n";
    fs::write(empty.join("Cargo.toml"), manifest)?;
    let crates = match target {
        BROWSER => "-Zbuild-std=std,panic_abort",
        _ => "-Zbuild-std=core",
    };
    let flags = [
        // Link-time optimisation needs the bitcode.
        "-Cembed-bitcode=yes".into(),
        format!("--remap-path-prefix={}=library", source.display()),
        format!("--remap-path-prefix={}=", home::cargo_home()?.display()),
    ];
    run(cargo()
        .current_dir(&empty)
        .args(["build", "--quiet", "--release", crates])
        .args(["--target", target, "--target-dir", "target"])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", source)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;

    let gathered = empty.join("lib");
    fs::create_dir_all(&gathered)?;
    // Which other crates come with it, and where cargo puts them, differs between releases.
    for entry in WalkDir::new(empty.join("target").join(target)) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        let is_library = name.ends_with(".rlib") || name.ends_with(".rmeta");
        if is_library && !name.starts_with("libempty") {
            fs::rename(entry.path(), gathered.join(&*name))?;
        }
    }
    // One rename, so that a build cut short is never taken for a whole one.
    fs::create_dir_all(sysroot.join("lib/rustlib").join(target))?;
    fs::rename(gathered, libraries(sysroot, target))?;
    Ok(fs::remove_dir_all(empty)?)
}
