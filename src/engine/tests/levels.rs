use std::collections::HashMap;

use super::*;

type Player<'a> = &'a dyn Fn(Position) -> Vec<(Move, f64)>;

fn evenly(moves: Vec<Move>) -> Vec<(Move, f64)> {
    moves.iter().map(|&mv| (mv, 1.0 / moves.len() as f64)).collect()
}

fn random(position: Position) -> Vec<(Move, f64)> {
    evenly(position.legal_moves().collect())
}

fn novice(position: Position) -> Vec<(Move, f64)> {
    let urgent = [position.turn(), !position.turn()].map(|mark| threats(position, mark));
    let urgent = urgent.into_iter().find(|moves| !moves.is_empty());
    urgent.map_or_else(|| random(position), evenly)
}

/// The exact percentages of Classic rounds that the opener wins and loses.
fn rates(opener: Player, second: Player) -> (f64, f64) {
    let mut chances = HashMap::from([(Position::new(Variant::Classic, Mark::X), 100.0)]);
    let mut wins = [0.0; 2];
    for player in [opener, second].into_iter().cycle().take(9) {
        for (position, chance) in std::mem::take(&mut chances) {
            for (mv, share) in player(position) {
                match position.after(mv).outcome() {
                    Some(Outcome::Won(mark)) => wins[mark as usize] += chance * share,
                    _ => *chances.entry(position.after(mv)).or_default() += chance * share,
                }
            }
        }
    }
    wins.into()
}

#[test]
fn each_level_wins_and_loses_at_its_promised_rate() {
    let [easy, _, medium, _, _, hard, _, expert] =
        Level::ALL.map(|level| move |position| level.odds(position));
    let table = [
        (rates(&random, &easy).0, 65.0..=100.0),
        (rates(&novice, &medium).0, 35.0..=55.0),
        (rates(&novice, &hard).0, 5.0..=20.0),
        (rates(&expert, &random).0, 99.0..=99.48),
        (rates(&random, &expert).1, 91.6..=91.65),
    ];
    let manual = include_str!("../../../docs/how-to-play.md");
    println!("{table:.2?}");
    for (rate, promise) in table {
        assert!(promise.contains(&rate), "{rate} is outside {promise:?}");
        assert!(manual.contains(&format!("{rate:.2}%")), "the manual lacks {rate:.2}%");
    }
    // A random player tries every line of play, so this is "never".
    assert_eq!((rates(&expert, &random).1, rates(&random, &expert).0), (0.0, 0.0));
}

#[test]
fn the_novice_wins_less_often_at_every_step() {
    let wins = Level::ALL.map(|level| rates(&novice, &|position| level.odds(position)).0);
    let manual = include_str!("../../../docs/how-to-play.md");
    assert!(wins[..7].iter().all(|rate| manual.contains(&format!("{rate:.2}%"))), "{wins:.2?}");
    assert!(wins.windows(2).all(|pair| pair[0] > pair[1] + 1.0), "{wins:?}");
}

#[test]
fn medium_takes_every_win_and_keen_every_block_too() {
    for position in running(Variant::Classic) {
        let [wins, blocks] =
            [position.turn(), !position.turn()].map(|mark| threats(position, mark));
        let only = |level: Level, moves: &[Move]| {
            moves.is_empty() || level.odds(position).iter().all(|(mv, _)| moves.contains(mv))
        };
        assert!(Level::ALL[2..].iter().all(|&level| only(level, &wins)));
        assert!(!wins.is_empty() || Level::ALL[3..].iter().all(|&level| only(level, &blocks)));
    }
}

#[test]
fn expert_plays_only_best_moves_and_keeps_every_opening() {
    for position in running(Variant::Classic).chain(running(Variant::Vanishing).step_by(7)) {
        let analysis = analyse(position);
        let best = analysis.moves.iter().map(|rated| rated.value).max().unwrap();
        for (mv, _) in Level::Expert.odds(position) {
            assert_eq!(analysis.of(mv).unwrap().value, best);
        }
    }
    assert_eq!(Level::Expert.odds(Position::new(Variant::Classic, Mark::X)).len(), 9);
}

#[test]
fn expert_does_not_lose_to_two_edges() {
    let game = Game::parse(Variant::Classic, "8 5 6").unwrap();
    for (mv, _) in Level::Expert.odds(game.position()) {
        assert!(["3", "7", "9"].contains(&&*mv.to_string()));
    }
}

#[test]
fn a_thousand_seeded_games_tell_the_levels_apart() {
    let mut rng = fastrand::Rng::with_seed(4);
    let losses = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(|level| {
        let mut computer = Computer::new(level, 4);
        let lost = |_: &u32| {
            let mut game = Game::new(Variant::Classic, Mark::X);
            while let Some(turn) = game.turn() {
                let mv = match turn {
                    Mark::X => rng.choice(novice(game.position())).map(|(mv, _)| mv),
                    Mark::O => computer.choose(&game),
                };
                game.play(mv.unwrap()).unwrap();
            }
            game.outcome() == Some(Outcome::Won(Mark::X))
        };
        (0..1000).filter(lost).count()
    });
    assert!(losses.windows(2).all(|pair| pair[0] > pair[1] + 50), "{losses:?}");
}
