//! A chip for each player, with the side to move lit. The opponent's chip picks the opponent.

mod arrangement;
mod contents;
mod extras;
mod size;
mod ties;

use accesskit::Role;
use bevy::prelude::*;

use self::arrangement::{ChipRow, NearEnd};
use self::contents::{Chip, OpponentsWins};
use self::extras::{Picker, SpokenClocks};
use self::ties::Ties;
use super::sheets::{OpenSheet, Sheet};
use crate::app::steps::Step;
use crate::app::ui::{Style, button, centred, named, overlay, row, triggers};
use crate::words::phrase;

pub fn plugin(app: &mut App) {
    let show = (
        arrangement::arrange_chips,
        contents::fill_chips,
        contents::show_moods,
        contents::light_chips,
        ties::show_ties,
        extras::show_clocks,
        extras::show_dot,
    );
    app.add_systems(Update, show.chain().in_set(Step::Present));
}

pub fn chips() -> impl Bundle {
    let picker = (button(default(), Style::Own, default()), triggers(OpenSheet(Sheet::OPPONENTS)));
    (
        (ChipRow::default(), named(Role::Group, phrase!("score"))),
        Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..row(2.0) },
        children![
            (Chip::new(false), named(Role::Label, default())),
            Ties::bundle(),
            (OpponentsWins, Node { width: px(1), ..overlay() }, named(Role::Label, default())),
            (Chip::new(true), Picker, picker),
            (SpokenClocks, Node { width: px(1), ..overlay() }, named(Role::Label, default())),
        ],
    )
}

pub fn near_end() -> impl Bundle {
    (NearEnd, Node { flex_grow: 1.0, column_gap: px(6), ..centred() })
}
