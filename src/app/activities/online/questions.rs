//! What is asked before the player gives a round up, or leaves it with the clock running.

use super::commands::GiveOrder;
use super::entering::Leave;
use super::session::Visit;
use crate::app::prelude::*;
use crate::app::screen::{OpenSheet, Sheet, closes_sheet, spawn_question};
use crate::room::Command;

pub const RESIGN_QUESTION: Sheet = Sheet::new("resign");
const LEAVE_QUESTION: Sheet = Sheet::new("leave room");

pub fn plugin(app: &mut App) {
    let is_asking = in_state(RESIGN_QUESTION).or_eager(in_state(LEAVE_QUESTION));
    app.add_observer(ask_to_leave)
        .add_systems(OnEnter(RESIGN_QUESTION), spawn_resign_question)
        .add_systems(OnEnter(LEAVE_QUESTION), spawn_leave_question)
        .add_systems(Update, drop_question.run_if(is_asking).in_set(Step::Describe));
}

#[derive(Event, Clone)]
pub struct AskToLeave;

/// The friend's clock counts too, since their move starts the player's.
fn is_on_the_clock(visit: &Visit) -> bool {
    let room = visit.get().filter(|open| open.is_playing()).and_then(|open| open.room());
    room.is_some_and(|room| {
        room.round().turn().and(room.clock()).is_some_and(|it| it.running().is_some())
    })
}

fn ask_to_leave(_: On<AskToLeave>, mut commands: Commands, visit: Visit) {
    if is_on_the_clock(&visit) {
        commands.trigger(OpenSheet(LEAVE_QUESTION));
    } else {
        commands.trigger(Leave);
    }
}

fn spawn_resign_question(mut commands: Commands) {
    let (question, warning) = (phrase!("resign-question"), phrase!("resign-warning"));
    let yes = spawn_question(&mut commands, RESIGN_QUESTION, question, warning, phrase!("resign"));
    commands.entity(yes).insert((triggers(GiveOrder(Command::Resign)), closes_sheet()));
}

fn spawn_leave_question(mut commands: Commands) {
    let (question, warning) = (phrase!("leave-room-question"), phrase!("leave-room-warning"));
    let yes = spawn_question(&mut commands, LEAVE_QUESTION, question, warning, phrase!("leave"));
    commands.entity(yes).insert((triggers(Leave), closes_sheet()));
}

/// The round has ended first.
fn drop_question(mut commands: Commands, sheet: Res<State<Sheet>>, visit: Visit) {
    let still_matters = if **sheet == LEAVE_QUESTION {
        is_on_the_clock(&visit)
    } else {
        visit.get().and_then(|open| open.order_for(Command::Resign)).is_some()
    };
    if !still_matters {
        commands.trigger(OpenSheet(Sheet::NONE));
    }
}
