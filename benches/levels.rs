//! The computer's speed, and each level against the one below, through the public interface.

use std::time::Instant;

use tic_tac_toe::{Computer, Game, Level, Mark, Move, Outcome, Variant};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

type Player<'a> = &'a mut dyn FnMut(&Game) -> Option<Move>;

fn main() {
    for variant in [Variant::Classic, Variant::Vanishing] {
        time_choices(variant);
    }
    for (variant, rounds) in [(Variant::Vanishing, 1000), (Variant::Ultimate, 200)] {
        for pair in LEVELS.windows(2) {
            let [mut lower, mut upper] = [0, 1].map(|it| Computer::new(pair[it], it as u64));
            // Expert takes long over Ultimate.
            let rounds = if pair[1] == Level::Expert { rounds / 5 } else { rounds };
            let score =
                score(variant, rounds, &mut |it| upper.choose(it), &mut |it| lower.choose(it));
            println!(
                "{variant}: {} scores {score:.1}% against {} in {rounds} rounds (target 70%)",
                pair[1], pair[0]
            );
        }
    }
    let (mut easy, mut dice) = (Computer::new(Level::Easy, 1), fastrand::Rng::with_seed(1));
    let score = score(Variant::Ultimate, 1000, &mut |it| beginner(it, &mut dice), &mut |it| {
        easy.choose(it)
    });
    println!("Ultimate: a beginner scores {score:.1}% against Easy in 1000 rounds");
}

/// The first choice includes solving the variant.
fn time_choices(variant: Variant) {
    let mut times = Vec::new();
    for seed in 0..1000 {
        let mut computer = Computer::new(LEVELS[3 - seed as usize % 4], seed);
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

/// The first player's percentage, with a tie as a half. They take turns to open.
fn score(variant: Variant, rounds: usize, first: Player, second: Player) -> f32 {
    let mut points = 0.0;
    for round in 0..rounds {
        let mut game = Game::new(variant, [Mark::X, Mark::O][round % 2]);
        while let Some(turn) = game.turn() {
            let mv = if turn == Mark::X { first(&game) } else { second(&game) };
            game.play(mv.unwrap()).unwrap();
        }
        points += match game.outcome() {
            Some(Outcome::Won(Mark::X)) => 100.0,
            Some(Outcome::Draw) => 50.0,
            _ => 0.0,
        };
    }
    points / rounds as f32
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
