//! What a search has done.

use std::time::Duration;

use tripuz_core::sliding::{Heuristic, Move, Problem};
use web_time::Instant;

use crate::solution::{Iteration, Solution};

pub enum Outcome {
    /// It has found a shortest solution.
    Solved,
    /// Every solution is over the limit on moves.
    TooLong,
    /// By the budget or the caller, or since a solution that is as short as the bound is known.
    Stopped,
}

/// The figures of the search for one board, which may start again with a better heuristic.
pub struct Record {
    pub heuristic: String,
    pub nodes: u64,
    lower_bound: u32,
    first_estimate: u32,
    iterations: Vec<Iteration>,
    created: Instant,
    /// When the present iteration started, and the nodes that had been made by then.
    started: Instant,
    nodes_before: u64,
}

impl Record {
    pub fn new(problem: &Problem) -> Self {
        let now = Instant::now();
        let estimate = Heuristic::LinearConflicts.estimate(problem);
        Self {
            heuristic: "linear-conflicts".into(),
            nodes: 0,
            lower_bound: estimate,
            first_estimate: estimate,
            iterations: Vec::new(),
            created: now,
            started: now,
            nodes_before: 0,
        }
    }

    /// IDA* starts, or starts again. The nodes and the bound of an earlier try still count.
    pub fn start(&mut self, estimate: u32) {
        self.first_estimate = estimate;
        (self.started, self.nodes_before) = (Instant::now(), self.nodes);
        self.iterations.clear();
        self.prove(estimate);
    }

    /// An iteration has ended, or been stopped.
    pub fn add_iteration(&mut self, bound: u32) {
        let now = Instant::now();
        self.iterations.push(Iteration {
            bound,
            nodes: self.nodes - self.nodes_before,
            time: now - self.started,
        });
        (self.started, self.nodes_before) = (now, self.nodes);
    }

    /// Counts another search's work, which is part of no iteration.
    pub fn add_other(&mut self, nodes: u64, time: Duration) {
        self.nodes += nodes;
        self.nodes_before += nodes;
        self.started += time;
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    pub fn prove(&mut self, lower_bound: u32) {
        self.lower_bound = self.lower_bound.max(lower_bound);
    }

    pub fn into_solution(self, moves: Vec<Move>) -> Solution {
        Solution {
            moves,
            lower_bound: self.lower_bound,
            nodes: self.nodes,
            time: self.created.elapsed(),
            heuristic: self.heuristic,
            first_estimate: self.first_estimate,
            iterations: self.iterations,
        }
    }
}
