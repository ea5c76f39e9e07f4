//! What the status says and offers in a room.

use super::commands::GiveOrder;
use super::invite::INVITE;
use super::session::OpenRoom;
use crate::app::activities::requests::{EnterRoom, Entrance};
use crate::app::prelude::*;
use crate::app::screen::{Offer, OpenSheet, Picture, Sheet, Status};
use crate::room::{self, Command, Request, Room};

/// Says how to bring one's seat from another device.
pub const OWN_ROOM: Sheet = Sheet::new("own room");

/// `tip` is said if there is nothing else.
pub fn status(open: OpenRoom, tip: Option<Phrase>) -> Status {
    let (room, connection) = (open.room(), open.session.connection);
    let connected = room.as_ref().filter(|_| connection.is_connected());
    if let Some(room) = connected.filter(|room| is_other_game_proposed(room, open.mark())) {
        return proposal(room, open);
    }
    let detail = connected.and_then(|room| match open.mark() {
        Some(me) => detail_for_player(room, me, open),
        None => Some(detail_for_watcher(room, open)),
    });
    let unsent = unsent(open).map(|command| match command {
        Command::Move { .. } => phrase!("move-not-sent"),
        _ => phrase!("request-not-sent"),
    });
    Status {
        headline: headline(open, room.as_ref()),
        detail: unsent.or(connection.trouble()).or(open.session.note.clone()).or(detail),
        tip,
        why_not_clickable: why_not_clickable(open),
        offer: connected.map(|room| offer(room, open)).unwrap_or_default(),
        ..Status::default()
    }
}

/// What the player has done, while it waits for a connection.
fn unsent(open: OpenRoom) -> Option<Command> {
    let is_cut_off = open.is_playing() && open.session.connection.trouble().is_some();
    open.pending().filter(|_| is_cut_off).map(|order| order.command)
}

/// In place of whose turn it is, when nobody can move.
fn headline(open: OpenRoom, room: Option<&Room>) -> Option<Phrase> {
    // The player's clock runs until the server has the move, so it is not yet the friend's turn.
    let is_timed = room.and_then(Room::clock).is_some_and(|clock| clock.running().is_some());
    if is_timed && matches!(unsent(open), Some(Command::Move { .. })) {
        return Some(phrase!("room-unsent"));
    }
    let turn = open.round().turn()?;
    match room {
        _ if open.is_closed() => Some(phrase!("room-closed")),
        None => Some(phrase!("connecting")),
        Some(room) => (!room.seat(turn).taken).then(|| phrase!("waiting-for-friend")),
    }
}

fn why_not_clickable(open: OpenRoom) -> Option<Phrase> {
    let trouble = open.session.connection.trouble();
    match open.room() {
        _ if open.is_closed() => trouble,
        _ if open.saved.is_gone => Some(phrase!("room-gone")),
        None => Some(phrase!("awaits-server")),
        Some(_) if open.mark().is_none() => Some(phrase!("refused-watching")),
        Some(room) if room.round().turn() != open.mark() => {
            trouble.or(Some(phrase!("refused-friend")))
        }
        Some(_) => Some(phrase!("awaits-server")),
    }
}

pub fn is_other_game_proposed(room: &Room, me: Option<Mark>) -> bool {
    let is_asked = room.offer().is_some_and(|it| Some(!it.by) == me && it.of == Request::NextRound);
    is_asked && room.next() != room.round().game.variant()
}

/// The question takes the headline, so that both answers have room for their names.
fn proposal(room: &Room, open: OpenRoom) -> Status {
    let game = room.next();
    let yes = Offer::new(
        phrase!("play-game", game = game),
        Picture::Game(game),
        GiveOrder(Command::Accept),
    );
    Status {
        headline: Some(phrase!("asks-next-round", game = game, another = true)),
        why_not_clickable: why_not_clickable(open),
        offer: vec![yes.that_stands_out(), decline(Picture::Icon(icons::CLOSE))],
        ..Status::default()
    }
}

fn decline(picture: Picture) -> Offer {
    Offer::new(phrase!("decline"), picture, GiveOrder(Command::Decline))
}

fn both(first: Phrase, second: Phrase) -> Phrase {
    phrase!("two-sentences", first = first, second = second)
}

