//! Chooses the few partitions that suit one board.
//!
//! A partition sees only the conflicts within its groups, and a search spends its time near the
//! board that it starts from. So partitions that catch that board's conflicts save the most nodes.
//! Every partition gives a lower bound, so the choice cannot change the length that is found.

use tripuz_core::sliding::Problem;

use super::database::Database;
use super::distances::distances_after;
use super::key::Key;
use super::partitions::Partitions;
use super::sums::{State, Sums};
use crate::config::Methods;
use crate::opening::Opening;

/// About how many times as many nodes lie around one whose estimate is 2 too low.
const GROWTH: f32 = 8.0;

/// Every partition for one problem, with each group's key for its board.
pub struct Candidates<'a> {
    pub problem: Problem,
    database: &'a Database,
    partitions: &'a Partitions,
    keys: Vec<Key>,
    /// Those that are in use, as indices into [`Partitions::all`].
    chosen: Vec<usize>,
    /// For each partition and sampled node, a guess at the nodes that it would make in its place.
    costs: Vec<Vec<f32>>,
}

impl<'a> Candidates<'a> {
    /// Chooses `count` of them by the board alone. `None` if the tables make no partition for the
    /// blank's home.
    pub fn new(database: &'a Database, problem: Problem, count: usize) -> Option<Self> {
        let partitions = database.partitions(problem.goal().blank());
        let mut candidates = Self {
            keys: (partitions.groups.iter().map(database.assessor(&problem))).collect(),
            problem,
            database,
            partitions,
            chosen: Vec::new(),
            costs: vec![Vec::new(); partitions.all.len()],
        };
        for _ in 0..count {
            let all = (0..partitions.all.len()).rev();
            let best = all.max_by_key(|&partition| candidates.merit(partition))?;
            candidates.chosen.push(best);
        }
        Some(candidates)
    }

    /// A partition's sum, less a move for each tile that a chosen partition groups in the same way.
    fn merit(&self, partition: usize) -> i32 {
        let Partitions { groups, all } = self.partitions;
        let chosen = self.chosen.iter().flat_map(|&chosen| &all[chosen]);
        let shared = chosen.filter(|group| all[partition].contains(group));
        let tiles: u32 = shared.map(|&group| groups[group].tiles.count_ones()).sum();
        let distance = |&group: &usize| i32::from(self.keys[group].distance());
        all[partition].iter().map(distance).sum::<i32>() - tiles as i32
    }

    /// The heuristic of the chosen partitions, with the board's state and estimate.
    pub fn sums<const SUMS: usize, const GROUPS: usize>(
        &self,
        methods: &Methods,
    ) -> (Sums<'a, SUMS, GROUPS>, (State<GROUPS>, u32)) {
        let Partitions { groups, all } = self.partitions;
        // Tiny groups leave a node no room for all the partitions. Then the first ones are repeated,
        // which cannot change the highest sum.
        let room = GROUPS / self.database.patterns.sizes.len();
        let chosen = self.chosen.iter().take(room).cycle().take(SUMS);
        let sums = Sums::new(
            self.database,
            groups,
            chosen.map(|&index| &all[index]),
            methods,
        );
        let root = sums.state(|index| self.keys[index]);
        (sums, root)
    }

    /// Chooses those that do best on all the samples so far. This one is of nodes that the chosen
    /// partitions have let through, each given as its moves from the board.
    pub fn choose_again(&mut self, sample: &[Opening], methods: &Methods) {
        let Partitions { groups, all } = self.partitions;
        let distances = distances_after(
            self.database,
            &self.problem,
            (groups, self.keys.clone()),
            sample,
            methods.instructions(),
        );
        let sum = |partition: usize, node: usize| -> i32 {
            let members = all[partition].iter();
            members
                .map(|&group| i32::from(distances[group][node]))
                .sum()
        };
        let estimate = |node| {
            self.chosen
                .iter()
                .map(move |&chosen| sum(chosen, node))
                .fold(0, i32::max)
        };
        let estimates = Vec::from_iter((0..sample.len()).map(estimate));
        for (partition, costs) in self.costs.iter_mut().enumerate() {
            let cost = |(node, estimate)| GROWTH.powi((estimate - sum(partition, node)) / 2);
            costs.extend(estimates.iter().enumerate().map(cost));
        }
        // Each is chosen to go best with those before it, and then again to go best with the rest.
        let count = std::mem::take(&mut self.chosen).len();
        for _ in 0..count {
            self.add_best();
        }
        for _ in 0..count {
            self.chosen.remove(0);
            self.add_best();
        }
    }

    /// A node costs the least that any chosen partition makes of it.
    fn add_best(&mut self) {
        let least = |node: usize| {
            let costs = self.chosen.iter().map(|&chosen| self.costs[chosen][node]);
            costs.fold(f32::MAX, f32::min)
        };
        let least: Vec<_> = (0..self.costs[0].len()).map(least).collect();
        let total = |costs: &Vec<f32>| costs.iter().zip(&least).map(|(a, b)| a.min(*b)).sum();
        let totals = self.costs.iter().map(total).enumerate();
        let best = totals.min_by(|(_, a): &(_, f32), (_, b)| a.total_cmp(b));
        self.chosen.extend(best.map(|(partition, _)| partition));
    }
}
