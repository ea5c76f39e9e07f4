//! What the whole game adds to the squares: ghosts, tints, Ultimate's small boards, the coach's
//! signs, keys and sounds. It follows the game, and whatever [`Annotations`] holds.

mod annotations;
mod celebration;
mod cursor;
mod digits;
mod ghosts;
mod miniature;
mod names;
mod numbers;
mod signs;
mod sounds;
mod tiles;
mod ultimate;
mod verdicts;

use bevy::prelude::*;

pub use self::annotations::Annotations;
pub use self::celebration::Cheer;
pub use self::cursor::FocusSquare;
pub use self::ghosts::Ghost;
pub use self::miniature::Miniature;
#[cfg(test)]
pub use self::signs::DrawnSign;
pub use self::sounds::{Muted, PlaySound, SAMPLE_RATE, Sound, Speaker};
pub use self::ultimate::Aim;

pub fn plugin(app: &mut App) {
    app.init_resource::<Annotations>()
        .add_plugins((ghosts::plugin, tiles::plugin, verdicts::plugin, signs::plugin))
        .add_plugins((
            ultimate::plugin,
            names::plugin,
            numbers::plugin,
            digits::plugin,
            cursor::plugin,
        ))
        .add_plugins((celebration::plugin, sounds::plugin, miniature::plugin));
}
