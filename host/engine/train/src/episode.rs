//! Learning from one narrow beam that has reached the goal.
//!
//! The loss has two parts. By temporal differences (Sutton, 1988), a node should be worth one move
//! more than its best child. And in each level, the node that led to the goal should rank first.

use std::ops::Range;

use tripuz_core::sliding::Problem;
use tripuz_engine::training::{
    Beam, Instructions, MOVE, Network, Node, OUTPUT_SCALE, Progress, Role, ThreadBudget, UNIT_SCALE,
};

use crate::gradient::{Gradient, Slopes};

/// How much of a child's target, against its value, goes into its parent's target.
const LAMBDA: f32 = 0.9;

/// The weight of the errors of the nodes that did not lead to the goal.
const OTHER_NODES: f32 = 0.15;

/// That of the error that a whole level shares. The search only compares nodes of one level.
const SHARED_ERROR: f32 = 0.07;

/// A larger error counts as this, in moves.
const MAX_ERROR: f32 = 6.0;

/// The weight of the ranking, and the difference in moves that makes a node far less likely.
const RANKING: f32 = 4.0;
const TEMPERATURE: f32 = 0.6;

/// What is known of a node besides its board, in moves.
#[derive(Clone, Copy)]
struct Estimates {
    value: f32,
    /// The lowest value of a child that the beam dropped.
    dropped: f32,
    /// The lowest of a kept child, mixed with that child's target.
    kept: f32,
    target: f32,
}

/// The nodes of a beam, level after level.
#[derive(Default)]
pub struct Episode<const SIDE: usize, const GRID: usize> {
    nodes: Vec<Node<SIDE, GRID>>,
    estimates: Vec<Estimates>,
    levels: Vec<Range<usize>>,
    /// For each level, the node that led to the goal.
    solution: Vec<usize>,
}

fn moves(value: i32) -> f32 {
    value as f32 / MOVE as f32
}

impl<const SIDE: usize, const GRID: usize> Episode<SIDE, GRID> {
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// Runs a beam. Gives the length of its solution, or `None` if it has lost its way.
    pub fn run(&mut self, network: &Network, problem: &Problem, width: usize) -> Option<usize> {
        let (size, threads) = (problem.size(), ThreadBudget::new(Some(1)));
        let mut beam = Beam::new(
            network,
            Instructions::detect(),
            problem,
            usize::MAX,
            2 * width,
        );
        // A very long solution teaches bad habits. A narrow board has less room, so needs more.
        let root = &beam.nodes()[0];
        let times = 1.3 + 2.0 / f32::from(size.rows().min(size.columns()));
        let misplaced = root.tiles().filter(|(tile, cell)| tile != cell).count();
        let longest = (times * f32::from(root.child.manhattan)) as usize + 2 * misplaced + 30;

        self.nodes.clear();
        self.estimates.clear();
        self.levels.clear();
        let (mut children, mut progress) = (Vec::new(), Progress::new(size));
        loop {
            let start = self.nodes.len();
            self.nodes.extend_from_slice(beam.nodes());
            self.levels.push(start..self.nodes.len());
            self.estimates
                .extend(beam.nodes().iter().map(|node| Estimates {
                    value: moves(node.child.value),
                    dropped: f32::INFINITY,
                    kept: f32::INFINITY,
                    target: 0.0,
                }));
            let best = beam.best()?;
            progress.note(beam.depth(), &best);
            if beam.depth() > longest || progress.has_stalled(beam.depth()) {
                return None;
            }
            children.clear();
            children.extend(beam.children());
            let is_solved = best.manhattan == 0;
            if !is_solved {
                beam.advance(width, &threads);
            }
            let mut kept = beam.nodes().iter().take_while(|_| !is_solved).peekable();
            for child in &children {
                if kept.next_if(|node| node.child == *child).is_none() {
                    let dropped = &mut self.estimates[start + child.parent as usize].dropped;
                    *dropped = dropped.min(if child.manhattan == 0 {
                        0.0
                    } else {
                        moves(child.value)
                    });
                }
            }
            if is_solved {
                self.trace(best.parent as usize);
                return Some(self.levels.len());
            }
        }
    }

    fn trace(&mut self, mut index: usize) {
        self.solution.clear();
        for level in self.levels.iter().rev() {
            self.solution.push(level.start + index);
            index = self.nodes[level.start + index].child.parent as usize;
        }
        self.solution.reverse();
    }

    fn parent(&self, depth: usize, node: usize) -> usize {
        self.levels[depth - 1].start + self.nodes[node].child.parent as usize
    }

