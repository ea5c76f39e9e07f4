//! A line to type a few characters into. While there is one, it takes all that is typed.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Described, Edge, Fill, Hue, TOUCH, Unmirrored, Words, input::Input, label, named, row,
};
use crate::{
    app::steps::Step,
    words::{Phrase, phrase},
};

const LONGEST: usize = 256;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, edit.in_set(Step::Input))
        .add_systems(Update, show.in_set(Step::Present));
}

#[derive(Component)]
#[require(Unmirrored)]
pub struct Field(String);

impl Field {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// The typeface has no other characters, so they show as question marks.
    pub fn set(&mut self, text: &str) {
        let visible = |c: char| if c == ' ' || c.is_ascii_graphic() { c } else { '?' };
        self.0 = text.chars().take(LONGEST).map(visible).collect();
    }
}

pub fn field(name: Phrase, text: String) -> impl Bundle {
    let node = Node {
        height: px(TOUCH),
        padding: UiRect::horizontal(px(10)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(14)),
        overflow: Overflow::clip(),
        ..row(1.0)
    };
    let caret = (Node { width: px(2), height: px(20), ..default() }, Fill(Hue::Accent.into()));
    (
        (Field(text), node, Fill(Hue::Raised.into()), Edge(Hue::Accent.into())),
        (named(Role::TextInput, name), Described::default()),
        children![label(default(), 15.0, Hue::Text), caret],
    )
}

fn edit(mut inputs: MessageReader<Input>, mut fields: Query<&mut Field>) {
    for input in inputs.read() {
        for mut field in &mut fields {
            match *input {
                Input::Type(Some(typed)) => {
                    let text = format!("{}{typed}", field.0);
                    field.set(&text);
                }
                Input::Type(None) => _ = field.0.pop(),
                _ => {}
            }
        }
    }
}

fn show(
    field: Single<(&Field, &Children, &mut Described), Changed<Field>>,
    mut texts: Query<&mut Words>,
) -> Result {
    let (field, parts, mut described) = field.into_inner();
    described.0 = phrase!("as-typed", text = field.text());
    texts.get_mut(parts[0])?.0 = described.0.clone();
    Ok(())
}
