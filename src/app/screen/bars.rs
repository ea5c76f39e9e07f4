//! The row of buttons under the status: one for playing, one for the end, one for the review.

use bevy::prelude::*;

use crate::app::{
    Step,
    action::Action,
    coach::Reviewing,
    look::{
        Shape,
        buttons::{Style, button, icon_button},
        widgets::{row, set_shown},
    },
    rules::GameOver,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_one_bar.in_set(Step::Present));
}

/// The place that the bars share.
#[derive(Component)]
pub struct Bars;

#[derive(Component, PartialEq)]
#[require(Node = row())]
pub enum Bar {
    Playing,
    GameOver,
    Reviewing,
}

pub fn playing() -> impl Bundle {
    let buttons = children![
        button("Undo", Style::Plain, Action::Undo),
        button("Hint", Style::Plain, Action::Hint),
        button("New game", Style::Plain, Action::NewRound),
    ];
    (Bar::Playing, buttons)
}

pub fn reviewing() -> impl Bundle {
    let buttons = children![
        icon_button("Previous move", Shape::BACK, Action::StepBack),
        icon_button("Next move", Shape::FORWARD, Action::StepForward),
        button("Try again from here", Style::Plain, Action::TryAgain),
        button("Done", Style::Main, Action::EndReview),
    ];
    (Bar::Reviewing, Node { column_gap: px(4), ..row() }, buttons)
}

fn show_one_bar(
    reviewing: Res<Reviewing>,
    game_over: Option<Res<State<GameOver>>>,
    mut bars: Query<(&Bar, &mut Node)>,
) {
    let wanted = match game_over {
        None => Bar::Playing,
        Some(_) if reviewing.is_on() => Bar::Reviewing,
        Some(_) => Bar::GameOver,
    };
    for (bar, mut node) in &mut bars {
        set_shown(&mut node, *bar == wanted);
    }
}
