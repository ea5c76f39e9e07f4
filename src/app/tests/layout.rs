//! Nothing is clipped, overlaps or is too small to touch, at any size.

use bevy::{a11y::AccessibilityNode, text::TextLayoutInfo};

use super::*;
use crate::app::{
    look::buttons::Face,
    screen::{Notice, Region},
};

const WINDOWS: [(f32, f32, f32); 11] = [
    (320.0, 480.0, 2.0),
    (320.0, 568.0, 1.0),
    (360.0, 500.0, 1.5),
    (568.0, 320.0, 2.0),
    (375.0, 667.0, 3.0),
    (667.0, 375.0, 1.0),
    (500.0, 500.0, 1.25),
    (600.0, 470.0, 1.0),
    (768.0, 1024.0, 2.0),
    (1920.0, 1080.0, 1.0),
    (3840.0, 2160.0, 1.0),
];

fn shown<F: bevy::ecs::query::QueryFilter>(table: &mut Table) -> Vec<Entity> {
    let world = table.app.world_mut();
    let mut nodes = world.query_filtered::<(Entity, &AccessibilityNode), F>();
    nodes.iter(world).filter(|(_, node)| !node.is_hidden()).map(|(entity, _)| entity).collect()
}

fn check_every_window(table: &mut Table, scene: &str) {
    for (width, height, density) in WINDOWS {
        table.resize(width, height, density);
        let at = format!("{scene} at {width}x{height}");
        let within =
            |inner: Rect, outer: Rect| outer.inflate(1.1).union(inner) == outer.inflate(1.1);
        for entity in shown::<With<Node>>(table) {
            let (place, world) = (table.place(entity), table.app.world());
            let text = world.get::<Text>(entity).map(|text| text.0.as_str());
            let parent = world.get::<ChildOf>(entity).map(|parent| table.place(parent.0));
            let bounds = parent.unwrap_or(Rect::new(0.0, 0.0, width, height));
            assert!(
                within(place, bounds) || text == Some(""),
                "{at}: {text:?} {place:?} leaves {bounds:?}"
            );
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                let glyphs = world.get::<TextLayoutInfo>(entity).unwrap();
                assert!(
                    text.is_ascii() && !glyphs.glyphs.is_empty(),
                    "{at}: {text:?} is not drawn"
                );
            }
        }
        let buttons = shown::<With<Face>>(table);
        assert!(
            buttons.iter().all(|&button| table.place(button).size().min_element() >= 43.5),
            "{at}"
        );
        for group in [buttons, shown::<With<Region>>(table)] {
            for (index, &one) in group.iter().enumerate() {
                for &other in &group[..index] {
                    assert!(
                        table.place(one).intersect(table.place(other)).size().min_element() <= 1.0,
                        "{at}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_game_fits_every_window() {
    let mut table = Table::against("Medium");
    check_every_window(&mut table, "the start");
    table.play("5");
    let longest = "Play the bottom middle of the bottom middle board: nothing saves the game, and this holds out longest.";
    for length in [76, longest.len()] {
        table.app.insert_resource(Notice(Some(longest[..length].into())));
        check_every_window(&mut table, "a long status");
    }
    table.open_link("#classic/1-4-2-5-3");
    check_every_window(&mut table, "the end");
    table.press("Review");
    check_every_window(&mut table, "the review");
}

#[test]
fn every_panel_fits_every_window() {
    let mut table = Table::new();
    for presses in [
        "Vanishing",
        "Got it; Ultimate",
        "Got it; Computer: Medium",
        "Play; Settings",
        "Reset scores",
        "Keep them; Rules and keys",
    ] {
        table.press(presses);
        check_every_window(&mut table, presses);
    }
}

#[test]
fn the_board_is_square_and_never_shifts() {
    let mut table = Table::new();
    let board = table.named("Board");
    let place = table.place(board);
    assert!((place.width() - place.height()).abs() <= 1.0);
    for keys in ["1 h", "4 2 5 3", "r"] {
        table.type_keys(keys);
        assert_eq!(table.place(board), place);
    }
}
