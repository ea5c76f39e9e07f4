//! The player's settings, and the theme that they make with the system's.

use bevy::prelude::*;
use serde::Deserialize;

use super::{Notify, Rounds};
use crate::{
    app::{
        steps::Step,
        ui::{
            Palette, ReducedMotion,
            input::{Keystroke, Typed},
        },
    },
    journal::{Motion, Setting, Settings, Theme},
    rules::Variant,
    words::Notice,
};

pub fn plugin(app: &mut App) {
    let publish = (publish_settings.run_if(resource_changed::<Rounds>), choose_theme).chain();
    app.insert_resource(CurrentSettings(app.world().resource::<Rounds>().settings()))
        .init_resource::<Preferences>()
        .add_systems(PreUpdate, (mute.in_set(Step::Input), publish.in_set(Step::Check)))
        .add_observer(|it: On<ChangeSetting>, mut rounds: ResMut<Rounds>| rounds.0.set(it.0))
        .add_observer(|it: On<RulesShown>, mut rounds: ResMut<Rounds>| {
            rounds.0.mark_explained(it.0);
        });
}

#[derive(Resource, Deref, PartialEq)]
pub struct CurrentSettings(Settings);

#[derive(Event, Clone)]
pub struct ChangeSetting(pub Setting);

#[derive(Event)]
pub struct RulesShown(pub Variant);

/// What the player's system asks for, and has.
#[derive(Resource, Clone, Copy, Debug, Default, Deserialize)]
pub struct Preferences {
    pub dark: bool,
    pub contrast: bool,
    pub still: bool,
    pub touch_only: bool,
}

fn mute(mut commands: Commands, mut keys: MessageReader<Typed>, settings: Res<CurrentSettings>) {
    for _ in keys.read().filter(|typed| typed.key == Keystroke::Letter('m')) {
        commands.trigger(ChangeSetting(Setting::Sound(!settings.sound)));
        commands.trigger(Notify(Notice::Sound(!settings.sound)));
    }
}

fn publish_settings(rounds: Res<Rounds>, mut settings: ResMut<CurrentSettings>) {
    settings.set_if_neq(CurrentSettings(rounds.settings()));
}

fn choose_theme(
    settings: Res<CurrentSettings>,
    system: Res<Preferences>,
    mut palette: ResMut<Palette>,
    mut reduced: ResMut<ReducedMotion>,
) {
    *palette = match settings.theme {
        Theme::System if system.contrast => Palette::HIGH_CONTRAST,
        Theme::System if system.dark => Palette::DARK,
        Theme::System | Theme::Light => Palette::LIGHT,
        Theme::Dark => Palette::DARK,
        Theme::HighContrast => Palette::HIGH_CONTRAST,
    };
    reduced.0 = match settings.motion {
        Motion::System => system.still,
        motion => motion == Motion::Reduced,
    };
}
