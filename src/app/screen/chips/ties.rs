//! The count of ties, or in its place that the round is not scored.

use accesskit::Role;

use crate::app::prelude::*;
use crate::app::screen::Scoreboard;

/// How many there are, or `None` in a round that is not scored.
#[derive(Component, PartialEq)]
pub struct Ties(Option<u32>);

impl Ties {
    pub const WIDTH: f32 = 46.0;

    pub fn bundle() -> impl Bundle {
        let node = Node {
            width: px(Self::WIDTH),
            flex_shrink: 0.0,
            flex_direction: FlexDirection::Column,
            ..centred()
        };
        (Self(Some(0)), node, named(Role::Label, default()))
    }
}

pub fn show_ties(
    mut commands: Commands,
    scoreboard: Res<Scoreboard>,
    ties: Single<(Entity, &mut Ties, &mut Spoken, &mut Node)>,
) {
    let (entity, mut ties, mut spoken, mut node) = ties.into_inner();
    set_shown(&mut node, !scoreboard.is_single_round);
    let count = scoreboard.is_scored.then_some(scoreboard.score.ties);
    if !ties.set_if_neq(Ties(count)) && !ties.is_added() {
        return;
    }
    let mut parts = commands.entity(entity);
    parts.despawn_children();
    let narrow = Node { max_width: percent(100), ..default() };
    if let Some(count) = count {
        spoken.0 = phrase!("ties-spoken", count = count);
        let tucked = Node { margin: UiRect::top(px(-2)), ..narrow };
        parts.with_child(label(phrase!("ties"), 12.0, Hue::Muted));
        parts.with_child((label(phrase!("count", count = count), 18.0, Hue::Muted), tucked));
    } else {
        spoken.0 = phrase!("round-not-scored");
        let words = title(phrase!("not-scored"), 12.0, Hue::Accent);
        parts.with_child((words, TextLayout::justify(Justify::Center), narrow));
    }
}
