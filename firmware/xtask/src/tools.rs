//! Running other programs, and the folder that holds what they make.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn workspace() -> &'static Path {
    let mut ancestors = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    ancestors.nth(2).expect("this package is firmware/xtask")
}

pub fn target_folder() -> PathBuf {
    workspace().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Where cross builds go, with whatever had to be fetched to build and run them.
pub fn output_folder() -> PathBuf {
    target_folder().join("boards")
}

/// Runs `work` while no other thread or process is at the job called `name`.
pub fn exclusively<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    fs::create_dir_all(output_folder())?;
    let file = File::create(output_folder().join(format!("{name}.lock")))?;
    let mut lock = fd_lock::RwLock::new(file);
    let _held = lock.write()?;
    work()
}

/// Tells the user what is being done. The test harness would swallow `eprintln!`.
pub fn announce(message: &str) {
    let _ = writeln!(io::stderr(), "xtask: {message}");
}

pub fn is_installed(program: &str) -> bool {
    let probe = Command::new(program).arg("--version").output();
    probe.is_ok_and(|output| output.status.success())
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Installs a package from conda-forge in `prefix`. `arguments` are its name, and any options.
pub fn conda_install(prefix: &Path, arguments: &[&str]) -> Result<()> {
    let mut managers = ["micromamba", "mamba", "conda"].into_iter();
    let manager = managers.find(|manager| is_installed(manager));
    let manager = manager.context("micromamba is missing, and so are mamba and conda")?;
    let (package, folder) = (arguments[0], prefix.display());
    announce(&format!("installing conda-forge's {package} in {folder}"));
    run(Command::new(manager)
        .args(["create", "--quiet", "--yes", "--override-channels"])
        .args(["--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(arguments))
}

/// Runs a command with all its output on standard error.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.stdout(io::stderr()).status();
    let status = status.with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(status.success(), "{command:?} failed: {status}");
    Ok(())
}

/// Runs a command and returns what it printed. If it fails, the error holds its complaint.
pub fn capture(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{complaint}");
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
