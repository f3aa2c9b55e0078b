//! The best solution known, and the beams that shorten it: when each runs, and with what budget.
//!
//! IDA* raises the lower bound, and the beams lower the upper one. The search ends when they meet.

use std::iter::successors;

use tripuz_core::sliding::{Move, Problem, Size};
use web_time::Instant;

use crate::beam::{self, Attempt, Window};
use crate::budget::Limits;
use crate::config::Methods;
use crate::event::{Event, Observer};
use crate::pacer::{NARROWEST, Pacer, nodes_of};
use crate::path::solves;
use crate::search::{Forecast, Record};
use crate::threads::{CancellableLock, ThreadBudget};

/// The nodes a second to expect, until a beam has been timed.
pub const USUAL_SPEED: f64 = 10e6;

/// Each beam on the way to the widest has this many times the nodes of the one before. They give
/// answers early, and tell the widest how many levels it will have.
const STEP: u64 = 14;

/// Up to this length, a beam in each direction does better than one that is twice as wide.
const TWO_WAY_MOVES: usize = 200;

/// A part of a solution that is no longer is nearly always a shortest way already.
const SHORTEST_WINDOW: usize = 40;

/// With no budget, the beams get this small a part of IDA*'s nodes, and at most so many each.
const PART_OF_PROOF: u64 = 512;
const MAX_NODES_OF_PROOF: u64 = 50_000_000;

/// The first gets at least this many then, since it may be all that a cancelled search has.
const FIRST_NODES_OF_PROOF: u64 = 200_000;

/// The most iterations to skip. The earlier ones cost little, and give the user a lower bound.
const MAX_SKIPPED: u32 = 2;

/// What the searches for all of a solver's boards share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub methods: &'a Methods,
    pub threads: &'a ThreadBudget,
    /// Held by the one beam that may take much memory.
    pub wide_beam: &'a CancellableLock,
    /// Gives the quick solution.
    pub quick: &'a dyn Fn(&Problem) -> Vec<Move>,
}

pub struct Improver<'a, 'o> {
    shared: Shared<'a>,
    observer: &'a Observer<'o>,
    problem: &'a Problem,
    limits: Limits,
    /// The caller's moves. They and the quick solution are only looked at once `best` is needed,
    /// which for an easy board it never is.
    known: &'a [Move],
    best: Option<Vec<Move>>,
    /// The beams so far, and the nodes that the last was given.
    beams: usize,
    last_nodes: u64,
    /// Whether a beam has tried all that could be shorter.
    is_exhausted: bool,
    speed: f64,
}

impl<'a, 'o> Improver<'a, 'o> {
    /// The problem must be solvable. `known` is ignored unless it solves it.
    pub fn new(
        shared: Shared<'a>,
        observer: &'a Observer<'o>,
        problem: &'a Problem,
        known: &'a [Move],
        limits: Limits,
    ) -> Self {
        Self {
            shared,
            observer,
            problem,
            limits,
            known,
            best: None,
            beams: 0,
            last_nodes: 0,
            is_exhausted: false,
            speed: USUAL_SPEED,
        }
    }

    pub fn best(&mut self) -> &[Move] {
        if self.best.is_none() {
            self.offer(self.known.into());
            self.offer((self.shared.quick)(self.problem));
        }
        self.best
            .as_deref()
            .expect("the quick solution reaches the goal")
    }

    /// Keeps these moves if they reach the goal, and are the fewest so far.
    pub fn offer(&mut self, moves: Vec<Move>) {
        if self
            .best
            .as_ref()
            .is_none_or(|best| moves.len() < best.len())
            && solves(self.problem, &moves)
        {
            self.observer.tell(Event::Improved { moves: &moves });
            self.best = Some(moves);
        }
    }

    pub fn is_proved(&mut self, record: &Record) -> bool {
        self.best().len() <= record.lower_bound() as usize
    }

