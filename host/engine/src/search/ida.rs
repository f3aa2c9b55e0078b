//! IDA* that starts each iteration from a remembered frontier.
//!
//! A long search can afford a larger frontier and a longer automaton than a short one. So both
//! start small, and grow with the iterations. That depends on counts of nodes alone, never on time,
//! so a board always gets the same solution.

use std::sync::{Arc, MutexGuard};

use tripuz_core::sliding::{Move, Problem};

use super::batch::BatchHeuristic;
use super::context::{Context, Forecast};
use super::dfs::{BatchedDfs, Progress, Rules};
use super::frontier::Frontier;
use super::iteration::{Ending, Iteration};
use super::node::Node;
use super::pruning::MovePruner;
use super::record::{Outcome, Record};
use crate::opening::Opening;
use crate::path::after;

/// The longest sequences that are pruned from the start. That automaton takes milliseconds to build.
const FIRST_PRUNED_LENGTH: usize = 12;

/// Up to this size, each iteration leaves the next its frontier. More would miss the cache.
const SMALL_FRONTIER: u64 = 1 << 20;

/// After that the frontier stays behind. It moves on by a step when an iteration would search this
/// many nodes below each of its edges.
const NODES_AN_EDGE: u64 = 1000;

/// A frontier past this size is for one search at a time, and never passes twice the second.
const LARGE_FRONTIER: u64 = 16 << 20;
const MAX_FRONTIER: u64 = 128 << 20;

/// The edges that a survey follows in each iteration, and the nodes that it gives as a sample.
const SURVEY_EDGES: usize = 1500;
const SURVEY_SAMPLE: usize = 400;

/// What [`IdaStar::survey`] has seen of an iteration.
pub struct Survey {
    /// An estimate of its nodes.
    pub nodes: f64,
    /// The moves to some of them, sorted.
    pub sample: Vec<Opening>,
}

/// What one search carries from an iteration to the next.
pub struct IdaStar<'a, 'o, H: BatchHeuristic> {
    context: &'a Context<'a, 'o>,
    problem: Problem,
    heuristic: H,
    /// The lowest that no iteration has ruled out.
    bound: u32,
    pruner: Arc<MovePruner>,
    frontier: Frontier<H::State>,
    dfs: Box<BatchedDfs<H>>,
    /// The nodes of the last iteration, and about how many times as many the next will have.
    last_nodes: u64,
    growth: u64,
    may_grow: bool,
    frontier_lock: Option<MutexGuard<'a, ()>>,
}

impl<'a, 'o, H: BatchHeuristic> IdaStar<'a, 'o, H> {
    /// The board must be solvable, and not solved. `root` is what the heuristic says of it.
    pub fn new(
        context: &'a Context<'a, 'o>,
        problem: Problem,
        heuristic: H,
        root: (H::State, u32),
    ) -> Self {
        let length = context.methods.pruned_length.min(FIRST_PRUNED_LENGTH);
        let pruner = context.pruners.get(problem.size(), length);
        let frontier = Frontier::root(&problem, root, &pruner);
        Self {
            context,
            problem,
            heuristic,
            bound: root.1,
            pruner,
            dfs: BatchedDfs::new(frontier.node(&frontier.edges[0])),
            frontier,
            last_nodes: 1,
            growth: 2,
            may_grow: context.methods.frontier,
            frontier_lock: None,
        }
    }

    /// Raises the bound until the search ends.
    pub fn finish(mut self, record: &mut Record) -> Outcome {
        let outcome = self.run_until(u64::MAX, record);
        outcome.expect("no iteration is too large")
    }

    /// Like [`Self::finish`], but gives `None` before an iteration of more than about `most` nodes.
    pub fn run_until(&mut self, most: u64, record: &mut Record) -> Option<Outcome> {
        record.start(self.bound);
        while self.bound <= self.context.limits.moves {
            let lowest = Forecast {
                bound: self.bound,
                nodes: self.last_nodes * self.growth,
                growth: self.growth,
            };
            if lowest.nodes > most {
                return None;
            }
            let Some(bound) = (self.context.next_bound)(lowest, record) else {
                return Some(Outcome::Stopped);
            };
            let next = lowest.at(bound);
            // One that skips ahead is the last to gain from a longer automaton, and may end early.
            self.lengthen_pruner(lowest.nodes.max(next.nodes / 4));
            self.advance_frontier(next, record);
            let before = record.nodes;
            let ending = self.iterate(bound, next.nodes, self.keeps_up(bound), record);
            record.add_iteration(bound);
            match ending {
                Ending::Found(goal) => {
                    let moves = self.moves(goal);
                    let is_shortest = moves.len() == record.lower_bound() as usize;
                    (self.context.found)(&self.problem, moves);
                    match is_shortest {
                        true => return Some(Outcome::Solved),
                        false => continue,
                    }
                }
                Ending::Gathered(parts) => self.frontier = Frontier::new(parts, bound),
                Ending::Exhausted => {}
                Ending::Stopped => return Some(Outcome::Stopped),
            }
            let made = (record.nodes - before).max(1);
            (self.last_nodes, self.growth) = (made, (made / self.last_nodes).clamp(2, 10));
            self.bound = bound + 2;
            record.prove(self.bound);
            if self.context.observer.must_stop() {
                return Some(Outcome::Stopped);
            }
        }
        Some(Outcome::TooLong)
    }

