//! One round of the history: a small board, the result, the opponent and the day.

use bevy::{
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, observe},
};
use chrono::{DateTime, Datelike, Local};

use crate::{
    app::{
        board::Miniature,
        game::ReviewRound,
        keeping::OpenRound,
        screens::{
            faces::{Character, Mood, spawn_portrait},
            sheets::{confirm::AskToErase, state::closes_sheet},
        },
        ui::{Hue, Style, button, icon_button, icons, label, overlay, row, text_column, triggers},
    },
    journal::{Finish, Record},
    rules::Outcome,
    words::{Phrase, phrase},
};

pub const HEIGHT: f32 = 70.0;

/// Returns the row, and its main button.
pub fn spawn_row(commands: &mut Commands, record: &Record, index: usize) -> (Entity, Entity) {
    let place = Node { top: px(index as f32 * HEIGHT), height: px(HEIGHT - 6.0), ..overlay() };
    let line = commands.spawn(place).id();
    let node = Node {
        flex_grow: 1.0,
        height: percent(100),
        padding: UiRect::horizontal(px(6)),
        ..row(8.0)
    };
    let round = record.round();
    let name = if round.is_some() {
        about(phrase!("round-spoken"), record)
    } else {
        phrase!("round-damaged")
    };
    let mut open = commands.spawn((button(name.clone(), Style::Plain, node), ChildOf(line)));
    if let Some(round) = round {
        let trail = record.trail.clone();
        // The coach reviews only a round that is over; any other is simply resumed.
        let resume = move |_: On<Activate>, mut commands: Commands| {
            commands.trigger(OpenRound(trail.clone()));
            commands.trigger(ReviewRound);
        };
        open.insert((observe(resume), closes_sheet()))
            .with_child(Miniature::bundle(round.game, 54.0));
        open.with_children(|parts| describe(parts, record));
    } else {
        open.insert(InteractionDisabled).with_child(label(name, 14.0, Hue::Muted));
    }
    let open = open.id();
    let erase = icon_button(about(phrase!("round-erase"), record), icons::BIN, Style::Quiet);
    commands.spawn((erase, triggers(AskToErase(Some(record.trail.clone()))), ChildOf(line)));
    (line, open)
}

fn describe(parts: &mut ChildSpawnerCommands, record: &Record) {
    let mark = !record.players.side();
    let (opponent, hue) =
        (Character::of(record.players, mark, record.room.as_deref()), mark.into());
    let mood = match record.finish() {
        Some(Finish::Win) => Mood::Sulky,
        Some(Finish::Loss) => Mood::Glad,
        _ => Mood::Calm,
    };
    let note = |phrase| label(about(phrase, record), 12.0, Hue::Muted);
    parts.spawn(Node { flex_grow: 1.0, ..text_column(0.0) }).with_children(|lines| {
        lines.spawn(label(about(phrase!("round-result"), record), 15.0, Hue::Text));
        lines.spawn(row(5.0)).with_children(|line| {
            spawn_portrait(line, opponent, mood, 20.0, hue);
            line.spawn(note(phrase!("player-name")));
        });
        lines.spawn((row(10.0), children![note(phrase!("game-name")), note(phrase!("round-day"))]));
    });
}

/// Gives a message all that there is to say of a round.
fn about(phrase: Phrase, record: &Record) -> Phrase {
    let time = DateTime::from_timestamp_millis(record.time as i64).unwrap_or_default();
    let (day, today) = (time.with_timezone(&Local).date_naive(), Local::now().date_naive());
    let winner = match record.outcome.outcome() {
        Some(Outcome::Won(mark)) => Some(mark),
        _ => None,
    };
    (phrase.with("game", record.variant).with("player", record.players.opponent()))
        .with("finish", record.finish())
        .with("mark", winner)
        .with("resigned", record.resigned.is_some())
        .with("ago", usize::try_from((today - day).num_days()).ok())
        .with("day", day.day())
        .with("month", day.month())
        .with("year", (day.year() != today.year()).then(|| day.year_ce().1))
}
