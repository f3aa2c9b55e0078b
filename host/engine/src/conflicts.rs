//! The core's Manhattan distance with linear conflicts, as the search's heuristic.

use tripuz_core::sliding::{self, Problem};

use crate::search::{Batch, BatchHeuristic, Context, Edges, Flags, IdaStar, Outcome, Record};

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
    /// Each edge's child.
    type Scratch = Vec<State>;

    fn assess(&self, problem: &Problem) -> (State, u32) {
        let board = sliding::Node::new(problem, sliding::Heuristic::LinearConflicts)
            .expect("the board can be searched");
        let allowed = board.estimate();
        (State { board, allowed }, allowed)
    }

    fn is_goal(&self, state: &State) -> bool {
        state.board.estimate() == 0
    }

    fn loosen(&self, state: &mut State, steps: u8) {
        state.allowed += 2 * u32::from(steps);
    }

    #[inline(always)]
    fn judge(
        &self,
        children: &mut Vec<State>,
        parents: &Batch<State>,
        edges: &Edges,
        within: &mut Flags,
    ) {
        children.clear();
        children.extend(edges.iter().map(|(parent, _)| parents[parent].state));
        for (edge, child) in children.iter_mut().enumerate() {
            child.board.play(edges.get(edge).1.step());
            child.allowed -= 1;
            within[edge] = child.board.estimate() <= child.allowed;
        }
    }

    #[inline(always)]
    fn follow(&self, children: &Vec<State>, edge: usize, state: &mut State) {
        *state = children[edge];
    }
}
