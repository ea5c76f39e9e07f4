//! A seat at the game: hands to play with, and a screen reader's view of the result.

use std::time::Duration;

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode,
    ecs::message::MessageCursor,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    render::settings::WgpuSettings,
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowEvent, WindowResized},
};

use super::*;
use crate::app::{
    action::Action, input::Control, platform::engine, round::OpenLink, thinking::Dice,
};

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

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.resource()
    }

    pub fn moves(&self) -> String {
        self.session().game().to_string()
    }

    /// What a screen reader can reach: each thing's entity, role and name.
    pub fn things(&mut self) -> Vec<(Entity, Role, String)> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
        let named = nodes.iter(world).filter(|(_, node)| !node.is_hidden());
        named
            .filter_map(|(entity, node)| {
                Some((entity, node.role(), node.label().or(node.value())?.into()))
            })
            .collect()
    }

    pub fn has(&mut self, name: &str) -> bool {
        self.things().iter().any(|thing| thing.2 == name)
    }

    #[track_caller]
    pub fn named(&mut self, name: &str) -> Entity {
        let things = self.things();
        let found = things.iter().find(|thing| thing.2 == name && thing.1 != Role::Heading);
        found.unwrap_or_else(|| panic!("no {name:?} in {things:#?}")).0
    }

    pub fn name_of(&self, entity: Entity) -> String {
        self.app.world().get::<AccessibilityNode>(entity).unwrap().label().unwrap().into()
    }

    pub fn said_by(&mut self, role: Role) -> String {
        self.things().into_iter().find(|thing| thing.1 == role).unwrap().2
    }

    pub fn status(&mut self) -> String {
        self.said_by(Role::Status)
    }

    pub fn focused(&self) -> String {
        self.name_of(self.resource::<InputFocus>().get().unwrap())
    }

    /// X's wins, the ties and O's wins, as the scoreboard reads them out.
    pub fn score(&mut self) -> [u32; 3] {
        let things = self.things();
        ["X: ", "Ties: ", "O: "].map(|name| {
            things.iter().find_map(|thing| thing.2.split_once(name)?.1.parse().ok()).unwrap()
        })
    }

    pub fn squares(&mut self) -> Vec<(Move, Entity)> {
        let world = self.app.world_mut();
        let mut controls = world.query::<(&Control, Entity)>();
        let squares = controls.iter(world).filter_map(|(control, entity)| match control.action {
            Action::Play(mv) => Some((mv, entity)),
            _ => None,
        });
        squares.collect()
    }

    pub fn square(&mut self, mv: &str) -> Entity {
        self.squares().into_iter().find(|square| square.0.to_string() == mv).unwrap().1
    }

    pub fn square_place(&mut self, mv: &str) -> Vec2 {
        let square = self.square(mv);
        self.place(square).center()
    }

    /// In logical pixels.
    pub fn place(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let density = world.get::<Window>(self.window).unwrap().scale_factor();
        let centre = world.get::<UiGlobalTransform>(entity).unwrap().translation;
        Rect::from_center_size(
            centre / density,
            world.get::<ComputedNode>(entity).unwrap().size / density,
        )
    }

    /// What is drawn on a square.
    pub fn stroke(&mut self, mv: &str) -> Stroke {
        let (square, world) = (self.square(mv), self.app.world());
        world
            .get::<Children>(square)
            .unwrap()
            .iter()
            .find_map(|part| world.get(part))
            .cloned()
            .unwrap()
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let sound = |effect| if let Effect::Play(sound) = effect { Some(sound) } else { None };
        self.effects
            .extract_if(.., |effect| matches!(effect, Effect::Play(_)))
            .filter_map(sound)
            .collect()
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
