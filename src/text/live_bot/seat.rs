//! What a bot in a room does next.

use super::options::Options;
use crate::room::{Command, Offer, Request, Room};
use crate::rules::{Game, Mark, Move};
use crate::text::players::Player;
use crate::text::warn;

pub struct Seat<'a> {
    options: &'a Options,
    player: Player,
    /// Its last answer, so that it is not asked twice when a connection is lost. `None` failed.
    answer: Option<(Game, Option<Move>)>,
    /// The last round that has ended, by its number in the room.
    last_ended: u32,
    rounds_played: u32,
    /// The round after which it has asked for a rematch, which it does only once.
    asked_after: u32,
}

/// The bot has failed where the room allows no resignation.
pub struct CannotResign;

impl<'a> Seat<'a> {
    pub fn new(options: &'a Options, player: Player) -> Self {
        Self { options, player, answer: None, last_ended: 0, rounds_played: 0, asked_after: 0 }
    }

    /// Says whether the room's round has ended since the last call.
    pub fn note_end(&mut self, room: &Room) -> bool {
        let is_new = room.round().end().is_some() && room.round_number() > self.last_ended;
        if is_new {
            (self.last_ended, self.answer) = (room.round_number(), None);
            self.rounds_played += 1;
            self.player.end_round();
        }
        is_new
    }

    /// Each of a party's rounds is the first in its room.
    pub fn change_rooms(&mut self) {
        (self.last_ended, self.answer) = (0, None);
        self.player.end_round();
    }

    pub fn rounds_played(&self) -> u32 {
        self.rounds_played
    }

    pub fn is_done(&self) -> bool {
        self.options.rounds.is_some_and(|rounds| self.rounds_played >= rounds)
    }

    pub fn next_command(&mut self, room: &Room, me: Mark) -> Result<Option<Command>, CannotResign> {
        let spec = &self.options.player;
        let agree_if = |agrees| if agrees { Command::Accept } else { Command::Decline };
        Ok(Some(match room.offer() {
            Some(Offer { by, .. }) if by == me => {
                self.asked_after = room.round_number();
                return Ok(None);
            }
            Some(Offer { of: Request::NextRound, .. }) => agree_if(spec.can_play(room.next())),
            // That protocol has no way to take a move back.
            Some(Offer { of: Request::TakeBack, .. }) => agree_if(!spec.is_codingame()),
            None if room.round().end().is_some() => {
                if self.options.rounds.is_none() || self.asked_after == room.round_number() {
                    return Ok(None);
                }
                Command::NextRound { variant: room.round().game.variant() }
            }
            None if room.round().turn() == Some(me) && room.seat(!me).taken => {
                match self.choose(&room.round().game) {
                    Some(at) => Command::Move { at },
                    None if room.can_resign(me) => Command::Resign,
                    None => return Err(CannotResign),
                }
            }
            None => return Ok(None),
        }))
    }

    fn choose(&mut self, game: &Game) -> Option<Move> {
        if self.answer.as_ref().is_none_or(|(asked, _)| asked != game) {
            let answer = self.player.choose(game);
            if let Err(error) = &answer {
                warn(format_args!("{} resigns at \"{game}\": {error}", self.options.player));
            }
            self.answer = Some((game.clone(), answer.ok()));
        }
        self.answer.as_ref()?.1
    }
}
