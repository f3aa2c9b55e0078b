//! The plain solvers for sliding puzzles of any size and goal.

use std::collections::{HashMap, VecDeque};

/// The tiles in reading order, with 0 for the blank.
pub type Tiles = Vec<u8>;

/// The rules for one size and goal.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub columns: usize,
    pub goal: Tiles,
}

impl Puzzle {
    /// A goal with the tiles in a random order, and the blank in that cell.
    pub fn random(rng: &mut fastrand::Rng, rows: usize, columns: usize, blank: usize) -> Self {
        let mut goal: Tiles = (1..rows * columns).map(|tile| tile as u8).collect();
        rng.shuffle(&mut goal);
        goal.insert(blank, 0);
        Self { columns, goal }
    }

    /// The board after the blank goes `U`, `D`, `L` or `R`. `None` for an edge or any other letter.
    pub fn play(&self, tiles: &[u8], letter: char) -> Option<Tiles> {
        let from = tiles.iter().position(|&tile| tile == 0)?;
        let to = match letter {
            'U' if from >= self.columns => from - self.columns,
            'D' if from + self.columns < tiles.len() => from + self.columns,
            'L' if from % self.columns > 0 => from - 1,
            'R' if from % self.columns + 1 < self.columns => from + 1,
            _ => return None,
        };
        let mut next = tiles.to_vec();
        next.swap(from, to);
        Some(next)
    }

    /// The board after all of `moves`, unless one of them is illegal.
    pub fn replay(&self, tiles: &[u8], moves: &str) -> Option<Tiles> {
        let mut letters = moves.chars();
        letters.try_fold(tiles.to_vec(), |tiles, letter| self.play(&tiles, letter))
    }

    /// Whether `moves` are all legal, and end at the goal.
    pub fn is_solved_by(&self, tiles: &[u8], moves: &str) -> bool {
        self.replay(tiles, moves).as_ref() == Some(&self.goal)
    }

    fn neighbours(&self, tiles: &[u8]) -> Vec<Tiles> {
        "UDLR"
            .chars()
            .filter_map(|letter| self.play(tiles, letter))
            .collect()
    }

    /// The distance of every board that can be solved.
    pub fn distances(&self) -> HashMap<Tiles, usize> {
        self.distances_within(usize::MAX)
    }

    /// The distance of every board within `radius` moves of the goal, by breadth-first search.
    pub fn distances_within(&self, radius: usize) -> HashMap<Tiles, usize> {
        let mut distances = HashMap::from([(self.goal.clone(), 0)]);
        let mut queue = VecDeque::from([(self.goal.clone(), 0)]);
        while let Some((tiles, distance)) = queue.pop_front()
            && distance < radius
        {
            for next in self.neighbours(&tiles) {
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back((next, distance + 1));
                    distance + 1
                });
            }
        }
        distances
    }

    /// The rows and columns between each tile and its place in the goal, summed.
    pub fn manhattan(&self, tiles: &[u8]) -> usize {
        let mut homes = [0; 256];
        for (cell, &tile) in self.goal.iter().enumerate() {
            homes[usize::from(tile)] = cell;
        }
        let mut sum = 0;
        for (cell, &tile) in tiles.iter().enumerate() {
            if tile != 0 {
                let home = homes[usize::from(tile)];
                sum += (cell / self.columns).abs_diff(home / self.columns);
                sum += (cell % self.columns).abs_diff(home % self.columns);
            }
        }
        sum
    }

    /// The length of a shortest solution, by recursive IDA* on the Manhattan distance. The board
    /// must be solvable.
    pub fn shortest(&self, tiles: &[u8]) -> usize {
        let mut limit = 0;
        while !self.search(tiles, &[], limit) {
            limit += 1;
        }
        limit
    }

    fn search(&self, tiles: &[u8], parent: &[u8], limit: usize) -> bool {
        if self.manhattan(tiles) > limit {
            return false;
        }
        tiles == self.goal
            || (self.neighbours(tiles).iter())
                .any(|next| next != parent && self.search(next, tiles, limit - 1))
    }

    /// The board after `steps` random moves from the goal, none of which undoes the one before.
    pub fn scrambled(&self, rng: &mut fastrand::Rng, steps: usize) -> Tiles {
        let (mut before, mut tiles) = (Vec::new(), self.goal.clone());
        for _ in 0..steps {
            let mut choices = self.neighbours(&tiles);
            choices.retain(|next| *next != before);
            let next = choices.swap_remove(rng.usize(..choices.len()));
            before = std::mem::replace(&mut tiles, next);
        }
        tiles
    }
}
