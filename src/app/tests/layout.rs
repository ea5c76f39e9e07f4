//! Nothing is clipped, overlaps or is too small to touch, at any size.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::query::QueryFilter;
use bevy::text::TextLayoutInfo;
use bevy::ui_widgets::ScrollArea;

use super::*;
use crate::app::game::Board;
use crate::app::screen::Region;
use crate::app::ui::{Animation, Style, Words};
use crate::party::Phase;

pub const WINDOWS: [(f32, f32, f32); 12] = [
    (320.0, 480.0, 2.0),
    (320.0, 568.0, 1.0),
    (360.0, 500.0, 1.5),
    (568.0, 320.0, 2.0),
    (375.0, 667.0, 3.0),
    (667.0, 375.0, 1.0),
    (480.0, 504.0, 1.25),
    (600.0, 470.0, 1.0),
    (820.0, 1180.0, 2.0),
    (1180.0, 820.0, 2.0),
    (1920.0, 1080.0, 1.0),
    (3840.0, 2160.0, 1.0),
];

fn shown<F: QueryFilter>(tester: &mut Tester) -> Vec<Entity> {
    let world = tester.app.world_mut();
    let mut nodes = world.query_filtered::<(Entity, &AccessibilityNode), F>();
    nodes.iter(world).filter(|(_, node)| !node.is_hidden()).map(|(entity, _)| entity).collect()
}

fn check_every_window(tester: &mut Tester, scene: &str) {
    for window in WINDOWS {
        assert_eq!(check_window(tester, scene, window, 11.0), [""; 0]);
    }
    tester.resize(480.0, 720.0, 1.0);
}

/// Gives the texts that do not fit at the `smallest` size, and fails at anything else.
pub fn check_window(
    tester: &mut Tester,
    scene: &str,
    (width, height, density): (f32, f32, f32),
    smallest: f32,
) -> Vec<String> {
    tester.resize(width, height, density);
    check_screen(tester, scene, smallest)
}

/// The same, in the window as it is.
pub fn check_screen(tester: &mut Tester, scene: &str, smallest: f32) -> Vec<String> {
    let mut clipped = Vec::new();
    let window = tester.app.world().get::<Window>(tester.window).unwrap();
    let (width, height, density) = (window.width(), window.height(), window.scale_factor());
    let at = format!("{scene} at {width}x{height}");
    let slack = 2.1 * tester.resource::<UiScale>().0;
    let within =
        |inner: Rect, outer: Rect| outer.inflate(slack).union(inner) == outer.inflate(slack);
    for entity in shown::<With<Node>>(tester) {
        let (place, world) = (tester.place(entity), tester.app.world());
        let text = world.get::<Text>(entity).map(|text| text.0.as_str());
        let parent = world.get::<ChildOf>(entity).map(ChildOf::parent);
        let mut bounds = parent.map_or(Rect::new(0.0, 0.0, width, height), |it| tester.place(it));
        // A list is meant to be longer than its frame, and the board taller than its column.
        let scrolls = parent
            .is_some_and(|it| world.get::<Node>(it).unwrap().overflow.y == OverflowAxis::Scroll);
        let is_moving = world.get::<Animation>(entity).is_some_and(|it| !it.is_over());
        if scrolls {
            (bounds.min.y, bounds.max.y) = (place.min.y, place.max.y);
        } else if world.get::<Board>(entity).is_some() || is_moving && !within(place, bounds) {
            bounds = Rect::new(0.0, 0.0, width, height);
        }
        // A small board swells beyond its square for a moment when it is won.
        let is_swelling =
            world.get::<UiGlobalTransform>(entity).unwrap().matrix2.determinant() > 1.01;
        assert!(
            within(place, bounds) || is_swelling || place.is_empty() || text == Some(""),
            "{at}: {text:?} {place:?} leaves {bounds:?}"
        );
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            let (glyphs, node) = (
                world.get::<TextLayoutInfo>(entity).unwrap(),
                world.get::<ComputedNode>(entity).unwrap(),
            );
            let fits = glyphs.size.cmple((node.size + 1.5) * node.inverse_scale_factor).all();
            let FontSize::Px(size) = world.get::<TextFont>(entity).unwrap().font_size else {
                panic!()
            };
            assert!(!glyphs.glyphs.is_empty(), "{at}: {text:?} is not drawn");
            if !fits || size < smallest {
                clipped.push(format!("{at}: {text:?} is clipped, or tiny at {size}"));
            }
        }
    }
    let world = tester.app.world();
    let seen = |it: Entity| {
        let clip = world
            .get::<CalculatedClip>(it)
            .map(|it| Rect::from_corners(it.clip.min / density, it.clip.max / density));
        clip.map_or(tester.place(it), |clip| clip.intersect(tester.place(it)))
    };
    let [buttons, regions] = [
        world.try_query_filtered::<Entity, With<Style>>().unwrap().iter(world).collect::<Vec<_>>(),
        world.try_query_filtered::<Entity, With<Region>>().unwrap().iter(world).collect(),
    ]
    .map(|all| {
        all.into_iter()
            .filter(|&it| !world.get::<AccessibilityNode>(it).unwrap().is_hidden())
            .collect::<Vec<_>>()
    });
    for &button in &buttons {
        assert!(
            tester.place(button).size().min_element() >= 43.5,
            "{at}: {}",
            tester.name_of(button)
        );
    }
    for group in [buttons, regions] {
        for (index, &one) in group.iter().enumerate() {
            let overlaps =
                |&other: &Entity| seen(one).intersect(seen(other)).size().min_element() > 1.0;
            assert!(!group[..index].iter().any(overlaps), "{at}: {:?} overlaps", seen(one));
        }
    }
    clipped
}

