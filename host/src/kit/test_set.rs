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

pub struct TestSet {
    folder: PathBuf,
    /// The files of the tests that were there before, and have not been written again.
    older: BTreeSet<PathBuf>,
    /// The files that now have other contents.
    replaced: Vec<PathBuf>,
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
            replaced: Vec::new(),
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

    /// Writes the test called `name`. If `contents` fails, no file changes.
    pub fn write(
        &mut self,
        name: &str,
        contents: impl FnOnce(&mut Test) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let [input, answer] = EXTENSIONS.map(|end| format!("{name}.{end}"));
        let answer_path = self.folder.join(&answer);
        let mut test = Test {
            input: TestFile::create(&self.folder, input.into())?,
            answer: TestFile::create(&self.folder, answer.into())?,
        };
        contents(&mut test)?;
        let changes = [test.input.differs(), test.answer.differs()];
        // Two files cannot change in one step. An interruption between them may leave an input
        // with no answer, but must not leave it with another input's answer.
        if changes[1] && !answer_path.is_symlink() {
            let _ = fs::remove_file(answer_path);
        }
        for (file, changed) in [test.input, test.answer].into_iter().zip(changes) {
            file.new.finish()?;
            self.older.remove(&file.name);
            self.replaced.extend(changed.then_some(file.name));
        }
        Ok(())
    }

    pub fn warn_of_replaced_files(&self) {
        self.warn(
            "replaced",
            "file",
            "with different contents",
            self.replaced.iter(),
        );
    }

    pub fn warn_of_older_tests(&self) {
        self.warn("left", "older test file", "in place", self.older.iter());
    }

    fn warn<'a>(
        &self,
        verb: &str,
        noun: &'static str,
        how: &str,
        names: impl ExactSizeIterator<Item = &'a PathBuf>,
    ) {
        let count = names.len();
        let mut listed: Vec<_> = names.take(LISTED).map(|name| escaped::path(name)).collect();
        listed.extend((count > LISTED).then(|| format!("and {} more", count - LISTED)));
        if count > 0 {
            console::warning(format_args!(
                "{}: {verb} {} {how}: {}",
                escaped::path(&self.folder),
                Counted(count, noun),
                listed.join(", ")
            ));
        }
    }
}

/// A test that is being written.
pub struct Test {
    input: TestFile,
    answer: TestFile,
}

impl Test {
    /// Appends some cases and their answers.
    pub fn write(&mut self, cases: &str, answers: &str) -> Result<(), Failure> {
        self.input.write(cases)?;
        self.answer.write(answers)
    }
}

/// A new file, which is compared with the old one of its name as it is written.
struct TestFile {
    name: PathBuf,
    new: OutputFile,
    old: Option<File>,
    same_so_far: bool,
}

impl TestFile {
    fn create(folder: &Path, name: PathBuf) -> Result<Self, Failure> {
        let path = folder.join(&name);
        Ok(Self {
            name,
            new: OutputFile::create(&path)?,
            old: path.is_file().then(|| File::open(&path).ok()).flatten(),
            same_so_far: true,
        })
    }

    fn write(&mut self, text: &str) -> Result<(), Failure> {
        if let Some(old) = self.old.as_mut().filter(|_| self.same_so_far) {
            let mut bytes = vec![0; text.len()];
            self.same_so_far = old.read_exact(&mut bytes).is_ok() && bytes == text.as_bytes();
        }
        self.new.write(text)
    }

    /// Whether there is an old file with other contents. Call it once, after the last write.
    fn differs(&mut self) -> bool {
        let old = self.old.take();
        old.is_some_and(|mut old| !self.same_so_far || old.read_exact(&mut [0]).is_ok())
    }
}
