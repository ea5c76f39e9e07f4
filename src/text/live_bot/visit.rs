//! Connects a bot to its room, and tells the terminal what happens there.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};

use super::options::{Options, Target};
use super::seat::{CannotResign, Seat};
use crate::room::{Client, ClientEvent, End, Invitation, Order, PATIENCE, Refusal, Room, ToServer};
use crate::rules::{Mark, Outcome, RoundEnd};
use crate::socket::Socket;
use crate::text::{escape, warn};
use crate::words::{Phrase, phrase};

pub const ONLY_ULTIMATE: &str = "a codingame: player plays only Ultimate";

/// Plays in one room, and leaves it.
pub fn play_in_room<'a>(
    options: &'a Options,
    seat: &mut Seat<'a>,
    client: Client,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let socket = Socket::open(options.link.server.clone(), client, move |it| _ = sender.send(it))?;
    let mut visit = Visit { options, seat, mark: None, room: None, known: None, sent: None };
    let result = visit.play(&socket, &events);

    // The connection's thread ends, and so closes the channel, once it has sent this. A party's
    // room has no next round that the other player could be waiting for.
    if !matches!(options.link.to, Target::Party(_)) {
        socket.send(ToServer::Leave);
    }
    drop(socket);
    while events.recv_timeout(PATIENCE).is_ok() {}
    result
}

struct Visit<'a, 'b> {
    options: &'a Options,
    seat: &'b mut Seat<'a>,
    mark: Option<Mark>,
    /// There is none while there is no connection.
    room: Option<Room>,
    /// The furthest that the round has been seen to go, in case the server's store goes back.
    known: Option<Room>,
    /// The revision at which the order that awaits its answer was given.
    sent: Option<u64>,
}

impl Visit<'_, '_> {
    fn play(&mut self, socket: &Socket, events: &Receiver<ClientEvent>) -> io::Result<()> {
        while let Ok(event) = events.recv() {
            // Much may have happened while the bot was thinking, and only the newest room counts.
            [event].into_iter().chain(events.try_iter()).try_for_each(|it| self.receive(it))?;
            if self.seat.is_done() || self.room.as_ref().is_some_and(is_over_for_party) {
                break;
            }
            let (Some(room), Some(mark)) = (&self.room, self.mark) else { continue };
            if self.sent.is_some() {
                continue;
            }
            let put_back = self.known.as_ref().and_then(|it| room.order_to_put_back(it, mark));
            let command = match put_back {
                Some(order) => Some(order.command),
                None => self.seat.next_command(room, mark).map_err(|CannotResign| {
                    io::Error::other("a round with no moves cannot be resigned, so the bot leaves")
                })?,
            };
            if let Some(command) = command {
                self.sent = Some(room.revision());
                socket.send(ToServer::Order(Order { revision: room.revision(), command }));
            }
        }
        Ok(())
    }

    fn receive(&mut self, event: ClientEvent) -> io::Result<()> {
        let fail = |why: Phrase| Err(io::Error::other(why.to_string()));
        match event {
            ClientEvent::Welcome { lost_seat: true, .. } => {
                return Err(io::Error::other("somebody else now has that seat"));
            }
            ClientEvent::Welcome { pass: None, .. } => {
                return Err(io::Error::other("both seats in that room are taken"));
            }
            ClientEvent::Welcome { code, pass: Some(pass), .. } => {
                (self.room, self.sent) = (None, None);
                if self.mark.replace(pass.mark).is_some() {
                    warn("connected again");
                } else if self.options.link.to == Target::NewRoom {
                    let invitation = Invitation { server: self.options.link.server.clone(), code };
                    writeln!(io::stdout(), "{}", invitation.link(None))?;
                }
            }
            ClientEvent::Room { room, .. } => self.follow(*room)?,
            // The room has changed since the order, and came before this answer.
            ClientEvent::Refused => self.sent = None,
            ClientEvent::TlsFailed(why) if self.mark.is_none() => return fail(why.into()),
            ClientEvent::Lost if self.mark.is_none() => warn(phrase!("server-unreachable")),
            ClientEvent::Lost | ClientEvent::TlsFailed(_) => {
                self.room = None;
                warn(phrase!("connection-lost"));
            }
            ClientEvent::Crowded => {
                self.room = None;
                warn(format_args!("{}; trying again", Refusal::TooManyConnections));
            }
            // The store has lost the round, and the party will give another.
            ClientEvent::Ended(End::Gone) if matches!(self.options.link.to, Target::Party(_)) => {}
            ClientEvent::Ended(why) => return fail(why.into()),
            // A bot follows no rooms.
            ClientEvent::Followed { .. }
            | ClientEvent::RefusedIn(_)
            | ClientEvent::Gone(_)
            | ClientEvent::SeatLost(_) => {}
        }
        Ok(())
    }

    fn follow(&mut self, room: Room) -> io::Result<()> {
        let (round, name) = (room.round(), escape(&self.options.player));
        if !self.options.player.can_play(round.game.variant()) {
            return Err(io::Error::other(format!(
                "{ONLY_ULTIMATE}, and that room is for another game"
            )));
        }
        if let Some(mark) = self.mark.filter(|_| self.seat.note_end(&room)) {
            let result = match round.outcome() {
                _ if round.end() == Some(RoundEnd::Time(mark)) => "lost on time",
                _ if round.end() == Some(RoundEnd::Time(!mark)) => "won on time",
                _ if round.resigned == Some(mark) => "resigned",
                Some(Outcome::Won(winner)) if winner == mark => "won",
                Some(Outcome::Won(_)) => "lost",
                _ => "tied",
            };
            let number =
                if room.is_in_party() { self.seat.rounds_played() } else { room.round_number() };
            writeln!(io::stdout(), "Round {number}: {name} {result} as {mark}: {}", round.game)?;
        }
        // An order that can no longer be applied has had its answer.
        self.sent = self.sent.filter(|&it| self.mark.is_some_and(|mark| room.is_current(mark, it)));
        if self.known.as_ref().is_none_or(|known| !room.is_behind(known)) {
            self.known = Some(room.clone());
        }
        self.room = Some(room);
        Ok(())
    }
}

/// A round that the party's end has cut off loses its clock.
fn is_over_for_party(room: &Room) -> bool {
    room.is_in_party() && (room.round().end().is_some() || room.clock().is_none())
}
