//! Find the click that clears the board. Every try starts from the same board.

use std::fmt::{self, Write};

use tripuz_core::Hook;
use tripuz_core::aqua::{Case, Cell, Grid, MAX_DROPS};
use tripuz_core::play::Game;

use super::Aqua;
use super::clicks::{self, case};
use super::frame::{self, Frame, place};
use crate::error::Error;
use crate::generate::{Generate, Kind};
use crate::picture::Step;
use crate::play::{GameView, Play};
use crate::random::Random;
use crate::review::Review;
use crate::solver::Solver;

const USUAL_SIZE: u8 = 7;

/// A made-up board is the hardest of so many.
const CANDIDATES: usize = 40;

impl Play for Aqua {
    type Game = Tries;

    /// On most boards that can be cleared, nearly every full blister does it. So this looks for
    /// one with many full blisters for each that wins.
    fn make_up(&self, random: &mut Random, solver: &Solver) -> Result<Case, Error> {
        let mut puzzle = self.clone();
        puzzle.gen_options.size.get_or_insert(USUAL_SIZE);
        let candidates = match puzzle.gen_options.kind.get_or_insert(Kind::Clear) {
            Kind::Clear => CANDIDATES,
            _ => 1,
        };
        let mut rated = Vec::new();
        for _ in 0..candidates {
            let grid = puzzle.generate(random, solver)?.grid().clone();
            let full = grid
                .cells()
                .filter(|&cell| grid.drops(cell) == MAX_DROPS)
                .count();
            let winning = solver.winning_clicks(&grid)?.iter().count();
            rated.push((100 * full / winning.max(1), grid));
        }
        let hardest = rated.into_iter().max_by_key(|(odds, _)| *odds);
        let (_, grid) = hardest.expect("there is a candidate");
        // The generator's click is a winning one, and the cursor starts on the case's.
        Ok(case(&grid, Cell { row: 0, column: 0 }))
    }

    fn start(&self, case: Case, solver: &Solver) -> Result<Tries, Error> {
        Ok(Tries {
            winning: solver.winning_clicks(case.grid())?.iter().collect(),
            grid: case.grid().clone(),
            cursor: case.click(),
            tries: Vec::new(),
            last: None,
            message: None,
        })
    }
}

pub struct Tries {
    grid: Grid,
    winning: Vec<Cell>,
    cursor: Cell,
    tries: Vec<Cell>,
    /// The try whose result is on show, in place of the board.
    last: Option<Case>,
    /// `None` at the start.
    message: Option<String>,
}

impl Tries {
    /// The cell that is chosen, unless a try's result is on show.
    pub fn choice(&self) -> Option<Cell> {
        self.last.is_none().then_some(self.cursor)
    }

    /// Shows the board again, with the cursor moved by those rows and columns. It wraps round.
    pub fn move_cursor(&mut self, rows: i8, columns: i8) {
        let size = i16::from(self.grid.size());
        let moved = |line: u8, by: i8| (i16::from(line) + i16::from(by)).rem_euclid(size) as u8;
        self.cursor.row = moved(self.cursor.row, rows);
        self.cursor.column = moved(self.cursor.column, columns);
        self.last = None;
    }
}

impl Game for Tries {
    type Move = Cell;
    type Error = Error;

    const MOVE_HELP: &'static str = "moves: a blister's row and column, from 1, such as 3 4";

    fn play(&mut self, click: Cell, _: Hook) -> Result<bool, Error> {
        let size = self.grid.size();
        if click.row >= size || click.column >= size {
            self.message = Some(format!("the board is only {size}x{size}"));
            return Ok(false);
        }
        if self.grid.drops(click) == 0 {
            self.message = Some(format!("{} has no blister", place(click)));
            return Ok(false);
        }
        let case = case(&self.grid, click);
        self.message = Some(clicks::result(&case, case.outcome()));
        self.last = Some(case);
        self.tries.push(click);
        Ok(true)
    }

    fn hint(&mut self, _: Hook) -> Result<(), Error> {
        self.last = None;
        self.message = Some(match self.winning.first() {
            Some(&click) => {
                self.cursor = click;
                format!("hint: {} clears the board", place(click))
            }
            None => "hint: no click clears this board".into(),
        });
        Ok(())
    }

    fn undo(&mut self) -> bool {
        let undone = self.last.take();
        self.tries.pop_if(|_| undone.is_some());
        self.message = Some(match &undone {
            Some(last) => format!("took back the click on {}", place(last.click())),
            None => "there is no click to take back".into(),
        });
        undone.is_some()
    }

    fn restart(&mut self) {
        (self.tries, self.last, self.message) = (Vec::new(), None, None);
    }

    fn write_message(&self, out: &mut dyn Write) -> fmt::Result {
        if let Some(message) = &self.message {
            return writeln!(out, "{message}");
        }
        writeln!(
            out,
            "a click adds a drop, and a blister of 4 bursts in all four directions"
        )?;
        match self.winning.len() {
            0 => writeln!(
                out,
                "no click clears this board: see how few blisters you can leave"
            ),
            1 => writeln!(out, "just one click clears this board"),
            clicks => writeln!(out, "{clicks} different clicks clear this board"),
        }
    }

    /// After a try, what it left; and unless it won, the board for the next.
    fn write_position(&self, out: &mut dyn Write) -> fmt::Result {
        if self.last.is_some() {
            write_numbered(out, &self.frame())?;
            if self.is_over() {
                return Ok(());
            }
            writeln!(out, "the board as it was:")?;
        }
        write_numbered(out, &Frame::before(&case(&self.grid, self.cursor)))
    }

    fn write_status(&self, out: &mut dyn Write) -> fmt::Result {
        match &self.last {
            Some(_) if self.is_over() => {
                writeln!(out, "you cleared the board, on try {}", self.tries.len())
            }
            Some(_) => writeln!(out, "not cleared: try again"),
            None => writeln!(out, "choose a blister for try {}", self.tries.len() + 1),
        }
    }
}

/// With the rows and columns numbered, since a click is typed.
fn write_numbered(out: &mut dyn Write, frame: &Frame) -> fmt::Result {
    write!(out, "    ")?;
    (1..=frame.size).try_for_each(|column| write!(out, "{column:3}"))?;
    for (row, cells) in (1..).zip(frame.drops.chunks(frame.size.into())) {
        write!(out, "\n{row:2} |")?;
        cells.iter().try_for_each(|&(_, drops)| match drops {
            0 => write!(out, "  ."),
            drops => write!(out, "{drops:3}"),
        })?;
    }
    writeln!(out)
}

impl GameView for Tries {
    type Frame = Frame;

    fn title(&self) -> String {
        "Aqua Splash: clear the board with one click".into()
    }

    fn is_over(&self) -> bool {
        self.last
            .as_ref()
            .is_some_and(|last| self.winning.contains(&last.click()))
    }

    fn review(&self, _: &Solver) -> Result<Review, Error> {
        Ok(clicks::review(&self.grid, &self.tries))
    }

    fn hinted(&self) -> Option<String> {
        self.winning.first().map(Cell::to_string)
    }

    fn frame(&self) -> Frame {
        match self.last.as_ref().and_then(|last| frame::steps(last).pop()) {
            Some(end) => end.frame,
            None => Frame::before(&case(&self.grid, self.cursor)),
        }
    }

    /// The seconds in which blisters burst.
    fn animation(&self) -> Vec<Step<Frame>> {
        let steps = self.last.iter().flat_map(frame::steps);
        steps
            .filter(|step| !step.frame.flights.is_empty())
            .collect()
    }
}
