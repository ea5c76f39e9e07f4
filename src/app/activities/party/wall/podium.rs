//! The first three places, on their steps. Guests with equal points share a step.
//!
//! A screen reader skips it, since the list beside it says the same with names.

use crate::app::prelude::*;
use crate::app::screen::{Character, Mood, portrait};
use crate::party::Standing;

/// Each place's share of the height, and its metal.
const STEPS: [(u32, f32, u32); 3] = [(1, 0.44, 0xffd45c), (2, 0.33, 0xcfd5de), (3, 0.25, 0xe8ab7a)];
/// On the metals, in every theme.
const ENGRAVED: Hue = Hue::Fixed(0x23263a);
const GAP: f32 = 2.0;

pub fn spawn_podium(picture: &mut EntityCommands, leaders: &[Standing], side: f32) {
    picture.insert(Node { align_items: AlignItems::End, column_gap: px(GAP), ..overlay() });
    let at = |place| leaders.iter().filter(|it| it.place == place).collect::<Vec<_>>();
    // A step that is shared is as wide as two, or as all three if nobody else has a step.
    let widest = if at(1).len() == leaders.len() { 3 } else { 2 };
    let units = |place| at(place).len().min(widest);
    let unit = ((side - 2.0 * GAP) / (1..=3).map(units).sum::<usize>().max(3) as f32).floor();

    // Nobody is drawn larger than those who did better.
    let mut face = unit;
    for (place, share, metal) in STEPS {
        let (guests, width) = (at(place), unit * units(place) as f32);
        let Some(first) = guests.first() else { continue };
        let in_a_row = guests.len().min(widest + 1);
        face = face.min((width / in_a_row as f32).floor() - 1.0);
        let mood = if place == 1 { Mood::Won } else { Mood::Pleased };
        let stand = picture.commands().spawn(Node { width: px(width), ..column(0.0) }).id();
        // Second place stands to the left of first.
        match place {
            2 => picture.insert_child(0, stand),
            _ => picture.add_child(stand),
        };
        picture.commands().entity(stand).with_children(|stand| {
            let mut faces = stand.spawn(Node { flex_wrap: FlexWrap::WrapReverse, ..centred() });
            let are_too_many = guests.len() > 2 * in_a_row;
            for guest in guests.iter().take(2 * in_a_row - usize::from(are_too_many)) {
                faces.with_child(portrait(Character::from(guest.character), mood, face));
            }
            if are_too_many {
                faces.with_child((square(face), Stroke::new(icons::MORE), Ink(Hue::Muted.into())));
            }
            let step = Node {
                height: px((share * side).floor()),
                flex_direction: FlexDirection::Column,
                border_radius: BorderRadius::top(px(0.04 * side)),
                ..centred()
            };
            let number = label(phrase!("count", count = place), (side / 8.0).floor(), ENGRAVED);
            let mut step = stand.spawn((step, Fill(Hue::Fixed(metal).into()), children![number]));
            // A phone's podium is too narrow for more than the number.
            if unit >= 80.0 {
                let points = phrase!("party-points", count = first.points);
                step.with_child(label(points, (unit / 6.5).floor(), ENGRAVED));
            }
        });
    }
}
