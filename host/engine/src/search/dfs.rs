//! The inner loop: a depth-first search that takes its nodes a batch at a time.
//!
//! One node at a time, a search waits for memory at each table read, and then mispredicts whether
//! to go on. Here all the reads of a batch are started before the first is used, and children are
//! sorted by arithmetic, not by branches. A node has about one child within the bound, so the
//! children of one batch are the parents of the next, and only a surplus waits on the stack.

use std::ops::RangeInclusive;

use super::batch::{BATCH, Batch, BatchHeuristic, Edges, Flags, MAX_EDGES, Picks};
use super::frontier::{Edge, Frontier, Part};
use super::node::Node;
use super::pruning::MovePruner;
use crate::config::Methods;
use crate::cpu::Instructions;

/// The nodes that [`BatchedDfs::run`] makes before it returns.
const NODES_A_RUN: u64 = 1 << 14;

/// The parents in a batch: enough to hide the wait for memory. Each has up to three edges.
const WIDTH: usize = MAX_EDGES / 3;

/// What all the threads of an iteration share.
pub struct Rules<'a, H: BatchHeuristic> {
    pub heuristic: &'a H,
    pub pruner: &'a MovePruner,
    pub frontier: &'a Frontier<H::State>,
    pub bound: u32,
    /// No solution is shorter, so no node above this depth is the goal.
    pub lower_bound: u32,
    /// The parents in a batch.
    width: usize,
    /// The depth from which a node is near the goal.
    near: u32,
    instructions: Instructions,
}

impl<'a, H: BatchHeuristic> Rules<'a, H> {
    /// For a search for a solution of one of these `lengths`.
    pub fn new(
        methods: &Methods,
        heuristic: &'a H,
        pruner: &'a MovePruner,
        frontier: &'a Frontier<H::State>,
        lengths: RangeInclusive<u32>,
    ) -> Self {
        let (lower_bound, bound) = lengths.into_inner();
        Self {
            heuristic,
            pruner,
            frontier,
            bound,
            lower_bound,
            width: if methods.batched { WIDTH } else { 1 },
            near: bound - 2 * bound / 5,
            instructions: methods.instructions(),
        }
    }
}

pub struct BatchedDfs<H: BatchHeuristic> {
    parents: Box<Batch<H::State>>,
    /// How many of those are in use.
    count: usize,
    /// Whether one of them is near the goal.
    is_near: bool,
    children: Box<Batch<H::State>>,
    stack: Vec<Node<H::State>>,
    edges: Edges,
    /// Which of the edges stay within the bound, and room to list some of them.
    within: Flags,
    picks: Picks,
    scratch: H::Scratch,
    /// How many edges of the share have been started.
    started: usize,
}

pub enum Progress<S> {
    Paused,
    Found(Node<S>),
    Exhausted,
}

impl<H: BatchHeuristic> BatchedDfs<H> {
    /// `filler` is any node.
    pub fn new(filler: &Node<H::State>) -> Box<Self> {
        let batch = || {
            vec![*filler; BATCH]
                .try_into()
                .unwrap_or_else(|_| unreachable!("the length is right"))
        };
        Box::new(Self {
            parents: batch(),
            count: 0,
            is_near: false,
            children: batch(),
            stack: Vec::new(),
            edges: Edges::default(),
            within: [false; BATCH],
            picks: Picks::default(),
            scratch: H::Scratch::default(),
            started: 0,
        })
    }

    /// Forgets the last share.
    pub fn clear(&mut self) {
        (self.count, self.is_near, self.started) = (0, false, 0);
        self.stack.clear();
    }

    /// Searches on below `share`, which is some of the frontier's edges, for a short while, and
    /// counts the nodes that it makes. What it cuts off goes to `cut_off`, if that is given.
    pub fn run(
        &mut self,
        rules: &Rules<'_, H>,
        share: &[Edge],
        mut cut_off: Option<&mut Part<H::State>>,
    ) -> (u64, Progress<H::State>) {
        rules.instructions.run(
            #[inline(always)]
            || {
                let mut nodes = 0;
                while nodes < NODES_A_RUN {
                    self.fill(rules, share);
                    if self.count == 0 {
                        return (nodes, Progress::Exhausted);
                    }
                    rules.heuristic.judge(
                        &mut self.scratch,
                        &self.parents,
                        &self.edges,
                        &mut self.within,
                    );
                    nodes += self.edges.len() as u64;
                    if let Some(part) = &mut cut_off {
                        self.gather(share, part);
                    }
                    if let Some(goal) = self.descend(rules) {
                        return (nodes, Progress::Found(goal));
                    }
                }
                (nodes, Progress::Paused)
            },
        )
    }

