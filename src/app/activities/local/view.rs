//! What local play puts on the screen.

use bevy::ui::InteractionDisabled;

use super::computer::Computer;
use super::events::{Review, Undo};
use super::next_step::{NextStep, next_step};
use super::offer::offer;
use super::state::LocalPlay;
use crate::app::activities::hint::{Hinting, hint_button};
use crate::app::activities::navigation::{Activity, GoBack, OpenActivities};
use crate::app::board::Annotations;
use crate::app::game::{PlayAgain, ShowRound};
use crate::app::prelude::*;
use crate::app::screen::{
    Offer, Picture, Region, Regions, Scoreboard, ShareLink, ShownWhen, Status, bar_row,
    reset_ui_slot, review_button, tip, undo_button,
};
use crate::app::storage::Journal;
use crate::app::ui::input::Keystroke;
use crate::journal::Practice;
use crate::rules::link;

pub fn plugin(app: &mut App) {
    // Scores and offers go through the whole history, so they are not worked out in every frame.
    let may_differ = resource_changed::<LocalPlay>
        .or_eager(resource_changed::<Journal>)
        .or_eager(state_changed::<Activity>);
    let describe = (describe_round.run_if(may_differ), describe_thinking);
    app.add_systems(OnEnter(Activity::Local), spawn_screen)
        .add_systems(PreUpdate, show_round.run_if(in_state(Activity::Local)).in_set(Step::Show))
        .add_systems(Update, describe.run_if(in_state(Activity::Local)).in_set(Step::Describe));
}

#[derive(Component)]
struct UndoButton;

fn spawn_screen(mut regions: Regions) {
    let new_round = bar_button(phrase!("new-round"), icons::GRID, Style::Plain);
    let buttons = children![
        (UndoButton, undo_button(), triggers(Undo)),
        (hint_button(), ShownWhen::Playing),
        (new_round, Shortcut(&[Keystroke::Letter('n')]), triggers(PlayAgain), ShownWhen::Playing),
        (review_button(), triggers(Review)),
        reset_ui_slot(),
    ];
    regions.fill_header_and_scores(Activity::Local);
    regions.fill(Region::Bar, Activity::Local, (bar_row(), buttons));
}

fn show_round(play: Res<LocalPlay>, mut game: ShowRound) {
    game.show(&play.round, play.sides());
}

fn describe_round(
    mut commands: Commands,
    play: Res<LocalPlay>,
    journal: Res<Journal>,
    open_activities: Res<OpenActivities>,
    undo: Single<Entity, With<UndoButton>>,
    mut scoreboard: ResMut<Scoreboard>,
    mut status: ResMut<Status>,
    mut share: ResMut<ShareLink>,
) {
    *scoreboard = Scoreboard {
        players: play.players,
        score: journal.score(play.variant(), play.players.opponent()),
        is_scored: play.is_scored(&journal),
        has_beaten: play.beaten_level(&journal).is_some(),
        ..default()
    };
    let is_first_win = play.first_win.is_some() && play.first_win == play.trail;
    status.headline = is_first_win.then(|| phrase!("first-win", player = play.players.opponent()));
    let step = next_step(&play, &journal).filter(|_| !open_activities.can_go_back());
    let streak = Practice::of(&journal).streak();
    status.tip = match step {
        Some(NextStep::DailyPuzzle) if streak > 0 => Some(phrase!("streak-is", count = streak)),
        Some(NextStep::FixMistake(_)) => None,
        _ => tip(&play.round, play.sides()),
    };
    status.why_not_clickable = Some(phrase!("refused-wait"));
    let back = Offer::new(phrase!("back"), Picture::Icon(icons::BACK), GoBack);
    let back = open_activities.can_go_back().then_some(back);
    status.offer = back.or(step.map(offer)).map(Offer::that_can_wait).into_iter().collect();
    *share = ShareLink::Fragment(link::write(&play.round.game));
    commands.entity(*undo).set_flag::<InteractionDisabled>(!play.can_undo(&journal));
}

fn describe_thinking(
    hinting: Res<Hinting>,
    computer: Res<Computer>,
    mut status: ResMut<Status>,
    mut annotations: ResMut<Annotations>,
) {
    status.detail = hinting.phrase();
    status.progress = computer.progress().or(hinting.progress());
    annotations.set_if_neq(hinting.annotations());
}