    /// Looks at a far larger iteration than it makes: it runs those up to `bound`, but each from
    /// only a few of the frontier's edges (Chen, 1992). `None` if the goal or a limit stops it.
    pub fn survey(mut self, bound: u32, record: &mut Record) -> Option<Survey> {
        let (mut weight, mut nodes) = (1.0, 0.0);
        for bound in (self.bound..=bound.max(self.bound)).step_by(2) {
            weight *= self.frontier.thin(SURVEY_EDGES);
            let (before, expected) = (record.nodes, 10 * self.frontier.edges.len() as u64);
            let Ending::Gathered(parts) = self.iterate(bound, expected, true, record) else {
                return None;
            };
            nodes += weight * (record.nodes - before) as f64;
            self.frontier = Frontier::new(parts, bound);
        }
        let sample = self.frontier.sample(SURVEY_SAMPLE);
        Some(Survey { nodes, sample })
    }

    fn iterate(
        &mut self,
        bound: u32,
        expected: u64,
        gathers: bool,
        record: &mut Record,
    ) -> Ending<H::State> {
        let context = self.context;
        let iteration = Iteration {
            rules: Rules::new(
                context.methods,
                &self.heuristic,
                &self.pruner,
                &self.frontier,
                record.lower_bound()..=bound,
            ),
            threads: context.threads,
            observer: context.observer,
            nodes: record.nodes,
            max_nodes: context.limits.nodes,
            expected,
            room: if gathers {
                2 * MAX_FRONTIER as usize / size_of::<Node<H::State>>()
            } else {
                0
            },
        };
        let ending;
        (record.nodes, ending) = iteration.run(&mut self.dfs);
        ending
    }

    /// The opening that the goal's node remembers, and from there what is left, found again.
    fn moves(&mut self, mut goal: Node<H::State>) -> Vec<Move> {
        let mut moves = Vec::new();
        loop {
            moves.extend(goal.opening.moves());
            if goal.depth() <= Opening::MOST {
                return moves;
            }
            let problem = self.problem.with_board(after(self.problem.board(), &moves));
            let frontier = Frontier::root(&problem, self.heuristic.assess(&problem), &self.pruner);
            let rules = Rules::new(
                self.context.methods,
                &self.heuristic,
                &self.pruner,
                &frontier,
                0..=(goal.depth() - Opening::MOST).into(),
            );
            self.dfs.clear();
            goal = loop {
                match self.dfs.run(&rules, &frontier.edges, None).1 {
                    Progress::Paused => {}
                    Progress::Found(goal) => break goal,
                    Progress::Exhausted => unreachable!("the search has come this way"),
                }
            };
        }
    }

    /// About how many nodes the frontier would have a step further on.
    fn next_nodes(&self) -> u64 {
        self.frontier.edges.len() as u64 * self.growth
    }

    fn next_bytes(&self) -> u64 {
        self.next_nodes() * size_of::<Node<H::State>>() as u64
    }

    /// Whether the iteration with this bound should gather a new frontier.
    fn keeps_up(&self, bound: u32) -> bool {
        self.may_grow && self.frontier.bound + 2 >= bound && self.next_bytes() < SMALL_FRONTIER
    }

    /// Moves a frontier that is far behind on, which means doing far earlier iterations. That buys a
    /// finer order, by the network's guesses, for the next iteration and those after it.
    fn advance_frontier(&mut self, next: Forecast, record: &mut Record) {
        let (context, start) = (self.context, self.frontier.bound);
        while self.may_grow
            && next.nodes > NODES_AN_EDGE * self.frontier.edges.len() as u64
            && self.frontier.bound < self.bound.min(next.bound.saturating_sub(4))
            && self.next_bytes() < MAX_FRONTIER
        {
            if self.next_bytes() > LARGE_FRONTIER && self.frontier_lock.is_none() {
                let lock = || context.large_frontier.lock(context.observer);
                self.frontier_lock = context.threads.stand_by(lock).ok();
            }
            let earlier = self.frontier.bound + 2;
            match self.iterate(earlier, 2 * self.next_nodes(), true, record) {
                Ending::Gathered(parts) => self.frontier = Frontier::new(parts, earlier),
                // If it has met the goal or must stop, so will the iteration that follows.
                _ => self.may_grow = false,
            }
        }
        if self.frontier.bound > start && context.methods.guesses {
            (self.frontier).order_by_guesses(&self.problem, context.methods.instructions());
        }
    }

    fn lengthen_pruner(&mut self, expected: u64) {
        let length = self.pruner.length();
        while self.pruner.length() < self.context.methods.pruned_length
            && self.pruner.is_worth_lengthening(expected)
        {
            self.pruner = self
                .context
                .pruners
                .get(self.problem.size(), self.pruner.length() + 2);
        }
        if self.pruner.length() > length {
            self.frontier
                .prune(&self.pruner, self.problem.board().blank().into());
        }
    }
}