    /// Whether a proof is likely to be quick, since a beam has needed no more room than it had.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    pub fn nodes_left(&self, record: &Record) -> u64 {
        self.limits.nodes_left(record.nodes, self.speed)
    }

    /// Keeps the beams in step with IDA*, and gives the bound of its next iteration. There is none
    /// if the lower bound has been met, or if the budget is too small for the proof.
    pub fn next_bound(&mut self, lowest: Forecast, record: &mut Record) -> Option<u32> {
        let left = self.nodes_left(record);
        // On a small board a proof is nearly always in reach, and IDA* makes its nodes faster.
        let is_small = self.problem.size().cells() <= Size::FIFTEEN.cells();
        let cheap = match is_small {
            true => (left / 8).min(self.shared.methods.beam_at.saturating_mul(8)),
            false => (left / 256).min(self.shared.methods.beam_at),
        };
        if lowest.nodes < cheap {
            return (self.best.is_none() || !self.is_proved(record)).then_some(lowest.bound);
        }
        self.first_beam(record);
        let next = self.skip_ahead(lowest, left);
        // While the budget's end is far off, the search goes as if it had none.
        let nodes = match self.limits.are_open() || next.nodes < left / PART_OF_PROOF {
            true => (next.nodes / PART_OF_PROOF).min(MAX_NODES_OF_PROOF),
            // The proof may fail after all, and then a beam's answer is the last word.
            false if self.proof_fits(next, record) => next.nodes.min(left / (2 * STEP)),
            false => left / (2 * STEP),
        };
        if nodes > 2 * self.last_nodes {
            self.beam(Self::either_way, nodes, record);
        }
        let goes_on =
            !self.is_proved(record) && (self.limits.are_open() || self.proof_fits(lowest, record));
        goes_on.then(|| self.skip_ahead(lowest, left).bound)
    }

    /// The iteration just under the best solution either proves it shortest or finds a shorter one,
    /// so those before it can be skipped. They would only raise the lower bound, which matters if
    /// the `left` nodes may run out.
    fn skip_ahead(&mut self, lowest: Forecast, left: u64) -> Forecast {
        let under_best = (self.best().len() as u32).saturating_sub(2);
        let last = lowest.at(under_best.max(lowest.bound));
        let is_near = last.bound <= lowest.bound + 2 * MAX_SKIPPED;
        match self.shared.methods.skips && is_near && last.nodes < left / PART_OF_PROOF {
            true => last,
            false => lowest,
        }
    }

    /// Whether IDA* could get up to the best solution with most of what is left. This errs on the
    /// side of yes, since the growth slows down, and the solution may not be the shortest.
    fn proof_fits(&mut self, next: Forecast, record: &Record) -> bool {
        let later = (self.best().len() as u32).saturating_sub(next.bound + 2) / 2;
        let times = next.growth.min(5).saturating_pow(later);
        next.nodes.saturating_mul(times) <= self.nodes_left(record) / 2
    }

    /// A narrow beam, unless there has been one.
    pub fn first_beam(&mut self, record: &mut Record) {
        if self.beams == 0 {
            let nodes = nodes_of(NARROWEST, record.lower_bound() as usize * 2);
            let least = u64::from(self.limits.are_open()) * FIRST_NODES_OF_PROOF;
            self.beam(Self::forward, nodes.max(least), record);
        }
    }

    /// Spends the rest of the budget, if there is one.
    pub fn finish(&mut self, record: &mut Record) {
        let _permit = self.shared.threads.acquire();
        self.first_beam(record);
        if self.limits.are_open() {
            return;
        }
        let is_two_way = self.best().len() <= TWO_WAY_MOVES;
        let widest = |left: u64| match is_two_way {
            true => left / 2,
            // The rest is for the ending, which is longer if the blank's home is no corner.
            false => left - left / 32,
        };
        while let Some(nodes) = self.step_towards(widest(self.nodes_left(record))) {
            if !self.beam(Self::either_way, nodes, record) {
                return;
            }
        }
        self.beam(Self::forward, widest(self.nodes_left(record)), record);
        let length = self.best().len();
        if is_two_way {
            self.beam(
                |this| Window::ending(this.problem, this.best(), length),
                self.nodes_left(record),
                record,
            );
        }
        // What is left is much only if memory has kept the beams narrow.
        let spans = successors(Some(length.min(TWO_WAY_MOVES)), |span| {
            Some(span - span / 6)
        });
        for span in spans.skip(1).take_while(|&span| span > SHORTEST_WINDOW) {
            for part in [Window::ending, Window::opening] {
                let left = self.nodes_left(record);
                if left > self.last_nodes / 64 && left > nodes_of(NARROWEST, span) {
                    self.beam(|this| part(this.problem, this.best(), span), left, record);
                }
            }
        }
    }

    /// The nodes of the next beam on the way to one of `widest`, if it is worth one.
    fn step_towards(&self, widest: u64) -> Option<u64> {
        let steps = successors(Some(widest / STEP), |nodes| Some(nodes / STEP));
        steps.take_while(|nodes| nodes / 3 > self.last_nodes).last()
    }

    fn forward(&mut self) -> Option<Window> {
        Some(Window::whole(self.problem, self.best()))
    }

    fn either_way(&mut self) -> Option<Window> {
        let is_turn = self.beams % 2 == 1 && self.best().len() <= TWO_WAY_MOVES;
        let backward = Window::ending(self.problem, self.best(), usize::MAX).filter(|_| is_turn);
        backward.or_else(|| self.forward())
    }

    /// Solves a window again with about so many nodes. `false` if there can be no more beams.
    fn beam(
        &mut self,
        window: impl FnOnce(&mut Self) -> Option<Window>,
        nodes: u64,
        record: &mut Record,
    ) -> bool {
        let (size, is_first) = (self.problem.size(), self.beams == 0);
        let has_time =
            self.limits.time_left().as_secs_f64() * self.speed > beam::loading_nodes(size) as f64;
        if self.is_exhausted
            || self.is_proved(record)
            || !has_time
            || !is_first && self.observer.is_cancelled()
        {
            return false;
        }
        let (Some(window), Some(network)) = (window(self), beam::network(size)) else {
            return false;
        };
        let mut pacer = Pacer {
            observer: self.observer,
            wide_beam: self.shared.wide_beam,
            limits: self.limits,
            share: self.limits.part(record.nodes, nodes, self.speed),
            is_first,
            before: record.nodes,
            lower_bound: record.lower_bound(),
            made: 0,
            speed: self.speed,
            start: Instant::now(),
            lock: None,
        };
        let mut attempt = Attempt {
            network,
            cpu: self.shared.methods.instructions(),
            threads: self.shared.threads,
            pace: &mut pacer,
        };
        let found = attempt.solve(&window.problem, window.to_beat);
        record.add_other(pacer.made, pacer.start.elapsed());
        (self.beams, self.last_nodes, self.speed) = (self.beams + 1, nodes, pacer.speed);
        self.is_exhausted = found.is_exhaustive && window.problem == *self.problem;
        if let Some(moves) = found.moves {
            self.offer(window.solution(&moves));
        }
        true
    }
}
