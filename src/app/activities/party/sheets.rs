//! The host's options, and the question before anything is lost.

use accesskit::Role;
use bevy::ui::Checkable;

use super::actions::{Act, Action, Asked, OPTIONS, QUESTION, Question};
use super::session::PartySession;
use crate::app::board::Miniature;
use crate::app::prelude::*;
use crate::app::screen::{closes_sheet, spawn_question};
use crate::room::TimeControl;

const MINUTES: [u16; 5] = [3, 5, 10, 20, 40];
const CLOCKS: [TimeControl; 4] = [
    TimeControl { seconds: 30, added: 1 },
    TimeControl::ONE_PLUS_ONE,
    TimeControl::THREE_PLUS_TWO,
    TimeControl { seconds: 300, added: 3 },
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(OPTIONS), spawn_options).add_systems(OnEnter(QUESTION), ask);
}

fn spawn_options(mut commands: Commands) {
    let parts = OPTIONS.spawn(&mut commands, phrase!("party-options"), 440.0);
    let games = spawn_group(&mut commands, parts.body, phrase!("choose-game"));
    for variant in Variant::ALL {
        let name = phrase!("game-name", game = variant);
        let choice = button(name.clone(), Style::Plain, tile(UiRect::axes(px(2), px(6)), 4.0));
        let picture = Miniature::of_variant(variant, 56.0);
        let parts = children![picture, (ButtonInk, label(name, 14.0, Hue::Text))];
        commands.spawn((
            choice,
            Checkable,
            Action::Game(variant).on_press(),
            ChildOf(games),
            parts,
        ));
    }
    let lengths = spawn_group(&mut commands, parts.body, phrase!("party-length"));
    for minutes in MINUTES {
        let name = phrase!("count", count = u32::from(minutes));
        spawn_choice(&mut commands, lengths, name, default(), Action::Length(minutes * 60));
    }
    let clocks = spawn_group(&mut commands, parts.body, phrase!("party-clock"));
    for clock in CLOCKS {
        let name = phrase!("clock-name").with_clock(clock);
        spawn_choice(&mut commands, clocks, name, clock.into(), Action::Clock(clock));
    }
    let done = (text_button(phrase!("done"), Style::Main), FirstFocus, triggers(Dismiss));
    commands.spawn((done, ChildOf(parts.footer)));
}

fn spawn_group(commands: &mut Commands, body: Entity, name: Phrase) -> Entity {
    commands.spawn((title(name.clone(), 13.0, Hue::Muted), ChildOf(body)));
    commands.spawn((row(6.0), named(Role::Group, name), ChildOf(body))).id()
}

fn spawn_choice(commands: &mut Commands, row: Entity, name: Phrase, rule: Phrase, action: Action) {
    let choice = (text_button(name, Style::Plain), Checkable, Described(rule), action.on_press());
    commands.spawn((choice, ChildOf(row)));
}

fn ask(mut commands: Commands, asked: If<Res<Asked>>, session: If<Res<PartySession>>) {
    let Asked(action) = **asked;
    let Some(Question { title, warning, yes }) = action.question(&session) else {
        return commands.trigger(Dismiss);
    };
    let yes = spawn_question(&mut commands, QUESTION, title, warning, yes);
    commands.entity(yes).insert((triggers(Act { action, is_confirmed: true }), closes_sheet()));
}
