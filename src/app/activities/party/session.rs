//! The party that is open. It stays connected under any other activity.

use std::time::Duration;

use super::seat::Seat;
use crate::app::activities::connections::{Connection, Send};
use crate::app::activities::live_round::ServerClock;
use crate::app::prelude::*;
use crate::app::screen::Hosting;
use crate::party::{self, End, LiveRound, MAX_GUESTS, Order, Pairing, Phase, Standing, View};
use crate::room::{Address, Code, Invitation, Secret};

#[derive(Resource)]
pub struct PartySession {
    pub server: Address,
    /// `None` while the party is being made, or found by its short code.
    pub code: Option<Code>,
    pub connection: Connection,
    pub end: Option<End>,
    pub is_host: bool,
    pub seat_secret: Option<Secret>,
    pub view: Option<View>,
    pub leading_rounds: Vec<LiveRound>,
    pub clock: ServerClock,
    /// In the player's present round, or their last.
    pub seat: Option<Seat>,
    /// The round from before a reload. It may have ended since, and History needs its end.
    pub earlier_round: Option<Pairing>,
    /// The game has paused the player, because they went to another activity.
    pub has_stepped_out: bool,
}

impl PartySession {
    pub fn new(server: Address, code: Option<Code>, connection: Connection) -> Self {
        Self {
            server,
            code,
            connection,
            end: None,
            is_host: false,
            seat_secret: None,
            view: None,
            leading_rounds: Vec::new(),
            clock: default(),
            seat: None,
            earlier_round: None,
            has_stepped_out: false,
        }
    }

    pub fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { server: self.server.clone(), code: self.code.clone()? })
    }

    pub fn link(&self, hosting: &Hosting) -> Option<String> {
        Some(party::link_to(&self.invitation()?, hosting.page()))
    }

    pub fn phase(&self) -> Option<Phase> {
        Some(self.view.as_ref()?.phase)
    }

    pub fn own_standing(&self) -> Option<Standing> {
        Some(self.view.as_ref()?.me.as_ref()?.standing)
    }

    pub fn has_guests(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.guests > 0)
    }

    pub fn is_in_a_round(&self) -> bool {
        self.seat.as_ref().is_some_and(Seat::is_in_play)
    }

    pub fn is_paused(&self) -> bool {
        self.own_standing().is_some_and(|me| me.status == party::Status::Paused)
    }

    pub fn time_left(&self, time: &Time<Real>) -> Option<Duration> {
        let until = self.view.as_ref()?.until?;
        Some(Duration::from_millis(until.saturating_sub(self.clock.now(time)?)))
    }

    /// The player's round, if that is what the board should show. A guest who is paused goes on
    /// seeing how it ended.
    pub fn seat_on_screen(&self, time: &Time<Real>) -> Option<&Seat> {
        let stays = self.is_paused() && !self.is_host && self.is_under_way();
        self.seat.as_ref().filter(|seat| stays || seat.lingers_for(time) != Some(Duration::ZERO))
    }

    /// Whether the usual screen is shown, and not the wall.
    pub fn shows_board(&self, time: &Time<Real>) -> bool {
        // A guest who is paused needs the board for the "I'm back" under it.
        let guest_needs_board = self.watched_round().is_some() || self.is_paused();
        self.seat_on_screen(time).is_some()
            || (!self.is_host && self.is_under_way() && guest_needs_board)
    }

    /// What a guest is shown between their own rounds.
    pub fn watched_round(&self) -> Option<&LiveRound> {
        self.leading_rounds.first().filter(|_| !self.is_host)
    }

    pub fn is_under_way(&self) -> bool {
        self.phase().is_some_and(Phase::is_under_way)
    }

    pub fn send(&self, order: Order, commands: &mut Commands) {
        commands.trigger(Send::new(self.connection.id, party::ToServer::PartyOrder(order)));
    }

    /// Whether the party has turned the player away, and might let them in later.
    pub fn can_try_again(&self) -> bool {
        self.code.is_some() && matches!(self.end, Some(End::DoorClosed | End::Full | End::Removed))
    }

    /// Why the party cannot be reached, for now or for good.
    pub fn trouble(&self) -> Option<Phrase> {
        let Some(end) = self.end else { return self.connection.trouble() };
        Some(match end {
            End::Gone => phrase!("party-gone"),
            End::DoorClosed => phrase!("party-door-closed"),
            End::Full => phrase!("party-full", limit = MAX_GUESTS),
            End::Removed => phrase!("party-removed"),
            End::TooManyGuesses => phrase!("party-too-many-guesses"),
            End::TooManyRooms => phrase!("too-many-rooms"),
            End::OtherVersion => phrase!("party-other-version"),
        })
    }
}

/// Such as "Place 1, 2 points".
pub fn place_and_points(standing: Standing) -> Phrase {
    phrase!("party-standing", number = standing.place, count = standing.points)
}
