//! The top of a review: the way back, and the chances over the round. A press or a drag on the
//! graph goes to that move.

use accesskit::Role;
use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        coach::{EndReview, Reviewing, Turning},
        keeping::CurrentRound,
        steps::Step,
        ui::{
            Edge, Fill, Hue, Ink, Shape, Shortcut, Spoken, Stroke, Style, Tint, Unmirrored,
            bar_button, centred, icons, input::Keystroke, label, named, overlay, row, square,
            triggers,
        },
    },
    journal::Players,
    rules::Mark,
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_observer(|it: On<Pointer<Press>>, slider: Slider| slider.slide(&it))
        .add_observer(|it: On<Pointer<Drag>>, slider: Slider| slider.slide(&it))
        .add_systems(Update, (read_review, plot).chain().in_set(Step::Present));
}

#[derive(Component, Default, PartialEq)]
pub struct Plot {
    players: Players,
    /// For each step: the upper side's chance in percent, and whether the move was a mistake.
    steps: Vec<(u8, bool)>,
    current: usize,
}

pub fn graph() -> impl Bundle {
    let back = bar_button(phrase!("back"), icons::BACK, Style::Quiet);
    let back = (back, Shortcut(&[Keystroke::Escape]), triggers(EndReview));
    let node = Node {
        flex_grow: 1.0,
        height: percent(100),
        max_height: px(140),
        border: UiRect::all(px(4)),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    let plot = (
        Plot::default(),
        node,
        Pickable::default(),
        Fill(Hue::Surface.into()),
        Edge(Hue::Surface.into()),
    );
    (
        Unmirrored,
        Node { flex_grow: 1.0, padding: UiRect::bottom(px(4)), ..row(6.0) },
        children![
            (Node { width: px(56), ..row(0.0) }, children![back]),
            (plot, named(Role::Image, phrase!("reviewing")))
        ],
    )
}

#[derive(SystemParam)]
struct Slider<'w, 's> {
    commands: Commands<'w, 's>,
    window: Single<'w, 's, &'static Window>,
    plot:
        Single<'w, 's, (Entity, &'static Plot, &'static ComputedNode, &'static UiGlobalTransform)>,
}

impl Slider<'_, '_> {
    fn slide<E: std::fmt::Debug + Clone + Reflect>(mut self, pointer: &Pointer<E>) {
        let (entity, plot, node, transform) = *self.plot;
        let place = pointer.pointer_location.position * self.window.scale_factor();
        if let Some(place) = node.normalize_point(*transform, place)
            && pointer.entity == entity
            && !plot.steps.is_empty()
        {
            self.commands
                .trigger(Turning::To(((place.x + 0.5) * plot.steps.len() as f32) as usize));
        }
    }
}

fn read_review(reviewing: Res<Reviewing>, round: Res<CurrentRound>, mut plot: Single<&mut Plot>) {
    plot.set_if_neq(reviewing.open().map_or_else(default, |(review, current)| {
        let players = round.players;
        let percent = |step| (review.chance(step, players.side()) * 100.0).round() as u8;
        let steps = (0..=reviewing.last_step()).map(|it| (percent(it), review.is_mistake(it)));
        Plot { players, steps: steps.collect(), current }
    }));
}

fn plot(mut commands: Commands, plot: Single<(Entity, &Plot, &mut Spoken), Changed<Plot>>) {
    let (entity, &Plot { players, ref steps, current }, mut spoken) = plot.into_inner();
    commands.entity(entity).despawn_children();
    let (Some(&(now, _)), side) = (steps.get(current), players.side()) else {
        spoken.0 = phrase!("reviewing");
        return;
    };
    let percents = || steps.iter().map(|step| step.0);
    spoken.0 =
        phrase!("graph", percent = now, lowest = percents().min(), highest = percents().max())
            .of_side(side, players);
    for (step, &(chance, is_mistake)) in steps.iter().enumerate() {
        let column = column(f32::from(chance) - 50.0, side, is_mistake, step == current);
        commands.spawn((column, ChildOf(entity)));
    }
    for (mark, top, bottom) in [(side, px(2), auto()), (!side, auto(), px(2))] {
        let picture = Stroke::new(Shape::from(mark).with_pen(0.15));
        let name = label(phrase!("graph-side").of_side(mark, players), 12.0, Hue::Text);
        let position_type = PositionType::Absolute;
        commands.spawn((
            (
                Node {
                    position_type,
                    left: px(2),
                    top,
                    bottom,
                    padding: UiRect::right(px(4)),
                    border_radius: BorderRadius::all(px(6)),
                    ..row(0.0)
                },
                ChildOf(entity),
            ),
            Fill(Hue::Surface.into()),
            children![(square(20.0), picture, Ink(Hue::from(mark).into())), name],
        ));
    }
}

/// A bar rises from the middle in the upper side's colour, or hangs from it in the other's.
fn column(lead: f32, upper: Mark, is_mistake: bool, is_current: bool) -> impl Bundle {
    let (top, height) = (percent(50.0 - lead.max(0.0)), percent(lead.abs()));
    let tint = Tint(if lead > 0.0 { upper } else { !upper }.into(), 0.4);
    let bar = (Node { left: px(0), top, height, ..overlay() }, Fill(tint));
    let axis = (
        Node { left: px(0), top: percent(50), height: px(1), ..overlay() },
        Fill(Hue::Grid.into()),
    );
    let needle = (Node { width: px(2), ..overlay() }, Fill(Tint(Hue::Text, is_current.into())));
    let dot = Node { width: px(7), height: px(7), border_radius: BorderRadius::MAX, ..overlay() };
    let dot = (dot, Fill(Tint(Hue::Bad, is_mistake.into())));
    let node = Node { flex_grow: 1.0, ..centred() };
    (node, children![bar, axis, needle, dot])
}