#[test]
fn the_game_fits_every_window() {
    tour::of_the_game(&mut check_every_window);
}

#[test]
fn every_sheet_fits_every_window() {
    tour::of_the_sheets(&mut check_every_window);
}

#[test]
fn the_board_is_square_and_never_shifts() {
    let mut tester = Tester::new();
    let board = shown::<With<Board>>(&mut tester)[0];
    let place = tester.place(board);
    assert!((place.width() - place.height()).abs() <= 1.0);
    for keys in ["1", "h", "4 2 5 3", "r"] {
        tester.type_keys(keys);
        assert_eq!(tester.place(board), place);
    }
}

#[test]
fn on_a_tablet_two_players_can_sit_at_opposite_ends() {
    let mut tester = Tester::new();
    tester.press([phrase!("opponent-picker")]);
    assert!(!tester.has("Face to face"));
    tester.press([phrase!("close")]);
    tester.resize(820.0, 1180.0, 2.0);
    tester.press([phrase!("opponent-picker"), phrase!("face-to-face")]);
    let near = tester.things().into_iter().find(|it| it.2 == "X: 0").unwrap().0;
    let (far, middle) = (tester.control(phrase!("opponent-picker")), tester.square_place("5"));
    assert!(tester.place(far).max.y < middle.y && tester.place(near).min.y > middle.y);
    let upside_down = |tester: &Tester| {
        tester.app.world().get::<UiGlobalTransform>(far).unwrap().matrix2.y_axis.y < 0.0
    };
    assert!(upside_down(&tester));
    check_every_window(&mut tester, "face to face");
    tester.resize(820.0, 1180.0, 2.0);
    tester.choose_level(Level::Easy);
    assert!(!upside_down(&tester) && tester.place(near).max.y < middle.y);
}

#[test]
fn zooming_in_always_makes_the_text_larger() {
    let mut tester = Tester::new();
    let label = shown::<With<Words>>(&mut tester)
        .into_iter()
        .max_by_key(|&it| tester.place(it).height() as i32)
        .unwrap();
    for (width, height) in [(1920.0, 1080.0), (1366.0, 768.0), (820.0, 1180.0)] {
        let heights = [1.0, 1.5, 2.0].map(|zoom| {
            tester.resize(width / zoom, height / zoom, zoom);
            tester.place(label).height() * zoom
        });
        assert!(heights[1] > 1.1 * heights[0] && heights[2] > 1.1 * heights[1], "{heights:?}");
    }
}

#[test]
fn a_live_room_fits_every_window() {
    tour::of_a_live_room(&mut check_every_window);
}

#[test]
fn a_party_of_two_fits_every_window() {
    tour::of_a_party(2, &mut check_every_window);
}

#[test]
fn a_projector_shows_a_whole_class_without_scrolling() {
    let mut party = party_server::Party::of(32);
    let mut host = party.host();
    for phase in [Phase::Lobby, Phase::Playing, Phase::Ended] {
        party.view.phase = phase;
        party.tell_host(&mut host);
        for (width, height) in [(1024.0, 768.0), (1280.0, 720.0), (1920.0, 1080.0)] {
            assert_eq!(check_window(&mut host, "a class", (width, height, 1.0), 11.0), [""; 0]);
            let world = host.app.world_mut();
            let mut areas = world.query_filtered::<&ComputedNode, With<ScrollArea>>();
            let fits = |area: &ComputedNode| area.content_size.y <= area.size.y + 1.0;
            assert!(areas.iter(world).all(fits), "{phase:?} at {width}x{height}");
        }
    }
}

#[test]
fn a_party_of_two_hundred_fits_the_smallest_windows_and_the_largest() {
    tour::of_a_party(200, &mut |tester, scene| {
        for window in [WINDOWS[3], WINDOWS[11], WINDOWS[0]] {
            assert_eq!(check_window(tester, scene, window, 11.0), [""; 0]);
        }
    });
}
