//! `tripuz cache`

use std::fmt::Write;
use std::process::ExitCode;
use std::{fs, io};

use tripuz_engine::{CacheFile, Config};
use tripuz_puzzles::words::Counted;

use crate::failure::Failure;
use crate::{escaped, output};

/// List the sliding puzzles' cached tables, or delete them
#[derive(clap::Args)]
#[command(after_help = "TRIPUZ_CACHE_DIR picks another folder. Tables are built again on need.")]
pub struct Cache {
    /// Delete them, and nothing else that is in the folder
    #[arg(long)]
    clear: bool,
}

impl Cache {
    pub fn run(&self) -> Result<ExitCode, Failure> {
        let no_folder = || Failure::Io("there is no cache folder; set TRIPUZ_CACHE_DIR".into());
        let folder = Config::default().cache_dir.ok_or_else(no_folder)?;
        let shown = escaped::path(&folder);
        let files = CacheFile::all_in(&folder)
            .map_err(|error| Failure::io(format_args!("read {shown}"), &error))?;
        let mut text = format!("{shown}\n");
        for file in &files {
            let size = file
                .size
                .map_or("unfinished".into(), |size| size.to_string());
            let name = escaped::path(file.path.file_name().unwrap_or_default().as_ref());
            writeln!(text, "  {size:<10} {:>10} bytes  {name}", file.bytes)?;
        }
        if self.clear {
            files.iter().try_for_each(delete)?;
            text += "deleted ";
        }
        let bytes: u64 = files.iter().map(|file| file.bytes).sum();
        writeln!(text, "{}, {bytes} bytes", Counted(files.len(), "file"))?;
        output::print(&text).map(|()| ExitCode::SUCCESS)
    }
}

fn delete(file: &CacheFile) -> Result<(), Failure> {
    match fs::remove_file(&file.path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            let path = escaped::path(&file.path);
            Err(Failure::io(format_args!("delete {path}"), &error))
        }
        _ => Ok(()),
    }
}
