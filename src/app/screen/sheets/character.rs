//! Choosing one's character: a creature, and a colour.

use accesskit::Role;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, observe};

use super::state::Sheet;
use crate::app::prelude::*;
use crate::app::screen::ChooseCharacter;
use crate::app::screen::characters::{Character, Mood, Portrait, portrait};
use crate::app::storage::Journal;
use crate::journal::keys;
use crate::room;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_choices.in_set(Step::Present));
}

/// What a button makes of the present character, which its portrait shows.
#[derive(Component, Clone, Copy)]
enum Change {
    Nothing,
    Creature(u8),
    Colour(u8),
}

impl Change {
    fn applied_to(self, present: room::Character) -> room::Character {
        match self {
            Self::Nothing => present,
            Self::Creature(creature) => room::Character { creature, ..present },
            Self::Colour(colour) => room::Character { colour, ..present },
        }
    }
}

/// The player's character, for the button that opens the sheet.
pub fn own_portrait(side: f32) -> impl Bundle {
    picture(Change::Nothing, side)
}

fn picture(change: Change, side: f32) -> impl Bundle {
    (change, portrait(Character::Anybody, Mood::Calm, side))
}

/// Whoever offers it names the sheet, and so says where it returns to.
pub fn spawn_character_sheet(commands: &mut Commands, sheet: Sheet) {
    let parts = sheet.spawn(commands, phrase!("your-character"), 520.0);
    let creatures = (phrase!("creature"), Change::Creature as fn(u8) -> Change);
    for (name, change) in [creatures, (phrase!("colour"), Change::Colour)] {
        commands.spawn((label(name.clone(), 13.0, Hue::Muted), ChildOf(parts.body)));
        // Four go in a row, or all eight where there is room.
        let all = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..row(6.0) };
        let all = commands.spawn((all, named(Role::Group, name), ChildOf(parts.body))).id();
        for first in (0..Character::CHOICES).step_by(4) {
            let four = Node { flex_grow: 1.0, flex_basis: px(230), ..row(6.0) };
            let four = commands.spawn((four, ChildOf(all))).id();
            for change in (first..Character::CHOICES).take(4).map(change) {
                let button = button(default(), Style::Plain, tile(UiRect::vertical(px(3)), 0.0));
                let parts = children![picture(change, 48.0)];
                commands.spawn((button, Checkable, observe(choose(change)), ChildOf(four), parts));
            }
        }
    }
    let done = (text_button(phrase!("done"), Style::Main), triggers(Dismiss));
    commands.spawn((done, ChildOf(parts.footer)));
}

fn choose(change: Change) -> impl Fn(On<Activate>, Commands, Res<Journal>) + use<> {
    move |_, mut commands, journal| {
        commands.trigger(ChooseCharacter(change.applied_to(present(&journal))));
    }
}

fn present(journal: &Journal) -> room::Character {
    journal.get(keys::CHARACTER).unwrap_or(room::Character { creature: 0, colour: 1 })
}

fn show_choices(
    mut commands: Commands,
    journal: Res<Journal>,
    mut pictures: Query<(&Change, &mut Portrait, &ChildOf)>,
) {
    for (&change, mut portrait, &ChildOf(button)) in &mut pictures {
        let present = present(&journal);
        let character = Character::from(change.applied_to(present));
        let is_chosen = character == present.into();
        let mood = if is_chosen { Mood::Pleased } else { Mood::Calm };
        if !portrait.set_if_neq(Portrait(character, mood)) {
            continue;
        }
        let mut button = commands.entity(button);
        if let Change::Nothing = change {
            button.insert(Described(character.name()));
        } else {
            button.insert(Spoken(character.name()));
            button.set_flag::<Checked>(is_chosen);
            button.set_flag::<FirstFocus>(is_chosen && matches!(change, Change::Creature(_)));
        }
    }
}
