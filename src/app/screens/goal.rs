//! A puzzle's goal, in the scoreboard's place.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    modes::During,
    sheets::{NeedsClick, ShareGame},
};
use crate::{
    app::{
        keeping::Rounds,
        steps::Step,
        ui::{
            Fill, Hue, Ink, Shape, Spoken, Stroke, Style, Tint, icon_button, icons, label, named,
            row, square, text_column, triggers,
        },
    },
    engine::puzzle,
    journal::{Source, Task},
    words::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    let show = (read_task.run_if(resource_changed::<Rounds>), fill_card).chain();
    app.add_systems(Update, show.in_set(Step::Present));
}

/// The puzzle that it shows, and whether that is solved.
#[derive(Component, PartialEq)]
#[require(Fill(Tint::CLEAR))]
struct Card(Option<(Task, bool)>);

pub fn goal() -> impl Bundle {
    let card = Node {
        flex_grow: 1.0,
        height: px(48),
        padding: UiRect::horizontal(px(8)),
        border_radius: BorderRadius::all(px(14)),
        ..row(8.0)
    };
    let share = icon_button(phrase!("share"), icons::SHARE, Style::Quiet);
    (
        During::Puzzle,
        Node { flex_grow: 1.0, ..row(4.0) },
        children![
            (Card(None), card, named(Role::Label, default())),
            (share, NeedsClick::Share, triggers(ShareGame)),
        ],
    )
}

fn read_task(rounds: Res<Rounds>, mut card: Single<&mut Card>) {
    card.set_if_neq(Card(rounds.attempt().map(|it| (it.task.clone(), it.is_solved))));
}

fn fill_card(
    mut commands: Commands,
    card: Single<(Entity, &Card, &mut Spoken, &mut Fill), Changed<Card>>,
) {
    let (entity, card, mut spoken, mut fill) = card.into_inner();
    let Some((task, is_solved)) = &card.0 else { return };
    let (picture, hue) = match task.puzzle.side() {
        _ if *is_solved => (icons::TICK.with_pen(0.14), Hue::Good),
        mark => (Shape::from(mark).with_pen(0.13), mark.into()),
    };
    (spoken.0, fill.0) = (describe(phrase!("puzzle-spoken"), task), Tint(hue, 0.12));
    let words = children![
        label(describe(phrase!("puzzle-goal"), task), 16.0, Hue::Text),
        label(describe(phrase!("puzzle-source"), task), 12.0, Hue::Text),
    ];
    let picture = (square(34.0), Stroke::new(picture), Ink(hue.into()));
    commands
        .entity(entity)
        .despawn_children()
        .insert(children![picture, (text_column(0.0), words)]);
}

fn describe(phrase: Phrase, Task { puzzle, source }: &Task) -> Phrase {
    let phrase = phrase.with("goal", puzzle.goal).with("mark", puzzle.side());
    match *source {
        Source::Course(place) if let Some(&(lesson, _)) = puzzle::course().get(place) => {
            let count = |all: &[(_, _)]| all.iter().filter(|it| it.0 == lesson).count();
            let phrase = phrase.with("source", "course").with("lesson", lesson);
            let (all, so_far) = (puzzle::course(), &puzzle::course()[..=place]);
            phrase.with("number", count(so_far)).with("count", count(all))
        }
        Source::Daily(_) => phrase.with("source", "daily"),
        Source::Own => phrase.with("source", "own"),
        _ => phrase.with("source", "shared"),
    }
}
