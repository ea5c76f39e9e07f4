//! Which language the game speaks: the player's choice, else the system's, else English.

use super::downloads::{AwaitFile, DownloadChanged, DownloadState, File};
use super::{Journal, Notify};
use crate::app::prelude::*;
use crate::journal::keys;
use crate::words::{Language, Locale};

pub fn plugin(app: &mut App) {
    let may_differ = resource_changed::<Journal>
        .or_eager(resource_changed::<SystemLanguages>)
        .or_eager(resource_changed::<Request>);
    app.init_resource::<SystemLanguages>()
        .init_resource::<Request>()
        .add_systems(PreUpdate, request_language.run_if(may_differ).in_set(Step::Check))
        .add_observer(choose_language)
        .add_observer(tell_progress)
        .add_observer(switch_language);
}

/// Tags such as `es-MX`, in the order that the player's system prefers them.
#[derive(Resource, Default)]
pub struct SystemLanguages(pub Vec<String>);

/// `None` follows the system.
#[derive(Event, Clone)]
pub struct ChooseLanguage(pub Option<Locale>);

/// For the platform to answer with [`LanguageArrived`], in place of any that it is still fetching.
#[derive(Event)]
pub struct FetchLanguage(pub Locale);

/// Its messages and any typeface that they need, or why this device cannot show it.
#[derive(Event)]
pub struct LanguageArrived(pub Locale, pub Result<(String, Option<Typeface>), Phrase>);

/// For the platform to add the typefaces that the languages' own names need.
#[derive(Event)]
pub struct FetchNames;

#[derive(Resource, Default)]
struct Request {
    /// The last language that was asked for.
    locale: Option<Locale>,
    /// The player's choice is saved only when its language has arrived, so that one that cannot be
    /// had never replaces one that can.
    unsaved_choice: Option<ChooseLanguage>,
}

impl Journal {
    pub fn chosen_language(&self) -> Option<Locale> {
        Locale::of_tag(&self.get(keys::LANGUAGE)?)
    }
}

fn choose_language(choice: On<ChooseLanguage>, mut request: ResMut<Request>) {
    // With no locale, choosing one that failed asks for it again.
    *request = Request { locale: None, unsaved_choice: Some(choice.clone()) };
}

fn request_language(
    mut commands: Commands,
    journal: Res<Journal>,
    system: Res<SystemLanguages>,
    mut request: ResMut<Request>,
) {
    let chosen = match request.unsaved_choice {
        Some(ChooseLanguage(choice)) => choice,
        None => journal.chosen_language(),
    };
    let locale = chosen.unwrap_or_else(|| Locale::preferred(&system.0));
    if request.locale != Some(locale) {
        request.locale = Some(locale);
        commands.trigger(FetchLanguage(locale));
    }
}

fn tell_progress(change: On<DownloadChanged>, mut commands: Commands) {
    if change.0 == File::Language && change.1 != DownloadState::Arrived {
        commands.trigger(AwaitFile(File::Language));
    }
}

fn switch_language(
    arrived: On<LanguageArrived>,
    mut commands: Commands,
    mut request: ResMut<Request>,
    mut journal: ResMut<Journal>,
    mut language: ResMut<CurrentLanguage>,
    mut typefaces: ResMut<Typefaces>,
) {
    let LanguageArrived(locale, files) = arrived.event();
    if request.locale != Some(*locale) {
        return;
    }
    let (messages, typeface) = match files {
        Ok(files) => files,
        Err(why) => return commands.trigger(Notify(why.clone())),
    };
    match request.unsaved_choice.take() {
        Some(ChooseLanguage(Some(chosen))) => journal.set(keys::LANGUAGE, chosen.code.to_string()),
        Some(ChooseLanguage(None)) => journal.clear(keys::LANGUAGE),
        None => {}
    }
    if language.locale != *locale {
        language.0 = Language::new(*locale, messages).into();
        typefaces.of_language.clone_from(typeface);
    }
}
