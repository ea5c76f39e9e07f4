//! The first three places, on their steps. Guests with equal points share a step.

use accesskit::Role;

use crate::app::activities::party::session::place_and_points;
use crate::app::prelude::*;
use crate::app::screen::{Character, Mood, portrait};
use crate::party::Standing;

/// From the left: each step's place, its share of the height, and its metal.
const STEPS: [(u32, f32, u32); 3] = [(2, 0.33, 0xcfd5de), (1, 0.44, 0xffd45c), (3, 0.25, 0xe8ab7a)];
/// On the metals, in every theme.
const ENGRAVED: Hue = Hue::Fixed(0x23263a);
/// The list beside the podium has the others.
const MOST_ON_A_STEP: usize = 6;

pub fn spawn_podium(picture: &mut EntityCommands, leaders: &[Standing], side: f32) {
    picture.insert(Node { align_items: AlignItems::End, column_gap: px(2), ..overlay() });
    let width = ((side - 4.0) / 3.0).floor();
    for (place, share, metal) in STEPS {
        let here: Vec<_> = leaders.iter().filter(|it| it.place == place).collect();
        let Some(&&first) = here.first() else { continue };
        let (shown, size) = match here.len() {
            1 => (1, width),
            count => (count.min(MOST_ON_A_STEP), (width / 2.0).floor() - 1.0),
        };
        let faces = Node { flex_wrap: FlexWrap::WrapReverse, ..centred() };
        let step = Node {
            height: px((share * side).floor()),
            flex_direction: FlexDirection::Column,
            border_radius: BorderRadius::top(px(0.04 * side)),
            ..centred()
        };
        picture.with_children(|podium| {
            let name = named(Role::Image, place_and_points(first));
            let mut stand = podium.spawn((Node { width: px(width), ..column(0.0) }, name));
            stand.with_children(|stand| {
                let mut faces = stand.spawn(faces);
                for guest in &here[..shown] {
                    let mood = if place == 1 { Mood::Won } else { Mood::Pleased };
                    faces.with_child(portrait(Character::from(guest.character), mood, size));
                }
                let number = label(phrase!("count", count = place), (side / 8.0).floor(), ENGRAVED);
                let mut step =
                    stand.spawn((step, Fill(Hue::Fixed(metal).into()), children![number]));
                // A phone's podium is too narrow for more than the number.
                if width >= 96.0 {
                    let points = phrase!("party-points", count = first.points);
                    step.with_child(label(points, (side / 24.0).floor(), ENGRAVED));
                }
            });
        });
    }
}
