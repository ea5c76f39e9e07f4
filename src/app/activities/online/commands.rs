//! What the player does in the open room.

use super::rooms::Rooms;
use super::session::{RoomSession, Visit};
use crate::app::activities::navigation::Activity;
use crate::app::activities::requests::{PlayLocally, ReviewRound};
use crate::app::game::{MarkPlaced, Mover, PlayAgain};
use crate::app::prelude::*;
use crate::app::screen::ChooseGame;
use crate::app::storage::{Journal, Notify};
use crate::room::{Command, Request};

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Online);
    app.add_observer(give_order.run_if(resource_exists::<RoomSession>))
        .add_observer(review)
        .add_observer(record_move.run_if(is_on()))
        .add_observer(play_again.run_if(is_on()))
        .add_observer(choose_game.run_if(is_on()));
}

#[derive(Event, Clone)]
pub struct GiveOrder(pub Command);

#[derive(Event, Clone)]
pub struct Review;

fn give_order(
    order: On<GiveOrder>,
    mut session: ResMut<RoomSession>,
    mut rooms: ResMut<Rooms>,
    mut journal: ResMut<Journal>,
) {
    session.note = None;
    rooms.bring_to_front(&session.invitation);
    if let Some(room) = rooms.find_mut(&session.invitation) {
        room.give_order(order.0, &mut journal);
    }
}

fn record_move(placed: On<MarkPlaced>, mut commands: Commands) {
    if placed.mover == Mover::Person {
        commands.trigger(GiveOrder(Command::Move { at: placed.mv }));
    }
}

/// It does not agree to another game that the friend proposes, which has buttons of its own.
fn play_again(_: On<PlayAgain>, mut commands: Commands, visit: Visit) {
    let Some((open, room)) = visit.get().and_then(|open| Some((open, open.room()?))) else {
        return;
    };
    if room.offer().is_some_and(|it| Some(it.by) == open.mark() && it.of == Request::NextRound) {
        return commands.trigger(Notify(phrase!("already-asked")));
    }
    let is_asked = room.offer().is_some_and(|offer| Some(offer.by) != open.mark());
    let variant = if is_asked { room.round().game.variant() } else { room.next() };
    commands.trigger(GiveOrder(Command::NextRound { variant }));
}

/// A player proposes it for the next round. Anybody else goes to play it alone.
fn choose_game(choice: On<ChooseGame>, mut commands: Commands, visit: Visit) {
    match visit.get().filter(|open| open.is_playing()) {
        None => commands.trigger(PlayLocally::Game(choice.0)),
        Some(open) if open.can_give_order() => {
            commands.trigger(GiveOrder(Command::NextRound { variant: choice.0 }));
        }
        Some(_) => commands.trigger(Notify(phrase!("awaits-server"))),
    }
}

fn review(_: On<Review>, mut commands: Commands, visit: Visit) {
    if let Some(open) = visit.get() {
        commands.trigger(ReviewRound(open.round(), open.players()));
    }
}
