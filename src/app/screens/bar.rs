//! The buttons under the status. At the end of a round, the reset UI takes the last two's place.

use bevy::{math::CompassOctant, prelude::*, ui::InteractionDisabled};

use super::{
    modes::During,
    sheets::{Open, Sheet},
};
use crate::{
    app::{
        coach::{AskForHint, Detouring, FindPuzzle, Reviewing, ShowMe, TryFromHere, Turning},
        game::{PlayAgain, ResetUiSlot},
        keeping::{LeavePuzzle, LeaveRoom, NewRound, Rounds, Undo},
        steps::Step,
        ui::{
            SetFlag, Shortcut, Style, bar_button, icon_button, icons, input::Keystroke, row,
            short_bar_button, triggers,
        },
    },
    room::Command,
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.register_required_components_with::<PlayAgain, _>(|| Needs::SeatOrNoRoom)
        .add_systems(Update, enable_buttons.in_set(Step::Present));
}

/// What a button is of no use without.
#[derive(Component)]
enum Needs {
    SomethingToUndo,
    PersonToMove,
    RoundToResign,
    SeatOrNoRoom,
    EarlierMove,
    LaterMove,
    Mistake,
    AnotherMistake,
    /// It would leave a room.
    MoveToRetry,
}

fn share(parts: f32) -> Node {
    Node { flex_grow: parts, flex_basis: px(0), ..row(8.0) }
}

pub fn playing() -> impl Bundle {
    let undo = (bar_button(phrase!("undo"), icons::UNDO, Style::Plain), triggers(Undo));
    let hint = (bar_button(phrase!("hint"), icons::BULB, Style::Plain), triggers(AskForHint));
    let new = (bar_button(phrase!("new-round"), icons::GRID, Style::Plain), triggers(NewRound));
    let resign = bar_button(phrase!("resign"), icons::FLAG, Style::Plain);
    let resign = (resign, triggers(Open(Sheet::ConfirmResign)), Needs::RoundToResign);
    let leave = || (bar_button(phrase!("leave"), icons::DOOR, Style::Plain), triggers(LeaveRoom));
    let running = children![
        (hint, Needs::PersonToMove, During::Here),
        (new, During::Here),
        (resign, During::Room),
        (leave(), During::Room),
    ];
    let undo = (undo, Needs::SomethingToUndo, During::NotRoomAtRest);
    let parts = children![
        (share(1.0), children![undo, (leave(), During::RoomAtRest)]),
        (
            ResetUiSlot,
            Node { flex_basis: px(8), ..share(2.0) },
            children![(During::Round, share(1.0), running)]
        ),
    ];
    (During::Play, share(1.0), parts)
}

pub fn reviewing() -> impl Bundle {
    let step = |name, icon, keys, turning, needs: Needs| {
        let button = (icon_button(name, icon, Style::Plain), Shortcut(keys));
        let frame = Node { display: Display::Grid, height: percent(100), ..default() };
        (frame, children![(button, needs, triggers::<Turning>(turning))])
    };
    // Undo's keys step back too, and so leave the round and its point alone.
    let back: &[_] =
        &[Keystroke::Arrow(CompassOctant::West), Keystroke::Letter('u'), Keystroke::Undo];
    let on: &[_] = &[Keystroke::Arrow(CompassOctant::East)];
    // Five to a row leave room for less than their whole names.
    let mistake =
        short_bar_button(phrase!("next-mistake"), phrase!("next-mistake-short"), icons::SKIP);
    let show = short_bar_button(phrase!("show-me"), phrase!("show-me"), icons::PLAY);
    let retry = short_bar_button(phrase!("try-again"), phrase!("try-again-short"), icons::AGAIN);
    let parts = children![
        step(phrase!("previous-move"), icons::PREVIOUS, back, Turning::Back, Needs::EarlierMove),
        step(phrase!("next-move"), icons::NEXT, on, Turning::On, Needs::LaterMove),
        (mistake, Needs::AnotherMistake, triggers(Turning::ToMistake)),
        (show, Needs::Mistake, triggers(ShowMe)),
        (retry, Needs::MoveToRetry, triggers(TryFromHere)),
    ];
    (During::Review, Node { column_gap: px(4), ..share(1.0) }, parts)
}

pub fn solving() -> impl Bundle {
    let back = bar_button(phrase!("back"), icons::BACK, Style::Plain);
    let hint = bar_button(phrase!("hint"), icons::BULB, Style::Plain);
    let on = |name, style| {
        let button = bar_button(name, icons::SKIP, style);
        (button, Shortcut(&[Keystroke::Letter('n')]), triggers(FindPuzzle::Next))
    };
    let parts = children![
        (back, Shortcut(&[Keystroke::Escape]), triggers(LeavePuzzle)),
        (hint, Needs::PersonToMove, triggers(AskForHint)),
        (on(phrase!("skip"), Style::Plain), During::Unsolved),
        (on(phrase!("next-puzzle"), Style::Main), During::Solved),
    ];
    (During::Puzzle, share(1.0), parts)
}

fn enable_buttons(
    mut commands: Commands,
    (rounds, reviewing, detouring): (Res<Rounds>, Res<Reviewing>, Res<Detouring>),
    buttons: Query<(Entity, &Needs)>,
) {
    let step = reviewing.open().map(|(_, step)| step);
    let has_later_move = step.is_some_and(|step| step < reviewing.last_step());
    let room = rounds.visit().filter(|visit| !visit.is_closed());
    for (button, needs) in &buttons {
        let enabled = match needs {
            Needs::SomethingToUndo => rounds.can_undo(),
            Needs::PersonToMove => rounds.round().person_to_move().is_some(),
            Needs::EarlierMove => step.is_some_and(|step| step > 0) || detouring.0.is_some(),
            Needs::Mistake => {
                has_later_move && reviewing.comment().is_some_and(|it| it.mistake().is_some())
            }
            Needs::AnotherMistake => reviewing.next_mistake().is_some(),
            Needs::LaterMove => has_later_move,
            Needs::MoveToRetry => has_later_move && (room.is_none() || rounds.is_looking()),
            Needs::RoundToResign => room.is_some_and(|visit| visit.allows(Command::Resign)),
            Needs::SeatOrNoRoom => room.is_none_or(|visit| visit.is_playing()),
        };
        commands.entity(button).set_flag::<InteractionDisabled>(!enabled);
    }
}
