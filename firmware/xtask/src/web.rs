//! Builds the web page, and runs its checks. Its source is in `host/web`.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::npm::Package;
use crate::sysroot::{BROWSER, cross_cargo};
use crate::tools::{cargo, output_folder, run, target_folder, workspace};

const PAGE: Package = Package("host/web");

/// Builds the one HTML file, and gives its path.
pub fn build() -> Result<PathBuf> {
    PAGE.install("esbuild", &["--include=dev"])?;
    run(for_browser("build")?.arg("--release"))?;
    run(bindgen("run")
        .arg(
            output_folder()
                .join(BROWSER)
                .join("release/tripuz_web.wasm"),
        )
        .arg(PAGE.folder().join("bindings")))?;
    let page = target_folder().join("web/tripuz.html");
    run(PAGE.script("build").arg(&page))?;
    Ok(page)
}

/// Runs clippy on the Rust, and the linter and the type checker on the TypeScript.
pub fn lint() -> Result<()> {
    for mut clippy in [for_browser("clippy")?, bindgen("clippy")] {
        run(clippy.args(["--", "-D", "warnings"]))?;
    }
    // The types of the bindings come with the build.
    build()?;
    run(&mut PAGE.script("lint"))
}

/// Drives the page in a browser. `arguments` are Playwright's.
pub fn test(arguments: &[String]) -> Result<()> {
    run(beside_command("test", "dev", "debug")?.args(arguments))
}

/// Times the page's start, and its search against the command's.
pub fn bench() -> Result<()> {
    run(&mut beside_command("bench", "release", "release")?)
}

/// A script that is told where the page is, and the command as that profile builds it.
fn beside_command(script: &str, profile: &str, folder: &str) -> Result<Command> {
    let page = build()?;
    run(in_workspace("build", "tripuz").args(["--profile", profile]))?;
    let program = Path::new(folder).join(format!("tripuz{EXE_SUFFIX}"));
    let mut command = PAGE.script(script);
    command
        .env("TRIPUZ_PAGE", page)
        .env("TRIPUZ", target_folder().join(program));
    Ok(command)
}

fn for_browser(subcommand: &str) -> Result<Command> {
    // Every current browser has these vector instructions, and the beam search uses them.
    let mut flags = vec!["-Ctarget-feature=+simd128".into()];
    // People pass the page on, so its messages must not hold the folders of whoever built it.
    for folder in [workspace(), &target_folder(), &home::cargo_home()?] {
        flags.push(format!("--remap-path-prefix={}=", folder.display()));
    }
    let mut command = cross_cargo(subcommand, BROWSER, flags)?;
    command
        .current_dir(workspace())
        .args(["--locked", "--package", "tripuz-web"]);
    Ok(command)
}

fn bindgen(subcommand: &str) -> Command {
    let mut command = in_workspace(subcommand, "tripuz-bindgen");
    // It runs for a second, so optimising it would never pay.
    command.args(["--features=generator", "--config=profile.dev.opt-level=0"]);
    command
}

fn in_workspace(subcommand: &str, package: &str) -> Command {
    let mut command = cargo();
    command
        .current_dir(workspace())
        .args([subcommand, "--locked", "--package", package]);
    command
}
