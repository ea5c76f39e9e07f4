//! Where the native window takes a short code. A page has a field of its own, which brings up a
//! phone's keyboard.

use bevy::text::EditableText;

use crate::app::activities::field_sheet::{Guidance, spawn_field_sheet};
use crate::app::prelude::*;
use crate::app::screen::{AskForPartyCode, OpenLink, OpenSheet, Sheet};
use crate::app::ui::field::Submit;
use crate::party::PartyLink;

const CODE: Sheet = Sheet::new("party code");

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<AskForPartyCode>, mut commands: Commands| {
        commands.trigger(OpenSheet(CODE));
    });
    app.add_systems(OnEnter(CODE), spawn_sheet).add_observer(use_code.run_if(in_state(CODE)));
}

fn spawn_sheet(mut commands: Commands) {
    let (title, guidance) = (phrase!("party-code"), phrase!("page-party-code"));
    spawn_field_sheet(&mut commands, CODE, title, guidance, "", phrase!("page-join"));
}

/// A whole link does as well.
fn use_code(
    _: On<Submit>,
    mut commands: Commands,
    field: Single<&EditableText>,
    mut guidance: Guidance,
) {
    let typed = field.value().to_string();
    let link = if typed.contains('#') { typed } else { format!("#party/{typed}") };
    if PartyLink::read(&link).is_some_and(|link| link.key.is_ok()) {
        commands.trigger(OpenLink(link));
    } else {
        guidance.say(phrase!("party-bad-code"));
    }
}
