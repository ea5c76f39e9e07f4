//! The two rows at the top: which game, and against whom.

use bevy::prelude::*;

use super::Panel;
use crate::{
    app::{
        action::Action,
        look::{
            Shape,
            buttons::{icon_button, options},
            widgets::row,
        },
    },
    rules::Variant,
    session::Opponent,
};

pub fn variants() -> impl Bundle {
    let variants = Variant::ALL.map(|variant| (variant, Action::SetVariant(variant)));
    let settings = icon_button("Settings", Shape::SETTINGS, Action::Show(Panel::Settings));
    children![(row(), children![options("Game", variants), settings])]
}

pub fn opponents() -> impl Bundle {
    let opponents =
        [("Friend", Action::SetOpponent(Opponent::Friend)), ("", Action::ChooseComputer)];
    let share = icon_button("Share", Shape::SHARE, Action::Share);
    children![(row(), children![options("Opponent", opponents), share])]
}
