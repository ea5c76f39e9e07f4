//! The button that switches the system's notifications on and off.

use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, observe};

use super::Remark;
use super::requests::{AskToNotify, NeedsClick, NotificationsAnswer};
use super::sheets::{OpenSheet, Sheet};
use crate::app::prelude::*;
use crate::app::storage::{Journal, Notify};
use crate::journal::keys;

pub fn plugin(app: &mut App) {
    app.add_observer(note_answer).add_systems(Update, (show_switch, confirm).in_set(Step::Present));
}

#[derive(Component)]
#[require(Checkable)]
struct Switch;

/// On a label in a sheet that hides the status. It gives these words up for as long as the status
/// says that notifications have been switched.
#[derive(Component)]
pub struct ConfirmsSwitch(pub Phrase);

fn confirm(remark: Res<Remark>, mut labels: Query<(&ConfirmsSwitch, &mut Words)>) {
    let confirmations = [phrase!("notifying"), phrase!("not-notifying")];
    let notice = remark.notice().filter(|notice| confirmations.contains(notice));
    for (ConfirmsSwitch(usual), mut words) in &mut labels {
        words.set_if_neq(Words(notice.clone().unwrap_or_else(|| usual.clone())));
    }
}

/// Makes a button the switch.
pub fn switches_notifications() -> impl Bundle {
    (Switch, observe(switch))
}

fn switch(_: On<Activate>, mut commands: Commands, mut journal: ResMut<Journal>) {
    if journal.get(keys::NOTIFICATIONS) == Some(true) {
        journal.set(keys::NOTIFICATIONS, false);
        commands.trigger(Notify(phrase!("not-notifying")));
    } else {
        commands.trigger(AskToNotify);
    }
}

fn note_answer(
    answer: On<NotificationsAnswer>,
    mut commands: Commands,
    mut journal: ResMut<Journal>,
) {
    let why_not = match *answer {
        NotificationsAnswer::Granted => {
            journal.set(keys::NOTIFICATIONS, true);
            return commands.trigger(Notify(phrase!("notifying")));
        }
        NotificationsAnswer::Withdrawn => return journal.clear(keys::NOTIFICATIONS),
        NotificationsAnswer::Blocked => phrase!("notifications-blocked"),
        NotificationsAnswer::Unavailable => phrase!("notifications-unavailable"),
    };
    // The sheet would hide the notice.
    commands.trigger(OpenSheet(Sheet::NONE));
    commands.trigger(Notify(why_not));
}

fn show_switch(
    mut commands: Commands,
    journal: Res<Journal>,
    switch: Single<Entity, With<Switch>>,
) {
    let is_on = journal.get(keys::NOTIFICATIONS) == Some(true);
    let mut switch = commands.entity(*switch);
    switch.set_flag::<Checked>(is_on);
    if is_on {
        switch.try_remove::<NeedsClick>();
    } else {
        switch.try_insert_if_new(NeedsClick::Notify);
    }
}
