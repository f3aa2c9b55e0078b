//! The training of one network.

use fastrand::Rng;
use tripuz_core::sliding::{Heuristic, Problem, Size};
use tripuz_engine::training::{FrameWork, Instructions, Network};

use crate::boards;
use crate::episode::Episode;
use crate::gradient::Gradient;
use crate::model::{Model, Weights};

/// A narrow beam teaches the most for its time. It is widened while it often loses its way.
const NARROWEST: f32 = 24.0;
const WIDEST: f32 = 300.0;

/// The fewest nodes between two changes of the weights.
const BATCH: usize = 25_000;

/// The share of the boards that fill the frame, and of those that are shuffled, not scrambled.
const SQUARE: f32 = 0.6;
const SHUFFLED: f32 = 0.85;

const REPORTS: usize = 5;

pub struct Trainer<'a> {
    pub model: &'a mut Model,
    pub random: &'a mut Rng,
    /// The shortest that a board's longer side is.
    pub least_side: u8,
    /// The nodes to make, and the rate of learning at the start. It falls to nearly nothing.
    pub nodes: usize,
    pub rate: f32,
}

/// How the shuffled boards that fill the frame have fared since the last report.
#[derive(Default)]
struct Tally {
    tried: u32,
    solved: u32,
    moves: usize,
    manhattan: u32,
}

impl Trainer<'_> {
    /// A board, and whether it is a shuffled one that fills the frame.
    fn problem(&mut self) -> (Problem, bool) {
        let (side, random) = (self.model.layout.side as u8, &mut *self.random);
        let (mut rows, mut columns) = (side, side);
        if random.f32() > SQUARE {
            rows = random.u8(self.least_side..=side);
            columns = random.u8(Size::MIN_SIDE..=rows);
        }
        let size = Size::new(rows, columns).expect("it fits the frame");
        if random.f32() < SHUFFLED {
            return (boards::shuffled(size, random), columns == side);
        }
        let moves = random.usize(1..=size.cells()) * random.usize(1..=size.cells()) / 4;
        (boards::scrambled(size, moves, random), false)
    }
}

impl FrameWork for Trainer<'_> {
    /// The network's file.
    type Output = Vec<u8>;

    fn run<const SIDE: usize, const GRID: usize>(mut self) -> Vec<u8> {
        let (layout, cpu, mut file) = (self.model.layout, Instructions::detect(), Vec::new());
        self.model.write(&mut file);
        // The search has the rounded weights, so the model learns to make up for the rounding.
        let mut network = Network::new(SIDE, &file);
        let (mut gradient, mut slopes) = (Gradient::new(layout), Weights::zero(&layout));
        let (mut episode, mut tally) = (Episode::<SIDE, GRID>::default(), Tally::default());
        let (mut nodes, mut width) = (0, 4.0 * NARROWEST);
        while nodes < self.nodes {
            let before = nodes;
            while nodes < before + BATCH {
                let (problem, is_hardest) = self.problem();
                if problem.board() == problem.goal() {
                    continue;
                }
                let found = episode.run(&network, &problem, width as usize);
                nodes += episode.nodes();
                if found.is_some() {
                    cpu.run(
                        #[inline(always)]
                        || episode.learn(&network, &problem, &mut gradient),
                    );
                }
                if is_hardest {
                    width =
                        (width * if found.is_some() { 0.9 } else { 1.15 }).clamp(NARROWEST, WIDEST);
                    tally.add(&problem, found);
                }
            }
            let rate = self.rate * (1.01 - nodes as f32 / self.nodes as f32).max(0.0);
            cpu.run(
                #[inline(always)]
                || {
                    gradient.drain_into(&mut slopes);
                    self.model.update(&mut slopes, rate);
                    self.model.write(&mut file);
                    network.load(&file);
                },
            );
            if nodes / (self.nodes / REPORTS) > before / (self.nodes / REPORTS) {
                std::mem::take(&mut tally).report(SIDE, nodes, width);
            }
        }
        file
    }
}

impl Tally {
    fn add(&mut self, problem: &Problem, found: Option<usize>) {
        self.tried += 1;
        if let Some(moves) = found {
            self.solved += 1;
            self.moves += moves;
            self.manhattan += Heuristic::Manhattan.estimate(problem);
        }
    }

    fn report(self, side: usize, nodes: usize, width: f32) {
        eprintln!(
            "{side}x{side}, {} million nodes: a beam of {width:.0} solved {} of {}, in {:.3} times the Manhattan distance",
            nodes / 1_000_000,
            self.solved,
            self.tried,
            self.moves as f32 / self.manhattan as f32
        );
    }
}

#[cfg(test)]
mod tests {
    use tripuz_engine::training::Layout;

    use super::*;

    fn trained(nodes: usize) -> Vec<u8> {
        let random = &mut Rng::with_seed(1);
        let model = &mut Model::random(Layout::new(5), random);
        let (least_side, rate) = (4, 0.01);
        Trainer {
            model,
            random,
            least_side,
            nodes,
            rate,
        }
        .run::<5, 63>()
    }

    /// The moves that a narrow beam takes on some boards, or 300 for one that it does not solve.
    fn moves(file: &[u8]) -> usize {
        let (network, mut random) = (Network::new(5, file), Rng::with_seed(2));
        let (size, mut episode) = (Size::new(5, 5).unwrap(), Episode::<5, 63>::default());
        let solve = |_| {
            episode
                .run(&network, &boards::shuffled(size, &mut random), 50)
                .unwrap_or(300)
        };
        (0..50).map(solve).sum()
    }

    #[test]
    fn a_seed_fixes_the_weights_and_training_shortens_the_solutions() {
        let untrained = trained(2 * BATCH);
        assert!(untrained == trained(2 * BATCH));
        assert!(10 * moves(&trained(200 * BATCH)) < 9 * moves(&untrained));
    }
}
