//! A sheet with one line to type, which only the native window has.

use accesskit::Role;

use crate::app::prelude::*;
use crate::app::screen::{Paste, Sheet};
use crate::app::ui::field::{Submit, field};

#[derive(Component)]
pub struct GuidanceText;

/// The words above the field.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Guidance<'w, 's>(
    Single<'w, 's, (&'static mut Words, &'static mut Spoken), With<GuidanceText>>,
);

impl Guidance<'_, '_> {
    pub fn say(&mut self, phrase: Phrase) {
        let (words, spoken) = &mut *self.0;
        (words.0, spoken.0) = (phrase.clone(), phrase);
    }
}

/// The button named `submit` triggers [`Submit`], as Enter does.
pub fn spawn_field_sheet(
    commands: &mut Commands,
    sheet: Sheet,
    title: Phrase,
    guidance: Phrase,
    text: &str,
    submit: Phrase,
) {
    let parts = sheet.spawn(commands, title.clone(), 420.0);
    let words = (GuidanceText, paragraph(guidance.clone(), 14.0, Hue::Text));
    let margins = Node { margin: UiRect::horizontal(px(4)), ..default() };
    commands
        .spawn((words, live(Role::Status), margins, ChildOf(parts.body)))
        .insert(Spoken(guidance));
    commands.spawn((field(title, text, FirstFocus), ChildOf(parts.body)));
    let paste = (text_button(phrase!("paste"), Style::Plain), triggers(Paste));
    let submit = (text_button(submit, Style::Main), triggers(Submit));
    commands.entity(parts.footer).insert(children![paste, submit]);
}
