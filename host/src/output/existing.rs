//! Files that are already there. A command replaces only an empty one, or its own earlier output.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::identity::standard_stream;
use crate::escaped;
use crate::failure::Failure;

// The option `--force`, and the rule that it lifts.
#[derive(clap::Args, Clone, Copy)]
pub struct Overwrite {
    /// Replace a file even if it is not an earlier output of the same kind
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Refuses a file whose contents would be lost, unless `is_earlier_output` says that they are
    /// of the `kind` that is to be written. Call it before any work is done.
    pub fn allow(
        self,
        path: &Path,
        kind: &str,
        is_earlier_output: impl FnOnce(File) -> bool,
    ) -> Result<(), Failure> {
        if self.force || !has_contents(path) || File::open(path).is_ok_and(is_earlier_output) {
            return Ok(());
        }
        Err(refusal(path, &format!("is not {kind}")))
    }
}

/// Whether writing there would lose anything. Devices, pipes and standard streams keep nothing.
pub fn has_contents(path: &Path) -> bool {
    let file = path.metadata();
    file.is_ok_and(|file| file.is_file() && file.len() > 0) && standard_stream(path).is_none()
}

/// `why` finishes the sentence "will not overwrite the file, which …".
pub fn refusal(path: &Path, why: &str) -> Failure {
    let path = escaped::path(path);
    Failure::Usage(format!(
        "will not overwrite {path}, which {why}; --force allows it"
    ))
}

/// Enough of a file's start to tell its kind. What cannot be read is of no kind.
pub fn start_of(file: File) -> String {
    let mut bytes = Vec::new();
    let _ = file.take(4096).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into()
}
