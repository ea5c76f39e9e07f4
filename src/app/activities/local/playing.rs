//! Moves, and the ways from one round to another. None of them destroys a round.

use super::state::LocalPlay;
use crate::app::prelude::*;
use crate::app::storage::Journal;
use crate::journal::{FirstMove, Origin, Player, Players, Trail, keys};

impl LocalPlay {
    /// Adds a move that the game has placed.
    pub fn play(&mut self, mark: Mark, mv: Move, journal: &mut Journal) {
        if self.round.play(mv).is_err() {
            return;
        }
        if self.players.of(mark) == Player::Person {
            self.before = None;
            self.record(journal);
        } else {
            self.save(journal);
        }
    }

    pub fn can_undo(&self, journal: &Journal) -> bool {
        self.round_to_bring_back(journal).is_some() || self.before_persons_move().is_some()
    }

    /// Brings back the round that this one replaced, or else goes back to a person's last turn.
    pub fn undo(&mut self, journal: &mut Journal) {
        if let Some(trail) = self.round_to_bring_back(journal) {
            self.resume(&trail, journal);
        } else if let Some(count) = self.before_persons_move() {
            self.round.game.truncate(count);
            self.save(journal);
        }
    }

    pub fn new_round(&mut self, journal: &mut Journal) {
        let opener = self.round.game.opener();
        // A round that is dropped uses up nobody's turn to open.
        let (before, in_turn) = match self.listed_trail(journal) {
            Some(trail) => (Some(trail), !opener),
            None => (self.before.take(), opener),
        };
        self.begin_empty(self.variant(), in_turn, journal);
        self.before = before;
        self.save_slot(journal);
    }

    /// Puts a round from the history in its game's slot.
    pub fn resume(&mut self, trail: &Trail, journal: &mut Journal) -> Option<Phrase> {
        let record = journal.follow(trail)?.clone();
        self.switch_game(record.variant, journal);
        let replaced = self.unfinished_trail(journal).filter(|it| *it != record.trail);
        self.load_record(&record);
        self.before = None;
        if record.origin != Origin::Link {
            self.remember(record.players);
        }
        self.save_slot(journal);
        replaced.map(|_| phrase!("round-kept"))
    }

    pub fn retry(&mut self, game: Game, players: Players, journal: &mut Journal) -> Option<Phrase> {
        self.switch_game(game.variant(), journal);
        let replaced = self.unfinished_trail(journal);
        self.begin(game, players, Origin::Retry);
        self.save_slot(journal);
        replaced.map(|_| phrase!("round-kept"))
    }

    /// One of two people has opened, and the other's seat can still go to the computer.
    pub fn has_open_seat(&self) -> bool {
        self.origin == Origin::New
            && self.players.are_people()
            && self.round.game.moves().len() == 1
    }

    pub fn choose_opponent(&mut self, opponent: Player, journal: &mut Journal) -> Option<Phrase> {
        if let Player::Computer(level) = opponent {
            journal.set(keys::LEVEL, level);
        }
        let side = if self.has_open_seat() {
            self.round.game.opener()
        } else if self.players.are_people() {
            self.side
        } else {
            self.players.side()
        };
        self.change_players(Players::new(side, opponent), journal)
    }

    /// A seat can change hands until it has moved, or at any time in a round that cannot score.
    /// Any other change begins a new round.
    pub fn change_players(&mut self, players: Players, journal: &mut Journal) -> Option<Phrase> {
        self.remember(players);
        let has_moved = |mark| self.round.before_last_move_of(mark).is_some();
        let is_free = |mark| players.of(mark) == self.players.of(mark) || !has_moved(mark);
        let all_free = self.origin != Origin::New || Mark::ALL.into_iter().all(is_free);
        if players == self.players {
            self.save_slot(journal);
        } else if all_free && self.round.end().is_none() {
            self.players = players;
            self.save(journal);
        } else {
            let replaced = self.unfinished_trail(journal);
            self.new_round(journal);
            return replaced.map(|_| phrase!("round-kept"));
        }
        None
    }

    /// An empty board takes the new opener at once. Otherwise the next round does.
    pub fn change_opener(&mut self, first_move: FirstMove, journal: &mut Journal) {
        let game = &mut self.round.game;
        if game.moves().is_empty() {
            *game = Game::new(game.variant(), first_move.opener(game.opener()));
            self.save(journal);
        }
    }

    fn remember(&mut self, players: Players) {
        self.opponent = players.opponent();
        if !players.are_people() {
            self.side = players.side();
        }
    }

    fn round_to_bring_back(&self, journal: &Journal) -> Option<Trail> {
        self.before.clone().filter(|trail| journal.follow(trail).is_some())
    }

    /// How many moves came before the last one that a person made.
    fn before_persons_move(&self) -> Option<usize> {
        let people = Mark::ALL.into_iter().filter(|&mark| self.players.of(mark) == Player::Person);
        people.filter_map(|mark| self.round.before_last_move_of(mark)).max()
    }
}
