//! Puts the screen together. The order here is the order of Tab, and of a screen reader.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    bar, goal, graph, header,
    layout::{Page, Region},
    modes::During,
    scoreboard, spoken, status,
};
use crate::{
    app::{
        game::Board,
        ui::{Unmirrored, centred, named, overlay},
    },
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_page);
}

fn spawn_page(mut commands: Commands) {
    let root = commands.spawn((overlay(), TabGroup::default())).id();
    commands.spawn((Page, ChildOf(root))).with_children(|page| {
        page.spawn((Region::Header, During::NoReview, children![header::header()]));
        let scores = children![scoreboard::scoreboard(), goal::goal()];
        page.spawn((Region::Scores, During::NoReview, scores));
        page.spawn((Region::BothTopRows, During::Review, children![graph::graph()]));
        page.spawn((Region::Board, Board, named(Role::Group, phrase!("board"))));
        page.spawn((Region::NearEnd, centred(), children![scoreboard::near_end()]));
        page.spawn(spoken::announcer());
        page.spawn((Region::Status, children![status::status()]));
        // In every language its arrows point back to the left, as the keys and the graph do.
        let bars = children![bar::playing(), bar::reviewing(), bar::solving()];
        page.spawn((Region::Bar, Unmirrored, bars));
    });
}
