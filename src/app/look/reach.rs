//! Gives screen readers the same tree that the eye gets, and nothing that is out of sight.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::widgets::role;
use crate::app::Step;

pub fn plugin(app: &mut App) {
    // Bevy moves a node whose parent is unknown to AccessKit up to the window, out of order.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        role(Role::GenericContainer, "")
    })
    .add_systems(Update, hide_what_is_out_of_reach.in_set(Step::Paint));
}

/// Whether a panel lies over this node.
#[derive(Component, Default)]
pub struct Covered(pub bool);

pub fn hide_what_is_out_of_reach(
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    mut nodes: Query<(&Node, Option<&Covered>, Option<&Children>, &mut AccessibilityNode)>,
) {
    let mut to_visit: Vec<_> = roots.iter().map(|root| (root, false)).collect();
    while let Some((entity, parent_hidden)) = to_visit.pop() {
        let Ok((node, covered, children, mut accessible)) = nodes.get_mut(entity) else { continue };
        let hidden =
            parent_hidden || node.display == Display::None || covered.is_some_and(|it| it.0);
        if hidden {
            accessible.set_hidden();
        } else {
            accessible.clear_hidden();
        }
        to_visit.extend(children.into_iter().flatten().map(|&child| (child, hidden)));
    }
}
