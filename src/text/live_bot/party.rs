//! A bot as a party's guest. It plays each round that it is given, and says how it was placed.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};

use super::options::Options;
use super::seat::Seat;
use super::visit::{ONLY_ULTIMATE, play_in_room};
use crate::party::{Client, End, Event, Key, Me, Order, Phase, Standing, Status, ToServer, View};
use crate::room::{self, ClientEvent, Code, Intent, Refusal};
use crate::socket::Socket;
use crate::text::{escape, warn};
use crate::words::{Phrase, phrase};

pub fn play_in_party<'a>(options: &'a Options, seat: &mut Seat<'a>, key: Key) -> io::Result<()> {
    let (socket, events) = connect(options, Client::joining(find(options, key)?, None))?;
    let (mut secret, mut last_room, mut last_phase) = (None, None, None);
    while let Ok(event) = events.recv() {
        // Much may have happened during a round, and only the newest view counts.
        let mut newest = None;
        for event in [event].into_iter().chain(events.try_iter()) {
            match event {
                Event::Welcome { seat_secret, .. } => secret = Some(seat_secret),
                Event::Party { party, .. } => {
                    let before = last_phase.replace(party.phase);
                    if party.phase == Phase::Ended && before.is_some_and(|it| it != Phase::Ended) {
                        print_place(options, &party)?;
                        if options.rounds.is_some() {
                            return Ok(());
                        }
                    }
                    newest = Some(party);
                }
                event => report(event, secret.is_some())?,
            }
        }
        let Some(View { settings, phase, me: Some(Me { standing, round }), .. }) =
            newest.map(|it| *it)
        else {
            continue;
        };
        if phase == Phase::Playing && !options.player.can_play(settings.variant) {
            return Err(io::Error::other(format!(
                "{ONLY_ULTIMATE}, and that party plays another game"
            )));
        }
        if standing.status == Status::Paused {
            socket.send(ToServer::PartyOrder(Order::Pause { paused: false }));
        }
        if let Some(round) = round.filter(|it| last_room.as_ref() != Some(&it.room)) {
            last_room = Some(round.room.clone());
            seat.change_rooms();
            play_in_room(
                options,
                seat,
                room::Client::joining(round.room, secret.clone(), Intent::Watch, None),
            )?;
            if seat.is_done() {
                break;
            }
        }
    }
    Ok(())
}

fn connect(options: &Options, client: Client) -> io::Result<(Socket<Client>, Receiver<Event>)> {
    let (sender, events) = mpsc::channel();
    let socket = Socket::open(options.link.server.clone(), client, move |it| _ = sender.send(it))?;
    Ok((socket, events))
}

fn find(options: &Options, key: Key) -> io::Result<Code> {
    let (_socket, events) = match key {
        Key::Code(code) => return Ok(code),
        Key::Short(short_code) => connect(options, Client::finding(short_code))?,
    };
    loop {
        match events.recv().map_err(io::Error::other)? {
            Event::Found(code) => return Ok(code),
            event => report(event, false)?,
        }
    }
}

/// Fails if there is no use in going on.
fn report(event: Event, has_joined: bool) -> io::Result<()> {
    match event {
        Event::Offline(ClientEvent::TlsFailed(why)) if !has_joined => {
            return Err(io::Error::other(Phrase::from(why).to_string()));
        }
        Event::Offline(ClientEvent::Crowded) => {
            warn(format_args!("{}; trying again", Refusal::TooManyConnections));
        }
        Event::Offline(_) if has_joined => warn(phrase!("connection-lost")),
        Event::Offline(_) => warn(phrase!("server-unreachable")),
        Event::Ended(why) => {
            return Err(match why {
                End::Gone => io::Error::other("there is no such party"),
                End::OtherVersion => io::Error::other("that server has no parties of this version"),
                End::DoorClosed => io::Error::other(Refusal::DoorClosed),
                End::Full => io::Error::other(Refusal::PartyFull),
                End::Removed => io::Error::other(Refusal::Removed),
                End::TooManyGuesses => io::Error::other(Refusal::TooManyGuesses),
                End::TooManyRooms => io::Error::other(Refusal::TooManyRooms),
            });
        }
        _ => {}
    }
    Ok(())
}

fn print_place(options: &Options, View { me, guests, .. }: &View) -> io::Result<()> {
    let Some(Me { standing: Standing { place, points, .. }, .. }) = me else { return Ok(()) };
    let (name, unit) = (escape(&options.player), if *points == 1 { "point" } else { "points" });
    writeln!(
        io::stdout(),
        "The party has ended: {name} has place {place} of {guests}, with {points} {unit}"
    )
}
