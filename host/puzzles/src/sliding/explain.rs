//! The moves that solve a board, or why none do.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};
use tripuz_core::sliding::{Board, Goal, Heuristic, Move, Notation, Problem};

use super::alternatives::FirstMove;
use super::frame::{Frame, numbers, way};
use super::moves::letters;
use super::pushes;
use crate::error::Error;
use crate::goal::GivenGoal;
use crate::picture::Step;
use crate::puzzle::Solved;
use crate::solver::{Distance, Solution};
use crate::words::{Counted, write_list};

/// How an answer is written.
#[derive(Clone, Copy)]
pub struct Style {
    pub form: Form,
    /// The one that the user asked for.
    pub notation: Option<Notation>,
    pub stats: bool,
    /// Whether to give the pushes in words.
    pub steps: bool,
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a puzzle has one form")]
pub enum Form {
    /// The answer says what size and goal it is for.
    AnySize(GivenGoal),
    /// Both go without saying, and by default each move stands over its tile.
    Fifteen,
}

pub struct Explanation {
    problem: Problem,
    /// `None` if the goal cannot be reached.
    pub(super) solution: Option<Solution>,
    /// Each legal move, and every shortest solution. They are empty unless they were asked for.
    pub(super) first_moves: Vec<FirstMove>,
    pub(super) all: Vec<Vec<Move>>,
    style: Style,
}

/// One move of a solution.
struct Slide {
    step: Move,
    tile: u8,
    after: Board,
}

impl Explanation {
    /// Replays the moves, so that a faulty solver or remote is never believed.
    pub(crate) fn new(
        problem: Problem,
        solution: Option<Solution>,
        style: Style,
    ) -> Result<Self, Error> {
        if let Some(Solution { moves, .. }) = &solution {
            let play = |board: Board, &step| Some(board.play(step)?.0);
            if moves.iter().try_fold(*problem.board(), play) != Some(*problem.goal()) {
                return Err(Error::solver("the solver's moves do not reach the goal"));
            }
        }
        Ok(Self {
            problem,
            solution,
            first_moves: Vec::new(),
            all: Vec::new(),
            style,
        })
    }

    /// For an unsolvable board, the named goals that it can reach. The usual cause is that it was
    /// meant for one of them, unless it is a picture.
    pub fn other_goals(&self) -> Option<Vec<Goal>> {
        let board = *self.problem.board();
        let reachable = Goal::ALL.iter().copied().filter(|goal| {
            Problem::new(board, goal.board(board.size())).is_ok_and(|other| other.is_solvable())
        });
        let is_picture = matches!(self.style.form, Form::AnySize(GivenGoal::Picture));
        (self.solution.is_none() && !is_picture).then(|| reachable.collect())
    }

    fn slides(&self) -> impl Iterator<Item = Slide> {
        let moves = self.solution.iter().flat_map(|found| &found.moves);
        moves.scan(*self.problem.board(), |board, &step| {
            let (after, tile) = board.play(step)?;
            *board = after;
            Some(Slide { step, tile, after })
        })
    }

    /// The result, with the bound that has been proved for moves that may not be the fewest.
    pub(super) fn result(&self) -> String {
        let Some(solution) = &self.solution else {
            return "unsolvable".into();
        };
        let moves = Counted(solution.moves.len(), "move");
        let tells_bound = solution.cancelled || matches!(self.style.form, Form::AnySize(_));
        match solution.distance {
            _ if solution.moves.is_empty() => "already solved".into(),
            Distance::Exactly(_) => format!("{moves}, proved shortest"),
            Distance::AtLeast(bound @ 1..) if tells_bound => {
                format!("{moves}, not proved shortest; it needs at least {bound}")
            }
            Distance::AtLeast(_) => format!("{moves}, not proved shortest"),
        }
    }

