//! Which activity is on, and which ones wait underneath it.

use bevy::state::state::StateTransition;
use bevy::window::RequestRedraw;

use crate::app::board::Annotations;
use crate::app::game::PlaceMark;
use crate::app::prelude::*;
use crate::app::screen::{Scoreboard, ShareCaption, Status};

pub fn plugin(app: &mut App) {
    app.init_state::<Activity>()
        .init_resource::<OpenActivities>()
        .add_observer(start)
        .add_observer(push)
        .add_observer(close)
        .add_observer(go_back)
        .add_systems(PreUpdate, switch_activity.in_set(Step::Switch));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Local,
    Online,
    Party,
    Puzzle,
    Review,
}

/// Goes to an activity to play in it. Those that were only pushed are closed, and the others wait.
#[derive(Event)]
pub struct StartActivity(pub Activity);

/// Goes to an activity to look at something, while all the others wait.
#[derive(Event)]
pub struct PushActivity(pub Activity);

#[derive(Event)]
pub struct CloseActivity(pub Activity);

/// Closes the present activity, and returns to where the player came from.
#[derive(Event, Clone)]
pub struct GoBack;

/// The last is the one that is on. With none, that is local play.
#[derive(Resource, Default)]
pub struct OpenActivities(Vec<OpenActivity>);

struct OpenActivity {
    activity: Activity,
    was_pushed: bool,
}

impl OpenActivities {
    /// Whether another activity waits under the one that is on.
    pub fn can_go_back(&self) -> bool {
        self.0.len() > 1
    }
}

/// A run condition: this activity is neither on nor waiting, so it should drop its state.
pub fn is_closed(activity: Activity) -> impl Fn(Res<OpenActivities>) -> bool + Clone {
    move |open| open.0.iter().all(|it| it.activity != activity)
}

fn start(start: On<StartActivity>, mut open: ResMut<OpenActivities>) {
    open.0.retain(|it| it.activity != start.0 && !it.was_pushed);
    open.0.push(OpenActivity { activity: start.0, was_pushed: false });
}

fn push(push: On<PushActivity>, mut open: ResMut<OpenActivities>) {
    open.0.retain(|it| it.activity != push.0);
    open.0.push(OpenActivity { activity: push.0, was_pushed: true });
}

fn close(close: On<CloseActivity>, mut open: ResMut<OpenActivities>) {
    open.0.retain(|it| it.activity != close.0);
}

fn go_back(_: On<GoBack>, mut open: ResMut<OpenActivities>) {
    open.0.pop();
}

/// Applies the state at once. Bevy would apply it only after `PreUpdate`, and the new activity's
/// buttons would then stand under the old activity's board for a frame.
fn switch_activity(world: &mut World) {
    let wanted = world.resource::<OpenActivities>().0.last().map_or(default(), |it| it.activity);
    if *world.resource::<State<Activity>>() == wanted {
        return;
    }
    // Nothing that was meant for the last activity may reach this one.
    world.resource_mut::<Messages<PlaceMark>>().clear();
    world.insert_resource(Annotations::default());
    world.insert_resource(Scoreboard::default());
    world.insert_resource(Status::default());
    world.insert_resource(ShareCaption::default());

    world.resource_mut::<NextState<Activity>>().set(wanted);
    world.run_schedule(StateTransition);
    world.write_message(RequestRedraw);
}
