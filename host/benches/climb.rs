//! Hill climbing towards the mazes that are hardest for the treasure solver, or longest.

use std::fs;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tripuz_core::treasure::{MAX_WALLS, Solver, Value};
use tripuz_reference::treasure::Game;

use crate::bridge;

const JUDGE_WALLS: usize = MAX_WALLS as usize;

/// What a climb makes as large as it can.
#[derive(Clone, Copy)]
enum Measure {
    /// The hook calls of a verdict, which follow its instructions and do not vary between runs.
    Work,
    Plies,
}

struct Climber {
    measure: Measure,
    most_walls: usize,
    solver: Solver,
    rng: Rng,
}

pub fn as_asked(seconds: &str, args: &[String]) -> Result<(), String> {
    let time = Duration::from_secs(seconds.parse().map_err(|_| "SECONDS is a whole number")?);
    let (measure, most_walls, files) = match args.first().map(String::as_str) {
        Some("work") => (Measure::Work, JUDGE_WALLS, &args[1..]),
        Some("plies") => (Measure::Plies, JUDGE_WALLS, &args[1..]),
        Some("work-any-walls") => (Measure::Work, usize::MAX, &args[1..]),
        Some("plies-any-walls") => (Measure::Plies, usize::MAX, &args[1..]),
        _ => (Measure::Work, JUDGE_WALLS, args),
    };
    let mut starts = Vec::new();
    for path in files {
        let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
        starts.push(Game::parse(&text));
    }
    let mut climber = Climber {
        measure,
        most_walls,
        solver: Solver::new(),
        rng: Rng::new(),
    };
    print!("{}", climber.search(starts, time));
    Ok(())
}

impl Climber {
    /// Climbs from every start for a while, then from the better half of the results for twice as
    /// long each, and so on until one is left.
    fn search(&mut self, mut starts: Vec<Game>, time: Duration) -> Game {
        starts.retain(|game| self.allows(game));
        starts.extend((0..8).map(|_| Game::random(&mut self.rng, 6, JUDGE_WALLS)));
        let mut candidates: Vec<_> = starts
            .iter()
            .map(|game| (self.score(game), *game))
            .collect();
        let stages = candidates.len().next_power_of_two().ilog2() + 1;
        for stage in 1..=stages {
            let share = time / stages / candidates.len() as u32;
            for entry in &mut candidates {
                *entry = self.climb(*entry, share);
            }
            candidates.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
            let scores: Vec<_> = candidates.iter().map(|&(score, _)| score).collect();
            eprintln!("stage {stage} of {stages}: {scores:?}");
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates[0].1
    }

    /// Takes any small change that keeps the score near the best so far, to get off local peaks.
    fn climb(&mut self, mut best: (u64, Game), time: Duration) -> (u64, Game) {
        let (start, mut current) = (Instant::now(), best.1);
        while start.elapsed() < time {
            let mut game = current;
            for _ in 0..self.rng.usize(1..=3) {
                self.change(&mut game);
            }
            if game == current || !self.allows(&game) {
                continue;
            }
            let score = self.score(&game);
            if score >= best.0 - best.0 / self.rng.u64(20..400) {
                current = game;
            }
            if score >= best.0 {
                best = (score, game);
            }
        }
        best
    }

    /// Moves a player, the chest or a wall, or builds or removes a wall.
    fn change(&mut self, game: &mut Game) {
        let cell = (self.rng.i8(0..game.size), self.rng.i8(0..game.size));
        let side = self.rng.usize(..4);
        match self.rng.usize(..10) {
            player @ (0 | 1) => game.players[player] = cell,
            2 => game.chest = cell,
            3 | 4 => game.set_wall(cell, side, !game.has_wall(cell, side)),
            _ => {
                if let Some((old, old_side)) = self.rng.choice(walls(game)) {
                    game.set_wall(old, old_side, false);
                }
                game.set_wall(cell, side, true);
            }
        }
    }

    fn allows(&self, game: &Game) -> bool {
        game.is_possible() && walls(game).len() <= self.most_walls
    }

    fn score(&mut self, game: &Game) -> u64 {
        let position = bridge::position(game);
        let mut calls = 0;
        let mut count = || {
            calls += 1;
            Ok(())
        };
        let plies = match self.measure {
            Measure::Work => self.solver.verdict(&position, &mut count).map(|_| None),
            Measure::Plies => {
                self.solver
                    .analyse(&position, &mut count)
                    .map(|found| match found.value {
                        Value::Win(plies) | Value::Lose(plies) => Some(plies),
                        Value::Draw => Some(0),
                    })
            }
        };
        let plies = plies.unwrap_or_else(|error| panic!("{error}\n{game}"));
        plies.map_or(calls, u64::from)
    }
}

fn walls(game: &Game) -> Vec<(tripuz_reference::treasure::Cell, usize)> {
    let places = game.wall_places();
    places
        .filter(|&(cell, side)| game.has_wall(cell, side))
        .collect()
}
