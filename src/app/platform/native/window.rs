//! The window's size, icon and mouse cursor.

use bevy::{
    ecs::system::NonSendMarker,
    picking::hover::Hovered,
    prelude::*,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon, WindowCreated},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use crate::app::{Step, board::Shown, input::Control, look::buttons::Face};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_icon.run_if(on_message::<WindowCreated>), set_cursor.after(Step::Present)),
    );
}

pub fn window() -> Window {
    Window {
        name: Some("tic-tac-toe".into()),
        resolution: (480, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 200.0,
            min_height: 200.0,
            ..default()
        },
        ..default()
    }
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
    controls: Query<(&Control, &Hovered, Has<Face>)>,
    shown: Res<Shown>,
) {
    let pressable = controls.iter().any(|(control, hovered, is_button)| {
        hovered.get() && control.enabled && (is_button || shown.ghost.is_some())
    });
    let wanted = CursorIcon::from(if pressable {
        SystemCursorIcon::Pointer
    } else {
        SystemCursorIcon::Default
    });
    if window.1 != Some(&wanted) {
        commands.entity(window.0).try_insert(wanted);
    }
}
