//! A sheet that shows a link: as a QR code, as text, and to share.

use accesskit::Role;
use bevy::ui::InteractionDisabled;

use super::state::Sheet;
use crate::app::prelude::*;
use crate::app::screen::{Layout, NeedsClick, Share};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_link.in_set(Step::Present));
}

/// Its owner keeps `link` and `note` up to date in `Step::Describe`, and sets `ShareLink` to match.
#[derive(Component)]
pub struct LinkSheet {
    /// `None` until there is one.
    pub link: Option<String>,
    /// What the link is for, or why there is none.
    pub note: Phrase,
    shown: Option<String>,
    side: f32,
    picture: Entity,
    explanation: Entity,
    text: Entity,
    share: Entity,
}

pub struct LinkSheetParts {
    /// Under the link.
    pub extras: Entity,
    /// It holds Share.
    pub footer: Entity,
}

impl LinkSheet {
    /// The code is made smaller to leave `extras_height` for what the caller adds. The sheet must
    /// depend on the layout.
    pub fn spawn(
        commands: &mut Commands,
        sheet: Sheet,
        title: Phrase,
        layout: &Layout,
        extras_height: f32,
    ) -> LinkSheetParts {
        let is_low = layout.is_low();
        let (widest, around) = if is_low { (580.0, 150.0) } else { (380.0, 250.0 + extras_height) };
        let side = (layout.size.y - around).clamp(150.0, 246.0).floor();
        let parts = sheet.spawn(commands, title, widest);
        Self::fill(commands, parts, side, is_low)
    }

    /// With the code as large as the window allows.
    pub(super) fn spawn_large(
        commands: &mut Commands,
        sheet: Sheet,
        title: Phrase,
        layout: &Layout,
    ) -> LinkSheetParts {
        let is_beside = layout.size.x > 1.3 * layout.size.y;
        let around = if is_beside { vec2(290.0, 134.0) } else { vec2(46.0, 220.0) };
        let side = (layout.size - around).min_element().max(150.0).floor();
        let parts = sheet.spawn(commands, title, (side + around.x).max(380.0));
        Self::fill(commands, parts, side, is_beside)
    }

    /// The words are beside the code, or else under it.
    fn fill(
        commands: &mut Commands,
        parts: SheetParts,
        side: f32,
        is_beside: bool,
    ) -> LinkSheetParts {
        let both = if is_beside {
            Node { align_items: AlignItems::Start, ..row(14.0) }
        } else {
            Node { align_items: AlignItems::Center, ..column(8.0) }
        };
        let both = commands.spawn((both, ChildOf(parts.body))).id();
        let picture = Node { width: px(side), height: px(side), flex_shrink: 0.0, ..centred() };
        let picture = commands.spawn((picture, ChildOf(both))).id();

        let words = Node { align_self: AlignSelf::Stretch, flex_grow: 1.0, ..column(6.0) };
        let words = Node { justify_content: JustifyContent::Center, ..words };
        let words = commands.spawn((words, ChildOf(both))).id();
        // Beside a code of this size, the words too are read from across a room.
        let size = if is_beside && side > 400.0 { 24.0 } else { 14.0 };
        let explanation = (paragraph(default(), size, Hue::Text), live(Role::Status));
        let centre = TextLayout::justify(Justify::Center);
        let explanation = commands.spawn((explanation, centre, ChildOf(words))).id();
        let wrapped = TextLayout::new(Justify::Center, LineBreak::AnyCharacter);
        let text = (paragraph(default(), 13.0, Hue::Muted), wrapped, ChildOf(words));
        let text = commands.spawn(text).id();

        let share = (text_button(phrase!("share"), Style::Main), FirstFocus, InteractionDisabled);
        let share = commands.spawn((share, triggers(Share), ChildOf(parts.footer))).id();
        let (link, note, shown) = default();
        let state = Self { link, note, shown, side, picture, explanation, text, share };
        commands.entity(parts.root).insert(state);
        LinkSheetParts { extras: words, footer: parts.footer }
    }
}

fn show_link(
    mut commands: Commands,
    mut sheet: Single<&mut LinkSheet>,
    mut explanations: Query<(&mut Words, &mut Spoken)>,
    window: Single<&Window>,
    layout: Res<Layout>,
) {
    if let Ok((mut words, mut spoken)) = explanations.get_mut(sheet.explanation) {
        words.set_if_neq(Words(sheet.note.clone()));
        spoken.set_if_neq(Spoken(sheet.note.clone()));
    }
    let Some(link) = sheet.link.clone().filter(|_| sheet.link != sheet.shown) else { return };
    let mut picture = commands.entity(sheet.picture);
    picture.despawn_children();
    if let Some(code) = qr_code(&link, sheet.side, window.scale_factor() * layout.scale) {
        picture.insert(named(Role::Image, phrase!("qr-code"))).with_child(code);
    }
    let text = phrase!("as-typed", text = &*link);
    commands.entity(sheet.text).insert((Words(text.clone()), named(Role::Label, text)));
    commands.entity(sheet.share).insert(NeedsClick::Share).remove::<InteractionDisabled>();
    sheet.shown = Some(link);
}
