//! The computer's levels as a ladder, with the weakest at its foot. The creatures stand by turns to
//! its left and its right, and a rung that has been climbed has a star in place of its number.

use super::state::mark_choice;
use crate::app::prelude::*;
use crate::app::screen::Layout;
use crate::app::screen::characters::{Mood, portrait};
use crate::app::screen::medal::star;
use crate::engine::Level;
use crate::journal::{Journal, Player};

/// From the outside of one rail to the outside of the other.
const WIDTH: f32 = 38.0;
const RAIL: f32 = 3.0;
/// Between a level's button and the rail, and the next button on that side.
const GAP: f32 = 4.0;

pub struct Ladder {
    /// From one rung to the next. A button is twice as high.
    step: f32,
    /// A creature's side, at most.
    picture: f32,
    beaten: Vec<Level>,
    present: Player,
}

impl Ladder {
    /// As near to this height as its buttons allow.
    pub fn new(
        layout: &Layout,
        height: f32,
        journal: &Journal,
        variant: Variant,
        present: Player,
    ) -> Self {
        let mut beaten = Level::ALL.to_vec();
        beaten.retain(|&level| journal.has_beaten(variant, level));
        // On a narrow screen the names need the room.
        let picture = if layout.size.x < 360.0 || layout.is_low() { 44.0 } else { 62.0 };
        Self { step: (height / 9.0).clamp(25.0, 36.0).floor(), picture, beaten, present }
    }

    /// `choose` makes the event that a level's button triggers.
    pub fn spawn<E>(&self, commands: &mut Commands, parent: Entity, choose: fn(Player) -> E)
    where
        E: Clone + for<'a> Event<Trigger<'a>: Default>,
    {
        let height = px(self.step * (Level::ALL.len() + 1) as f32 - GAP);
        let node = Node { height, flex_grow: 1.0, flex_shrink: 0.0, ..default() };
        commands.spawn((node, ChildOf(parent))).with_children(|ladder| {
            for side in [-1.0, 1.0] {
                let rail = in_the_middle(side * (WIDTH - RAIL) / 2.0, RAIL);
                ladder.spawn((rail, Fill(Hue::Grid.into())));
            }
            for level in Level::ALL {
                self.spawn_rung(ladder, level);
                self.spawn_button(ladder, level, triggers(choose(Player::Computer(level))));
            }
        });
    }

    fn spawn_rung(&self, ladder: &mut ChildSpawnerCommands, level: Level) {
        let bottom = px(self.step * level.number() as f32 - (GAP + self.step) / 2.0);
        let node = Node {
            top: auto(),
            bottom,
            height: px(self.step),
            border: UiRect::bottom(px(2)),
            border_radius: BorderRadius::ZERO,
            ..in_the_middle(0.0, WIDTH - 2.0 * RAIL)
        };
        let mut rung = ladder.spawn((node, Edge(Hue::Grid.into())));
        if self.beaten.contains(&level) {
            rung.with_child(star(self.step.min(30.0) - 2.0));
        } else {
            rung.with_child(label(phrase!("count", count = level.number()), 14.0, Hue::Muted));
        }
    }

    fn spawn_button(&self, ladder: &mut ChildSpawnerCommands, level: Level, action: impl Bundle) {
        let (player, is_beaten) = (Player::Computer(level), self.beaten.contains(&level));
        let name = phrase!("player-name", player = player);
        let (height, beside) = (2.0 * self.step - GAP, px(WIDTH / 2.0 + GAP));
        let mut node = Node {
            position_type: PositionType::Absolute,
            bottom: px(self.step * (level.number() - 1) as f32),
            height: px(height),
            padding: UiRect::horizontal(px(2)),
            ..row(3.0)
        };
        // The creature stands next to the ladder.
        if level.number() % 2 == 1 {
            (node.left, node.right, node.margin.right) = (px(0), percent(50), beside);
            node.flex_direction = FlexDirection::RowReverse;
        } else {
            (node.left, node.right, node.margin.left) = (percent(50), px(0), beside);
        }
        let mut choice = ladder.spawn((
            button(name.clone(), Style::Plain, node),
            Described(phrase!("level-rung", number = level.number(), beaten = is_beaten)),
            action,
            children![
                portrait(level.into(), Mood::Calm, self.picture.min(height - 6.0)),
                (ButtonInk, label(name, 14.0, Hue::Text)),
            ],
        ));
        mark_choice(&mut choice, player == self.present);
    }
}

/// As tall as the ladder, with its middle this many pixels from the ladder's.
fn in_the_middle(offset: f32, width: f32) -> Node {
    Node {
        left: percent(50),
        margin: UiRect::left(px(offset - width / 2.0)),
        width: px(width),
        border_radius: BorderRadius::MAX,
        ..overlay()
    }
}
