//! A folder of tests, each a pair of files such as `01.in` and `01.ans`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use tripuz_puzzles::words::Counted;

use crate::failure::Failure;
use crate::output::{self, OutputFile};
use crate::{console, escaped};

const EXTENSIONS: [&str; 2] = ["in", "ans"];

/// A warning names this many files, and counts the rest.
const LISTED: usize = 40;

/// Takes a test in blocks: some cases, and their answers.
pub type Sink<'a> = &'a mut dyn FnMut(&str, &str) -> Result<(), Failure>;

pub struct TestSet {
    folder: PathBuf,
    /// The files of the tests that were there before, and have not been written again.
    older: BTreeSet<PathBuf>,
}

impl TestSet {
    /// Creates the folder if need be.
    pub fn open(folder: &Path) -> Result<Self, Failure> {
        output::create_folder(folder)?;
        let names = fs::read_dir(folder).and_then(|entries| {
            let names = entries.map(|entry| Ok(PathBuf::from(entry?.file_name())));
            names.collect::<Result<BTreeSet<_>, _>>()
        });
        let mut older = names
            .map_err(|error| Failure::io(format_args!("read {}", escaped::path(folder)), &error))?;
        older.retain(|name| {
            EXTENSIONS
                .iter()
                .any(|&end| name.extension() == Some(end.as_ref()))
        });
        Ok(Self {
            folder: folder.into(),
            older,
        })
    }

    /// The highest number that starts an older test's name, and the digits that it is written with.
    pub fn last_number(&self) -> Option<(u64, usize)> {
        let numbered = self.older.iter().filter_map(|name| {
            let digits = name.to_str()?.split(|c: char| !c.is_ascii_digit()).next()?;
            Some((digits.parse::<u32>().ok()?.into(), digits.len()))
        });
        numbered.max()
    }

    /// Whether writing the test called `name` would replace anything.
    pub fn has(&self, name: &str) -> bool {
        self.paths(name)
            .iter()
            .any(|path| output::has_contents(path))
    }

    /// Refuses the test called `name` if its files hold anything but what `contents` gives.
    pub fn compare(
        &self,
        name: &str,
        contents: impl FnOnce(Sink) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let [input, answer] = self.paths(name).map(OldFile::open);
        let (mut input, mut answer) = (input?, answer?);
        contents(&mut |cases, answers| input.expect(cases).and_then(|()| answer.expect(answers)))?;
        input.expect_end().and_then(|()| answer.expect_end())
    }

    /// Writes the test called `name`. If `contents` fails, no file changes. `may_differ` is whether
    /// an older test of that name can have other contents.
    pub fn write(
        &mut self,
        name: &str,
        may_differ: bool,
        contents: impl FnOnce(Sink) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let [input_path, answer_path] = self.paths(name);
        let mut input = OutputFile::create(&input_path)?;
        let mut answer = OutputFile::create(&answer_path)?;
        contents(&mut |cases, answers| input.write(cases).and_then(|()| answer.write(answers)))?;
        // Two files cannot change in one step. An interruption between them may leave an input
        // with an empty answer, but must not leave it with another input's answer.
        if may_differ && output::has_contents(&answer_path) {
            output::save(&answer_path, "")?;
        }
        input.finish()?;
        answer.finish()?;
        for file in file_names(name) {
            self.older.remove(&file);
        }
        Ok(())
    }

    pub fn warn_of_older_tests(&self) {
        let count = self.older.len();
        let names = self.older.iter().take(LISTED);
        let mut listed: Vec<_> = names.map(|name| escaped::path(name)).collect();
        listed.extend((count > LISTED).then(|| format!("and {} more", count - LISTED)));
        if count > 0 {
            console::warning(format_args!(
                "{}: left {} in place: {}",
                escaped::path(&self.folder),
                Counted(count, "older test file"),
                listed.join(", ")
            ));
        }
    }

    fn paths(&self, name: &str) -> [PathBuf; 2] {
        file_names(name).map(|file| self.folder.join(file))
    }
}

fn file_names(test: &str) -> [PathBuf; 2] {
    EXTENSIONS.map(|end| format!("{test}.{end}").into())
}

/// What is in the place of a test's file, to be compared with that piece by piece.
struct OldFile {
    path: PathBuf,
    /// `None` if there is nothing to lose.
    file: Option<File>,
}

impl OldFile {
    fn open(path: PathBuf) -> Result<Self, Failure> {
        let file = output::has_contents(&path).then(|| File::open(&path));
        let file = file
            .transpose()
            .map_err(|_| output::refusal(&path, "cannot be read"))?;
        Ok(Self { path, file })
    }

    fn expect(&mut self, text: &str) -> Result<(), Failure> {
        let mut bytes = vec![0; text.len()];
        self.require(|file| file.read_exact(&mut bytes).is_ok() && bytes == text.as_bytes())
    }

    fn expect_end(&mut self) -> Result<(), Failure> {
        self.require(|file| matches!(file.read(&mut [0]), Ok(0)))
    }

    fn require(&mut self, is_same: impl FnOnce(&mut File) -> bool) -> Result<(), Failure> {
        if self.file.as_mut().is_none_or(is_same) {
            return Ok(());
        }
        let why = "has other contents (--append would number on from the tests that are there)";
        Err(output::refusal(&self.path, why))
    }
}
