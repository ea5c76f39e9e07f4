//! What stands above a review's status: a row of buttons, the graph, and in a panel the moves.

use bevy::ui::{Checkable, Checked};

use super::events::SwitchNumbers;
use super::graph::{Plot, graph};
use super::move_list::{MOVES, spawn_list};
use super::state::Reviewing;
use crate::app::activities::navigation::{Activity, GoBack};
use crate::app::prelude::*;
use crate::app::screen::{Layout, NeedsClick, OpenSheet, Paste, Region, Regions, Share};
use crate::app::ui::input::Keystroke;

/// A panel whose scores would be at least this high has room for the list.
const ROOM_FOR_LIST: f32 = 150.0;
/// The graph's height beside the list.
const LOW_GRAPH: f32 = 64.0;

pub fn plugin(app: &mut App) {
    let update = (arrange, check_switch).run_if(in_state(Activity::Review));
    app.add_systems(OnEnter(Activity::Review), spawn_top)
        .add_systems(Update, update.in_set(Step::Describe));
}

#[derive(Component)]
#[require(Checkable)]
struct NumbersSwitch;

#[derive(Component)]
struct MovesButton;

#[derive(Component)]
struct ListSlot;

fn spawn_top(mut regions: Regions) {
    let back = (
        icon_button(phrase!("back"), icons::BACK, Style::Quiet),
        Shortcut(&[Keystroke::Escape, Keystroke::Letter('r')]),
        triggers(GoBack),
    );
    let numbers = (
        (NumbersSwitch, named_button(phrase!("numbers"), icons::PERCENT)),
        (Shortcut(&[Keystroke::Letter('h')]), triggers(SwitchNumbers)),
    );
    let moves =
        (MovesButton, named_button(phrase!("moves"), icons::LIST), triggers(OpenSheet(MOVES)));
    let paste = icon_button(phrase!("paste-link"), icons::CLIPBOARD, Style::Quiet);
    let share = icon_button(phrase!("share"), icons::SHARE, Style::Quiet);
    let middle = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..row(4.0) };
    let buttons = children![
        back,
        (middle, children![numbers, moves]),
        (paste, triggers(Paste)),
        (share, NeedsClick::Share, triggers(Share)),
    ];
    let top = Node { flex_grow: 1.0, ..column(4.0) };
    let parts = children![
        (Node { flex_shrink: 0.0, ..row(0.0) }, buttons),
        graph(),
        (ListSlot, Node { flex_grow: 1.0, ..default() }),
    ];
    regions.fill(Region::BothTopRows, Activity::Review, (top, Unmirrored, parts));
}

/// The name is under the icon, since a narrow panel has no room for them side by side.
fn named_button(name: Phrase, icon: Shape) -> impl Bundle {
    let node = Node { max_width: px(96), ..tile(UiRect::horizontal(px(2)), 0.0) };
    let parts =
        children![button_icon(icon, 16.0), (ButtonInk, label(name.clone(), 13.0, Hue::Text))];
    (button(name, Style::Plain, node), parts)
}

/// The list is in the panel if that has room, and else behind a button.
fn arrange(
    mut commands: Commands,
    layout: Res<Layout>,
    slot: Single<(Entity, Has<Children>), With<ListSlot>>,
    button: Single<Entity, With<MovesButton>>,
    plot: Single<Entity, With<Plot>>,
    mut nodes: Query<&mut Node>,
) -> Result {
    let has_room = layout.is_wide() && layout.scores_height() >= ROOM_FOR_LIST;
    let (slot, has_list) = *slot;
    let [mut slot_node, mut button, mut plot] = nodes.get_many_mut([slot, *button, *plot])?;
    set_shown(&mut slot_node, has_room);
    set_shown(&mut button, !has_room);
    let max_height = if has_room { px(LOW_GRAPH) } else { auto() };
    plot.reborrow().map_unchanged(|plot| &mut plot.max_height).set_if_neq(max_height);
    if has_room && !has_list {
        // It is laid over its slot, so that no length of list can stretch the panel.
        let frame = Node { position_type: PositionType::Absolute, ..column(0.0) };
        let frame = Node { width: percent(100), height: percent(100), ..frame };
        let frame = commands.spawn((frame, ChildOf(slot))).id();
        let (_, content) = spawn_scroll_area(&mut commands, frame, 10.0);
        spawn_list(&mut commands, content);
    } else if has_list && !has_room {
        commands.entity(slot).despawn_children();
    }
    Ok(())
}

fn check_switch(
    mut commands: Commands,
    reviewing: Res<Reviewing>,
    switch: Single<Entity, With<NumbersSwitch>>,
) {
    commands.entity(*switch).set_flag::<Checked>(reviewing.shows_numbers);
}
