//! The project's Node packages, each a folder with a `package.json`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::tools::{announce, exclusively, is_installed, run, workspace};

/// A folder, from the top of the workspace.
pub struct Package(pub &'static str);

impl Package {
    pub fn folder(&self) -> PathBuf {
        workspace().join(self.0)
    }

    /// The command that runs one of its scripts.
    pub fn script(&self, name: &str) -> Command {
        let mut command = self.npm();
        command.args(["run", "--silent", name, "--"]);
        command
    }

    /// Installs its locked dependencies, if `needed` is missing or the lock file has changed since.
    pub fn install(&self, needed: &str, options: &[&str]) -> Result<()> {
        exclusively("npm", || {
            let modules = self.folder().join("node_modules");
            let (lock, installed) = (
                self.folder().join("package-lock.json"),
                modules.join(".installed-lock"),
            );
            if modules.join(needed).is_dir() && fs::read(&installed).ok() == Some(fs::read(&lock)?)
            {
                return Ok(());
            }
            ensure!(
                is_installed("npm"),
                "{} needs Node.js 20 or later, with npm",
                self.0
            );
            announce(&format!(
                "installing {needed} from npm in {}",
                modules.display()
            ));
            run(self
                .npm()
                .args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
                .args(options))?;
            fs::copy(lock, installed)?;
            Ok(())
        })
    }

    fn npm(&self) -> Command {
        let mut command = Command::new("npm");
        command.current_dir(self.folder());
        command
    }
}