    /// Brings the batch to its width, from the stack or else from the frontier, and lists its edges.
    #[inline(always)]
    fn fill(&mut self, rules: &Rules<'_, H>, share: &[Edge]) {
        let mut enough = rules.width - rules.width / 4;
        if self.is_near {
            self.keep_near(rules.near);
            enough = 0;
        }
        if self.count > rules.width {
            self.stack
                .extend_from_slice(&self.parents[rules.width..self.count]);
            self.count = rules.width;
        } else if self.count < enough {
            let waiting = &self.stack[self.stack.len().saturating_sub(enough - self.count)..];
            self.parents[self.count..][..waiting.len()].copy_from_slice(waiting);
            self.count += waiting.len();
            self.stack.truncate(self.stack.len() - waiting.len());
        }
        let (parents, rows) = (self.parents[..self.count].iter(), rules.pruner.rows());
        self.edges
            .fill(parents.map(|node| rows.after(node.history)));

        let steps = ((rules.bound - rules.frontier.bound) / 2) as u8;
        // Such a parent brings one edge, where the others bring two on average.
        for edge in share[self.started..]
            .iter()
            .take(2 * enough.saturating_sub(self.count))
        {
            let parent = &mut self.parents[self.count % BATCH];
            *parent = *rules.frontier.node(edge);
            rules.heuristic.loosen(&mut parent.state, steps);
            parent.origin = self.started as u16;
            self.started += 1;
            self.edges.push(self.count, edge.transition);
            self.count += 1;
        }
    }

    /// Few nodes come near the goal, and those that do often reach it. So they go on alone, and the
    /// other parents wait on the stack.
    fn keep_near(&mut self, near: u32) {
        for index in 0..std::mem::take(&mut self.count) {
            let node = self.parents[index];
            if u32::from(node.depth()) >= near {
                self.parents[self.count] = node;
                self.count += 1;
            } else {
                self.stack.push(node);
            }
        }
    }

    /// Adds the batch's edges that were cut off to a new frontier.
    #[inline(always)]
    fn gather(&mut self, share: &[Edge], part: &mut Part<H::State>) {
        let is_cut = self.within.map(|is_within| !is_within);
        let cut = self.picks.select(&is_cut, self.edges.len());
        part.edges.extend(cut.iter().map(|edge| {
            let (parent, transition) = self.edges.get(edge);
            let node = &self.parents[parent];
            let reach = node.depth().max(share[usize::from(node.origin)].reach);
            Edge {
                transition,
                node: (part.nodes.len() + parent) as u32,
                part: 0,
                reach,
            }
        }));
        part.nodes.extend_from_slice(&self.parents[..self.count]);
    }

    /// Makes the children within the bound the next parents, unless one of them is the goal.
    #[inline(always)]
    fn descend(&mut self, rules: &Rules<'_, H>) -> Option<Node<H::State>> {
        let (parents, rows) = (&*self.parents, rules.pruner.rows());
        let kept = self.picks.select(&self.within, self.edges.len());
        // In a loop of their own, the waits for the automaton's rows overlap.
        (kept.iter()).for_each(|edge| rows.prefetch(self.edges.get(edge).1.history()));
        let mut deepest = 0;
        for (child, edge) in self.children.iter_mut().zip(kept.iter()) {
            let (parent, transition) = self.edges.get(edge);
            deepest = deepest.max(parents[parent].depth() + 1);
            child.follow(&parents[parent], transition);
            rules
                .heuristic
                .follow(&self.scratch, edge, &mut child.state);
        }
        if u32::from(deepest) >= rules.lower_bound
            && let Some(goal) = (self.children[..kept.len()].iter())
                .find(|child| rules.heuristic.is_goal(&child.state))
        {
            return Some(*goal);
        }
        self.is_near = u32::from(deepest) >= rules.near;
        std::mem::swap(&mut self.parents, &mut self.children);
        self.count = kept.len();
        None
    }
}
