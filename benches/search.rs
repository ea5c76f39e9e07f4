//! One seeded round of Ultimate, which `scripts/bench browser` times natively and in a page.
//!
//! Its status is a digest of the moves, since a page's build has no other way to show them.

use std::process::ExitCode;

use tic_tac_toe::{Computer, Game, Level, Mark, Variant};

fn main() -> ExitCode {
    let mut game = Game::new(Variant::Ultimate, Mark::X);
    let mut players = [Computer::new(Level::Expert, 1), Computer::new(Level::Master, 2)];
    while let Some(mv) = players[game.moves().len() % 2].choose(&game)
        && game.play(mv).is_ok()
    {}
    let digest = |sum: u8, byte| sum.wrapping_mul(31).wrapping_add(byte);
    game.to_string().bytes().fold(0, digest).into()
}
