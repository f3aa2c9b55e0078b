//! Chooses the few partitions that suit one board.
//!
//! A partition sees only the conflicts within its groups, and a search spends its time near the
//! board that it starts from. So partitions that catch that board's conflicts save the most nodes.
//! Every partition gives a lower bound, so the choice cannot change the length that is found.

use tripuz_core::sliding::{Move, Problem};

use super::database::{Assessment, Database};
use super::partitions::Partitions;
use super::sums::{State, Sums};
use crate::config::Methods;
use crate::geometry::before;
use crate::search::tiles_of;

/// About how many times as many nodes lie around one whose estimate is 2 too low.
const GROWTH: f32 = 8.0;

/// Every partition for one problem, with what each group says of its board.
pub struct Candidates<'a> {
    pub problem: Problem,
    database: &'a Database,
    partitions: &'a Partitions,
    groups: Vec<Assessment>,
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
            groups: (partitions.groups.iter().map(database.assessor(&problem))).collect(),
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
        self.sum(partition, &self.groups) - tiles as i32
    }

    fn sum(&self, partition: usize, groups: &[Assessment]) -> i32 {
        let members = self.partitions.all[partition].iter();
        members.map(|&group| i32::from(groups[group].1)).sum()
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
        let root = sums.state(|index| self.groups[index]);
        (sums, root)
    }

    /// Chooses those that do best on all the samples so far. This one is of nodes that the chosen
    /// partitions have let through, each given as its moves from the board.
    pub fn choose_again(&mut self, sample: &[Vec<Move>]) {
        for moves in sample {
            let groups = self.after(moves);
            let sums = self.chosen.iter().map(|&chosen| self.sum(chosen, &groups));
            let estimate = sums.fold(0, i32::max);
            for partition in 0..self.costs.len() {
                let cost = GROWTH.powi((estimate - self.sum(partition, &groups)) / 2);
                self.costs[partition].push(cost);
            }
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

    /// What each group says of the board that these moves lead to.
    fn after(&self, moves: &[Move]) -> Vec<Assessment> {
        let (mut tiles, mut groups) = (tiles_of(&self.problem), self.groups.clone());
        let (mut blank, mut moved) = (self.problem.board().blank(), Vec::new());
        for &step in moves {
            let size = self.problem.size();
            let from = size.neighbour(blank, step).expect("the moves are legal");
            let tile = tiles[usize::from(from)];
            // All of a move's reads are started before the first is used.
            for (index, group) in self.partitions.groups.iter().enumerate() {
                if group.tiles >> tile & 1 == 1 {
                    let table = &self.database.offsets.tables[group.table];
                    let (view, placement) =
                        (&self.database.views[group.view], &mut groups[index].0);
                    *placement =
                        placement.after(before(table.homes, view.name(tile)), view.name(blank));
                    moved.push((index, self.database.fetch(table, placement)));
                }
            }
            for (index, place) in moved.drain(..) {
                let distance = &mut groups[index].1;
                let has_risen = u16::from(self.database.bit(place)) == (*distance + 1) >> 1 & 1;
                *distance = *distance + 2 * u16::from(has_risen) - 1;
            }
            tiles.swap(from.into(), blank.into());
            blank = from;
        }
        groups
    }
}

#[cfg(test)]
mod tests {
    use tripuz_core::sliding::{Goal, Size};

    use super::*;
    use crate::geometry::Geometry;
    use crate::pdb::Patterns;
    use crate::pdb::tests::open;

    #[test]
    fn following_the_moves_gives_the_distances_of_the_board_that_they_lead_to() {
        let (size, mut rng) = (Size::new(5, 5).unwrap(), fastrand::Rng::with_seed(1));
        let geometry = Geometry::new(size, 24);
        let database = open(geometry, Patterns::cut(&geometry, 3, 4), None);
        let mut board = Goal::BlankLast.board(size);
        for _ in 0..20 {
            let (before, mut moves) =
                (Candidates::new(&database, board.into(), 4).unwrap(), vec![]);
            for _ in 0..40 {
                let step = rng.choice(Vec::from_iter(board.legal_moves())).unwrap();
                board = board.play(step).unwrap().0;
                moves.push(step);
            }
            let expected = Candidates::new(&database, board.into(), 4).unwrap().groups;
            let distance = |(_, distance): Assessment| distance;
            let found = before.after(&moves).into_iter().map(distance);
            assert!(found.eq(expected.into_iter().map(distance)));
        }
    }
}
