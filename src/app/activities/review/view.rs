//! A review's board, status and bar.

use bevy::math::CompassOctant;
use bevy::ui::InteractionDisabled;

use super::events::ShowMe;
use super::retry::RETRY;
use super::state::{ReviewStep, Reviewing, Subject};
use super::status::{annotations, status};
use crate::app::activities::navigation::Activity;
use crate::app::board::Annotations;
use crate::app::game::{ShowRound, Sides};
use crate::app::prelude::*;
use crate::app::screen::{OpenSheet, Region, Regions, Scoreboard, ShareLink, Status};
use crate::app::ui::input::Keystroke;
use crate::rules::link;

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Review);
    app.add_systems(OnEnter(Activity::Review), spawn_bar)
        .add_systems(PreUpdate, show_round.run_if(is_on()).in_set(Step::Show))
        .add_systems(Update, (describe, update_buttons).run_if(is_on()).in_set(Step::Describe));
}

#[derive(Component)]
enum BarButton {
    Previous,
    Next,
    NextMistake,
    /// In the place of `NextMistake`, in a variation.
    BackToRound,
    ShowMe,
    /// In the place of `ShowMe`, where the engine speaks and not the coach.
    BestLine,
    TryAgain,
}

fn spawn_bar(mut regions: Regions) {
    let arrow = |name, icon, keys, step: ReviewStep, kind: BarButton| {
        let button = (icon_button(name, icon, Style::Plain), Shortcut(keys), triggers(step), kind);
        (Node { display: Display::Grid, height: percent(100), ..default() }, children![button])
    };
    // Undo's keys step back too, and so leave the round and its point alone.
    let back: &[_] =
        &[Keystroke::Arrow(CompassOctant::West), Keystroke::Letter('u'), Keystroke::Undo];
    let on: &[_] = &[Keystroke::Arrow(CompassOctant::East)];
    let (previous, next) = (phrase!("previous-move"), phrase!("next-move"));
    // Five to a row leave room for less than their whole names.
    let short = short_bar_button;
    let mistake = short(phrase!("next-mistake"), phrase!("next-mistake-short"), icons::SKIP);
    let round = short(phrase!("back-to-round"), phrase!("back-to-round-short"), icons::UNDO);
    let show = short(phrase!("show-me"), phrase!("show-me"), icons::PLAY);
    let line = short(phrase!("follow-best-line"), phrase!("follow-best-line-short"), icons::PLAY);
    let retry = short(phrase!("try-again"), phrase!("try-again-short"), icons::AGAIN);
    let buttons = children![
        arrow(previous, icons::PREVIOUS, back, ReviewStep::Previous, BarButton::Previous),
        arrow(next, icons::NEXT, on, ReviewStep::Next, BarButton::Next),
        (mistake, triggers(ReviewStep::NextMistake), BarButton::NextMistake),
        (round, triggers(ReviewStep::BackToRound), BarButton::BackToRound),
        (show, triggers(ShowMe), BarButton::ShowMe),
        (line, triggers(ReviewStep::BestLine), BarButton::BestLine),
        (retry, triggers(OpenSheet(RETRY)), BarButton::TryAgain),
    ];
    regions.fill(Region::Bar, Activity::Review, (Node { flex_grow: 1.0, ..row(4.0) }, buttons));
}

/// A resignation is left out, so that the moves after it can be tried too.
fn show_round(reviewing: Res<Reviewing>, mut game: ShowRound) {
    let shown = reviewing.demonstration.as_ref().map_or(reviewing.game(), |it| it.game.clone());
    game.show(&shown.into(), Sides { own: reviewing.players.you(), ..default() });
}

fn describe(
    reviewing: Res<Reviewing>,
    mut scoreboard: ResMut<Scoreboard>,
    mut shown_status: ResMut<Status>,
    mut shown_annotations: ResMut<Annotations>,
    mut share: ResMut<ShareLink>,
) {
    scoreboard.players = reviewing.players;
    *shown_status = status(&reviewing);
    shown_annotations.set_if_neq(annotations(&reviewing));
    share.set_if_neq(ShareLink::Fragment(link::write_review(&reviewing.game())));
}

fn update_buttons(
    mut commands: Commands,
    reviewing: Res<Reviewing>,
    mut buttons: Query<(Entity, &BarButton, &mut Node)>,
) {
    let is_in_variation = reviewing.is_in_variation();
    let is_engines = matches!(reviewing.subject(), Subject::Position | Subject::Nothing);
    for (entity, button, mut node) in &mut buttons {
        let (is_shown, is_enabled) = match button {
            BarButton::Previous => (true, reviewing.at > 0 || reviewing.demonstration.is_some()),
            BarButton::Next => (true, reviewing.next().is_some()),
            BarButton::NextMistake => (!is_in_variation, reviewing.next_mistake().is_some()),
            BarButton::BackToRound => (is_in_variation, true),
            BarButton::ShowMe => (!is_engines, reviewing.mistake().is_some()),
            BarButton::BestLine => (is_engines, reviewing.evaluation().is_some()),
            BarButton::TryAgain => (true, reviewing.game().outcome().is_none()),
        };
        set_shown(&mut node, is_shown);
        commands.entity(entity).set_flag::<InteractionDisabled>(!is_enabled);
    }
}
