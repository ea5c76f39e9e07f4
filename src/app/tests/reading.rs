//! Reading the table: what a screen reader is told, and what is drawn where.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus};

use super::*;
use crate::app::{action::Action, input::Control};

impl Table {
    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.resource()
    }

    pub fn moves(&self) -> String {
        self.session().game().to_string()
    }

    /// What a screen reader can reach: each thing's entity, role and name.
    pub fn things(&mut self) -> Vec<(Entity, Role, String)> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
        let named = nodes.iter(world).filter(|(_, node)| !node.is_hidden());
        named
            .filter_map(|(entity, node)| {
                Some((entity, node.role(), node.label().or(node.value())?.into()))
            })
            .collect()
    }

    pub fn has(&mut self, name: &str) -> bool {
        self.things().iter().any(|thing| thing.2 == name)
    }

    #[track_caller]
    pub fn named(&mut self, name: &str) -> Entity {
        let things = self.things();
        let found = things.iter().find(|thing| thing.2 == name && thing.1 != Role::Heading);
        found.unwrap_or_else(|| panic!("no {name:?} in {things:#?}")).0
    }

    pub fn name_of(&self, entity: Entity) -> String {
        self.app.world().get::<AccessibilityNode>(entity).unwrap().label().unwrap().into()
    }

    pub fn said_by(&mut self, role: Role) -> String {
        self.things().into_iter().find(|thing| thing.1 == role).unwrap().2
    }

    pub fn status(&mut self) -> String {
        self.said_by(Role::Status)
    }

    pub fn focused(&self) -> String {
        self.name_of(self.resource::<InputFocus>().get().unwrap())
    }

    /// X's wins, the ties and O's wins, as the scoreboard reads them out.
    pub fn score(&mut self) -> [u32; 3] {
        let things = self.things();
        ["X: ", "Ties: ", "O: "].map(|name| {
            things.iter().find_map(|thing| thing.2.split_once(name)?.1.parse().ok()).unwrap()
        })
    }

    pub fn squares(&mut self) -> Vec<(Move, Entity)> {
        let world = self.app.world_mut();
        let mut controls = world.query::<(&Control, Entity)>();
        let squares = controls.iter(world).filter_map(|(control, entity)| match control.action {
            Action::Play(mv) => Some((mv, entity)),
            _ => None,
        });
        squares.collect()
    }

    pub fn square(&mut self, mv: &str) -> Entity {
        self.squares().into_iter().find(|square| square.0.to_string() == mv).unwrap().1
    }

    pub fn square_place(&mut self, mv: &str) -> Vec2 {
        let square = self.square(mv);
        self.place(square).center()
    }

    /// In logical pixels.
    pub fn place(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let density = world.get::<Window>(self.window).unwrap().scale_factor();
        let centre = world.get::<UiGlobalTransform>(entity).unwrap().translation;
        Rect::from_center_size(
            centre / density,
            world.get::<ComputedNode>(entity).unwrap().size / density,
        )
    }

    /// What is drawn on a square.
    pub fn stroke(&mut self, mv: &str) -> Stroke {
        let (square, world) = (self.square(mv), self.app.world());
        world
            .get::<Children>(square)
            .unwrap()
            .iter()
            .find_map(|part| world.get(part))
            .cloned()
            .unwrap()
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let sound = |effect| if let Effect::Play(sound) = effect { Some(sound) } else { None };
        self.effects
            .extract_if(.., |effect| matches!(effect, Effect::Play(_)))
            .filter_map(sound)
            .collect()
    }
}
