//! A connection that is in a party, from its first message until it closes.

use std::pin::pin;

use tokio_util::sync::CancellationToken;

use crate::party::{ToClient, ToServer};
use crate::room::{self, Refusal};
use crate::server::limits::{ClientIp, Limiter, refusals};
use crate::server::parties::{Attendee, Parties};
use crate::server::socket::{Close, Event, Socket};

/// Returns the answer to the first message. With no attendee, the connection then closes.
pub async fn enter(
    parties: &Parties,
    limiter: &Limiter,
    ip: ClientIp,
    first: ToServer,
) -> Result<(Option<Attendee>, ToClient), Refusal> {
    match first {
        ToServer::CreateParty { settings, .. } if settings.are_allowed() => {
            limiter.allow_new_room(ip)?;
            let (host, welcome) = Attendee::host(parties, settings).await?;
            Ok((Some(host), welcome))
        }
        ToServer::JoinParty { code, secret, back, .. } => {
            let seat = limiter.allow_party_seat(ip);
            let (attendee, welcome) = Attendee::join(parties, code, secret, back, seat).await?;
            Ok((Some(attendee), welcome))
        }
        ToServer::FindParty { short_code, .. } => {
            limiter.guesses.take(ip)?;
            let found = parties.look_up(&short_code).await;
            if found != Err(Refusal::NoSuchRoom) {
                limiter.guesses.give_back(ip);
            }
            Ok((None, ToClient::PartyFound { code: found? }))
        }
        _ => Err(Refusal::Malformed),
    }
}

pub async fn run(
    mut attendee: Attendee,
    limiter: &Limiter,
    ip: ClientIp,
    socket: &mut Socket,
    stopping: &CancellationToken,
) -> Result<(), Close> {
    let mut stopping = pin!(stopping.cancelled());
    loop {
        let event = tokio::select! {
            biased;
            changed = attendee.changed() => changed.map(|()| None)?,
            () = &mut stopping => return Err(Close::Stopping),
            event = socket.next() => Some(event?),
        };
        match event {
            None => {
                let room = attendee.room().cloned();
                for message in attendee.take_messages()? {
                    socket.send(message).await?;
                }
                if attendee.room().is_some_and(|it| Some(it) != room.as_ref()) {
                    ask_for_next_seat(&mut attendee, limiter, ip);
                }
            }
            Some(Event::Timer) => {
                socket.keep_alive().await?;
                if !attendee.is_present() {
                    ask_for_next_seat(&mut attendee, limiter, ip);
                }
            }
            Some(Event::Text(text)) => match serde_json::from_str(&text) {
                Ok(ToServer::Beat) => {}
                Ok(ToServer::PartyOrder(order)) => {
                    match socket.with_heartbeat(pin!(attendee.apply(order))).await {
                        Ok(()) => {}
                        Err(why @ (Refusal::NotHost | Refusal::NotNow)) => {
                            socket.send(room::ToClient::from(why)).await?;
                        }
                        // The host cannot play in a full party, and stays its host.
                        Err(Refusal::PartyFull) => {
                            socket.send(room::ToClient::from(Refusal::NotNow)).await?;
                        }
                        Err(Refusal::NoSeat) => Err(Refusal::Unavailable)?,
                        Err(why) => Err(why)?,
                    }
                }
                _ => Err(Refusal::Malformed)?,
            },
        }
    }
}

/// Only those who are present are paired, so this bounds the rooms that are made. A guest who must
/// wait keeps their connection, their points and the round that they are in.
fn ask_for_next_seat(attendee: &mut Attendee, limiter: &Limiter, ip: ClientIp) {
    let seat = limiter.allow_party_seat(ip).inspect_err(|&why| refusals::note(why));
    attendee.set_present(seat.is_ok());
}
