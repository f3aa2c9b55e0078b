//! Where an iteration starts.
//!
//! The frontier is the edges that an earlier iteration cut off. Every longer sequence of moves
//! passes along one of them, so nothing above them is searched again. An edge is kept as its parent
//! and its move, since most are never needed: the last iteration ends early.

use tripuz_core::sliding::{Move, Problem};

use super::node::Node;
use super::pruning::{MovePruner, Transition};
use crate::beam::{MOVE, guess_lengths};
use crate::cpu::Instructions;
use crate::geometry::Geometry;
use crate::memory::can_spare;
use crate::opening::Opening;

/// In the order by guessed lengths, an edge gains this much for each move of its reach. A deeper
/// guess is surer, and has fewer nodes below it.
const GAIN_A_MOVE: i32 = MOVE / 7;

/// A move from one of a frontier's nodes.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub transition: Transition,
    /// The node's index in its part, and that part's in the frontier.
    pub node: u32,
    pub part: u16,
    /// The greatest depth of this edge and of the earlier frontiers' edges above it.
    pub reach: u16,
}

/// What one share of an iteration has cut off.
pub struct Part<S> {
    pub nodes: Vec<Node<S>>,
    pub edges: Vec<Edge>,
}

impl<S> Default for Part<S> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            edges: Vec::new(),
        }
    }
}

pub struct Frontier<S> {
    nodes: Vec<Vec<Node<S>>>,
    /// In the order in which they are searched.
    pub edges: Vec<Edge>,
    /// The bound that the nodes' states know.
    pub bound: u32,
}

impl<S: Copy> Frontier<S> {
    /// The first moves, from a board with this state and estimate. If the board is its own mirror
    /// image, then so is the set of its solutions, and the canonical one starts with `U` or `D`,
    /// whose images are `L` and `R`.
    pub fn root(problem: &Problem, (state, bound): (S, u32), pruner: &MovePruner) -> Self {
        let geometry = Geometry::new(problem.size(), problem.goal().blank());
        let node = Node::root(problem, state);
        let tile = |cell: u8| node.tiles[usize::from(cell)] as u8;
        let symmetric = geometry.has_mirror()
            && (0..geometry.cells())
                .all(|cell| tile(geometry.mirror(cell)) == geometry.mirror(tile(cell)));
        let first_moves = pruner.first(problem.board().blank().into()).iter().copied();
        let first_moves =
            first_moves.filter(|first| !symmetric || matches!(first.step(), Move::Up | Move::Down));
        let edges = first_moves.map(|transition| Edge {
            transition,
            ..Edge::default()
        });
        Self {
            nodes: vec![vec![node]],
            edges: edges.collect(),
            bound,
        }
    }

    /// The frontier of all that was cut off at `bound`.
    pub fn new(parts: Vec<Part<S>>, bound: u32) -> Self {
        let edges = farthest_first(&parts);
        Self {
            nodes: parts.into_iter().map(|part| part.nodes).collect(),
            edges,
            bound,
        }
    }

    /// Puts first the edges that the beam's network expects to lead to the shortest solutions.
    /// That is a far better order than by reach, and takes as long as several nodes an edge.
    pub fn order_by_guesses(&mut self, problem: &Problem, cpu: Instructions) {
        // Room for both lists below, and to sort them.
        if !can_spare(self.edges.len() * 3 * size_of::<(Opening, Edge)>()) {
            return;
        }
        let opening = |edge: &Edge| self.node(edge).opening.then(edge.transition.step());
        let mut sorted = Vec::from_iter(self.edges.iter().map(|edge| (opening(edge), *edge)));
        sorted.sort_by_key(|&(opening, _)| opening);
        let openings = sorted.iter().map(|&(opening, _)| opening);
        let Some(lengths) = guess_lengths(problem, openings, cpu) else {
            return;
        };
        let ranks = (sorted.iter().zip(lengths))
            .map(|((_, edge), length)| (length - GAIN_A_MOVE * i32::from(edge.reach), *edge));
        let mut ranks = Vec::from_iter(ranks);
        ranks.sort_by_key(|&(rank, _)| rank);
        self.edges = Vec::from_iter(ranks.into_iter().map(|(_, edge)| edge));
    }

    /// Takes the edges over to another automaton, and drops those that it would have pruned.
    /// `blank` is where the blank is at the root.
    pub fn prune(&mut self, pruner: &MovePruner, blank: usize) {
        self.edges.retain_mut(|edge| {
            let node = &self.nodes[usize::from(edge.part)][edge.node as usize];
            let last: [Move; 1] = [edge.transition.step()];
            let transition = if node.depth() <= Opening::MOST {
                pruner.follow(blank, node.opening.moves().chain(last))
            } else {
                pruner.follow(edge.transition.blank(), last)
            };
            transition
                .map(|transition| edge.transition = transition)
                .is_some()
        });
    }

    /// Keeps at most `count` of the edges, spread evenly, and says how many each now stands for.
    pub fn thin(&mut self, count: usize) -> f64 {
        let (edges, count) = (&self.edges, count.min(self.edges.len()));
        let weight = edges.len() as f64 / count as f64;
        let middle = |index| edges[(2 * index + 1) * edges.len() / (2 * count)];
        self.edges = (0..count).map(middle).collect();
        weight
    }

    /// The moves to some `count` of the nodes, spread evenly over them, and sorted.
    pub fn sample(&self, count: usize) -> Vec<Opening> {
        let nodes = self.nodes.iter().flatten();
        let stride = nodes.clone().count().div_ceil(count);
        let mut sample = Vec::from_iter(nodes.step_by(stride).map(|node| node.opening));
        sample.sort();
        sample
    }

    #[inline(always)]
    pub fn node(&self, edge: &Edge) -> &Node<S> {
        &self.nodes[usize::from(edge.part)][edge.node as usize]
    }
}

/// The first order, by a counting sort. Within one bound, a deeper node has a lower estimate. So
/// the edges that have reached farthest have come nearest to the goal, and the last iteration
/// usually ends among them.
fn farthest_first<S>(parts: &[Part<S>]) -> Vec<Edge> {
    let rank = |edge: &Edge| usize::from(255 - edge.reach.min(255));
    let (mut starts, mut total) = ([0; 256], 0);
    for edge in parts.iter().flat_map(|part| &part.edges) {
        starts[rank(edge)] += 1;
    }
    for start in &mut starts {
        (*start, total) = (total, total + *start);
    }
    let mut sorted = vec![Edge::default(); total];
    for (part, Part { edges, .. }) in (0..).zip(parts) {
        for edge in edges {
            let start = &mut starts[rank(edge)];
            sorted[*start] = Edge { part, ..*edge };
            *start += 1;
        }
    }
    sorted
}
