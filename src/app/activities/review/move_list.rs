//! The list of moves, with mistakes marked and variations indented. One tap goes to a move.

use accesskit::Role;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::ScrollIntoView;
use bevy::window::RequestRedraw;

use super::state::{ReviewStep, Reviewing};
use crate::app::activities::navigation::Activity;
use crate::app::prelude::*;
use crate::app::screen::{Sheet, closes_sheet};

pub const MOVES: Sheet = Sheet::new("moves");

const GAP: f32 = 3.0;
/// For each level of variation, as far as the deepest that is indented.
const INDENT: f32 = 12.0;
const DEEPEST: usize = 5;

pub fn plugin(app: &mut App) {
    let update = (fill_lists, mark_current).chain().run_if(in_state(Activity::Review));
    app.add_systems(OnEnter(MOVES), spawn_sheet).add_systems(Update, update.in_set(Step::Present));
}

/// It holds what its children were spawned from: each run of moves, with its depth.
#[derive(Component, Default)]
struct MoveList(Option<Vec<(usize, Vec<Entry>)>>);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Checkable)]
struct Entry {
    /// The position after the move.
    node: usize,
    number: usize,
    mark: Mark,
    mv: Move,
    is_mistake: bool,
    is_first_of_run: bool,
}

fn spawn_sheet(mut commands: Commands) {
    let body = MOVES.spawn(&mut commands, phrase!("moves"), 460.0).body;
    spawn_list(&mut commands, body);
}

pub fn spawn_list(commands: &mut Commands, parent: Entity) {
    let list = (MoveList::default(), column(GAP), named(Role::Group, phrase!("moves")));
    commands.spawn((list, ChildOf(parent)));
}

fn entries(reviewing: &Reviewing) -> Vec<(usize, Vec<Entry>)> {
    let entry = |(index, node): (usize, usize)| {
        let game = reviewing.tree.game_at(node);
        let (number, mv) = (game.moves().len(), *game.moves().last()?);
        let review = reviewing.review.as_ref().filter(|_| reviewing.tree.is_on_round(node));
        let is_mistake = review.is_some_and(|review| review.is_mistake(number - 1));
        let mark = game.mover(number - 1);
        Some(Entry { node, number, mark, mv, is_mistake, is_first_of_run: index == 0 })
    };
    let runs = reviewing.tree.runs().into_iter();
    runs.map(|run| (run.depth, run.nodes.into_iter().enumerate().filter_map(entry).collect()))
        .collect()
}

fn fill_lists(
    mut commands: Commands,
    reviewing: Res<Reviewing>,
    mut lists: Query<(Entity, &mut MoveList)>,
) {
    for (entity, mut list) in &mut lists {
        let runs = entries(&reviewing);
        if list.0.as_ref() == Some(&runs) {
            continue;
        }
        commands.entity(entity).despawn_children().with_children(|list| {
            for (depth, entries) in &runs {
                list.spawn((run_node(*depth), Edge(Hue::Grid.into()))).with_children(|run| {
                    entries.iter().for_each(|&entry| _ = run.spawn(move_button(entry, *depth)));
                });
            }
            if runs.is_empty() {
                let words = phrase!("no-moves-yet");
                list.spawn((paragraph(words.clone(), 15.0, Hue::Muted), named(Role::Label, words)));
            }
        });
        list.0 = Some(runs);
    }
}

/// A variation has a line down its side.
fn run_node(depth: usize) -> Node {
    let (line, padding) = if depth > 0 { (2.0, 5.0) } else { (0.0, 0.0) };
    Node {
        flex_wrap: FlexWrap::Wrap,
        margin: UiRect::left(px(INDENT * depth.min(DEEPEST) as f32)),
        border: UiRect::left(px(line)),
        padding: UiRect::left(px(padding)),
        row_gap: px(GAP),
        ..row(GAP)
    }
}

fn move_button(entry: Entry, depth: usize) -> impl Bundle {
    let Entry { node, number, mark, mv, is_mistake, .. } = entry;
    let is_variation = depth > 0;
    let name = phrase!("listed-move", number = number, mark = mark).at(mv);
    let name = name.with("mistake", is_mistake).with("variation", is_variation);
    let (text, hue) = match is_mistake {
        true => (format!("{mv}?"), Hue::Bad),
        false => (mv.to_string(), Hue::Text),
    };
    let picture = (square(13.0), Stroke::new(Shape::from(mark).with_pen(0.16)));
    let above = children![
        label(phrase!("count", count = number), 11.0, Hue::Muted),
        (picture, Ink(Hue::from(mark).into())),
    ];
    // The coach speaks of a move of the round from the position before it.
    let target = if is_variation { node } else { node - 1 };
    let layout = Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..centred() };
    (
        (entry, button(name, Style::Plain, layout)),
        (triggers(ReviewStep::To(target)), closes_sheet()),
        children![(row(1.0), above), label(phrase!("as-typed", text = &*text), 15.0, hue)],
    )
}

fn mark_current(
    mut commands: Commands,
    reviewing: Res<Reviewing>,
    buttons: Query<(Entity, &Entry, &ComputedNode)>,
    mut in_view: Local<Vec<Entity>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let current = reviewing.at + usize::from(reviewing.played_next().is_some());
    let was_in_view = std::mem::take(&mut *in_view);
    for (entity, entry, computed) in &buttons {
        let (is_current, mut button) = (entry.node == current, commands.entity(entity));
        button.set_flag::<Checked>(is_current);
        button.set_flag::<FirstFocus>(is_current);
        // The arrows step along a run, so Tab need not stop at each of its moves.
        button.set_flag::<SkippedByTab>(!is_current && !entry.is_first_of_run);
        if is_current && computed.is_empty() {
            // It has no place to scroll to until it has been laid out.
            redraw.write(RequestRedraw);
        } else if is_current {
            in_view.push(entity);
            if !was_in_view.contains(&entity) {
                commands.trigger(ScrollIntoView { entity });
            }
        }
    }
}
