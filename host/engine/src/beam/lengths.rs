//! The network's guess at how long a solution is that starts in a given way.

use tripuz_core::sliding::{Move, Problem};

use super::frame::{FrameWork, in_frame};
use super::layout::MOVE;
use super::network::Network;
use super::node::Node;
use super::weights::network;
use super::window::Window;
use crate::cpu::Instructions;
use crate::opening::Opening;
use crate::orientation::Orientation;

/// For each opening, its moves plus the value of the board after them, in units of [`MOVE`]. None
/// may be empty. It is fast if they are sorted. `None` if there is no memory for the network.
pub fn guess_lengths(
    problem: &Problem,
    openings: impl Iterator<Item = Opening>,
    cpu: Instructions,
) -> Option<Vec<i32>> {
    let network = network(problem.size())?;
    let problem = Window::whole(problem, &[]).problem;
    let turn = Orientation::blank_first(&problem).expect("a window's blank belongs in a corner");
    let mut turned = Move::ALL;
    for step in Move::ALL {
        turned[turn.restore(step) as usize] = step;
    }
    let guesses = Guesses {
        network,
        cpu,
        problem: turn.apply(&problem),
        turned,
        openings,
    };
    Some(in_frame(network.layout.side, guesses))
}

struct Guesses<'a, I> {
    network: &'a Network,
    cpu: Instructions,
    /// The problem as the network wants it, and what each move is there.
    problem: Problem,
    turned: [Move; 4],
    openings: I,
}

impl<I: Iterator<Item = Opening>> FrameWork for Guesses<'_, I> {
    type Output = Vec<i32>;

    fn run<const SIDE: usize, const GRID: usize>(self) -> Vec<i32> {
        let (network, cpu) = (self.network, self.cpu);
        // The boards before each move of the last opening. The next shares the first of them.
        let mut nodes =
            vec![Node::<SIDE, GRID>::root(network, &self.problem); Opening::MOST.into()];
        let (mut last, mut guesses) = (Opening::default(), Vec::new());
        cpu.run(
            #[inline(always)]
            || {
                for opening in self.openings {
                    let end = opening.held() - 1;
                    let made = last.held().saturating_sub(1);
                    for depth in opening.shared_with(last).min(made).min(end)..=end {
                        let (above, below) = nodes.split_at_mut(depth + 1);
                        let node = &above[depth];
                        let slide = node.slide(network, self.turned[opening.get(depth) as usize]);
                        let (pairs, around) = node.term_values(network, &slide);
                        let mut child = node.child(network, &slide, 0);
                        child.sum += i32::from(pairs);
                        if depth < end {
                            below[0].make(network, node, &child);
                        } else {
                            let rest = i32::from(around) + node.hidden_value(network, cpu, &slide);
                            guesses.push(MOVE * opening.held() as i32 + child.sum + rest);
                        }
                    }
                    last = opening;
                }
            },
        );
        guesses
    }
}
