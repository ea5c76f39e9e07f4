//! The one button that the status may hold: the computer for an open seat, or Export when the
//! storage is full.

use bevy::prelude::*;

use crate::{
    app::{
        coach::Hinting,
        keeping::{ChooseOpponent, CurrentRound, CurrentSettings, Export, SaveTrouble},
        screens::faces::{Mood, spawn_portrait},
        steps::Step,
        ui::{ButtonInk, Hue, Style, button, button_icon, icons, label, row, set_shown, triggers},
    },
    journal::{Player, Trouble},
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_offer.in_set(Step::Present));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Offer {
    None,
    Opponent(Player),
    Export,
}

pub fn offer() -> impl Bundle {
    (Offer::None, Node { display: Display::None, flex_shrink: 0.0, ..default() })
}

fn show_offer(
    mut commands: Commands,
    (round, settings): (Res<CurrentRound>, Res<CurrentSettings>),
    (trouble, hinting): (Res<SaveTrouble>, Res<Hinting>),
    slot: Single<(Entity, &mut Offer, &mut Node)>,
) {
    let offer = if hinting.hint().is_some() || hinting.progress().is_some() {
        Offer::None
    } else if trouble.0 == Some(Trouble::Full) {
        Offer::Export
    } else if round.has_open_seat() {
        Offer::Opponent(Player::Computer(settings.level))
    } else {
        Offer::None
    };
    let (slot, mut shown, mut node) = slot.into_inner();
    if !shown.set_if_neq(offer) {
        return;
    }
    set_shown(&mut node, offer != Offer::None);
    commands.entity(slot).despawn_children();
    let name = match offer {
        Offer::None => return,
        Offer::Opponent(_) => phrase!("play-computer"),
        Offer::Export => phrase!("export"),
    };
    let node = Node { padding: UiRect::new(px(6), px(10), px(0), px(0)), ..row(6.0) };
    let mut button = commands.spawn((button(name.clone(), Style::Plain, node), ChildOf(slot)));
    if let Offer::Opponent(player) = offer {
        let hue = Hue::from(!round.game.opener());
        button.insert(triggers(ChooseOpponent(player)));
        button.with_children(|it| spawn_portrait(it, player, Mood::Calm, 30.0, hue));
    } else {
        button.insert(triggers(Export)).with_child(button_icon(icons::OUT_OF_TRAY, 22.0));
    }
    button.with_child((ButtonInk, label(name, 14.0, Hue::Text)));
}
