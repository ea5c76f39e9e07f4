//! Opening and closing the panels that lie over the game.

use accesskit::Role;
use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, window::PrimaryWindow};

use super::panel_contents;
use crate::{
    app::{
        Step,
        action::Action,
        input::Backdrop,
        look::{
            Covered, Edge, Fill,
            widgets::{BOLD, overlay, role, text},
        },
    },
    rules::Variant,
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Panel>()
        .add_systems(PreUpdate, switch_panels.in_set(Step::Check))
        .add_systems(Update, spawn_panel.run_if(state_changed::<Panel>).before(Step::Present))
        .add_systems(Update, fit_panel.in_set(Step::Present));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Panel {
    #[default]
    None,
    Computer,
    Settings,
    ConfirmReset,
    RulesAndKeys,
    /// A variant's rules, when it is first chosen.
    Introduction,
}

impl Panel {
    pub fn is_open(self) -> bool {
        self != Self::None
    }
}

#[derive(Component)]
struct Card;

fn switch_panels(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut next: ResMut<NextState<Panel>>,
) {
    for action in actions.read() {
        next.set(match *action {
            Action::Show(panel) => panel,
            Action::ChooseComputer => Panel::Computer,
            Action::ResetScores => Panel::None,
            Action::SetVariant(variant)
                if variant != Variant::Classic && session.explained.insert(variant) =>
            {
                Panel::Introduction
            }
            _ => continue,
        });
    }
}

fn spawn_panel(
    mut commands: Commands,
    panel: Res<State<Panel>>,
    session: Res<Session>,
    mut screen: Single<&mut Covered>,
) {
    screen.0 = panel.is_open();
    let Some(title) = panel_contents::title(**panel, session.variant()) else { return };
    let mut accessible = role(Role::Dialog, &title);
    accessible.set_modal();
    let card = Node {
        flex_direction: FlexDirection::Column,
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(20)),
        ..default()
    };
    let shade = Fill(|_| Color::BLACK.with_alpha(0.7));
    let backdrop =
        (Backdrop, overlay(), shade, GlobalZIndex(1), TabGroup::default(), DespawnOnExit(**panel));
    let backdrop = commands.spawn(backdrop).id();
    commands
        .spawn((Card, card, accessible, Pickable::default(), ChildOf(backdrop)))
        .insert((Fill(|palette| palette.background), Edge(|palette| palette.edge)))
        .with_children(|card| {
            card.spawn((
                text(&title, BOLD, 18.0, |palette| palette.text),
                role(Role::Heading, &title),
            ));
            panel_contents::spawn(card, **panel, session.variant());
        });
}

/// In a low window a panel grows wide, so that its rows stop wrapping.
fn fit_panel(
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    mut card: Single<&mut Node, With<Card>>,
) {
    let size = window.size() / scale.0;
    let widest: f32 = if size.y < 480.0 { 540.0 } else { 380.0 };
    let spacing = if size.min_element() < 360.0 { 5.0 } else { 10.0 };
    let fitted = Node {
        width: px(widest.min(size.x - 16.0)),
        padding: UiRect::axes(px(spacing * 2.0), px(spacing * 1.8)),
        row_gap: px(spacing),
        ..card.clone()
    };
    card.set_if_neq(fitted);
}
