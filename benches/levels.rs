//! The computer's speed, and each level against the one below, through `match`.

use std::{env, io, process::Command, time::Instant};

use tic_tac_toe::{Computer, Game, Level, Mark, Move, Outcome, Variant};

const LEVELS: [Level; 8] = {
    use Level::*;
    [Easy, Novice, Medium, Keen, Sharp, Hard, Master, Expert]
};

fn main() {
    if env::args().any(|word| word == "beginner") {
        return be_a_beginner();
    }
    for variant in [Variant::Classic, Variant::Vanishing] {
        time_choices(variant);
    }
    let beginner = format!("{:?} beginner", env::current_exe().unwrap());
    for level in &LEVELS[..4] {
        play("ultimate", 1000, ["A beginner", &beginner], *level);
    }
    for (variant, rounds) in [("vanishing", 1000), ("ultimate", 200)] {
        for pair in LEVELS.windows(2) {
            play(variant, rounds, [&pair[1].to_string(); 2], pair[0]);
        }
    }
}

fn play(variant: &str, rounds: u32, [name, player]: [&str; 2], opponent: Level) {
    let options = format!("match --json --seed 1 --variant {variant} --rounds {rounds}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    command.args(options.split(' ')).args([player, &opponent.to_string()]);
    let output = command.output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let [score, margin] = ["score", "margin"].map(|it| report[it].as_f64().unwrap() * 100.0);
    println!("{variant}: {name} scores {score:.1}% +/- {margin:.1} against {opponent} in {rounds}");
}

/// The first choice includes solving the variant.
fn time_choices(variant: Variant) {
    let mut times = Vec::new();
    for seed in 0..1000 {
        let mut computer = Computer::new(LEVELS[7 - seed as usize % 8], seed);
        let mut game = Game::new(variant, Mark::X);
        while let (start, Some(mv)) = (Instant::now(), computer.choose(&game)) {
            times.push(start.elapsed());
            game.play(mv).unwrap();
        }
    }
    let first = times.remove(0);
    times.sort();
    let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]];
    println!(
        "{variant}: first choice {first:.1?}, then median {median:.1?}, slowest {slowest:.1?}"
    );
}

fn be_a_beginner() {
    let mut dice = fastrand::Rng::with_seed(1);
    for line in io::stdin().lines() {
        let game = Game::parse(Variant::Ultimate, &line.unwrap()).unwrap();
        println!("{}", beginner(&game, &mut dice).unwrap());
    }
}

/// Wins the game or a small board when one move does it, and otherwise plays at random.
fn beginner(game: &Game, dice: &mut fastrand::Rng) -> Option<Move> {
    let mut moves = game.legal_moves();
    dice.shuffle(&mut moves);
    moves.into_iter().max_by_key(|&mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        (matches!(next.outcome(), Some(Outcome::Won(_))), next.board() != game.board())
    })
}
