//! Plays the rounds of a series.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, mem};

use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

use super::games_file::GamesFile;
use super::options::Options;
use super::report::{PlayedRound, Tally};
use crate::rules::{Game, Mark, Outcome, Variant};
use crate::text::options::GameOptions;
use crate::text::players::{BotError, Player, PlayerSpec, on_interrupt};

const PROGRESS: &str = "{wide_bar} {pos}/{len}, {msg}, {eta} left";

pub fn play(options: &Options, specs: &[PlayerSpec; 2]) -> io::Result<()> {
    let GameOptions { variant, seed } = options.game;
    let names = specs.each_ref().map(PlayerSpec::to_string);
    let tally = Arc::new(Mutex::new(Tally::new(names.clone(), options)));
    let progress = ProgressBar::new(options.rounds.into());
    progress.set_style(ProgressStyle::with_template(PROGRESS).map_err(io::Error::other)?);
    report_on_interrupt(tally.clone(), progress.clone())?;

    let mut rng = Rng::with_seed(seed);
    let start = |spec| Player::start(spec, rng.u64(..), options.timeout);
    let [first, second] = specs.each_ref().map(start);
    let mut players = [first?, second?];
    let mut games_file = options.games.as_deref().map(GamesFile::open).transpose()?;
    let mut opening = Game::new(variant, Mark::X);
    for number in 1..=options.rounds {
        progress.set_message(lock(&tally).standing());
        // The same opening serves two rounds, so that each player has each side of it.
        let side = if number % 2 == 1 { Mark::X } else { Mark::O };
        if side == Mark::X {
            opening = random_opening(variant, options.openings, &mut rng);
        }
        let round = play_round(number, opening.clone(), &mut players, side);
        // That says nothing of how well the bot plays, so it must not count as a loss.
        if let Some(error @ BotError::IgnoresList) = &round.forfeit {
            let name = &names[round.last_mover()];
            return Err(io::Error::other(format!("{name}: {error}. Leave out --openings")));
        }
        // Under one lock, so that after Ctrl+C the file and the result have the same rounds.
        let mut tally = lock(&tally);
        if let Some(file) = &mut games_file {
            file.add(&round, names.each_ref().map(String::as_str))?;
        }
        tally.count(&round);
        progress.inc(1);
    }
    progress.finish_and_clear();
    drop(players);
    lock(&tally).write_once()
}

fn lock(tally: &Mutex<Tally>) -> MutexGuard<'_, Tally> {
    tally.lock().unwrap_or_else(PoisonError::into_inner)
}

fn report_on_interrupt(tally: Arc<Mutex<Tally>>, progress: ProgressBar) -> io::Result<()> {
    on_interrupt(move || {
        let mut tally = lock(&tally);
        progress.finish_and_clear();
        _ = tally.write_once();
        // The lock is never released, so that a bot that is killed now loses no round by it.
        mem::forget(tally);
    })
}

/// Random moves that leave the game running.
fn random_opening(variant: Variant, moves: u8, rng: &mut Rng) -> Game {
    loop {
        let mut game = Game::new(variant, Mark::X);
        for _ in 0..moves {
            rng.choice(game.legal_moves()).map(|mv| game.play(mv));
        }
        if game.outcome().is_none() {
            return game;
        }
    }
}

/// The first player takes `side`.
fn play_round(number: u32, mut game: Game, players: &mut [Player; 2], side: Mark) -> PlayedRound {
    let (opening, mut thinking, mut forfeit) = (game.moves().len(), [(0, Duration::ZERO); 2], None);
    while let Some(turn) = game.turn().filter(|_| forfeit.is_none()) {
        let (index, start) = (usize::from(turn != side), Instant::now());
        let answer = players[index].choose(&game);
        thinking[index].0 += 1;
        thinking[index].1 += start.elapsed();
        match answer {
            Ok(mv) => _ = game.play(mv),
            Err(error) => forfeit = Some(error),
        }
    }
    players.iter_mut().for_each(Player::end_round);
    let outcome = game.outcome().unwrap_or(Outcome::Won(!game.position().turn()));
    PlayedRound { number, game, opening, side, outcome, forfeit, thinking }
}
