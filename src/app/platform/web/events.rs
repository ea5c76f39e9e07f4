//! What the page tells the game. `web/types.d.ts` has the other side.

use bevy::input::keyboard::Key;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::page;
use super::storage::StorageChanged;
use crate::app::activities::TakeOverOpening;
use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::app::screen::{Hosting, NotificationsAnswer, OpenLink, OpenPasted, StorageLimit};
use crate::app::storage::{ChooseLanguage, Import, Notify, Preferences, SystemLanguages};
use crate::app::ui::input::{Device, Input, InputQueue, Keystroke, Modifiers, Phase, PointerEvent};
use crate::journal::{ImportError, MAX_IMPORT};
use crate::words::Locale;

/// A control's id is its entity's bits, as text because JavaScript's numbers are too short.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    Pointer {
        finger: Option<u64>,
        phase: Phase,
        place: [f32; 2],
        time: f64,
    },
    Leave,
    Wheel(f32),
    Key {
        code: String,
        key: String,
        held: Modifiers,
        repeat: bool,
    },
    Activate(String),
    Focus(Option<String>),
    Preferences(Preferences),
    Languages(Vec<String>),
    /// The player chose it just before the page loaded a newer release.
    ChosenLanguage(String),
    /// The moves on the loading page's board.
    Opening(String),
    Link(String),
    Pasted(String),
    /// `server.json` has come late.
    Server(Option<String>),
    StorageLimit(StorageLimit),
    Notifications(NotificationsAnswer),
    /// The game has asked for a frame at this time.
    Wake,
    Storage,
    Shared,
    Copied,
    Unreadable,
}

/// What came of a press. The page acts on one at once, while the game may still have it queued.
#[derive(Resource)]
struct Answer(Phrase);

pub fn listen(app: &mut App, mailbox: Mailbox) {
    app.add_systems(PreUpdate, tell_answer.in_set(Step::Input));
    let importer = mailbox.clone();
    let import = move |bytes: Vec<u8>| importer.trigger(Import(bytes));
    let send = move |json: String| {
        if let Ok(event) = serde_json::from_str::<PageEvent>(&json) {
            mailbox.post(|world| event.deliver(world));
        }
    };
    let send = Closure::<dyn Fn(String)>::new(send).into_js_value();
    page::connect(send, Closure::<dyn Fn(Vec<u8>)>::new(import).into_js_value(), MAX_IMPORT);
}

/// Any sooner, and the press would dismiss its own answer.
fn tell_answer(mut commands: Commands, answer: Option<Res<Answer>>, queue: Res<InputQueue>) {
    if let Some(answer) = answer.filter(|_| !queue.has_command()) {
        commands.trigger(Notify(answer.0.clone()));
        commands.remove_resource::<Answer>();
    }
}

impl PageEvent {
    fn deliver(self, world: &mut World) {
        let entity = |id: String| Entity::try_from_bits(id.parse().ok()?);
        let mut queue = world.resource_mut::<InputQueue>();
        match self {
            Self::Pointer { finger, phase, place, time } => {
                let device = finger.map_or(Device::Mouse, Device::Finger);
                queue.push_pointer(PointerEvent { device, phase, place: place.into(), time });
            }
            Self::Leave => queue.push(Input::Point(None)),
            Self::Wheel(pixels) => queue.push(Input::Wheel(pixels)),
            Self::Activate(id) => {
                entity(id).into_iter().for_each(|it| queue.push(Input::Activate(it)))
            }
            Self::Focus(id) => queue.push(Input::Focus(id.and_then(entity))),
            Self::Key { code, key, held, repeat } => {
                let code = Keystroke::PLACES.iter().find(|it| it.1 == code).map(|it| it.0);
                if let Some(keystroke) = Keystroke::new(code, &key_named(&key), held) {
                    queue.push_key(keystroke, repeat);
                }
            }
            Self::Preferences(preferences) => world.insert_resource(preferences),
            Self::Languages(tags) => world.insert_resource(SystemLanguages(tags)),
            Self::ChosenLanguage(code) => world.trigger(ChooseLanguage(Locale::of_tag(&code))),
            Self::Opening(moves) => {
                if let Ok(game) = Game::parse(Variant::Classic, &moves) {
                    world.trigger(TakeOverOpening(game));
                }
            }
            Self::Server(address) => {
                if let Hosting::Page { server, .. } = &mut *world.resource_mut::<Hosting>() {
                    *server = address.and_then(|address| address.parse().ok());
                }
            }
            Self::StorageLimit(limit) => world.insert_resource(limit),
            Self::Notifications(answer) => world.trigger(answer),
            Self::Wake => {}
            Self::Link(text) => world.trigger(OpenLink(text)),
            Self::Pasted(text) => world.trigger(OpenPasted(text)),
            Self::Storage => _ = world.write_message(StorageChanged),
            Self::Shared => world.insert_resource(Answer(phrase!("link-shared"))),
            Self::Copied => world.insert_resource(Answer(phrase!("link-copied"))),
            Self::Unreadable => world.trigger(Notify(ImportError::Unreadable.into())),
        }
    }
}

/// By the names of the UI Events standard.
fn key_named(name: &str) -> Key {
    match name {
        "ArrowLeft" => Key::ArrowLeft,
        "ArrowRight" => Key::ArrowRight,
        "ArrowUp" => Key::ArrowUp,
        "ArrowDown" => Key::ArrowDown,
        "Tab" => Key::Tab,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        text => Key::Character(text.into()),
    }
}
