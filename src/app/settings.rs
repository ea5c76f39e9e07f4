//! Changing the player's preferences, and wiping the scores.

use bevy::prelude::*;

use super::{
    Step,
    action::Action,
    input::place_marks,
    screen::{Notice, Panel},
};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, change_settings.after(place_marks).in_set(Step::Act));
}

fn change_settings(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut notice: ResMut<Notice>,
    panel: Res<State<Panel>>,
) {
    for action in actions.read() {
        match *action {
            Action::SetTheme(theme) => session.settings.theme = theme,
            Action::SetMotion(motion) => session.settings.motion = motion,
            Action::SetSound(on) => {
                session.settings.sound = on;
                // The M key has no button that shows its effect.
                if !panel.is_open() {
                    notice.0 = Some(if on { "Sound is on." } else { "Sound is off." }.into());
                }
            }
            Action::ResetScores => {
                session.reset_scores();
                notice.0 = Some("The scores are reset.".into());
            }
            _ => {}
        }
    }
}
