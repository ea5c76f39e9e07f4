//! A seat at the game, with a mouse, fingers and a keyboard.

use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent, WindowResized};

use super::*;
use crate::app::board::PlaySound;
use crate::app::platform::{add_game, bevy_parts, devices, installed_languages};
use crate::app::screen::{Hosting, OpenLink};
use crate::app::storage::{Bookmarks, CatchUp, ReadStorage, Save, SaveFinished, WriteExport};
use crate::app::ui::RedrawAfter;
use crate::journal::tests::{TestClock, tick};
use crate::journal::{FirstMove, Setting, Store, keys};

pub const FRAME: Duration = Duration::from_millis(50);

/// Stands in for the platform.
#[derive(Resource)]
pub struct Outside {
    store: Store<Device>,
    pub sounds: Vec<Sound>,
    pub exported: Vec<u8>,
    /// The wait for the frame that was asked for last.
    pub redraw_after: Option<Duration>,
}

pub struct Tester {
    pub app: App,
    pub window: Entity,
    pub device: Device,
    /// How many frames `settle` waits at most, if the game need not come to rest.
    pub patience: Option<u32>,
    redraws: MessageCursor<RequestRedraw>,
}

fn page_hosting() -> Hosting {
    let address = "example.org".parse().ok();
    Hosting::Page { page: address.clone(), server: address }
}

impl Tester {
    /// A first start.
    pub fn new() -> Self {
        Self::on(Device::default())
    }

    /// With X opening every round, and the rules of every game already shown.
    pub fn regular() -> Self {
        let device = Device::default();
        device.open().act(|journal| {
            journal.change_setting(Setting::FirstMove(FirstMove::X));
            Variant::ALL
                .into_iter()
                .for_each(|variant| journal.set(keys::explained(variant), true));
        });
        Self::on(device)
    }

    pub fn against(opponent: Level) -> Self {
        let mut tester = Self::regular();
        tester.choose_level(opponent);
        tester
    }

    /// A new tab or window.
    pub fn on(device: Device) -> Self {
        Self::start(device, default(), default())
    }

    /// A page that has `example.org` for its server.
    pub fn page_on(device: Device) -> Self {
        Self::start(device, default(), page_hosting())
    }

    /// The same page after a reload.
    pub fn reloaded(&self) -> Self {
        let stored = serde_json::to_string(self.resource::<Journal>().bookmarks()).unwrap();
        Self::start(self.device.clone(), serde_json::from_str(&stored).unwrap(), page_hosting())
    }

