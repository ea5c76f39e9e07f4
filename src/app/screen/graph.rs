//! The estimated chances over a round, in the scoreboard's place while it is reviewed.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::scoreboard::Scoreboard;
use crate::{
    app::{
        Step,
        coach::Reviewing,
        look::{
            Fill,
            widgets::{BOLD, overlay, role, row, set_shown, text},
        },
    },
    engine::Review,
    rules::Mark,
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_graph.in_set(Step::Present));
}

#[derive(Component)]
struct Graph;

#[derive(Component)]
struct Plot;

pub fn graph() -> impl Bundle {
    let title = text("Estimated\nchances", BOLD, 11.0, |palette| palette.muted);
    let plot = Node { flex_grow: 1.0, height: percent(100), ..default() };
    (Graph, row(), role(Role::Image, ""), children![title, (Plot, plot)])
}

fn show_graph(
    mut commands: Commands,
    session: Res<Session>,
    reviewing: Res<Reviewing>,
    mut plotted: Local<Option<usize>>,
    plot: Single<Entity, With<Plot>>,
    graph: Single<(&mut Node, &mut AccessibilityNode), With<Graph>>,
    mut scoreboard: Single<&mut Node, (With<Scoreboard>, Without<Graph>)>,
) {
    let (mut node, mut accessible) = graph.into_inner();
    let open = reviewing.open().filter(|(review, _)| !review.is_exact());
    set_shown(&mut node, open.is_some());
    set_shown(&mut scoreboard, open.is_none());
    let previous = std::mem::replace(&mut *plotted, open.map(|(_, step)| step));
    let Some((review, current)) = open.filter(|_| previous != *plotted) else { return };

    let last = session.game().moves().len();
    let spoken = (0..last).step_by(10).map(|step| {
        format!("{:.0}% before move {}", review.chance(step, Mark::X) * 100.0, step + 1)
    });
    accessible
        .set_label(format!("X's estimated chances: {}.", spoken.collect::<Vec<_>>().join(", ")));
    let columns: Vec<_> = (0..=last).map(|step| column(review, step, step == current)).collect();
    commands
        .entity(*plot)
        .despawn_children()
        .insert(Children::spawn(SpawnIter(columns.into_iter())));
}

/// A bar that rises from the middle in X's colour, or hangs from it in O's.
fn column(review: &Review, step: usize, current: bool) -> impl Bundle + use<> {
    let lead = (review.chance(step, Mark::X) - 0.5) * 100.0;
    let bar = Node {
        top: percent(50.0 - lead.max(0.0)),
        height: percent(lead.abs()),
        min_height: px(1),
        ..overlay()
    };
    let color = Fill(if lead >= 0.0 { |palette| palette.x } else { |palette| palette.o });
    let cursor = Fill(if current { |palette| palette.text } else { |_| Color::NONE });
    let needle = Node { width: px(2), ..overlay() };
    let node = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..default() };
    (node, Fill(|palette| palette.surface), children![(bar, color), (needle, cursor)])
}
