//! The rows of the list: a day, a fold, or a round with its board, its result and its opponent.

use accesskit::Role;
use bevy::ui::{Checkable, Checked, InteractionDisabled};
use bevy::ui_widgets::{Activate, observe};

use super::erasing::AskToErase;
use super::form::spawn_form;
use super::items::{Fold, Item, View};
use crate::app::board::Miniature;
use crate::app::prelude::*;
use crate::app::screen::characters::{Character, Mood, portrait};
use crate::app::screen::{JoinRoom, OpenRecord, closes_sheet, with_date};
use crate::app::storage::Journal;
use crate::journal::{Finish, Record, date_of_day};
use crate::rules::Outcome;
use crate::words::forfeit;

const ROUND: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, check_folds.in_set(Step::Animate));
}

#[derive(Component)]
#[require(Checkable)]
struct FoldButton(Fold);

pub fn fill_row(
    commands: &mut Commands,
    row: Entity,
    item: &Item,
    journal: &Journal,
    has_focus: bool,
) {
    commands.entity(row).with_children(|parts| match item {
        &Item::Day(date) => {
            let day = with_date(phrase!("round-day"), date, date_of_day(journal.today()));
            let node = Node { flex_grow: 1.0, padding: UiRect::left(px(4)), ..text_column(0.0) };
            let words = (label(day.clone(), 14.0, Hue::Muted), named(Role::Heading, day));
            parts.spawn((node, children![words]));
        }
        &Item::Fold { fold, count } => _ = parts.spawn(fold_button(fold, count)),
        Item::Round(record) => spawn_round(parts, record, journal, has_focus),
        Item::RecentResults(opponent, finishes) => spawn_form(parts, *opponent, finishes),
    });
}

fn fold_button(fold: Fold, count: usize) -> impl Bundle {
    let name = match fold {
        Fold::RecentResults => phrase!("recent-results"),
        Fold::ShortRounds(_) => phrase!("short-rounds", count = count),
    };
    let toggle = move |_: On<Activate>, mut view: ResMut<View>| {
        if !view.unfolded.remove(&fold) {
            view.unfolded.insert(fold);
        }
    };
    let node = Node { flex_grow: 1.0, padding: UiRect::horizontal(px(4)), ..row(8.0) };
    let words = (ButtonInk, label(name.clone(), 13.0, Hue::Text));
    let parts = children![button_icon(icons::OPENS, 12.0), words];
    (FoldButton(fold), button(name, Style::Quiet, node), observe(toggle), parts)
}

fn check_folds(
    mut commands: Commands,
    view: Res<View>,
    buttons: Query<(Entity, &FoldButton, &Children)>,
    mut arrows: Query<&mut UiTransform, With<Stroke>>,
) {
    for (button, FoldButton(fold), parts) in &buttons {
        let is_open = view.unfolded.contains(fold);
        commands.entity(button).set_flag::<Checked>(is_open);
        if let Some(mut arrow) = arrows.iter_many_mut(parts).fetch_next() {
            let turn = Rot2::degrees(if is_open { 180.0 } else { 0.0 });
            arrow.set_if_neq(UiTransform::from_rotation(turn));
        }
    }
}

fn spawn_round(
    parts: &mut ChildSpawnerCommands,
    record: &Record,
    journal: &Journal,
    has_focus: bool,
) {
    let about = |phrase| about(phrase, record, journal);
    let padding = UiRect::horizontal(px(4));
    let node = Node { flex_grow: 1.0, flex_basis: px(0), height: px(ROUND), padding, ..row(7.0) };
    let mut open = parts.spawn_empty();
    open.set_flag::<FirstFocus>(has_focus);
    if let Some(round) = record.round() {
        let opponent = !record.players.side();
        let character = Character::opponent_in(record);
        let mood = if round.end().is_some() { Mood::of(opponent, &round) } else { Mood::Calm };
        open.insert((
            button(about(phrase!("round-spoken")), Style::Plain, node),
            (triggers(OpenRecord(record.trail.clone())), closes_sheet()),
            children![Miniature::bundle(round.game, 50.0), description(record, about)],
        ));
        if !record.players.are_people() && journal.room_to_resume(record).is_none() {
            open.with_child(portrait(character, mood, 36.0));
        }
    } else {
        let name = phrase!("round-damaged");
        open.insert((button(name.clone(), Style::Plain, node), InteractionDisabled));
        open.with_child(label(name, 14.0, Hue::Muted));
    }

    // A finished round opens as a review, so its room needs a button of its own.
    if let Some(room) = journal.room_to_resume(record).filter(|_| record.finish().is_some()) {
        let rejoin = icon_button(about(phrase!("round-rejoin")), icons::PLAY, Style::Quiet);
        parts.spawn((rejoin, triggers(JoinRoom(room)), closes_sheet()));
    }
    let erase = icon_button(about(phrase!("round-erase")), icons::BIN, Style::Quiet);
    parts.spawn((erase, triggers(AskToErase(Some(record.trail.clone())))));
}

fn description<F: Fn(Phrase) -> Phrase>(record: &Record, about: F) -> impl Bundle + use<F> {
    let (sign, hue) = match (record.finish(), record.outcome.outcome()) {
        (_, Some(Outcome::Won(mark))) if record.players.are_people() => (mark.into(), mark.into()),
        (Some(Finish::Win), _) => (icons::UP, Hue::Good),
        (Some(Finish::Loss), _) => (icons::DOWN, Hue::Bad),
        (Some(Finish::Tie), _) => (icons::LEVEL, Hue::Accent),
        (None, _) => (icons::DOTS, Hue::Muted),
    };
    let is_small = record.players.you().is_some() || record.finish() == Some(Finish::Tie);
    let scale = if is_small && record.finish().is_some() { 2.5 } else { 1.4 };
    let sign =
        (square(16.0), Stroke { scale, ..Stroke::new(sign.with_pen(0.12)) }, Ink(hue.into()));
    let line = |gap| Node { max_width: percent(100), ..row(gap) };
    let note = |phrase| label(about(phrase), 12.0, Hue::Muted);
    (
        Node { flex_grow: 1.0, flex_basis: px(0), ..text_column(0.0) },
        children![
            (line(4.0), children![sign, label(about(phrase!("round-result")), 15.0, Hue::Text)]),
            note(phrase!("player-name")),
            (line(8.0), children![note(phrase!("game-name")), note(phrase!("as-typed"))]),
        ],
    )
}

/// Gives a message all that there is to say of a round. Its `text` is the time of day.
fn about(phrase: Phrase, record: &Record, journal: &Journal) -> Phrase {
    let winner = match record.outcome.outcome() {
        Some(Outcome::Won(mark)) => Some(mark),
        _ => None,
    };
    let time = journal.local_time(record.time);
    with_date(phrase, time.date(), date_of_day(journal.today()))
        .with("text", format!("{}:{:02}", time.hour(), time.minute()).as_str())
        .with("game", record.variant)
        .with("player", record.players.opponent())
        .with("finish", record.finish())
        .with("mark", winner)
        .with("resigned", forfeit(record.resigned, record.timed_out))
}
