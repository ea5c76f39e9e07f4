//! A sheet that asks, such as before anything is lost for good.

use accesskit::Role;

use super::Sheet;
use crate::app::prelude::*;

/// Returns the button that goes ahead. The safe one is the one that stands out.
pub fn spawn_question(
    commands: &mut Commands,
    sheet: Sheet,
    question: Phrase,
    warning: Phrase,
    yes: Phrase,
) -> Entity {
    let choices = [phrase!("cancel"), yes];
    let [cancel, yes] = spawn_choice_of_two(commands, sheet, question, warning, choices);
    commands.entity(cancel).insert(triggers(Dismiss));
    yes
}

/// Returns the buttons. The first stands out, and has the focus.
pub fn spawn_choice_of_two(
    commands: &mut Commands,
    sheet: Sheet,
    title: Phrase,
    text: Phrase,
    [first, second]: [Phrase; 2],
) -> [Entity; 2] {
    let parts = sheet.spawn(commands, title, 360.0);
    let text = (paragraph(text.clone(), 15.0, Hue::Text), named(Role::Label, text));
    let margins = Node { margin: UiRect::new(px(4), px(4), px(0), px(8)), ..default() };
    commands.spawn((text, margins, ChildOf(parts.body)));
    [
        commands.spawn((text_button(first, Style::Main), FirstFocus, ChildOf(parts.footer))).id(),
        commands.spawn((text_button(second, Style::Plain), ChildOf(parts.footer))).id(),
    ]
}