fn detail_for_watcher(room: &Room, open: OpenRoom) -> Phrase {
    let round = room.round();
    let watching = |resigned: Option<Mark>| phrase!("watching", resigned = resigned);
    match round.resigned {
        _ if open.seat.is_some() => phrase!("seat-was-taken"),
        Some(loser) if round.timed_out => both(Phrase::ran_out(loser, None), watching(None)),
        None if open.session.entrance == Entrance::Guest && !can_take_seat(room, open) => {
            phrase!("watching-own-room")
        }
        resigned => watching(resigned),
    }
}

fn detail_for_player(room: &Room, me: Mark, open: OpenRoom) -> Option<Phrase> {
    let (round, friend) = (room.round(), room.seat(!me));
    let is_another = room.next() != round.game.variant();
    let next = |phrase: Phrase| phrase.with("game", room.next()).with("another", is_another);
    let is_away = friend.taken && !open.session.here[!me];
    let and_if_away = |first| if is_away { both(first, phrase!("friend-is-away")) } else { first };
    // A guest must know of the clock before it starts.
    let clock = room.clock().filter(|_| round.game.moves().len() < 2).map(|it| it.control().into());
    let forfeit = round.resigned.map(|loser| match round.timed_out {
        true => Phrase::ran_out(loser, Some(me)),
        false => phrase!("resigned", you = loser == me),
    });
    Some(match (room.offer(), forfeit) {
        (Some(room::Offer { by, of }), _) => match (of, by == me) {
            (Request::TakeBack, false) => phrase!("asks-take-back"),
            (Request::NextRound, false) => next(phrase!("asks-next-round")),
            (Request::TakeBack, true) => and_if_away(phrase!("asked-take-back")),
            (Request::NextRound, true) => and_if_away(next(phrase!("asked-next-round"))),
        },
        _ if open.saved.later.is_some() && open.pending().is_none() => phrase!("moves-coming-back"),
        _ if open.saved.was_declined => phrase!("friend-declined"),
        (_, Some(forfeit)) if is_another => both(forfeit, next(phrase!("next-round-is"))),
        _ if is_another => and_if_away(next(phrase!("next-round-is"))),
        (_, Some(forfeit)) => forfeit,
        _ if !room.seat(me).settled => {
            let you_are = phrase!("you-are", mark = me);
            match clock {
                Some(clock) => both(you_are, clock),
                None => and_if_away(you_are),
            }
        }
        _ if is_away && friend.left => phrase!("friend-left"),
        _ if is_away && round.end().is_none() && room.clock().is_none() => phrase!("friend-away"),
        _ if is_away => phrase!("friend-is-away"),
        _ => return clock,
    })
}

fn can_take_seat(room: &Room, open: OpenRoom) -> bool {
    room.has_seat_for_visitor(open.session.here[Mark::O])
}

fn offer(room: &Room, open: OpenRoom) -> Vec<Offer> {
    let is_asked = room.offer().is_some_and(|offer| Some(!offer.by) == open.mark());
    let no = decline(Picture::IconAlone(icons::CLOSE, Style::Plain));
    let offer = match open.mark() {
        // After a round, Play again is the yes to a rematch.
        _ if is_asked && room.round().end().is_some() => no,
        _ if is_asked => {
            let yes = Picture::IconAlone(icons::TICK, Style::Main);
            return vec![Offer::new(phrase!("accept"), yes, GiveOrder(Command::Accept)), no];
        }
        // To decline one's own request withdraws it.
        Some(_) if room.offer().is_some() => {
            let picture = Picture::IconAlone(icons::CLOSE, Style::Plain);
            Offer::new(phrase!("withdraw"), picture, GiveOrder(Command::Decline))
        }
        Some(me) if !room.seat(me).settled => {
            // The inviter, on a second device, looks like any guest. A clock's rule needs the room.
            let picture = match room.clock() {
                Some(_) => Picture::IconAlone(icons::PHONE, Style::Plain),
                None => Picture::Icon(icons::PHONE),
            };
            Offer::new(phrase!("own-room"), picture, OpenSheet(OWN_ROOM)).that_can_wait()
        }
        _ if !can_take_seat(room, open) => return Vec::new(),
        Some(_) => Offer::new(phrase!("invite"), Picture::Icon(icons::SEND), OpenSheet(INVITE))
            .that_can_wait(),
        None => {
            let take = EnterRoom(open.invitation.clone(), Entrance::TakeSeat);
            Offer::new(phrase!("take-seat"), Picture::Icon(icons::TICK), take)
        }
    };
    vec![offer]
}
