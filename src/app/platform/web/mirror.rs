//! Hands the page the accessibility tree, whatever is in it, since a canvas is silent.

use accesskit::{Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::input_focus::tab_navigation::TabIndex;
use serde::Serialize;

use super::page;
use crate::app::game::CurrentRound;
use crate::app::platform::pacing::Drawn;
use crate::app::prelude::*;
use crate::app::screen::{NeedsClick, ShareCaption, ShareLink};
use crate::app::storage::{Bookmarks, CurrentSettings, Journal};
use crate::app::ui::input::{InputQueue, Keystroke};
use crate::journal::Theme;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, mirror.run_if(resource_exists::<Drawn>));
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scene<'a> {
    items: Vec<Item<'a>>,
    focus: Option<String>,
    background: String,
    language: &'static str,
    /// This and the next are for the next visit's loading page.
    theme: Theme,
    chosen_language: Option<&'static str>,
    /// What Share passes on.
    link: String,
    caption: Option<String>,
    /// For the page to keep, so that a reload comes back to what this tab had open.
    bookmarks: &'a Bookmarks,
    /// Esc has something to close, so the browser's Back should close it too.
    can_go_back: bool,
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
    does: Option<NeedsClick>,
    items: Vec<Self>,
}

type Nodes<'w, 's> = Query<
    'w,
    's,
    (
        &'static AccessibilityNode,
        &'static ComputedNode,
        (&'static UiGlobalTransform, Option<&'static CalculatedClip>),
        (Option<&'static TabIndex>, Option<&'static NeedsClick>),
        Option<&'static Children>,
    ),
>;

fn mirror(
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    nodes: Nodes,
    window: Single<&Window>,
    focus: Res<InputFocus>,
    inputs: Res<InputQueue>,
    journal: Res<Journal>,
    round: Res<CurrentRound>,
    link: Res<ShareLink>,
    caption: Res<ShareCaption>,
    settings: Res<CurrentSettings>,
    palette: Res<Palette>,
    language: Res<CurrentLanguage>,
    shortcuts: Query<(&Shortcut, &Control)>,
    mut shown: Local<String>,
) -> Result {
    let mut items = Vec::new();
    for root in &roots {
        collect(root, &nodes, window.scale_factor(), &mut items);
    }
    let json = serde_json::to_string(&Scene {
        items,
        // While input waits, the page's focus may be ahead of the game's.
        focus: focus.get().filter(|_| !inputs.has_command()).map(id),
        background: palette.of(Hue::Background).to_hex(),
        language: language.locale.code,
        theme: settings.theme,
        chosen_language: journal.chosen_language().map(|locale| locale.code),
        link: href(&link),
        caption: caption.0.as_ref().map(|caption| language.say(caption)),
        bookmarks: journal.bookmarks(),
        can_go_back: shortcuts
            .iter()
            .any(|(key, it)| key.0.contains(&Keystroke::Escape) && it.is_in_sight()),
        mid_round: round.is_under_way(),
    })?;
    if json != *shown {
        page::show(&json);
        *shown = json;
    }
    Ok(())
}

/// A node that is only there for layout gives its children to its parent.
fn collect<'a>(entity: Entity, nodes: &'a Nodes, density: f32, into: &mut Vec<Item<'a>>) {
    let Some((node, computed, (transform, clip), (tab, does), children)) =
        nodes.get(entity).ok().filter(|it| !it.0.is_hidden())
    else {
        return;
    };
    let mut items = Vec::new();
    for &child in children.into_iter().flatten() {
        collect(child, nodes, density, &mut items);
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
    let whole = Rect::from_center_size(transform.translation, computed.size);
    let seen = clip.map_or(whole, |clip| whole.intersect(clip.clip));
    let (corner, size) = (seen.min / density, seen.size() / density);
    into.push(Item {
        id: id(entity),
        role,
        name: node.label().or(node.value()).unwrap_or_default(),
        description: node.description(),
        place: [corner.x, corner.y, size.x, size.y],
        pressed: node.toggled().map(|toggled| toggled == Toggled::True),
        disabled: node.is_disabled(),
        tab: tab.map(|index| index.0),
        does: does.copied(),
        items,
    });
}

/// It may be relative to the page.
pub fn href(link: &ShareLink) -> String {
    match link {
        ShareLink::Url(url) | ShareLink::Private(url) => url.clone(),
        ShareLink::Fragment(fragment) => format!("#{fragment}"),
    }
}

fn id(entity: Entity) -> String {
    entity.to_bits().to_string()
}
