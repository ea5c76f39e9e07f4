//! A room's state: its round, score, seats and open offer.

use serde::{Deserialize, Serialize};

use super::{Character, Clock, ServerTime, TimeControl};
use crate::rules::{Game, Mark, NotationError, Outcome, PerMark, Round, Variant};

/// All that the players and watchers know of a room. It is sent whole after every change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) revision: u64,
    #[serde(rename = "round")]
    pub(super) current: NumberedRound,
    /// The score of the rounds before this one.
    pub(super) earlier: Tally,
    /// The game of the next round.
    pub(super) next: Variant,
    pub(super) offer: Option<Offer>,
    pub(super) seats: PerMark<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<Box<Clock>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) in_party: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: PerMark<u32>,
    pub ties: u32,
}

/// A question that waits for the other player's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Mark,
    pub of: Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    TakeBack,
    NextRound,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub taken: bool,
    /// Its holder has played in this room, so it is theirs for good.
    pub settled: bool,
    /// Its holder has left on purpose. They may still come back.
    pub left: bool,
    /// The revision that its last command made.
    pub acted: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
}

impl Room {
    /// The inviter is X, and opens.
    pub fn new(variant: Variant) -> Self {
        let inviter = Seat { taken: true, settled: true, ..Seat::default() };
        Self {
            revision: 1,
            current: NumberedRound { round: Round::new(variant, Mark::X), number: 1, changed: 1 },
            earlier: Tally::default(),
            next: variant,
            offer: None,
            seats: PerMark { x: inviter, o: Seat::default() },
            clock: None,
            in_party: false,
        }
    }

    /// One round of a party. Both seats are given out, and X's time for the first move runs.
    pub fn for_party(
        variant: Variant,
        control: TimeControl,
        PerMark { x, o }: PerMark<Character>,
        now: ServerTime,
    ) -> Self {
        let room = Self::new(variant);
        let seat = |character| Seat { character: Some(character), ..room.seats.x };
        let clock = Some(Box::new(Clock::started(control, room.round(), now)));
        Self { seats: PerMark { x: seat(x), o: seat(o) }, clock, in_party: true, ..room }
    }

    /// If so, it takes only moves and resignations, and its characters do not change.
    pub fn is_in_party(&self) -> bool {
        self.in_party
    }

    /// The party has ended before this round. Its players may finish it, and nobody who goes to
    /// look at the podium loses on time.
    pub fn remove_clock(&mut self) {
        self.clock.take_if(|clock| clock.running().is_some());
    }

    /// Every round in it is played on this clock.
    pub fn with_clock(self, control: Option<TimeControl>) -> Self {
        Self { clock: control.map(|control| Box::new(Clock::new(control))), ..self }
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_deref()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn round(&self) -> &Round {
        &self.current.round
    }

    /// Counted from 1.
    pub fn round_number(&self) -> u32 {
        self.current.number
    }

    /// The room's revision when its round last changed.
    pub fn round_revision(&self) -> u64 {
        self.current.changed
    }

    pub fn next(&self) -> Variant {
        self.next
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    pub fn seat(&self, mark: Mark) -> Seat {
        self.seats[mark]
    }

    pub fn score(&self) -> Tally {
        let mut score = self.earlier;
        match self.round().outcome() {
            Some(Outcome::Won(mark)) => score.wins[mark] = score.wins[mark].saturating_add(1),
            Some(Outcome::Draw) => score.ties = score.ties.saturating_add(1),
            None => {}
        }
        score
    }

    /// Whether a visitor gets O's seat. A chat app's own browser may have opened the link first,
    /// so a holder who has not played keeps it only by being there.
    pub fn has_seat_for_visitor(&self, holder_is_here: bool) -> bool {
        let Seat { taken, settled, .. } = self.seats.o;
        !taken || (!settled && !holder_is_here)
    }

    pub fn seat_visitor(&mut self) {
        self.revision += 1;
        self.offer.take_if(|offer| offer.by == Mark::O);
        self.seats.o = Seat { taken: true, acted: self.revision, ..Seat::default() };
    }

    /// The revision stays, since no order depends on this.
    pub fn set_character(&mut self, mark: Mark, character: Character) {
        if !self.in_party {
            self.seats[mark].character = Some(character);
        }
    }

    /// Notes that a player has left, or is back.
    pub fn set_left(&mut self, mark: Mark, left: bool) {
        if self.seats[mark].left != left {
            self.revision += 1;
            self.seats[mark].left = left;
            self.offer.take_if(|offer| left && offer.by == mark);
        }
    }
}

/// The round that is on the board, with its place among the room's rounds and revisions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRound", into = "StoredRound")]
pub struct NumberedRound {
    pub round: Round,
    /// From 1.
    pub number: u32,
    /// The room's revision when this last changed.
    pub changed: u64,
}

/// The moves travel in the notation, so reading a round checks every one of them.
#[derive(Serialize, Deserialize)]
struct StoredRound {
    number: u32,
    variant: Variant,
    moves: String,
    resigned: Option<Mark>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
    changed: u64,
}

impl From<NumberedRound> for StoredRound {
    fn from(NumberedRound { round, number, changed }: NumberedRound) -> Self {
        let Round { game, resigned, timed_out } = round;
        let (variant, moves) = (game.variant(), game.to_string());
        Self { number, variant, moves, resigned, timed_out, changed }
    }
}

impl TryFrom<StoredRound> for NumberedRound {
    type Error = NotationError;

    fn try_from(stored: StoredRound) -> Result<Self, Self::Error> {
        let StoredRound { number, variant, moves, resigned, timed_out, changed } = stored;
        let round = Round { game: Game::parse(variant, &moves)?, resigned, timed_out };
        Ok(Self { round, number, changed })
    }
}
