//! Why a program cannot be started, and the likely cure.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::escaped;
use crate::failure::Failure;

/// The extensions of languages that are compiled first.
const COMPILED: [&str; 10] = ["c", "cc", "cpp", "cxx", "cs", "go", "hs", "kt", "pas", "rs"];

/// The extensions of languages whose source can be run, each with its command.
const INTERPRETED: [(&str, &str); 7] = [
    ("awk", "awk -f"),
    ("java", "java"),
    ("js", "node"),
    ("pl", "perl"),
    ("py", "python3"),
    ("rb", "ruby"),
    ("sh", "sh"),
];

/// Refuses source code that has no `#!` line. If its mode made it executable, the system would
/// hand it to a shell, and the shell's complaints would look like a crash.
pub fn refuse_source_code(program: &OsStr) -> Result<(), Failure> {
    let path = Path::new(program);
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    // A shell script needs no such line.
    let is_source = extension != "sh" && source_cure(path).is_some();
    if is_source && path.is_file() && std::fs::read(path).is_ok_and(|text| is_bare_text(&text)) {
        return Err(cannot_run(program, &io::Error::other("it is source code")));
    }
    Ok(())
}

fn is_bare_text(bytes: &[u8]) -> bool {
    !bytes.starts_with(b"#!") && !bytes.contains(&0)
}

pub fn cannot_run(program: &OsStr, error: &io::Error) -> Failure {
    let path = Path::new(program);
    let hint = cure(path, error.kind()).map(|cure| format!("\nhint: {cure}"));
    Failure::Io(format!(
        "cannot run {}: {error}{}",
        escaped::path(path),
        hint.unwrap_or_default()
    ))
}

fn cure(path: &Path, error: ErrorKind) -> Option<String> {
    let (name, exists) = (escaped::path(path), path.is_file());
    let is_bare_name = path.parent() == Some(Path::new(""));
    Some(match error {
        ErrorKind::NotFound if !exists && path.to_string_lossy().contains(' ') => {
            format!("no shell reads the command, so leave out the quotes: -- {name}")
        }
        ErrorKind::NotFound if !exists && is_bare_name => {
            format!("it is not on the PATH; a program in this folder is written ./{name}")
        }
        ErrorKind::NotFound if !exists => return None,
        ErrorKind::NotFound if !is_bare_name => {
            "the file is there, so check its #! line: the interpreter's path, and that the line ends in LF, not CRLF".into()
        }
        _ if source_cure(path).is_some() => return source_cure(path),
        ErrorKind::NotFound => format!("for the program in this folder, write -- ./{name}"),
        ErrorKind::PermissionDenied if exists => format!("if it is a program, run chmod +x {name}"),
        _ => return None,
    })
}

/// How to run the file, if its extension is that of source code.
fn source_cure(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_str()?;
    if COMPILED.contains(&extension) {
        let program = Path::new(path.file_stem()?);
        return Some(format!(
            "compile it first, and give the program, as in -- ./{}",
            escaped::path(program)
        ));
    }
    let (_, interpreter) = INTERPRETED.iter().find(|(known, _)| *known == extension)?;
    Some(format!(
        "name its interpreter: -- {interpreter} {}",
        escaped::path(path)
    ))
}
