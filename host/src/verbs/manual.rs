//! `tripuz completions` and `tripuz man`, both made from the command definitions.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Command, ValueHint};
use clap_complete::Shell;

use crate::failure::Failure;
use crate::output::{self, Overwrite};

/// Print a shell's completion script
#[derive(clap::Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut command: Command) -> Result<ExitCode, Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "tripuz", &mut script);
        output::print(&String::from_utf8_lossy(&script))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Print the man page
#[derive(clap::Args)]
pub struct Man {
    /// Write it there instead, with a page for each command
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out_dir: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,
}

impl Man {
    pub fn run(&self, command: Command) -> Result<ExitCode, Failure> {
        let Some(folder) = &self.out_dir else {
            output::print(&render(&clap_mangen::Man::new(command))?)?;
            return Ok(ExitCode::SUCCESS);
        };
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let mut pages = Vec::new();
        for command in command.get_subcommands().chain([&command]) {
            let page = clap_mangen::Man::new(command.clone());
            let path = folder.join(page.get_filename());
            let is_page = |file| {
                output::start_of(file)
                    .lines()
                    .any(|line| line.starts_with(".TH "))
            };
            self.overwrite.allow(&path, "a manual page", is_page)?;
            pages.push((path, render(&page)?));
        }
        output::create_folder(folder)?;
        for (path, text) in pages {
            output::save(&path, text)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn render(page: &clap_mangen::Man) -> Result<String, Failure> {
    let mut roff = Vec::new();
    page.render(&mut roff).map_err(Failure::output)?;
    Ok(String::from_utf8_lossy(&roff).into())
}
