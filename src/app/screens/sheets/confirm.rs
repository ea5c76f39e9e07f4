//! The questions before anything is lost for good.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::state::{Open, Sheet, closes_sheet};
use crate::{
    app::{
        game::GameOver,
        keeping::{Erase, EraseHistory, ResetScores, TellRoom},
        ui::{Dismiss, FirstFocus, Hue, Style, named, paragraph, text_button, triggers},
    },
    journal::Trail,
    room::Command,
    words::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ToErase>()
        .add_observer(ask_to_erase)
        .add_systems(OnEnter(Sheet::ConfirmReset), spawn_reset_question)
        .add_systems(OnEnter(Sheet::ConfirmErase), spawn_erase_question)
        .add_systems(OnEnter(Sheet::ConfirmResign), spawn_resign_question)
        .add_systems(OnEnter(GameOver), drop_resign_question);
}

/// One round, or else all of them.
#[derive(Event, Clone)]
pub struct AskToErase(pub Option<Trail>);

#[derive(Resource, Default)]
struct ToErase(Option<Trail>);

fn ask_to_erase(ask: On<AskToErase>, mut commands: Commands, mut chosen: ResMut<ToErase>) {
    chosen.0 = ask.0.clone();
    commands.trigger(Open(Sheet::ConfirmErase));
}

fn spawn_reset_question(mut commands: Commands) {
    let words =
        [phrase!("reset-scores-question"), phrase!("reset-scores-warning"), phrase!("reset")];
    let yes = spawn_question(&mut commands, Sheet::ConfirmReset, words);
    commands.entity(yes).insert((triggers(ResetScores), closes_sheet()));
}

fn spawn_resign_question(mut commands: Commands) {
    let words = [phrase!("resign-question"), phrase!("resign-warning"), phrase!("resign")];
    let yes = spawn_question(&mut commands, Sheet::ConfirmResign, words);
    commands.entity(yes).insert((triggers(TellRoom(Command::Resign)), closes_sheet()));
}

/// The friend has ended the round first.
fn drop_resign_question(mut commands: Commands, sheet: Res<State<Sheet>>) {
    if *sheet == Sheet::ConfirmResign {
        commands.trigger(Open(Sheet::None));
    }
}

fn spawn_erase_question(mut commands: Commands, chosen: Res<ToErase>) {
    let words = match chosen.0 {
        Some(_) => {
            [phrase!("erase-round-question"), phrase!("erase-round-warning"), phrase!("erase")]
        }
        None => {
            [phrase!("erase-history-question"), phrase!("erase-history-warning"), phrase!("erase")]
        }
    };
    let yes = spawn_question(&mut commands, Sheet::ConfirmErase, words);
    commands.entity(yes).insert(observe(erase));
}

fn erase(_: On<Activate>, mut commands: Commands, chosen: Res<ToErase>) {
    match chosen.0.clone() {
        Some(trail) => commands.trigger(Erase(trail)),
        None => commands.trigger(EraseHistory),
    }
    commands.trigger(Open(Sheet::History));
}

/// Returns the button that goes ahead. The safe one is the one that stands out.
fn spawn_question(
    commands: &mut Commands,
    sheet: Sheet,
    [question, warning, yes]: [Phrase; 3],
) -> Entity {
    let parts = sheet.spawn(commands, question, 360.0);
    let warning = (paragraph(warning.clone(), 15.0, Hue::Text), named(Role::Label, warning));
    let room = Node { margin: UiRect::new(px(4), px(4), px(0), px(8)), ..default() };
    commands.spawn((warning, room, ChildOf(parts.body)));
    let cancel = (text_button(phrase!("cancel"), Style::Main), FirstFocus, triggers(Dismiss));
    commands.spawn((cancel, ChildOf(parts.footer)));
    commands.spawn((text_button(yes, Style::Plain), ChildOf(parts.footer))).id()
}
