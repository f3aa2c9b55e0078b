//! Whether two names are one file.

use std::path::Path;

use same_file::Handle;

use crate::escaped;
use crate::failure::Failure;

/// Refuses to write to a file that the command reads, under whatever name. An input of `-` is
/// standard input, which a shell may have opened on that file.
pub fn refuse_overwriting<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Failure> {
    let Some(written) = regular_file(output) else {
        return Ok(());
    };
    let mut read = inputs.into_iter().filter_map(|input| match input.to_str() {
        Some("-") => Handle::stdin().ok(),
        _ => regular_file(input),
    });
    if read.any(|input| input == written) {
        return Err(Failure::Usage(format!(
            "will not overwrite {}, which this command reads",
            escaped::path(output)
        )));
    }
    Ok(())
}

/// Whether a second write would replace the first, and not follow it as in a pipe or a terminal.
pub fn is_rewritable(path: &Path) -> bool {
    !path.exists() || path.is_file() && standard_stream(path).is_none()
}

/// The file's identity. Other kinds of file are not opened, since that can block.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Standard output or error, if it goes to that regular file, as with `/dev/stdout` and `> log`.
pub fn standard_stream(path: &Path) -> Option<Handle> {
    let file = regular_file(path)?;
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    streams.find(|stream| *stream == file)
}