    /// The moves on a line of their own, so that they can be copied.
    fn write_moves(&self, moves: &[Move], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = self.style.notation.unwrap_or_default();
        let label = match notation {
            Notation::Tile => "the tiles go",
            Notation::Numbers => "these tiles slide",
            _ => "the blank goes",
        };
        let moves = notation.display(self.problem.board(), moves);
        writeln!(f, "  {label}:\n  {moves}")
    }

    /// Each move over the tile that it slides.
    fn write_slides(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Two columns each, so that a move stands over its tile when the lists wrap alike.
        for part in self.slides().collect::<Vec<_>>().chunks(22) {
            let steps = part.iter().map(|slide| format!(" {}", slide.step));
            write_list(f, "blank goes: ", steps)?;
            let tiles = part.iter().map(|slide| format!("{:2}", slide.tile));
            write_list(f, "tile slides:", tiles)?;
        }
        Ok(())
    }

    fn write_alternatives(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (notation, board) = (
            self.style.notation.unwrap_or_default(),
            self.problem.board(),
        );
        if !self.first_moves.is_empty() {
            writeln!(
                f,
                "  each first move, and the shortest solution that starts with it:"
            )?;
        }
        for first in &self.first_moves {
            let step = notation.display(board, &[first.step]).to_string();
            let at_most = if first.optimal { "" } else { "at most " };
            writeln!(f, "    {step:2} {at_most}{}", Counted(first.length, "move"))?;
        }
        if board != self.problem.goal() && !self.all.is_empty() {
            writeln!(
                f,
                "  it has {}:",
                Counted(self.all.len(), "shortest solution")
            )?;
            for moves in &self.all {
                writeln!(f, "    {}", notation.display(board, moves))?;
            }
        }
        Ok(())
    }

    /// The parity argument, with this board's numbers.
    ///
    /// A move along a row keeps the tiles' order, and any other takes one tile past `columns - 1`
    /// others. So the blank's row matters only if the width is even.
    pub(super) fn write_reason(&self, f: &mut impl fmt::Write) -> fmt::Result {
        writeln!(
            f,
            "  two tiles may have been mixed up in copying it: exchanging any two cures that"
        )?;
        let (size, goal) = (self.problem.size(), self.problem.goal());
        let homes: Vec<_> = (self.problem.homes().filter(|&home| home != goal.blank())).collect();
        let earlier_after = |(index, home): (usize, &u8)| {
            homes[index..].iter().filter(|&other| other < home).count()
        };
        let pairs: usize = homes.iter().enumerate().map(earlier_after).sum();
        let rising = goal.tiles().iter().filter(|&&tile| tile > 0).is_sorted();
        let order = if rising { "order" } else { "the goal's order" };
        write!(
            f,
            "  it has {} of tiles out of {order}",
            Counted(pairs, "pair")
        )?;
        if size.columns() % 2 == 1 {
            write!(f, ";\n  that number")?;
        } else {
            let [row, goal_row] = [self.problem.board(), goal].map(|b| size.locate(b.blank()).0);
            let rows = Counted(row.abs_diff(goal_row), "row");
            write!(f, ", and its blank is {rows} from its goal row;\n  the sum")?;
        }
        writeln!(f, " is odd, every move keeps it odd, and the goal's is 0")
    }
}

/// The textbooks' estimates. None counts the blank.
fn estimates(problem: &Problem) -> Value {
    let pairs = problem.board().tiles().iter().zip(problem.goal().tiles());
    json!({
        "misplaced": pairs.filter(|&(tile, due)| *tile != 0 && tile != due).count(),
        "manhattan": Heuristic::Manhattan.estimate(problem),
        "linear_conflicts": Heuristic::LinearConflicts.estimate(problem),
    })
}

fn write_stats(solution: &Solution, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let nodes = Counted(solution.nodes, "node");
    let Some(stats) = &solution.stats else {
        return writeln!(f, "  {nodes}; the firmware reports no more of its search");
    };
    let (heuristic, estimate) = (&stats.heuristic, stats.first_estimate);
    writeln!(
        f,
        "  heuristic {heuristic}, first estimate {estimate}, {nodes}"
    )?;
    if !stats.iterations.is_empty() {
        writeln!(f, "  bound {:>15} {:>12}", "nodes", "seconds")?;
    }
    for row in &stats.iterations {
        writeln!(f, "  {:5} {:15} {:12.6}", row.bound, row.nodes, row.seconds)?;
    }
    Ok(())
}

impl Solved for Explanation {
    type Frame = Frame;

