//! The button or two that the status may hold, for whatever it is offering.

use bevy::prelude::*;

use super::{coach::CoachStatus, room::RoomStatus};
use crate::{
    app::{
        keeping::{ChooseOpponent, CurrentSettings, Export, Rounds, SaveTrouble, TellRoom},
        players::AskForSeat,
        screens::{
            faces::{Character, Mood, spawn_portrait},
            sheets::{Open, Sheet},
        },
        steps::Step,
        ui::{
            ButtonInk, Hue, Shape, Style, button, button_icon, icon_button, icons, label, row,
            set_shown, triggers,
        },
    },
    engine::Level,
    journal::{Player, Trouble},
    room::Command,
    words::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_offer.in_set(Step::Present));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Offer {
    None,
    /// For an open seat.
    Computer(Level),
    /// A step up or down the ladder.
    Level(Level),
    /// The storage is full.
    Export,
    Answer,
    Invite,
    Seat,
}

pub fn offer() -> impl Bundle {
    (Offer::None, Node { display: Display::None, flex_shrink: 0.0, ..row(6.0) })
}

fn show_offer(
    mut commands: Commands,
    (rounds, settings, trouble): (Res<Rounds>, Res<CurrentSettings>, Res<SaveTrouble>),
    (coach, room): (CoachStatus, RoomStatus),
    slot: Single<(Entity, &mut Offer, &mut Node)>,
) {
    let round = rounds.round();
    let offer = match room.free_seat_as() {
        _ if coach.has_the_floor() => Offer::None,
        _ if room.is_asked() => Offer::Answer,
        _ if trouble.0 == Some(Trouble::Full) => Offer::Export,
        Some(Some(_)) => Offer::Invite,
        Some(None) => Offer::Seat,
        None if round.has_open_seat() => Offer::Computer(settings.level),
        None => rounds.level_to_try().map_or(Offer::None, Offer::Level),
    };
    let (slot, mut shown, mut node) = slot.into_inner();
    if !shown.set_if_neq(offer) {
        return;
    }
    set_shown(&mut node, offer != Offer::None);
    commands.entity(slot).despawn_children().with_children(|slot| match offer {
        Offer::None => {}
        Offer::Computer(level) | Offer::Level(level) => {
            let player = Player::Computer(level);
            let (name, side) = match offer {
                Offer::Level(_) => (phrase!("try-level", player = player), round.players.side()),
                _ => (phrase!("play-computer"), round.game.opener()),
            };
            let hue = Hue::from(!side);
            slot.spawn((wide(name.clone()), triggers(ChooseOpponent(player))))
                .with_children(|it| {
                    spawn_portrait(it, Character::Level(level), Mood::Calm, 30.0, hue)
                })
                .with_child(words(name));
        }
        Offer::Export => {
            slot.spawn((pictured(phrase!("export"), icons::OUT_OF_TRAY), triggers(Export)));
        }
        Offer::Invite => {
            slot.spawn((pictured(phrase!("invite"), icons::SEND), triggers(Open(Sheet::Invite))));
        }
        Offer::Seat => {
            slot.spawn((pictured(phrase!("take-seat"), icons::TICK), triggers(AskForSeat)));
        }
        Offer::Answer => {
            let yes = icon_button(phrase!("accept"), icons::TICK, Style::Main);
            let no = icon_button(phrase!("decline"), icons::CLOSE, Style::Plain);
            slot.spawn((yes, triggers(TellRoom(Command::Accept))));
            slot.spawn((no, triggers(TellRoom(Command::Decline))));
        }
    });
}

fn wide(name: Phrase) -> impl Bundle {
    let padding = UiRect::new(px(6), px(10), px(0), px(0));
    button(name, Style::Plain, Node { padding, ..row(6.0) })
}

fn words(name: Phrase) -> impl Bundle {
    (ButtonInk, label(name, 14.0, Hue::Text))
}

fn pictured(name: Phrase, icon: Shape) -> impl Bundle {
    (wide(name.clone()), children![button_icon(icon, 22.0), words(name)])
}