    fn start(device: Device, bookmarks: Bookmarks, hosting: Hosting) -> Self {
        let (mut app, mut store) = (App::new(), Store::new(device.clone(), tick()));
        bevy_parts::add_core(&mut app, Window { resolution: (480, 720).into(), ..default() });
        bevy_parts::add_renderer(&mut app, WgpuSettings { backends: None, ..default() });
        bevy_parts::add_interface(&mut app);
        add_game(&mut app, store.read(), bookmarks, TestClock, tick());
        app.add_plugins((devices::plugin, installed_languages::plugin, network::plugin))
            .insert_resource(hosting)
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Outside {
                store,
                sounds: vec![],
                exported: vec![],
                redraw_after: None,
            })
            .add_observer(|it: On<RedrawAfter>, mut out: ResMut<Outside>| {
                out.redraw_after = Some(it.0)
            })
            .add_observer(|_: On<ReadStorage>, mut out: ResMut<Outside>, mut commands: Commands| {
                commands.trigger(CatchUp(out.store.read()));
            })
            .add_observer(|it: On<PlaySound>, mut out: ResMut<Outside>| out.sounds.push(it.0))
            .add_observer(|it: On<WriteExport>, mut out: ResMut<Outside>| {
                out.exported = it.bytes.clone()
            })
            .add_observer(|it: On<Save>, mut out: ResMut<Outside>, mut commands: Commands| {
                commands.trigger(SaveFinished(out.store.write(it.0.clone())));
            });
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut tester = Self { app, window, device, patience: None, redraws: default() };
        tester.frame();
        tester.frame();
        tester
    }

    /// A second window, or a restart.
    pub fn another(&self) -> Self {
        Self::on(self.device.clone())
    }

    pub fn catch_up(&mut self) {
        let found = self.app.world_mut().resource_mut::<Outside>().store.read();
        self.app.world_mut().trigger(CatchUp(found));
        self.app.world_mut().flush();
        self.frame();
    }

    /// Runs one frame, and says whether the game asked for another.
    pub fn frame(&mut self) -> bool {
        self.app.update();
        self.redraws.read(self.app.world().resource()).count() > 0
    }

    pub fn frames_take(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
    }

    /// Runs frames until `done`, and says how many that took. It fails, and never hangs.
    #[track_caller]
    pub fn frames_until(&mut self, mut done: impl FnMut(&mut Self, bool) -> bool) -> u32 {
        let step = |_: &u32| {
            let wants_more = self.frame();
            done(self, wants_more)
        };
        (1..2000).find(step).expect("it never happened")
    }

    /// Runs frames for as long as a real window would.
    #[track_caller]
    pub fn settle(&mut self) {
        match self.patience {
            Some(frames) => _ = (0..frames).all(|_| self.frame()),
            None => _ = self.frames_until(|_, wants_more| !wants_more),
        }
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, place: Vec2, button: MouseButton, state: ButtonState) {
        self.hover(place);
        self.send(MouseButtonInput { window: self.window, button, state });
    }

    /// Moves, presses and releases, all before the next frame.
    pub fn click_at(&mut self, place: Vec2, button: MouseButton) {
        self.mouse(place, button, ButtonState::Pressed);
        self.mouse(place, button, ButtonState::Released);
    }

    /// Up to and including the frame in which it acts.
    pub fn click_square(&mut self, mv: &str) {
        let place = self.square_place(mv);
        self.click_at(place, MouseButton::Left);
        self.frame();
        self.frame();
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { window: self.window, position, phase, force: None, id });
    }

    pub fn tap_at(&mut self, place: Vec2) {
        self.finger(1, TouchPhase::Started, place);
        self.finger(1, TouchPhase::Ended, place);
    }

    pub fn tap(&mut self, mv: &str) {
        let place = self.square_place(mv);
        self.tap_at(place);
        self.settle();
    }

    /// Clicks each square, and waits for whatever follows.
    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            self.click_square(mv);
            self.settle();
        }
    }

    /// Clicks each control, and waits for whatever follows.
    #[track_caller]
    pub fn press<const N: usize>(&mut self, names: [Phrase; N]) {
        for name in names {
            self.pause();
            self.press_quickly(name);
            self.settle();
        }
    }

    /// The seconds pass in one frame.
    pub fn wait(&mut self, seconds: u64) {
        self.frames_take(Duration::from_secs(seconds));
        self.frame();
        self.frames_take(FRAME);
        self.settle();
    }

    /// Time passes between two clicks that are not one double click.
    pub fn pause(&mut self) {
        self.frames_take(Duration::from_millis(350));
        self.frame();
        self.frames_take(FRAME);
    }

    #[track_caller]
    pub fn press_quickly(&mut self, name: Phrase) {
        let place = self.centre_of(name);
        self.click_at(place, MouseButton::Left);
        self.frame();
        self.frame();
    }

    pub fn choose_level(&mut self, opponent: Level) {
        self.press([phrase!("opponent-picker"), level(opponent)]);
    }

    pub fn choose_game(&mut self, variant: Variant) {
        self.press([phrase!("game-picker"), game(variant)]);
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
            "Backspace" => Key::Backspace,
            "Home" => Key::Home,
            "Esc" => Key::Escape,
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            text => Key::Character(text.into()),
        });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (key, code) in keys.clone().zip([KeyCode::F34, KeyCode::F35]) {
                self.key_event(code, key, state);
            }
        }
    }

    pub fn type_keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.key(name);
            self.settle();
        }
    }

    pub fn open_link(&mut self, text: &str) {
        self.trigger(OpenLink(text.into()));
    }

    /// As the platform does, and then waits for whatever follows.
    pub fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32, density: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        self.settle();
    }
}
