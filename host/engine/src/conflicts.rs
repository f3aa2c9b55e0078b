//! The core's Manhattan distance with linear conflicts, as the search's heuristic.

use tripuz_core::sliding::{self, Problem};

use crate::search::{Batch, BatchHeuristic, Context, Edges, IdaStar, Outcome, Picks, Record};

/// The search with no tables.
pub fn search(context: &Context<'_, '_>, problem: Problem, record: &mut Record) -> Outcome {
    let root = LinearConflicts.assess(&problem);
    IdaStar::new(context, problem, LinearConflicts, root).finish(record)
}

struct LinearConflicts;

#[derive(Clone, Copy)]
struct State {
    board: sliding::Node,
    /// The moves that the bound leaves.
    allowed: u32,
}

impl BatchHeuristic for LinearConflicts {
    type State = State;
    type Scratch = ();

    fn assess(&self, problem: &Problem) -> (State, u32) {
        let board = sliding::Node::new(problem, sliding::Heuristic::LinearConflicts)
            .expect("the board can be searched");
        let allowed = board.estimate();
        (State { board, allowed }, allowed)
    }

    fn loosen(&self, state: &mut State, steps: u8) {
        state.allowed += 2 * u32::from(steps);
    }

    #[inline(always)]
    fn expand(
        &self,
        (): &mut (),
        parents: &Batch<State>,
        edges: &Edges,
        children: &mut Batch<State>,
        kept: &mut Picks,
    ) {
        let mut kept = kept.start();
        for (index, (parent, transition)) in edges.iter().enumerate() {
            let child = &mut children[kept.len()].state;
            *child = parents[parent].state;
            child.board.play(transition.step());
            child.allowed -= 1;
            kept.push_if(index, child.board.estimate() <= child.allowed);
        }
        kept.finish();
    }
}
