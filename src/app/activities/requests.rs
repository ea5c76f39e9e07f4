//! What one activity can ask of another.

use crate::app::prelude::*;
use crate::engine::puzzle::Puzzle;
use crate::journal::{Players, Trail};
use crate::party::Key;
use crate::room::{Address, Invitation, Secret};

/// Goes to local play.
#[derive(Event)]
pub enum PlayLocally {
    /// This game's round, as it was left.
    Game(Variant),
    /// A game that somebody sent.
    Link(Game),
    /// An unfinished round from the history.
    Resume(Trail),
    /// An unscored round, from the position after these moves.
    Retry(Game, Players),
}

/// Goes to a live room by a link to it. A seat that the player has there is theirs by any link.
#[derive(Event, Clone)]
pub struct EnterRoom(pub Invitation, pub Entrance);

#[derive(Clone, PartialEq)]
pub enum Entrance {
    /// By an invitation, which offers the free seat.
    Guest,
    Watcher,
    /// A watcher asks for the free seat.
    TakeSeat,
    /// With a seat from another device.
    BringSeat(Secret),
}

/// Goes to a party by either of its codes. A player who has been there is the same guest, or its host.
#[derive(Event, Clone)]
pub struct EnterParty(pub Address, pub Key);

/// At its turning point if it has ended, and else at its last position.
#[derive(Event)]
pub struct ReviewRound(pub Round, pub Players);

/// A game that was sent or pasted, at its last position.
#[derive(Event)]
pub struct ReviewGame(pub Game);

/// Makes a puzzle of this game's last position, if it is one.
#[derive(Event)]
pub struct PosePuzzle(pub Game);

/// Today's, for the game on the screen.
#[derive(Event, Clone)]
pub struct OpenDailyPuzzle;

/// Opens the mistake that has just lost a round, as a puzzle.
#[derive(Event, Clone)]
pub struct FixMistake(pub Puzzle);
