//! The chances over a round, in the scoreboard's place while it is reviewed.

use accesskit::Role;
use bevy::prelude::*;

use super::modes::During;
use crate::{
    app::{
        board::ReviewedStep,
        coach::Reviewing,
        steps::Step,
        ui::{Fill, Hue, Ink, Shape, Spoken, Stroke, Tint, column, named, overlay, row, square},
    },
    rules::Mark,
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, plot.run_if(resource_changed::<ReviewedStep>).in_set(Step::Present));
}

#[derive(Component)]
struct Plot;

pub fn graph() -> impl Bundle {
    let side = |mark: Mark| {
        (square(24.0), Stroke::new(Shape::from(mark).with_pen(0.13)), Ink(Hue::from(mark).into()))
    };
    let plot = (
        (Plot, Node { flex_grow: 1.0, height: percent(100), ..default() }),
        (Fill(Hue::Surface.into()), named(Role::Image, phrase!("reviewing"))),
    );
    let legend = (column(0.0), children![side(Mark::X), side(Mark::O)]);
    (During::Review, Node { flex_grow: 1.0, ..row(4.0) }, children![legend, plot])
}

fn plot(
    mut commands: Commands,
    reviewing: Res<Reviewing>,
    plot: Single<(Entity, &mut Spoken), With<Plot>>,
) {
    let (plot, mut spoken) = plot.into_inner();
    commands.entity(plot).despawn_children();
    let Some((review, current)) = reviewing.open() else {
        spoken.0 = phrase!("reviewing");
        return;
    };
    let percents: Vec<_> = (0..=reviewing.last_step())
        .map(|step| (review.chance(step, Mark::X) * 100.0).round() as u8)
        .collect();
    let (lowest, highest) = (percents.iter().min().copied(), percents.iter().max().copied());
    spoken.0 = phrase!(
        "graph",
        mark = Mark::X,
        percent = percents[current],
        lowest = lowest,
        highest = highest
    );
    for (step, &chance) in percents.iter().enumerate() {
        commands.spawn((bar(f32::from(chance) - 50.0, step == current), ChildOf(plot)));
    }
}

/// It rises from the middle in X's colour, or hangs from it in O's.
fn bar(lead: f32, is_current: bool) -> impl Bundle {
    let (top, height) = (percent(50.0 - lead.max(0.0)), percent(lead.abs()));
    let hue = match lead {
        0.0 => Hue::Grid,
        0.0.. => Mark::X.into(),
        _ => Mark::O.into(),
    };
    let bar = (Node { top, height, min_height: px(1), ..overlay() }, Fill(hue.into()));
    let needle = (Node { width: px(2), ..overlay() }, Fill(Tint(Hue::Text, is_current.into())));
    let node = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..default() };
    (node, children![bar, needle])
}
