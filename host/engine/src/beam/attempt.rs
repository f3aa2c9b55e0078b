//! One try at a problem, by a beam that is as wide as its budget allows.

use tripuz_core::sliding::{self, Move, Problem};

use super::frame::{FrameWork, in_frame};
use super::network::Network;
use super::progress::Progress;
use super::search::Beam;
use crate::cpu::Instructions;
use crate::orientation::Orientation;
use crate::path::{after, joined};
use crate::threads::ThreadBudget;

/// The most beams that follow one that has stalled.
const RESTARTS: usize = 12;

/// The last levels cost little, since few of their boards can still beat the best solution.
const NARROW_LEVELS: usize = 22;

/// What an attempt may spend.
pub trait Pace {
    /// Takes the nodes that have been made since the last call, and gives the width that the budget
    /// allows for so many more levels. `None` if the attempt must stop.
    fn width(&mut self, made: u64, levels: usize) -> Option<usize>;

    /// How much of this memory a beam may have.
    fn bytes(&mut self, wanted: usize) -> usize;
}

pub struct Attempt<'a> {
    pub network: &'a Network,
    pub cpu: Instructions,
    pub threads: &'a ThreadBudget,
    pub pace: &'a mut dyn Pace,
}

#[derive(Default)]
pub struct Found {
    pub moves: Option<Vec<Move>>,
    /// Whether the beam had room for every child, so that a wider one would find no more.
    pub is_exhaustive: bool,
}

impl Attempt<'_> {
    /// Looks for a solution of fewer moves than `to_beat`. The goal has its blank in a corner.
    pub fn solve(&mut self, problem: &Problem, to_beat: usize) -> Found {
        let turn = Orientation::blank_first(problem).expect("the blank's home is a corner");
        let mut found = self.solve_turned(&turn.apply(problem), to_beat);
        for step in found.moves.iter_mut().flatten() {
            *step = turn.restore(*step);
        }
        found
    }

    /// The quick solution is a sure way on from where a beam has stalled. It starts at the outer
    /// lines, where tiles get left behind, so after a part of it another beam takes over.
    fn solve_turned(&mut self, problem: &Problem, mut to_beat: usize) -> Found {
        let (mut found, mut made) = (Found::default(), Vec::new());
        let rest = |made: &[Move]| problem.with_board(after(problem.board(), made));
        for restarts in 0..=RESTARTS {
            let run = Run {
                attempt: self,
                problem: rest(&made),
                to_beat: to_beat.saturating_sub(made.len()),
            };
            let run = in_frame(run.attempt.network.layout.side, run);
            found.is_exhaustive = restarts == 0 && run.is_exhaustive;
            made = joined([&made, &run.moves]);
            if run.ending == Ending::TooLong {
                break;
            }
            let mut quick = Vec::new();
            if run.ending != Ending::Solved {
                sliding::quick(&rest(&made), |step| quick.push(step))
                    .expect("moves keep a board solvable");
            }
            let moves = joined([&made, &quick]);
            if moves.len() < to_beat {
                (to_beat, found.moves) = (moves.len(), Some(moves));
            }
            if run.ending != Ending::Stalled {
                break;
            }
            made.extend(&quick[..quick.len() / 4]);
        }
        found
    }
}

/// One beam, in a frame.
struct Run<'a, 'b> {
    attempt: &'a mut Attempt<'b>,
    problem: Problem,
    to_beat: usize,
}

#[derive(PartialEq)]
enum Ending {
    Solved,
    /// No node is left that could lead to a solution that is short enough.
    TooLong,
    Stalled,
    Stopped,
}

struct Reached {
    ending: Ending,
    /// Those to the goal, or as near to it as the beam has come.
    moves: Vec<Move>,
    is_exhaustive: bool,
}

impl FrameWork for Run<'_, '_> {
    type Output = Reached;

    fn run<const SIDE: usize, const GRID: usize>(self) -> Reached {
        let Self {
            attempt,
            problem,
            to_beat,
        } = self;
        let unmoved = |ending| Reached {
            ending,
            moves: Vec::new(),
            is_exhaustive: false,
        };
        // A solution takes less than twice the Manhattan distance, but for the last few tiles.
        // Those may take several beams, so some of the budget is kept for them.
        let cells = problem.size().cells();
        let levels = |depth: usize, manhattan: usize| {
            let most = to_beat.saturating_sub(depth).min(2 * manhattan + 4 * cells);
            most - NARROW_LEVELS.min(most / 2)
        };
        let manhattan = sliding::Heuristic::Manhattan.estimate(&problem) as usize;
        if manhattan == 0 {
            return unmoved(Ending::Solved);
        }
        let Some(width) = attempt.pace.width(0, levels(0, manhattan)) else {
            return unmoved(Ending::Stopped);
        };
        // It gets room to widen, since it may turn out to be faster or shorter than it seems now.
        let bytes_a_node = Beam::<SIDE, GRID>::bytes_a_node(to_beat);
        let most =
            (attempt.pace.bytes((2 * width).saturating_mul(bytes_a_node)) / bytes_a_node).max(2);

        let mut beam =
            Beam::<SIDE, GRID>::new(attempt.network, attempt.cpu, &problem, to_beat, most);
        let (mut progress, mut nearest) = (Progress::new(problem.size()), None);
        let (mut counted, mut is_exhaustive) = (0, true);
        let ending = loop {
            let (best, made) = (beam.best(), beam.evaluated() - counted);
            counted += made;
            let left = levels(beam.depth(), best.map_or(0, |best| best.manhattan.into()));
            let width = attempt.pace.width(made, left);
            let Some(best) = best else {
                break Ending::TooLong;
            };
            if progress.note(beam.depth(), &best) {
                nearest = Some(beam.mark(&best));
            }
            match width {
                _ if best.manhattan == 0 => break Ending::Solved,
                None => break Ending::Stopped,
                _ if progress.has_stalled(beam.depth()) => break Ending::Stalled,
                Some(width) => {
                    // The cut-off comes from a sample, so a level may be a little wider than asked.
                    let width = width.min(most - most / 8);
                    is_exhaustive &= beam.count() <= width;
                    beam.advance(width, attempt.threads);
                }
            }
        };
        Reached {
            is_exhaustive: is_exhaustive && matches!(ending, Ending::Solved | Ending::TooLong),
            moves: nearest.map_or(Vec::new(), |mark| beam.moves(mark)),
            ending,
        }
    }
}
