//! The search with pattern databases: which way it goes, and with which partitions.
//!
//! Every move can be undone, so the way from the goal to the board, backwards, is a solution too.
//! Either way may take ten times the nodes of the other, and so may one choice of partitions. A
//! board that turns out to be hard has both chosen by a survey.

use tripuz_core::sliding::Problem;

use crate::pdb::{Candidates, Database, Format, LARGE_GROUPS, SMALL_GROUPS, Sums};
use crate::search::{Context, IdaStar, Outcome, Record};

/// A survey looks this many moves past the bound that has been reached.
const AHEAD: u32 = 2;

/// How often a survey is made, each time with the partitions that the last has chosen.
const ROUNDS: usize = 2;

/// More sums save nodes and cost look-ups. Two are best for a small board, and four for a large one.
pub fn search(
    context: &Context<'_, '_>,
    database: &Database,
    problem: Problem,
    record: &mut Record,
) -> Outcome {
    record.heuristic = database.patterns.name();
    // A small board has few partitions to choose from, so a survey takes longer to pay.
    let hard = context.methods.survey_at;
    match (Format::of(problem.size()), context.methods.several_sums) {
        (Format::Small, _) => search_with::<2, SMALL_GROUPS>(
            context,
            database,
            problem,
            hard.saturating_mul(8),
            record,
        ),
        (Format::Large, true) => {
            search_with::<4, LARGE_GROUPS>(context, database, problem, hard, record)
        }
        (Format::Large, false) => {
            search_with::<1, LARGE_GROUPS>(context, database, problem, hard, record)
        }
    }
}

/// The survey comes before the first iteration of more than `hard` nodes.
fn search_with<'a, const SUMS: usize, const GROUPS: usize>(
    context: &'a Context<'a, '_>,
    database: &'a Database,
    problem: Problem,
    hard: u64,
    record: &mut Record,
) -> Outcome {
    let start = |candidates: &Candidates<'a>| {
        let (sums, root): (Sums<'a, SUMS, GROUPS>, _) = candidates.sums(context.methods);
        IdaStar::new(context, candidates.problem, sums, root)
    };
    let mut forward = Candidates::new(database, problem, SUMS).expect("the tables are for it");
    let reversed = problem.reversed();
    let count = |problem: &Problem| database.partitions(problem.goal().blank()).all.len();
    let has_choice = count(&problem) > SUMS || count(&reversed) > 0;
    let hard = if has_choice { hard } else { u64::MAX };
    if let Some(outcome) = start(&forward).run_until(hard, record) {
        return outcome;
    }

    // Chooses better partitions, and estimates the nodes that they take.
    let mut improve = |candidates: &mut Candidates<'a>| {
        (0..ROUNDS).try_fold(0.0, |_, _| {
            let survey = start(candidates).survey(record.lower_bound() + AHEAD, record)?;
            candidates.choose_again(&survey.sample, context.methods);
            Some(survey.nodes)
        })
    };
    if let Some(forward_nodes) = improve(&mut forward)
        && context.methods.backward
        && let Some(mut backward) = Candidates::new(database, reversed, SUMS)
        && improve(&mut backward).is_some_and(|nodes| nodes < forward_nodes)
    {
        return start(&backward).finish(record);
    }
    start(&forward).finish(record)
}
