//! Opening and closing a review. The tab remembers the last one, so that neither Back nor a reload
//! loses a variation.

use super::state::{Reviewing, Summary};
use crate::app::activities::navigation::{Activity, PushActivity, is_closed};
use crate::app::activities::requests::{ReviewGame, ReviewRound};
use crate::app::prelude::*;
use crate::app::storage::Journal;
use crate::journal::{Players, SavedReview, keys};
use crate::rules::link;

pub fn plugin(app: &mut App) {
    let close = close.run_if(resource_exists::<Reviewing>).run_if(is_closed(Activity::Review));
    let remember = remember.run_if(resource_exists_and_changed::<Reviewing>);
    app.add_observer(open_round)
        .add_observer(open_game)
        .add_systems(PostStartup, reopen)
        .add_systems(PreUpdate, close.in_set(Step::Think))
        .add_systems(Update, remember.in_set(Step::Describe));
}

fn open_round(request: On<ReviewRound>, mut commands: Commands, mut journal: ResMut<Journal>) {
    let ReviewRound(round, players) = request.event();
    let mut reviewing = with_variations(round.clone(), *players, &mut journal);
    reviewing.summary = round.end().map(|_| Summary::Coming);
    begin(&mut commands, reviewing);
}

fn open_game(request: On<ReviewGame>, mut commands: Commands, mut journal: ResMut<Journal>) {
    begin(&mut commands, with_variations(request.0.clone().into(), default(), &mut journal));
}

fn reopen(mut commands: Commands, mut journal: ResMut<Journal>) {
    let Some(saved) = journal.bookmark(keys::LAST_REVIEW).filter(|it| it.is_open) else { return };
    let Ok(game) = link::read(&saved.game) else { return };
    let round = Round { game, resigned: saved.resigned, timed_out: saved.timed_out };
    let mut reviewing = with_variations(round, saved.players, &mut journal);
    if reviewing.tree.contains(saved.at) && reviewing.tree.contains(saved.line_end) {
        reviewing.line_end = saved.line_end;
        reviewing.show(saved.at);
    }
    begin(&mut commands, reviewing);
}

fn begin(commands: &mut Commands, reviewing: Reviewing) {
    commands.insert_resource(reviewing);
    commands.trigger(PushActivity(Activity::Review));
}

/// With what was tried before, if the last review was of the same game.
fn with_variations(round: Round, players: Players, journal: &mut Journal) -> Reviewing {
    let mut reviewing = Reviewing::new(round, players);
    let Some(saved) = journal.bookmark(keys::LAST_REVIEW) else { return reviewing };
    reviewing.shows_numbers = saved.shows_numbers;
    if saved.game != link::write(&reviewing.round.game) {
        return reviewing;
    }
    let tree = &mut reviewing.tree;
    for (node, digits) in saved.tried {
        let is_legal = |&mv: &Move| tree.contains(node) && tree.game_at(node).play(mv).is_ok();
        let Some(mv) = Move::from_digits(&digits).filter(is_legal) else { break };
        tree.add_line(node, &[mv]);
    }
    reviewing
}

fn remember(reviewing: Res<Reviewing>, mut journal: ResMut<Journal>) {
    let &Reviewing { players, at, line_end, shows_numbers, .. } = &*reviewing;
    let saved = SavedReview {
        game: link::write(&reviewing.round.game),
        resigned: reviewing.round.resigned,
        timed_out: reviewing.round.timed_out,
        tried: reviewing.tree.tried_moves().map(|(node, mv)| (node, mv.to_string())).collect(),
        is_open: true,
        players,
        at,
        line_end,
        shows_numbers,
    };
    // Nothing else in the game depends on it, and it changes in every frame of a search.
    journal.bypass_change_detection().set_own_bookmark(keys::LAST_REVIEW, saved);
}

fn close(mut commands: Commands, mut journal: ResMut<Journal>) {
    if let Some(saved) = journal.bookmark(keys::LAST_REVIEW) {
        journal.set_own_bookmark(keys::LAST_REVIEW, SavedReview { is_open: false, ..saved });
    }
    commands.remove_resource::<Reviewing>();
}
