//! `tripuz show`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ValueHint, value_parser};
use tripuz_puzzles::Solved;
use tripuz_puzzles::picture::{Draw, Step, svg};

use super::options::{self, InputFile, Threads};
use crate::dispatch::{Choice, FullPuzzle, Verb};
use crate::failure::Failure;
use crate::output::Overwrite;
use crate::{escaped, interrupt, output, sketch};

/// Each step of a still picture is a whole board, so the thousands of moves that a large sliding
/// puzzle takes would make a file that no viewer opens.
const MOST_STILL_STEPS: usize = 500;

/// The extensions that promise a picture which is not SVG.
const OTHER_FORMATS: [&str; 20] = [
    "apng", "avif", "bmp", "emf", "eps", "gif", "heic", "ico", "jpeg", "jpg", "jxl", "mp4", "pdf",
    "png", "ps", "svgz", "tif", "tiff", "webm", "webp",
];

const EXAMPLES: &str = "\
Examples:
  tripuz show aqua input.txt --case 2             one cascade, second by second
  tripuz show treasure maze.txt --svg game.svg    an animated picture of a best game";

/// Draw the position and its solution, step by step
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct Show {
    #[command(flatten)]
    pub puzzle: Choice,

    #[command(flatten)]
    input: InputFile,

    /// Draw only case K, from 1
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(1..))]
    case: Option<u64>,

    /// Write an animated picture of one case (the first, by default); - is standard output
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    svg: Option<PathBuf>,

    /// With --svg, draw the steps side by side with no animation, as for a handout
    #[arg(long, requires = "svg")]
    still: bool,

    #[command(flatten)]
    overwrite: Overwrite,

    #[command(flatten)]
    threads: Threads,
}

impl Verb for Show {
    fn run<P: FullPuzzle>(&self, puzzle: P) -> Result<ExitCode, Failure> {
        self.check_svg_name()?;
        let mut input = self.puzzle.open(&puzzle, &self.input.file)?;
        let solver = self.puzzle.solver(self.threads.count());
        let wanted = self.case.or(self.svg.as_ref().map(|_| 1));
        // The input is read to its end even for one case, so that a fault in it is never hidden.
        while let Some((number, case)) = input.case()? {
            if wanted.is_some_and(|wanted| wanted != number) {
                continue;
            }
            interrupt::deferred(|| {
                let explanation = puzzle
                    .explain(&case, &solver)
                    .map_err(|error| Failure::from(error).in_case(input.name(), number))?;
                let (title, steps) = (explanation.headline(), explanation.steps());
                match &self.svg {
                    Some(path) => save(path, &self.svg(&title, &steps)?),
                    None => {
                        let gap = if number > 1 && wanted.is_none() {
                            "\n"
                        } else {
                            ""
                        };
                        let picture = sketch::draw(&format!("Case {number}: {title}"), &steps);
                        output::print(&format!("{gap}{picture}"))
                    }
                }
            })?;
        }
        if wanted.is_some() {
            options::check_case(&input, self.case, "picture")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Show {
    fn svg(&self, title: &str, steps: &[Step<impl Draw>]) -> Result<String, Failure> {
        match steps.len() {
            _ if !self.still => Ok(svg::animated(title, steps)),
            ..=MOST_STILL_STEPS => Ok(svg::still(title, steps)),
            count => Err(Failure::Input(format!(
                "--still draws up to {MOST_STILL_STEPS} steps, and this solution has {count}"
            ))),
        }
    }

    /// Refuses to overwrite anything but an earlier picture, and a name that promises another format.
    fn check_svg_name(&self) -> Result<(), Failure> {
        let Some(path) = self.svg.as_deref().filter(|&path| path != Path::new("-")) else {
            return Ok(());
        };
        output::refuse_overwriting(path, [self.input.file.as_path()])?;
        let end = path.extension().unwrap_or_default();
        if !self.overwrite.force
            && OTHER_FORMATS
                .iter()
                .any(|other| end.eq_ignore_ascii_case(other))
        {
            return Err(Failure::Usage(format!(
                "{} would hold SVG, which its name does not say; end it in .svg, or --force allows it",
                escaped::path(path)
            )));
        }
        let is_picture = |file| svg::is_own(&output::start_of(file));
        self.overwrite
            .allow(path, "an SVG that tripuz drew", is_picture)
    }
}

fn save(path: &Path, picture: &str) -> Result<(), Failure> {
    if path == Path::new("-") {
        output::print(picture)
    } else {
        output::save(path, picture)
    }
}
