//! Asks the platform to save whenever the session has changed.

use bevy::prelude::*;

use super::{Step, action::Effect};
use crate::{save::format, session::Session};

pub fn plugin(app: &mut App) {
    app.init_resource::<Saved>()
        .add_systems(Update, save.run_if(resource_changed::<Session>).in_set(Step::Present));
}

/// The session as last saved or opened. Merely opening the game writes nothing, so a second
/// window does not overwrite the first one's moves.
#[derive(Resource)]
struct Saved(Session);

impl FromWorld for Saved {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Session>().clone())
    }
}

fn save(session: Res<Session>, mut saved: ResMut<Saved>, mut effects: MessageWriter<Effect>) {
    if saved.0 != *session {
        saved.0 = session.clone();
        effects.write(Effect::Save(format::write(&session)));
    }
}
