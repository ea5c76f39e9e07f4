//! The chances over the round. A press or a drag on the graph goes to that move.

use std::fmt::Debug;

use accesskit::Role;

use super::state::{ReviewStep, Reviewing};
use crate::app::activities::navigation::Activity;
use crate::app::prelude::*;
use crate::journal::Players;

const DOT: f32 = 7.0;

pub fn plugin(app: &mut App) {
    let show = (read_review, draw_plot).chain().run_if(in_state(Activity::Review));
    app.add_observer(slide::<Press>)
        .add_observer(slide::<Drag>)
        .add_systems(Update, show.in_set(Step::Present));
}

#[derive(Component, Default, PartialEq)]
pub struct Plot {
    players: Players,
    /// For each step: the upper side's chance in percent, and whether the move was a mistake.
    steps: Vec<(u8, bool)>,
    current: usize,
}

/// All that is drawn in it is placed by percentages, so no length of round can make it wider.
pub fn graph() -> impl Bundle {
    let node = Node {
        flex_grow: 1.0,
        align_self: AlignSelf::Stretch,
        border: UiRect::all(px(4)),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    let colors = (Fill(Hue::Surface.into()), Edge(Hue::Surface.into()));
    (Plot::default(), node, colors, Pickable::default(), named(Role::Image, phrase!("reviewing")))
}

fn slide<E: Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    mut commands: Commands,
    window: Single<&Window>,
    plots: Query<(&Plot, &ComputedNode, &UiGlobalTransform)>,
) {
    let Ok((plot, node, transform)) = plots.get(pointer.entity) else { return };
    let place = pointer.pointer_location.position * window.scale_factor();
    // That goes from -0.5 at the left edge to 0.5 at the right.
    if let Some(place) = node.normalize_point(*transform, place).filter(|_| !plot.steps.is_empty())
    {
        let step = (place.x + 0.5) * plot.steps.len() as f32;
        commands.trigger(ReviewStep::To((step as usize).min(plot.steps.len() - 1)));
    }
}

fn read_review(reviewing: Res<Reviewing>, mut plot: Single<&mut Plot>) {
    let (players, current) = (reviewing.players, reviewing.tree.branch_point(reviewing.at));
    let steps = reviewing.review.iter().flat_map(|review| {
        let percent = move |step| (review.chance(step, players.side()) * 100.0).round() as u8;
        (0..=review.game.moves().len()).map(move |step| (percent(step), review.is_mistake(step)))
    });
    plot.set_if_neq(Plot { players, steps: steps.collect(), current });
}

fn draw_plot(mut commands: Commands, plot: Single<(Entity, &Plot, &mut Spoken), Changed<Plot>>) {
    let (entity, &Plot { players, ref steps, current }, mut spoken) = plot.into_inner();
    let mut plot = commands.entity(entity);
    plot.despawn_children();
    let Some(&(now, _)) = steps.get(current) else {
        spoken.0 = phrase!("reviewing");
        return;
    };
    let upper = players.side();
    let chances = || steps.iter().map(|&(chance, _)| chance);
    let (lowest, highest) = (chances().min(), chances().max());
    spoken.0 =
        phrase!("graph", percent = now, lowest = lowest, highest = highest).of_side(upper, players);

    let width = 100.0 / steps.len() as f32;
    let middle_of = |step: usize| (step as f32 + 0.5) * width;
    for (step, &(chance, _)) in steps.iter().enumerate() {
        plot.with_child(bar(step as f32 * width, width, chance, upper));
    }
    let axis = Node { top: percent(50), height: px(1), ..overlay() };
    plot.with_child((axis, Fill(Hue::Grid.into())));
    plot.with_child((centred_at(middle_of(current), 2.0), Fill(Hue::Text.into())));
    for (mark, top, bottom) in [(upper, px(2), auto()), (!upper, auto(), px(2))] {
        plot.with_child(side_label(mark, players, top, bottom));
    }
    for step in (0..steps.len()).filter(|&step| steps[step].1) {
        let (height, border_radius) = (px(DOT), BorderRadius::MAX);
        let dot = Node { height, border_radius, ..centred_at(middle_of(step), DOT) };
        plot.with_child((Node { align_self: AlignSelf::Center, ..dot }, Fill(Hue::Bad.into())));
    }
}

/// A bar rises from the middle in the upper side's colour, or hangs from it in the other's.
fn bar(left: f32, width: f32, chance: u8, upper: Mark) -> impl Bundle {
    let lead = f32::from(chance) - 50.0;
    let node = Node {
        left: percent(left),
        width: percent(width),
        top: percent(50.0 - lead.max(0.0)),
        height: percent(lead.abs()),
        ..overlay()
    };
    (node, Fill(Tint(if lead > 0.0 { upper } else { !upper }.into(), 0.4)))
}

/// A node of this many pixels' width, whose middle is this many percent across the plot.
fn centred_at(across: f32, width: f32) -> Node {
    let margin = UiRect::left(px(-width / 2.0));
    Node { left: percent(across), width: px(width), margin, ..overlay() }
}

fn side_label(mark: Mark, players: Players, top: Val, bottom: Val) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(2),
        top,
        bottom,
        padding: UiRect::right(px(4)),
        border_radius: BorderRadius::all(px(6)),
        ..row(0.0)
    };
    let picture = (square(20.0), Stroke::new(Shape::from(mark).with_pen(0.15)));
    let name = label(phrase!("graph-side").of_side(mark, players), 12.0, Hue::Text);
    let parts = children![(picture, Ink(Hue::from(mark).into())), name];
    (node, Fill(Tint(Hue::Surface, 0.85)), parts)
}