    /// No target is more than a move above the parent's value or target, since a move can be
    /// undone. Without that limit the values grow for ever.
    fn set_targets(&mut self) {
        for depth in (1..self.levels.len()).rev() {
            for node in self.levels[depth].clone() {
                let (own, parent) = (self.estimates[node], self.parent(depth, node));
                // A dropped child's value has not been tested, and the lowest of several is too low.
                let doubt = if own.kept.is_finite() { 1.0 } else { 0.0 };
                let mut target = 1.0 + own.kept.min(own.dropped + doubt);
                if depth > 1 && node != self.solution[depth] {
                    target = target.min(self.estimates[parent].value + 1.0);
                }
                self.estimates[node].target = target;
                let kept = &mut self.estimates[parent].kept;
                *kept = kept.min(LAMBDA * target + (1.0 - LAMBDA) * own.value);
            }
        }
        for depth in 2..self.levels.len() {
            for node in self.levels[depth].clone() {
                let most = self.estimates[self.parent(depth, node)].target + 1.0;
                self.estimates[node].target = self.estimates[node].target.min(most);
            }
        }
    }

    /// The slope of the loss in the value of each node of a level.
    #[inline(always)]
    fn errors(&self, depth: usize, errors: &mut Vec<f32>) {
        let level = &self.estimates[self.levels[depth].clone()];
        let shared = level
            .iter()
            .map(|node| node.value - node.target)
            .sum::<f32>()
            / level.len() as f32;
        // This is close to the softmax's exponential, and the same on every machine.
        let lowest = level.iter().map(|node| node.value).fold(f32::MAX, f32::min);
        let odds = |node: &Estimates| {
            let base = 1.0 + (node.value - lowest) / (4.0 * TEMPERATURE);
            1.0 / (base * base * base * base)
        };
        let total: f32 = level.iter().map(odds).sum();
        let clip = |error: f32| error.clamp(-MAX_ERROR, MAX_ERROR);
        errors.clear();
        errors.extend(
            level
                .iter()
                .zip(self.levels[depth].clone())
                .map(|(node, index)| {
                    let is_solution = index == self.solution[depth];
                    let difference =
                        clip(node.value - node.target - shared) + SHARED_ERROR * clip(shared);
                    let weight = if is_solution { 1.0 } else { OTHER_NODES };
                    weight * difference + RANKING * (f32::from(is_solution) - odds(node) / total)
                }),
        );
    }

    /// Adds the gradient of the last run, which must have reached the goal.
    ///
    /// What a move adds to a board stays in all the boards after it. So each move's weights get the
    /// slopes of the whole tree below it, and no board is gone through tile by tile but the root.
    #[inline(always)]
    pub fn learn(&mut self, network: &Network, problem: &Problem, gradient: &mut Gradient) {
        self.set_targets();
        let last = self.levels.last().expect("it has the root");
        let (mut below, mut above, mut errors) =
            (vec![Slopes::ZERO; last.len()], Vec::new(), Vec::new());
        for depth in (1..self.levels.len()).rev() {
            self.errors(depth, &mut errors);
            above.clear();
            above.resize(self.levels[depth - 1].len(), Slopes::ZERO);
            for ((index, slopes), &error) in self.levels[depth].clone().zip(&mut below).zip(&errors)
            {
                let (node, parent) = (&self.nodes[index], &self.nodes[self.parent(depth, index)]);
                let blank = usize::from(node.child.blank);
                let (weights, output) = (
                    &network.outputs[blank].units.0,
                    &mut gradient.outputs[blank],
                );
                for (unit, &input) in node.hidden.0.iter().enumerate() {
                    let active = if input > 0 { error } else { 0.0 };
                    output.units[unit] += active * f32::from(input) * (1.0 / UNIT_SCALE as f32);
                    slopes.units[unit] +=
                        active * f32::from(weights[unit]) * (1.0 / OUTPUT_SCALE as f32);
                }
                output.value += error;
                slopes.value += error;
                above[node.child.parent as usize].add(slopes, 1.0);

                let slide = parent.slide(network, node.child.step);
                gradient.input(slide.gained.into()).add(slopes, 1.0);
                gradient.input(slide.lost.into()).add(slopes, -1.0);
                parent.each_change(
                    &slide,
                    #[inline(always)]
                    |role, block, term| {
                        gradient.terms[block.start() + term] += match role {
                            Role::Gained => slopes.value,
                            Role::Lost => -slopes.value,
                            Role::Around => error,
                        };
                    },
                );
            }
            std::mem::swap(&mut below, &mut above);
        }
        let (root, slopes) = (&self.nodes[0], &below[0]);
        gradient.add_bias(problem.size(), *slopes);
        for (tile, cell) in root.tiles() {
            gradient
                .input(Node::<SIDE, GRID>::index(tile, cell))
                .add(slopes, 1.0);
        }
        root.each_pair(network, |term, halves| {
            gradient.terms[term] += 0.5 * halves as f32 * slopes.value
        });
    }
}
