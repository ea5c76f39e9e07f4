//! What a client remembers of the room that it is in.

use super::{Character, ClientEvent, Code, Pass, Secret, TimeControl, ToServer, VERSION};
use crate::rules::{Mark, Variant};

/// What a client wants of a room in which its secret, if it has one, fits no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// An invitation was opened. A newcomer takes O's seat if it is free, or if its holder is away
    /// and has not played. A player who has lost the seat does not take it back from that holder.
    Guest,
    /// To take no seat.
    Watch,
    /// The player has asked for O's seat, and takes it as a newcomer would.
    TakeSeat,
}

#[derive(Clone, Debug)]
pub struct Visit {
    target: Target,
    character: Option<Character>,
}

#[derive(Clone, Debug)]
enum Target {
    New { variant: Variant, clock: Option<TimeControl> },
    Known { code: Code, secret: Option<Secret>, intent: Intent },
}

impl Visit {
    pub fn creating(
        variant: Variant,
        clock: Option<TimeControl>,
        character: Option<Character>,
    ) -> Self {
        Self { target: Target::New { variant, clock }, character }
    }

    pub fn joining(
        code: Code,
        secret: Option<Secret>,
        intent: Intent,
        character: Option<Character>,
    ) -> Self {
        Self { target: Target::Known { code, secret, intent }, character }
    }

    pub fn hello(&self) -> ToServer {
        let (version, character) = (VERSION, self.character);
        match self.target.clone() {
            Target::New { variant, clock } => {
                ToServer::Create { version, variant, clock, character }
            }
            Target::Known { code, secret, intent } => {
                let watch = intent == Intent::Watch;
                let only_if_free = intent == Intent::Guest && secret.is_some();
                ToServer::Join { version, code, secret, watch, only_if_free, character }
            }
        }
    }

    pub fn welcome(
        &mut self,
        code: Code,
        seat: Option<Mark>,
        issued: Option<Secret>,
    ) -> ClientEvent {
        let old_secret = match &self.target {
            Target::Known { secret, .. } => secret.clone(),
            Target::New { .. } => None,
        };
        let lost_seat = seat.is_none() && old_secret.is_some();
        let secret = issued.or(old_secret).filter(|_| seat.is_some());
        let pass = seat.zip(secret.clone()).map(|(mark, secret)| Pass { mark, secret });
        // A watcher who connects again must not unseat a player who is about to.
        let intent = if seat.is_some() { Intent::Guest } else { Intent::Watch };
        self.target = Target::Known { code: code.clone(), secret, intent };
        ClientEvent::Welcome { code, pass, lost_seat }
    }
}
