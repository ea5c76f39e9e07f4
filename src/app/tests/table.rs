//! A seat at the game, with a mouse, a finger and a keyboard.

use std::time::Duration;

use bevy::{
    ecs::message::MessageCursor,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    render::settings::WgpuSettings,
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowEvent, WindowResized},
};

use super::*;
use crate::app::{platform::engine, round::OpenLink, thinking::Dice};

pub const FRAME: Duration = Duration::from_millis(50);

pub struct Table {
    pub app: App,
    pub window: Entity,
    /// All that the platform has been asked to do.
    pub effects: Vec<Effect>,
    new_effects: MessageCursor<Effect>,
    redraws: MessageCursor<RequestRedraw>,
}

impl Table {
    pub fn new() -> Self {
        Self::with(Session::default())
    }

    pub fn with(session: Session) -> Self {
        let mut app = App::new();
        engine::add_core(&mut app, Window { resolution: (480, 720).into(), ..default() });
        engine::add_interface(&mut app, WgpuSettings { backends: None, ..default() });
        app.insert_resource(session)
            .insert_resource(Dice::new(7))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_plugins(crate::app::plugin);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut table =
            Self { app, window, effects: vec![], new_effects: default(), redraws: default() };
        table.frame();
        table.frame();
        table
    }

    pub fn against(level: &str) -> Self {
        let mut table = Self::new();
        table.press(&format!("Computer: Medium; {level}; Play"));
        table
    }

    /// Runs one frame, and says whether the game asked for another.
    pub fn frame(&mut self) -> bool {
        self.app.update();
        let world = self.app.world();
        self.effects.extend(self.new_effects.read(world.resource()).cloned());
        self.redraws.read(world.resource()).count() > 0
    }

    /// Runs frames for as long as a real window would.
    pub fn settle(&mut self) {
        assert!((0..2000).any(|_| !self.frame()), "the game never rests");
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Moves, presses and releases, all before the next frame.
    pub fn click_at(&mut self, place: Vec2, button: MouseButton) {
        self.hover(place);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { window: self.window, button, state });
        }
    }

    pub fn click_square(&mut self, mv: &str) {
        let place = self.square_place(mv);
        self.click_at(place, MouseButton::Left);
    }

    pub fn tap(&mut self, mv: &str) {
        let (window, position) = (self.window, self.square_place(mv));
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.send(TouchInput { window, position, phase, force: None, id: 1 });
        }
        self.settle();
    }

    /// Clicks each square, and waits for whatever follows.
    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            self.click_square(mv);
            self.settle();
        }
    }

    /// Clicks the buttons with these names, which are separated by semicolons.
    pub fn press(&mut self, names: &str) {
        for name in names.split("; ") {
            self.press_quickly(name);
            self.settle();
        }
    }

    pub fn press_quickly(&mut self, name: &str) {
        // Time passes between two clicks that are not one double click.
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(300)));
        let button = self.named(name);
        self.click_at(self.place(button).center(), MouseButton::Left);
        self.frame();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    pub fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Sends a key such as `5`, `n`, `Left` or `Ctrl+z`, without running a frame.
    pub fn key(&mut self, name: &str) {
        let keys = name.split('+').map(|name| match name {
            "Ctrl" => Key::Control,
            "Shift" => Key::Shift,
            "Tab" => Key::Tab,
            "Enter" => Key::Enter,
            "Space" => Key::Space,
            "Esc" => Key::Escape,
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            text => Key::Character(text.into()),
        });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            keys.clone().for_each(|key| self.key_event(KeyCode::F35, key, state));
        }
    }

    pub fn type_keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.key(name);
            self.settle();
        }
    }

    pub fn open_link(&mut self, text: &str) {
        self.app.world_mut().write_message(OpenLink(text.into()));
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32, density: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        self.frame();
    }

    /// A new start from the last save.
    pub fn restart(&self) -> Self {
        let saved = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Save(json) => Some(crate::save::format::read(json.as_bytes()).unwrap()),
            _ => None,
        });
        Self::with(saved.unwrap())
    }
}
