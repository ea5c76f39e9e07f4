//! The one screen: everything around the board, and the panels that open over it.

mod bars;
mod game_over;
mod graph;
mod header;
mod layout;
mod options;
mod panel;
mod panel_contents;
mod progress;
mod scoreboard;
mod spoken;
mod status;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

pub use self::{layout::Region, panel::Panel, status::Notice};
use super::look::{Covered, widgets::overlay};

pub fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, options::plugin, scoreboard::plugin, graph::plugin))
        .add_plugins((
            status::plugin,
            progress::plugin,
            spoken::plugin,
            bars::plugin,
            game_over::plugin,
            panel::plugin,
        ))
        .add_systems(Startup, spawn_screen);
}

/// The order here is the order of Tab, and of a screen reader.
fn spawn_screen(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, UiPickingCamera));
    commands.spawn((overlay(), TabGroup::default(), Covered::default())).with_children(|screen| {
        screen.spawn((Region::Variants, header::variants()));
        screen.spawn((Region::Opponents, header::opponents()));
        screen.spawn((Region::Scores, children![scoreboard::scoreboard(), graph::graph()]));
        screen.spawn(Region::Board);
        screen.spawn(spoken::announcer());
        screen.spawn((Region::Status, children![status::status(), progress::progress()]));
        screen.spawn((Region::Buttons, bars::Bars, children![bars::playing(), bars::reviewing()]));
    });
}
