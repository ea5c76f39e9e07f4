//! Hands the page the accessibility tree, whatever is in it, since a canvas is silent.

use accesskit::{Role, Toggled};
use bevy::{
    a11y::AccessibilityNode,
    input_focus::{InputFocus, tab_navigation::TabIndex},
    prelude::*,
};
use serde::Serialize;

use super::page;
use crate::{
    app::{
        action::Action,
        input::{Control, InputQueue},
        look::Look,
        platform::pacing::Drawn,
    },
    rules::link,
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, mirror.run_if(resource_exists::<Drawn>));
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scene<'a> {
    items: Vec<Item<'a>>,
    focus: Option<String>,
    background: String,
    /// A new release waits until this is false.
    mid_round: bool,
}

#[derive(Serialize)]
struct Item<'a> {
    id: String,
    role: &'static str,
    name: &'a str,
    description: Option<&'a str>,
    /// Left, top, width and height, in CSS pixels.
    place: [f32; 4],
    pressed: Option<bool>,
    disabled: bool,
    tab: Option<i32>,
    /// The fragment that a click on it shares.
    shares: Option<String>,
    items: Vec<Self>,
}

type Nodes<'w, 's> = Query<
    'w,
    's,
    (
        &'static AccessibilityNode,
        &'static ComputedNode,
        &'static UiGlobalTransform,
        Option<(&'static Control, &'static TabIndex)>,
        Option<&'static Children>,
    ),
>;

fn mirror(
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    nodes: Nodes,
    window: Single<&Window>,
    (focus, inputs): (Res<InputFocus>, Res<InputQueue>),
    (session, look): (Res<Session>, Res<Look>),
    mut shown: Local<String>,
) -> Result {
    let mut items = Vec::new();
    for root in &roots {
        collect(root, &nodes, window.scale_factor(), &session, &mut items);
    }
    let json = serde_json::to_string(&Scene {
        items,
        // While input waits, the page's focus may be ahead of the game's.
        focus: focus.get().filter(|_| !inputs.has_command()).map(id),
        background: look.palette.background.to_srgba().to_hex(),
        mid_round: session.game().is_under_way(),
    })?;
    if json != *shown {
        page::show(&json);
        *shown = json;
    }
    Ok(())
}

/// A node that is only there for layout gives its children to its parent.
fn collect<'a>(
    entity: Entity,
    nodes: &'a Nodes,
    density: f32,
    session: &Session,
    into: &mut Vec<Item<'a>>,
) {
    let Some((node, computed, transform, control, children)) =
        nodes.get(entity).ok().filter(|it| !it.0.is_hidden())
    else {
        return;
    };
    let mut items = Vec::new();
    for &child in children.into_iter().flatten() {
        collect(child, nodes, density, session, &mut items);
    }
    let role = match node.role() {
        Role::GenericContainer => return into.append(&mut items),
        Role::Button => "button",
        Role::Dialog => "dialog",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "paragraph",
        Role::Log => "log",
        Role::Status => "status",
        _ => "group",
    };
    let size = computed.size / density;
    let corner = transform.translation / density - size / 2.0;
    into.push(Item {
        id: id(entity),
        role,
        name: node.label().or(node.value()).unwrap_or_default(),
        description: node.description(),
        place: [corner.x, corner.y, size.x, size.y],
        pressed: node.toggled().map(|toggled| toggled == Toggled::True),
        disabled: node.is_disabled(),
        tab: control.map(|(_, index)| index.0),
        shares: control
            .filter(|(it, _)| it.action == Action::Share)
            .map(|_| link::write(session.game())),
        items,
    });
}

fn id(entity: Entity) -> String {
    entity.to_bits().to_string()
}
