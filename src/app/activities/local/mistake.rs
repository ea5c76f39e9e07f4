//! After a loss, looks for a move to do better, which the next step can offer as a puzzle.

use bevy::window::RequestRedraw;

use super::state::LocalPlay;
use crate::app::activities::navigation::Activity;
use crate::app::activities::thinking::ThinkingTime;
use crate::app::game::GameOver;
use crate::app::prelude::*;
use crate::app::storage::Journal;
use crate::engine::puzzle::{Goal, Miner};
use crate::journal::{Origin, Trail, keys};

pub fn plugin(app: &mut App) {
    let is_wanted = in_state(Activity::Local).and_then(in_state(GameOver));
    app.add_systems(PreUpdate, find_mistake.run_if(is_wanted).in_set(Step::Think));
}

fn find_mistake(
    play: Res<LocalPlay>,
    mut journal: ResMut<Journal>,
    mut thinking: ThinkingTime,
    mut search: Local<Option<(Trail, Miner)>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A link's moves may be somebody else's.
    let is_own_loss = play.is_lost() && play.origin != Origin::Link;
    let Some(trail) = play.trail.clone().filter(|_| is_own_loss) else { return };
    if journal.get(keys::LAST_MISTAKE).is_some_and(|(searched, _)| searched == trail) {
        return;
    }
    let Some(slice) = thinking.slice(play.variant()) else { return };
    redraw.write(RequestRedraw);
    search.take_if(|(searched, _)| *searched != trail);
    let start = || (trail, Miner::new(play.round.game.clone(), vec![play.players.side()]));
    search.get_or_insert_with(start);
    if let Some((trail, miner)) = search.take_if(|(_, miner)| slice.work(|| miner.step())) {
        // The move that lost the round is the last that gave up a tie.
        let own = miner.finish().into_iter().filter(|it| it.side() == play.players.side());
        let mistake = own.max_by_key(|puzzle| puzzle.goal == Goal::Save);
        journal.set(keys::LAST_MISTAKE, (trail, mistake));
    }
}
