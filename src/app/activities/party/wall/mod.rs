//! The party in the whole window, made to be read across a classroom: a header, a large picture, a
//! list beside it or under it, and a bar.
//!
//! `frame.rs` spawns what stays for a whole phase. Each [`Part`] in it is spawned again whenever
//! what it shows has changed.

mod frame;
mod guests;
mod part;
mod parts;
mod pictures;
mod podium;
mod sizes;

use bevy::prelude::*;

pub use self::part::Part;
pub use self::parts::time_left;
use crate::app::activities::navigation::Activity;
use crate::app::steps::Step;

pub fn plugin(app: &mut App) {
    let draw = (frame::build_wall, parts::fill_parts, parts::show_time_and_note).chain();
    app.add_systems(Update, draw.run_if(in_state(Activity::Party)).in_set(Step::Describe));
}
