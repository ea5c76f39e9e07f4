//! What the status says to a guest who plays, waits or is paused.

use super::actions::Action;
use super::seat::Seat;
use super::session::PartySession;
use crate::app::prelude::*;
use crate::app::screen::{Character, Offer, Picture, Status};
use crate::party::Phase;
use crate::room::Room;
use crate::rules::{Outcome, PerMark};

/// `seat` is the player's, if their round is on the board.
pub fn status(session: &PartySession, seat: Option<&Seat>, watched: Option<&Room>) -> Status {
    let mut status = match seat {
        Some(seat) => playing(seat),
        None => waiting(session, watched),
    };
    if session.is_paused() && seat.is_none_or(|seat| seat.released.is_some()) {
        let back = Action::ComeBack.event();
        status.headline = Some(phrase!("party-paused"));
        status.detail = status.detail.filter(|_| seat.is_some());
        let back = Offer::new(phrase!("party-back"), Picture::Icon(icons::PLAY), back);
        status.offer = vec![back.that_stands_out()];
    }
    status.detail = session.trouble().or(status.detail);
    status
}

fn playing(seat: &Seat) -> Status {
    let (me, trouble) = (seat.pairing.mark, seat.connection.trouble());
    let against = Character::from(seat.pairing.opponent).describe(phrase!("party-opponent"));
    let beginning = both(phrase!("you-are", mark = me), against);
    let Some(round) = seat.round() else {
        return Status {
            headline: Some(phrase!("connecting")),
            detail: trouble,
            why_not_clickable: Some(phrase!("awaits-server")),
            ..default()
        };
    };
    let is_cut_off = seat.released.is_some() && seat.room.as_ref().is_some_and(is_unlimited);
    let detail = match round.outcome() {
        // The points are not earned until the server has the move.
        Some(outcome) => result(&round, outcome, me).filter(|_| seat.pending.is_none()),
        None if round.game.moves().len() < 2 => Some(beginning),
        None => (!seat.here[!me]).then(|| phrase!("friend-is-away")),
    };
    let is_their_turn = round.turn() == Some(!me);
    let why_not = if is_their_turn { phrase!("refused-friend") } else { phrase!("awaits-server") };
    Status {
        headline: is_cut_off.then(|| phrase!("party-over")),
        detail: trouble.or(detail),
        why_not_clickable: Some(if is_cut_off { phrase!("party-over") } else { why_not }),
        ..default()
    }
}

/// A round loses its clock when the party ends before it does.
fn is_unlimited(room: &Room) -> bool {
    room.clock().is_none() && room.round().end().is_none()
}

/// Why it ended, if the board does not show that, and what it earned.
fn result(round: &Round, outcome: Outcome, me: Mark) -> Option<Phrase> {
    let why = round.resigned.map(|loser| match round.timed_out {
        true => Phrase::ran_out(loser, Some(me)),
        false => phrase!("resigned", you = loser == me),
    });
    let points: u32 = match outcome {
        Outcome::Won(winner) if winner == me => 2,
        Outcome::Won(_) => return why,
        Outcome::Draw => 1,
    };
    let earned = phrase!("party-earned", count = points);
    Some(why.map_or(earned.clone(), |why| both(why, earned)))
}

fn waiting(session: &PartySession, watched: Option<&Room>) -> Status {
    Status {
        headline: Some(what_a_guest_waits_for(session)),
        detail: watched.map(watching),
        why_not_clickable: Some(phrase!("refused-watching")),
        ..default()
    }
}

fn what_a_guest_waits_for(session: &PartySession) -> Phrase {
    match session.phase() {
        Some(Phase::LastRounds) => phrase!("party-last-rounds"),
        _ => phrase!("party-pairing"),
    }
}

fn watching(room: &Room) -> Phrase {
    let players = players(room);
    let state = match room.round().outcome() {
        Some(Outcome::Won(winner)) => phrase!("party-winner", first = players[winner].name()),
        Some(Outcome::Draw) => phrase!("tie"),
        None => versus(players),
    };
    both(phrase!("watching", resigned = None::<Mark>), state)
}

pub fn players(room: &Room) -> PerMark<Character> {
    let of = |mark| room.seat(mark).character.map_or(Character::Anybody, Character::from);
    PerMark { x: of(Mark::X), o: of(Mark::O) }
}

pub fn versus(players: PerMark<Character>) -> Phrase {
    phrase!("party-versus", first = players.x.name(), second = players.o.name())
}

fn both(first: Phrase, second: Phrase) -> Phrase {
    phrase!("two-sentences", first = first, second = second)
}
