//! Expert's first move in Ultimate. `scripts/bench browser` builds this for a page and times it.

use tic_tac_toe::{Computer, Game, Level, Mark, Variant};

fn main() {
    let game = Game::new(Variant::Ultimate, Mark::X);
    std::hint::black_box(Computer::new(Level::Expert, 1).choose(&game));
}
