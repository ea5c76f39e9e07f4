//! The window's size, title, icon and mouse cursor.

use bevy::ecs::system::NonSendMarker;
use bevy::picking::hover::Hovered;
use bevy::ui::InteractionDisabled;
use bevy::window::{
    CursorIcon, Monitor, PrimaryWindow, SystemCursorIcon, WindowCreated, WindowFocused,
};
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::app::activities::{Alerts, Title};
use crate::app::board::Ghost;
use crate::app::prelude::*;

const SIZE: Vec2 = vec2(480.0, 720.0);
/// What a title bar and a task bar take of the screen's height, in logical pixels.
const FRAME: f32 = 110.0;

pub fn plugin(app: &mut App) {
    let set_up = (set_icon, fit_screen).run_if(on_message::<WindowCreated>);
    app.add_systems(
        Update,
        (
            set_up,
            note_focus.before(Step::Describe),
            set_title.in_set(Step::Paint),
            set_cursor.in_set(Step::Paint),
        ),
    );
}

pub fn window() -> Window {
    Window {
        name: Some("tic-tac-toe".into()),
        resolution: SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 200.0,
            min_height: 200.0,
            ..default()
        },
        ..default()
    }
}

/// Screens are known only once the window is open, and not every system says which it is on.
fn fit_screen(mut window: Single<&mut Window>, screens: Query<&Monitor>) {
    let heights = screens.iter().map(|it| it.physical_height as f32 / it.scale_factor as f32);
    let height = heights.map(|height| height - FRAME).fold(SIZE.y, f32::min);
    if height < SIZE.y {
        window.resolution.set(SIZE.x, height.max(320.0));
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn note_focus(mut focuses: MessageReader<WindowFocused>, alerts: Res<Alerts>) {
    if let Some(window) = focuses.read().last() {
        alerts.set_player_away(!window.focused);
    }
}

fn set_title(mut window: Single<&mut Window>, alerts: Res<Alerts>, language: Res<CurrentLanguage>) {
    let title = language.say(&match alerts.title() {
        Title::Plain => phrase!("title"),
        Title::News => phrase!("page-news"),
        Title::YourTurn => phrase!("page-your-turn"),
    });
    window.reborrow().map_unchanged(|window| &mut window.title).set_if_neq(title);
}

fn set_icon(_main_thread: NonSendMarker) -> Result {
    let image =
        image::load_from_memory(include_bytes!("../../../../assets/icon-192.png"))?.into_rgba8();
    let icon = Icon::from_rgba(image.to_vec(), image.width(), image.height())?;
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|it| it.set_window_icon(Some(icon.clone())))
    });
    Ok(())
}

fn set_cursor(
    mut commands: Commands,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
    controls: Query<(&Hovered, Has<Style>), (With<Control>, Without<InteractionDisabled>)>,
    ghost: Res<Ghost>,
) {
    let pressable = controls
        .iter()
        .any(|(hovered, is_button)| hovered.get() && (is_button || ghost.0.is_some()));
    let wanted = CursorIcon::from(if pressable {
        SystemCursorIcon::Pointer
    } else {
        SystemCursorIcon::Default
    });
    if window.1 != Some(&wanted) {
        commands.entity(window.0).try_insert(wanted);
    }
}
