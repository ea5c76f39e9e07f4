//! Teaches Ultimate's network from nothing, by self-play. `docs/engine.md` gives the method.

// The engine is private to the library, so it is compiled in here, where much of it goes unused.
#[allow(dead_code, unused_imports)]
#[path = "../../src/engine/mod.rs"]
mod engine;
mod model;
#[allow(dead_code, unused_imports)]
#[path = "../../src/rules/mod.rs"]
mod rules;
mod sample;
mod self_play;

use std::{collections::VecDeque, fs, io, path::PathBuf, thread};

use clap::Parser;
use engine::network::Network;
use fastrand::Rng;
use model::Model;
use sample::Sample;

/// In each generation, which is played with one network.
const GAMES: usize = 400;
const BATCH: usize = 1024;
/// How often a position is learnt from, on average.
const PASSES: usize = 8;
/// How many of the newest positions are kept to learn from, at most.
const MEMORY: usize = 4_000_000;
/// A move's search grows from the first of these to the second, and the learning rate falls.
const STEPS: [f32; 2] = [20.0, 110.0];
const RATE: [f32; 2] = [0.002, 0.000_02];

/// Trains Ultimate's network. The defaults make the one in the game, bit for bit.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1000)]
    generations: usize,
    /// Where the network is written, after every twentieth of the training
    #[arg(long, default_value = "assets/ultimate.network")]
    output: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { seed, generations, output } = Arguments::parse();
    let mut rng = Rng::with_seed(seed);
    let mut model = Model::random(&mut rng);
    let (mut memory, mut positions, mut stages) = (VecDeque::new(), 0, Vec::new());
    for generation in 1..=generations {
        let along =
            |[from, to]: [f32; 2]| from + (to - from) * generation as f32 / generations as f32;
        let seeds = [(); GAMES].map(|()| rng.u64(..));
        let fresh = play(&Network::read(&model.file()), along(STEPS) as u32, &seeds);
        let batches = fresh.len() * PASSES / BATCH;
        positions += fresh.len();
        memory.extend(fresh);
        // The early games are poor, so the memory starts short.
        memory.drain(..memory.len().saturating_sub((positions / 3 + 50_000).min(MEMORY)));
        let mut error = 0.0;
        for _ in 0..batches {
            let batch: Vec<_> =
                (0..BATCH).map(|_| memory[rng.u32(..memory.len() as u32) as usize]).collect();
            error += model.learn(&batch, along(RATE)) / batches as f32;
        }
        if generation % generations.div_ceil(20) == 0 || generation == generations {
            let (games, file) = (generation * GAMES, model.file());
            fs::write(&output, &file)?;
            println!("{games} games, {positions} positions: mean squared error {error:.4}");
            stages.push((games, Network::read(&file)));
        }
    }
    print_curve(&stages);
    Ok(())
}

/// On every core, with the same result however many there are.
fn play(network: &Network, steps: u32, seeds: &[u64]) -> Vec<Sample> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let play_all = |seeds: &[u64]| {
        let mut samples = Vec::new();
        for &seed in seeds {
            self_play::play(network, steps, seed, &mut samples);
        }
        samples
    };
    thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(cores));
        let workers: Vec<_> = shares.map(|seeds| scope.spawn(|| play_all(seeds))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("self-play failed")).collect()
    })
}

fn print_curve(stages: &[(usize, Network)]) {
    const OPENINGS: u64 = 250;
    let Some((_, last)) = stages.last() else { return };
    for (games, network) in stages.iter().step_by(3) {
        let points: f32 =
            (0..OPENINGS).map(|seed| self_play::duel([network, last], 100, seed)).sum();
        let score = 50.0 * points / OPENINGS as f32;
        println!("After {games} games it scores {score:.1}% against the finished network");
    }
}
