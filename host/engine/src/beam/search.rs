//! One beam, a level at a time.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;
use tripuz_core::sliding::{Move, Problem, Size};

use super::helpers::Helpers;
use super::network::Network;
use super::node::{Child, Node};
use super::select::{SLOTS_A_NODE, Selector};
use super::trail::{Mark, Trail};
use crate::cpu::Instructions;
use crate::threads::ThreadBudget;

/// The nodes that a thread takes at a time. Nothing that is found depends on who takes which.
const SHARE: usize = 256;

/// The nodes that go through each stage of the evaluation together. They fit the fastest cache.
const BATCH: usize = 16;

pub struct Beam<'a, const SIDE: usize, const GRID: usize> {
    network: &'a Network,
    cpu: Instructions,
    /// For each cell, a bit for each move that stays on the board.
    exits: [u8; Size::MAX_CELLS],
    /// Only solutions of fewer moves are wanted.
    to_beat: usize,
    most: usize,
    depth: usize,
    /// This level and the one before. Each starts with its nodes, and has old ones after them.
    nodes: Vec<Node<SIDE, GRID>>,
    parents: Vec<Node<SIDE, GRID>>,
    /// This level's nodes as they were picked, and their children, share by share.
    kept: Vec<Child>,
    children: Vec<Vec<Child>>,
    selector: Selector,
    trail: Trail,
    helpers: Helpers,
    evaluated: AtomicU64,
}

impl<'a, const SIDE: usize, const GRID: usize> Beam<'a, SIDE, GRID> {
    /// A beam of at most `most` nodes a level, whose root has been expanded. The problem is as for
    /// [`Node::root`], and not solved.
    pub fn new(
        network: &'a Network,
        cpu: Instructions,
        problem: &Problem,
        to_beat: usize,
        most: usize,
    ) -> Self {
        let (size, mut exits) = (problem.size(), [0; Size::MAX_CELLS]);
        for cell in (0..=u8::MAX).take(size.cells()) {
            let (row, column) = size.locate(cell);
            let open = Move::ALL
                .into_iter()
                .filter(|&step| size.neighbour(cell, step).is_some());
            exits[usize::from(row) * SIDE + usize::from(column)] =
                open.map(|step| 1 << step as u8).sum();
        }
        let root = Node::root(network, problem);
        let level = || {
            let mut level = Vec::with_capacity(most);
            level.push(root);
            level
        };
        let mut beam = Self {
            network,
            cpu,
            exits,
            to_beat,
            most,
            depth: 0,
            nodes: level(),
            parents: level(),
            kept: vec![root.child],
            children: Vec::new(),
            selector: Selector::new(most),
            trail: Trail::default(),
            helpers: Helpers::default(),
            evaluated: AtomicU64::new(0),
        };
        let mut children = Vec::new();
        beam.evaluate(0, &[root], &mut children);
        *beam.evaluated.get_mut() = children.len() as u64;
        beam.children.push(children);
        beam
    }

