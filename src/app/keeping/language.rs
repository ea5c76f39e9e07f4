//! Which language the game speaks: the player's choice, else the system's, else English.

use bevy::prelude::*;

use super::{Notify, Rounds};
use crate::{
    app::{
        steps::Step,
        ui::{CurrentLanguage, Typeface, Typefaces},
    },
    words::{Language, Locale, Notice},
};

pub fn plugin(app: &mut App) {
    let may_differ = resource_changed::<Rounds>.or_eager(resource_changed::<SystemLanguages>);
    app.init_resource::<SystemLanguages>()
        .init_resource::<Wanted>()
        .add_systems(PreUpdate, follow_wishes.run_if(may_differ).in_set(Step::Check))
        .add_observer(choose)
        .add_observer(speak);
}

/// Tags such as `es-MX`, in the order that the player's system prefers them.
#[derive(Resource, Default)]
pub struct SystemLanguages(pub Vec<String>);

/// `None` follows the system.
#[derive(Event, Clone)]
pub struct ChooseLanguage(pub Option<Locale>);

/// For the platform to answer with [`LanguageArrived`].
#[derive(Event)]
pub struct FetchLanguage(pub Locale);

/// Its messages and any typeface that they need, or why they cannot be had.
#[derive(Event)]
pub struct LanguageArrived(pub Locale, pub Result<(String, Option<Typeface>), Notice>);

/// For the platform to add the typefaces that the languages' own names need.
#[derive(Event)]
pub struct FetchNames;

/// The last one that was asked for.
#[derive(Resource, Default, PartialEq)]
struct Wanted(Option<Locale>);

impl Rounds {
    pub fn chosen_language(&self) -> Option<Locale> {
        Locale::of_tag(&self.language()?)
    }
}

fn choose(it: On<ChooseLanguage>, mut rounds: ResMut<Rounds>, mut wanted: ResMut<Wanted>) {
    rounds.0.choose_language(it.0.map(|locale| locale.code));
    // Choosing one that failed tries it again.
    wanted.0 = None;
}

fn follow_wishes(
    mut commands: Commands,
    (rounds, system): (Res<Rounds>, Res<SystemLanguages>),
    mut wanted: ResMut<Wanted>,
) {
    let of_system = || system.0.iter().find_map(|tag| Locale::of_tag(tag));
    let locale = rounds.chosen_language().or_else(of_system).unwrap_or(Locale::ENGLISH);
    if wanted.set_if_neq(Wanted(Some(locale))) {
        match locale {
            Locale::ENGLISH => commands.trigger(LanguageArrived(locale, Ok(default()))),
            _ => commands.trigger(FetchLanguage(locale)),
        }
    }
}

fn speak(
    arrived: On<LanguageArrived>,
    mut commands: Commands,
    wanted: Res<Wanted>,
    mut language: ResMut<CurrentLanguage>,
    mut typefaces: ResMut<Typefaces>,
) {
    let LanguageArrived(locale, files) = arrived.event();
    if wanted.0 != Some(*locale) || (files.is_ok() && language.locale == *locale) {
        return;
    }
    (language.0, typefaces.of_language) = match files {
        Ok((messages, typeface)) => (Language::new(*locale, messages), typeface.clone()),
        Err(why) => {
            commands.trigger(Notify(why.clone()));
            default()
        }
    };
}
