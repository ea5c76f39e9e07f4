//! The button or two beside the detail.

use bevy::ui_widgets::{Activate, observe};

use super::details::Details;
use super::{Offer, Picture};
use crate::app::board::Miniature;
use crate::app::prelude::*;
use crate::app::screen::characters::{Mood, portrait};
use crate::app::screen::{OpenSheet, Remark, Sheet};
use crate::app::storage::{Export, RetryDownloads};
use crate::journal::Trouble;

/// In bytes, which is nearer to a sentence's width than its characters are in Japanese or Chinese.
const LONG_SENTENCE: usize = 48;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_offer.in_set(Step::Present));
}

/// The buttons that are spawned in this node.
#[derive(Component, PartialEq)]
struct OfferSlot {
    buttons: Vec<Offer>,
    /// A long sentence needs the room, so the buttons show only their pictures.
    is_compact: bool,
}

pub fn offer_slot() -> impl Bundle {
    let slot = OfferSlot { buttons: Vec::new(), is_compact: false };
    (slot, Node { display: Display::None, flex_shrink: 0.0, max_width: percent(100), ..row(6.0) })
}

fn show_offer(
    mut commands: Commands,
    details: Details,
    language: Res<CurrentLanguage>,
    slot: Single<(Entity, &ChildOf, &mut OfferSlot, &mut Node)>,
) {
    let Details { status, remark, trouble, downloads, .. } = &details;
    let mut buttons = status.offer.clone();
    let is_long = |notice: Phrase| language.write(&notice).len() > LONG_SENTENCE;
    let mut is_compact = remark.notice().is_some_and(is_long) || trouble.0.is_some();
    // Rounds are at stake, so this goes before all but what the activity is explaining.
    if trouble.0 == Some(Trouble::Full) && status.detail.is_none() {
        buttons = vec![Offer::new(phrase!("export"), Picture::Icon(icons::OUT_OF_TRAY), Export)];
        is_compact = remark.notice().is_some_and(|notice| notice != Trouble::Full.into());
    }
    if let Some(call) = details.call() {
        (buttons, is_compact) = (vec![Offer::leading_to(call)], false);
    }
    match **remark {
        Remark::Advice(_, ref offer) => (buttons, is_compact) = (vec![offer.clone()], true),
        Remark::Awaiting(file) if !downloads.has(file) => {
            let retry = |name| Offer::new(name, Picture::Icon(icons::AGAIN), RetryDownloads);
            (buttons, is_compact) =
                (downloads.retry_name(file).map(retry).into_iter().collect(), true);
        }
        // Not every screen with Share has the menu, which offers the same.
        Remark::Notice(ref notice)
            if [phrase!("link-copied"), phrase!("game-copied")].contains(notice) =>
        {
            let picture = Picture::IconAlone(icons::QR_CODE, Style::Plain);
            buttons = vec![Offer::new(phrase!("show-qr-code"), picture, OpenSheet(Sheet::QR_CODE))];
        }
        _ => {}
    }
    let (entity, &ChildOf(line), mut slot, mut node) = slot.into_inner();
    let last = std::mem::replace(&mut *slot, OfferSlot { buttons, is_compact });
    if last != *slot {
        set_shown(&mut node, !slot.buttons.is_empty());
        // Alone, the detail stays close under the headline.
        let align = if slot.buttons.is_empty() { AlignItems::Start } else { AlignItems::Center };
        commands.entity(line).entry::<Node>().and_modify(move |mut it| it.align_items = align);
        commands.entity(entity).despawn_children();
        for (index, offer) in slot.buttons.iter().enumerate() {
            let mut button = commands.spawn((ChildOf(entity), observe(take_offer(index))));
            fill_button(&mut button, offer.clone(), is_compact);
        }
    }
}

/// A button stays while its offer looks the same, so what it does is looked up when it is pressed.
fn take_offer(index: usize) -> impl Fn(On<Activate>, Commands, Single<&OfferSlot>) + use<> {
    move |_, mut commands, slot| {
        if let Some(offer) = slot.buttons.get(index) {
            (offer.trigger)(&mut commands);
        }
    }
}

fn fill_button(entity: &mut EntityCommands, offer: Offer, is_compact: bool) {
    let Offer { name, picture, needs_click, style, .. } = offer;
    let has_words = !is_compact && !matches!(picture, Picture::IconAlone(..));
    let padding = UiRect::new(px(6), px(10), px(0), px(0));
    let node = if has_words { Node { padding, ..row(6.0) } } else { centred() };
    let plain = button(name.clone(), style, node);
    match picture {
        Picture::Icon(icon) => entity.insert(plain).with_child(button_icon(icon, 22.0)),
        Picture::Face(character) => {
            entity.insert(plain).with_child(portrait(character, Mood::Calm, 34.0))
        }
        Picture::Game(variant) => {
            // The marks' colours need the board's own ground.
            let ground =
                Node { border_radius: BorderRadius::all(px(6)), flex_shrink: 0.0, ..centred() };
            let board = children![Miniature::of_variant(variant, 34.0)];
            entity.insert(plain).with_child((ground, Fill(Hue::Background.into()), board))
        }
        Picture::IconAlone(icon, style) => entity.insert(icon_button(name.clone(), icon, style)),
    };
    if has_words {
        entity.with_child((ButtonInk, label(name, 14.0, Hue::Text)));
    }
    if let Some(needs_click) = needs_click {
        entity.insert(needs_click);
    }
}