    /// The moves from the root to this level.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn nodes(&self) -> &[Node<SIDE, GRID>] {
        &self.nodes[..self.kept.len()]
    }

    pub fn children(&self) -> impl Iterator<Item = &Child> {
        self.children.iter().flatten()
    }

    /// The children of all the levels so far.
    pub fn evaluated(&self) -> u64 {
        self.evaluated.load(Relaxed)
    }

    /// The children of this level that could still lead to a shorter solution.
    pub fn count(&self) -> usize {
        self.children.iter().map(Vec::len).sum()
    }

    /// The goal if it is among the children, or else the one with the lowest value.
    pub fn best(&self) -> Option<Child> {
        let rank = |child: &&Child| {
            if child.manhattan == 0 {
                i32::MIN
            } else {
                child.value
            }
        };
        self.children().min_by_key(rank).copied()
    }

    /// One of the children, in a form that lasts as long as the beam.
    pub fn mark(&self, child: &Child) -> Mark {
        let parent = &self.nodes[child.parent as usize];
        Mark {
            depth: self.depth,
            recent: parent.recent,
            checkpoint: parent.checkpoint,
            step: child.step,
        }
    }

    /// The moves from the root to that child.
    pub fn moves(&self, mark: Mark) -> Vec<Move> {
        self.trail.moves(mark)
    }

    /// The most memory that a beam of this depth takes for each node of its widest level.
    pub fn bytes_a_node(depth: usize) -> usize {
        // A share's children may have room for four a node, and the table is a power of two.
        2 * size_of::<Node<SIDE, GRID>>()
            + 6 * size_of::<Child>()
            + 2 * SLOTS_A_NODE * size_of::<u32>()
            + Trail::bytes_a_node(depth)
    }

    /// Makes a level of about `width` of the children, and evaluates theirs.
    pub fn advance(&mut self, width: usize, threads: &ThreadBudget) {
        self.cpu.run(
            #[inline(always)]
            || {
                self.selector.select(
                    &self.children,
                    width,
                    self.most.min(2 * width),
                    &mut self.kept,
                )
            },
        );
        std::mem::swap(&mut self.nodes, &mut self.parents);
        self.depth += 1;
        if self.nodes.len() < self.kept.len() {
            self.nodes.resize(self.kept.len(), self.parents[0]);
        }
        let (mut nodes, mut children) = (
            std::mem::take(&mut self.nodes),
            std::mem::take(&mut self.children),
        );
        children.resize_with(self.kept.len().div_ceil(SHARE), Vec::new);
        let shares = nodes.chunks_mut(SHARE).zip(&mut children).enumerate();
        let mut helpers = self.helpers;
        helpers.for_each(threads, shares, |(index, (nodes, children))| {
            self.cpu.run(
                #[inline(always)]
                || self.expand(index * SHARE, nodes, children),
            );
        });
        let level = nodes[..self.kept.len()].iter_mut();
        self.trail.note(
            self.depth,
            level.map(|node| (node.recent, &mut node.checkpoint)),
        );
        (self.nodes, self.children, self.helpers) = (nodes, children, helpers);
    }

    /// Makes the nodes of one share, and evaluates their children.
    #[inline(always)]
    fn expand(&self, first: usize, nodes: &mut [Node<SIDE, GRID>], children: &mut Vec<Child>) {
        children.clear();
        let kept = self.kept[first..].chunks(BATCH);
        for ((nodes, kept), first) in nodes
            .chunks_mut(BATCH)
            .zip(kept)
            .zip((first..).step_by(BATCH))
        {
            for (node, kept) in nodes.iter_mut().zip(kept) {
                node.make(self.network, &self.parents[kept.parent as usize], kept);
            }
            self.evaluate(first, &nodes[..kept.len()], children);
        }
        let (room, evaluated) = (self.to_beat.saturating_sub(self.depth + 1), children.len());
        children.retain(|child| usize::from(child.manhattan) < room);
        self.evaluated.fetch_add(evaluated as u64, Relaxed);
    }

    /// Each stage is a short loop with no branch that depends on a board, so the processor can
    /// wait for the weights of several children at once.
    #[inline(always)]
    fn evaluate(&self, first: usize, nodes: &[Node<SIDE, GRID>], children: &mut Vec<Child>) {
        let (mut edges, mut len) = ([(0, Move::Up); 4 * BATCH], 0);
        for (index, node) in (0_u8..).zip(nodes) {
            let back = u8::from(self.depth > 0) << node.child.step.opposite() as u8;
            let exits = self.exits[usize::from(node.child.blank)] & !back;
            for step in Move::ALL {
                edges[len % edges.len()] = (index, step);
                len += usize::from(exits >> step as u8 & 1);
            }
        }
        let edges = &edges[..len];
        let (network, start) = (self.network, children.len());
        let mut slides = ArrayVec::<_, { 4 * BATCH }>::new();
        children.extend(edges.iter().map(
            #[inline(always)]
            |&(index, step)| {
                let node = &nodes[usize::from(index)];
                let slide = node.slide(network, step);
                slides.push((node, slide));
                node.child(network, &slide, first as u32 + u32::from(index))
            },
        ));
        for (child, (node, slide)) in children[start..].iter_mut().zip(&slides) {
            child.value += node.hidden_value(network, self.cpu, slide);
        }
        for (child, (node, slide)) in children[start..].iter_mut().zip(&slides) {
            let (pairs, around) = node.term_values(network, slide);
            child.sum += i32::from(pairs);
            child.value += i32::from(pairs) + i32::from(around);
        }
    }
}
