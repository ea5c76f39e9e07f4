//! The buttons under the status. At the end of a round, the reset UI takes the last two's place.

use bevy::{math::CompassOctant, prelude::*, ui::InteractionDisabled};

use super::modes::During;
use crate::{
    app::{
        coach::{AskForHint, Reviewing, StepReview, TryFromHere},
        game::ResetUiSlot,
        keeping::{NewRound, Rounds, Undo},
        steps::Step,
        ui::{
            SetFlag, Shortcut, Style, bar_button, icon_button, icons, input::Keystroke, row,
            triggers,
        },
    },
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, enable_buttons.in_set(Step::Present));
}

/// What a button is of no use without.
#[derive(Component)]
enum Needs {
    SomethingToUndo,
    PersonToMove,
    EarlierMove,
    LaterMove,
}

fn share(parts: f32) -> Node {
    Node { flex_grow: parts, flex_basis: px(0), ..row(8.0) }
}

pub fn playing() -> impl Bundle {
    let undo = (bar_button(phrase!("undo"), icons::UNDO, Style::Plain), triggers(Undo));
    let hint = (bar_button(phrase!("hint"), icons::BULB, Style::Plain), triggers(AskForHint));
    let new = (bar_button(phrase!("new-round"), icons::GRID, Style::Plain), triggers(NewRound));
    let running = (During::Round, share(1.0), children![(hint, Needs::PersonToMove), new]);
    let parts = children![
        (share(1.0), children![(undo, Needs::SomethingToUndo)]),
        (ResetUiSlot, Node { flex_basis: px(8), ..share(2.0) }, children![running]),
    ];
    (During::Play, share(1.0), parts)
}

pub fn reviewing() -> impl Bundle {
    let step = |name, icon, way, by, needs: Needs| {
        let button = (icon_button(name, icon, Style::Plain), Shortcut(Keystroke::Arrow(way)));
        let frame = Node {
            display: Display::Grid,
            width: px(64),
            height: percent(100),
            grid_template_columns: GridTrack::fr(1.0),
            ..default()
        };
        (frame, children![(button, needs, triggers(StepReview(by)))])
    };
    let retry = bar_button(phrase!("try-again"), icons::AGAIN, Style::Plain);
    let parts = children![
        step(
            phrase!("previous-move"),
            icons::PREVIOUS,
            CompassOctant::West,
            -1,
            Needs::EarlierMove
        ),
        step(phrase!("next-move"), icons::NEXT, CompassOctant::East, 1, Needs::LaterMove),
        (retry, Needs::LaterMove, triggers(TryFromHere)),
    ];
    (During::Review, share(1.0), parts)
}

fn enable_buttons(
    mut commands: Commands,
    (rounds, reviewing): (Res<Rounds>, Res<Reviewing>),
    buttons: Query<(Entity, &Needs)>,
) {
    let step = reviewing.open().map(|(_, step)| step);
    for (button, needs) in &buttons {
        let enabled = match needs {
            Needs::SomethingToUndo => rounds.can_undo(),
            Needs::PersonToMove => rounds.round().person_to_move().is_some(),
            Needs::EarlierMove => step.is_some_and(|step| step > 0),
            Needs::LaterMove => step.is_some_and(|step| step < reviewing.last_step()),
        };
        commands.entity(button).set_flag::<InteractionDisabled>(!enabled);
    }
}
