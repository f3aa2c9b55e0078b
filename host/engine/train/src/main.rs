//! Trains the beam search's networks from a seed, on boards that it makes up.

mod boards;
mod episode;
mod gradient;
mod model;
mod trainer;

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io, thread};

use fastrand::Rng;
use tripuz_engine::training::{Layout, SIDES, in_frame};

use crate::model::Model;
use crate::trainer::Trainer;

/// From this side on, a beam may leave tiles behind.
const LARGE_SIDE: usize = 8;

/// One network to train.
struct Stage {
    side: usize,
    million_nodes: usize,
    /// More tiles add up more of the weights' noise, so a larger frame needs a lower rate.
    rate: f32,
    /// Whether it is written, and is not only the start of the next.
    is_kept: bool,
}

const fn stage(side: usize, million_nodes: usize, rate: f32, is_kept: bool) -> Stage {
    Stage {
        side,
        million_nodes,
        rate,
        is_kept,
    }
}

/// Each chain has a thread. A network starts from the one before it, the first from noise.
const CHAINS: [&[Stage]; 3] = [
    &[
        stage(5, 120, 0.005, true),
        stage(6, 350, 0.004, true),
        stage(7, 1000, 0.003, true),
    ],
    &[
        stage(6, 50, 0.005, false),
        stage(8, 250, 0.002, false),
        stage(10, 200, 0.001, true),
        stage(12, 150, 0.0006, true),
        stage(16, 250, 0.0003, true),
    ],
    &[stage(6, 50, 0.005, false), stage(8, 1000, 0.0025, true)],
];

fn train(chain: &[Stage], folder: &Path, mut random: Rng) -> io::Result<()> {
    let mut model = Model::random(Layout::new(chain[0].side), &mut random);
    for stage in chain {
        model = model.grown(Layout::new(stage.side));
        let smaller = SIDES.into_iter().rfind(|&side| side < stage.side);
        let trainer = Trainer {
            model: &mut model,
            random: &mut random,
            least_side: smaller.unwrap_or(3) as u8 + 1,
            nodes: stage.million_nodes * 1_000_000,
            rate: stage.rate,
        };
        let mut file = in_frame(stage.side, trainer);
        if stage.side >= LARGE_SIDE {
            model.with_far_tiles_first().write(&mut file);
        }
        if stage.is_kept {
            fs::write(folder.join(format!("{}.bin", stage.side)), file)?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (folder, mut random) = match &arguments[..] {
        [seed, folder] if Path::new(folder).is_dir() => {
            (Path::new(folder), seed.parse().ok().map(Rng::with_seed))
        }
        _ => (Path::new(""), None),
    };
    let Some(random) = &mut random else {
        eprintln!("usage: tripuz-train SEED FOLDER, where the folder exists");
        return ExitCode::from(2);
    };
    let trained = thread::scope(|scope| {
        let threads = CHAINS.map(|chain| {
            let random = random.fork();
            scope.spawn(move || train(chain, folder, random))
        });
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().expect("the training has panicked"))
    });
    match trained {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot write to {}: {error}", folder.display());
            ExitCode::FAILURE
        }
    }
}