    fn headline(&self) -> String {
        let (result, size) = (self.result(), self.problem.size());
        match &self.style.form {
            Form::AnySize(goal) => format!("{result} ({size}, goal {goal})"),
            Form::Fifteen => result,
        }
    }

    fn steps(&self) -> Vec<Step<Frame>> {
        let mut board = *self.problem.board();
        let caption = match self.solution {
            Some(_) => "the start",
            None => "its parity is not the goal's, and no move changes that",
        };
        let mut steps = vec![Step {
            caption: caption.into(),
            frame: Frame::of(board),
        }];
        for (number, slide) in (1..).zip(self.slides()) {
            let way = way(slide.step.opposite());
            let caption = match self.style.notation {
                Some(notation) => format!("{number}. {}", notation.display(&board, &[slide.step])),
                None => format!("{number}. tile {} goes {way}", board.number(slide.tile)),
            };
            board = slide.after;
            let slid = Some(slide.tile);
            let frame = Frame { board, slid };
            steps.push(Step { caption, frame });
        }
        steps
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        let Some(solution) = &self.solution else {
            return self.write_reason(f);
        };
        match (self.style.form, self.style.notation) {
            _ if solution.moves.is_empty() => {}
            (_, None) if self.style.steps => {}
            (Form::Fifteen, None) => self.write_slides(f)?,
            _ => self.write_moves(&solution.moves, f)?,
        }
        if self.style.steps {
            pushes::write(*self.problem.board(), &solution.moves, f)?;
        }
        self.write_alternatives(f)?;
        if self.style.stats {
            write_stats(solution, f)?;
        }
        Ok(())
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        if let Form::AnySize(_) = self.style.form {
            fields.serialize_entry("rows", &self.problem.size().rows())?;
            fields.serialize_entry("columns", &self.problem.size().columns())?;
            fields.serialize_entry("board", &numbers(self.problem.board()))?;
            fields.serialize_entry("goal", &numbers(self.problem.goal()))?;
        }
        fields.serialize_entry("solvable", &self.solution.is_some())?;
        if let Some(solution) = &self.solution {
            let stats = solution.stats.as_ref();
            fields.serialize_entry("moves", &letters(&solution.moves))?;
            fields.serialize_entry("length", &solution.moves.len())?;
            fields.serialize_entry("optimal", &solution.distance.is_exact())?;
            fields.serialize_entry("nodes", &solution.nodes)?;
            fields.serialize_entry("heuristic", &stats.map(|stats| &stats.heuristic))?;
            fields.serialize_entry("lower_bound", &solution.distance.lower_bound())?;
            fields.serialize_entry("pushes", &pushes::of(&solution.moves).count())?;
            if !self.first_moves.is_empty() {
                fields.serialize_entry("next", &self.first_moves)?;
            }
            if !self.all.is_empty() {
                let all = Vec::from_iter(self.all.iter().map(|moves| letters(moves)));
                fields.serialize_entry("solutions", &all)?;
            }
            if self.style.stats {
                fields
                    .serialize_entry("first_estimate", &stats.map(|stats| stats.first_estimate))?;
                fields.serialize_entry("iterations", &stats.map(|stats| &stats.iterations))?;
            }
        }
        if self.style.stats {
            fields.serialize_entry("estimates", &estimates(&self.problem))?;
        }
        fields.end()
    }
}
