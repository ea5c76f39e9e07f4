//! What the game asks of the page, and what the page tells it. `web/host.js` is the other side.

use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::app::{
    input::{Input, InputQueue, Keystroke, Modifiers},
    look::Preferences,
    platform::mailbox::Mailbox,
    round::OpenLink,
    screen::Notice,
};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn connect(send: JsValue);
    pub fn seed() -> u32;
    pub fn show(json: &str);
    pub fn play(samples: &[f32], rate: u32);
    pub fn crash(cause: &str);
    #[wasm_bindgen(catch, js_name = readItem)]
    pub fn read_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    pub fn write_item(key: &str, value: Option<&str>) -> Result<(), JsValue>;
}

/// A control's id is its entity's bits, as text because JavaScript's numbers are too short.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    Hover(Option<[f32; 2]>),
    Click([f32; 2]),
    Tap([f32; 2]),
    Key { code: String, key: String, held: Modifiers, repeat: bool },
    Activate(String),
    Focus(Option<String>),
    Preferences(Preferences),
    Link(String),
    Notice(String),
}

pub fn listen(mailbox: Mailbox) {
    let send = move |json: String| {
        if let Ok(news) = serde_json::from_str::<News>(&json) {
            mailbox.post(|world| news.deliver(world));
        }
    };
    connect(Closure::<dyn Fn(String)>::new(send).into_js_value());
}

impl News {
    fn deliver(self, world: &mut World) {
        let entity = |id: String| Entity::try_from_bits(id.parse().ok()?);
        let mut queue = world.resource_mut::<InputQueue>();
        match self {
            Self::Hover(place) => queue.push(Input::Hover(place.map(Vec2::from))),
            Self::Click(place) => queue.push(Input::Click(place.into())),
            Self::Tap(place) => queue.push(Input::Tap(place.into())),
            Self::Activate(id) => {
                queue.push(Input::Activate(entity(id).unwrap_or(Entity::PLACEHOLDER)))
            }
            Self::Focus(id) => queue.push(Input::Focus(id.and_then(entity))),
            Self::Key { code, key, held, repeat } => {
                if let Some(keystroke) = Keystroke::new(&code, &key, held) {
                    queue.push_key(keystroke, repeat);
                }
            }
            Self::Preferences(preferences) => world.insert_resource(preferences),
            Self::Link(text) => _ = world.write_message(OpenLink(text)),
            Self::Notice(text) => world.insert_resource(Notice(Some(text))),
        }
    }
}
