//! The coach: a hint during the round, a review after it, and puzzles.

mod detour;
mod hint;
mod review;
mod seeking;
mod solving;

use bevy::prelude::*;

pub use self::{
    detour::{Detour, Detouring, Purpose, ShowMe},
    hint::{AskForHint, Hinting},
    review::{EndReview, Reviewing, TryFromHere, Turning},
    seeking::{FindPuzzle, NoMorePuzzles, Seeking},
    solving::Solving,
};
use super::{board::Exhibit, game::Rehearsal, keeping::Rounds, steps::Step};

pub fn plugin(app: &mut App) {
    let work = (review::work_out_review, detour::follow_detour, set_exhibit).chain();
    app.add_plugins((hint::plugin, review::plugin, detour::plugin))
        .add_plugins((seeking::plugin, solving::plugin))
        .add_systems(Update, work.in_set(Step::Coach));
}

/// Decides what the board shows, and whether a press on it reaches the round.
fn set_exhibit(
    (reviewing, detouring, solving): (Res<Reviewing>, Res<Detouring>, Res<Solving>),
    rounds: Res<Rounds>,
    mut exhibit: ResMut<Exhibit>,
    mut rehearsal: ResMut<Rehearsal>,
) {
    let view = detouring.0.as_ref().map(Detour::view).or(reviewing.view()).or(solving.view());
    let position = view.as_ref().map_or(rounds.round().game.position(), |view| view.position);
    let is_solved = rounds.attempt().is_some_and(|attempt| attempt.is_solved);
    rehearsal.set_if_neq(Rehearsal((reviewing.is_on() || is_solved).then_some(position)));
    exhibit.set_if_neq(Exhibit(view));
}
