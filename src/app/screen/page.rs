//! Spawns the regions of the screen, which stay for good, and lets an activity fill them.

use accesskit::Role;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabGroup;

use super::announcer::announcer;
use super::chips::{chips, near_end};
use super::header::header;
use super::layout::{Page, Panel, Region};
use super::status::status;
use crate::app::game::Board;
use crate::app::prelude::*;

/// The first activity is entered before `Startup`, so the regions cannot wait until then.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, hide_empty_regions.in_set(Step::Present));
    let root = app.world_mut().spawn((overlay(), TabGroup::default())).id();
    // The order here is the order of Tab, and of a screen reader.
    let regions = children![
        Panel,
        Region::Header,
        Region::Scores,
        Region::BothTopRows,
        (Region::Board, Board, named(Role::Group, phrase!("board"))),
        (Region::NearEnd, centred()),
        announcer(),
        (Region::Status, children![status()]),
        // In every language its arrows point back to the left, as the keys and the graph do.
        (Region::Bar, Unmirrored),
    ];
    app.world_mut().spawn((AroundPage, overlay(), ChildOf(root), children![(Page, regions)]));
    app.world_mut().spawn((WholeScreen, overlay(), ChildOf(root)));
}

/// While it has a child, that takes the place of all the regions.
#[derive(Component)]
pub struct WholeScreen;

#[derive(Component)]
struct AroundPage;

#[derive(SystemParam)]
pub struct Regions<'w, 's> {
    commands: Commands<'w, 's>,
    regions: Query<'w, 's, (Entity, &'static Region)>,
}

impl Regions<'_, '_> {
    /// Puts `content` in a region until the state is left.
    pub fn fill(&mut self, region: Region, state: impl States, content: impl Bundle) {
        if let Some((entity, _)) = self.regions.iter().find(|it| *it.1 == region) {
            self.commands.spawn((content, DespawnOnExit(state), ChildOf(entity)));
        }
    }

    /// What stands above the board during play.
    pub fn fill_header_and_scores(&mut self, state: impl States) {
        self.fill(Region::Header, state.clone(), header());
        self.fill_scores(state);
    }

    pub fn fill_scores(&mut self, state: impl States) {
        self.fill(Region::Scores, state.clone(), chips());
        self.fill(Region::NearEnd, state, near_end());
    }
}

/// Some regions overlap, and an activity fills only one of those.
fn hide_empty_regions(
    mut regions: Query<(&mut Node, Has<Children>), With<Region>>,
    mut page: Single<&mut Node, (With<AroundPage>, Without<Region>)>,
    is_covered: Single<Has<Children>, With<WholeScreen>>,
) {
    set_shown(&mut page, !*is_covered);
    for (mut node, is_filled) in &mut regions {
        set_shown(&mut node, is_filled);
    }
}
