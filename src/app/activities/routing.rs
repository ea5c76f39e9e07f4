//! Sends a link, a pasted game or a round to the activity that it belongs to.

use super::requests::{
    EnterParty, EnterRoom, Entrance, PlayLocally, PosePuzzle, ReviewGame, ReviewRound,
};
use crate::app::board::Annotations;
use crate::app::game::CurrentRound;
use crate::app::prelude::*;
use crate::app::screen::{
    AskForServer, Hosting, JoinRoom, OpenLink, OpenPasted, OpenRecord, ReviewBoard, Scoreboard,
};
use crate::app::storage::{Journal, Notify};
use crate::journal::keys;
use crate::party::{Key, PartyLink};
use crate::room::{Invitation, LinkKind, RoomLink};
use crate::rules::link::{self, Purpose};

pub fn plugin(app: &mut App) {
    app.add_observer(open_link)
        .add_observer(open_pasted)
        .add_observer(open_record)
        .add_observer(review_board);
}

fn open_link(
    link: On<OpenLink>,
    mut commands: Commands,
    journal: Res<Journal>,
    hosting: Res<Hosting>,
    round: Res<CurrentRound>,
    scoreboard: Res<Scoreboard>,
) {
    if let Some(RoomLink { server, code, kind }) = RoomLink::read(&link.0) {
        let entrance = match kind {
            LinkKind::Join => Some(Entrance::Guest),
            LinkKind::Watch => Some(Entrance::Watcher),
            LinkKind::Seat(secret) => secret.map(Entrance::BringSeat),
        };
        let server = hosting.server(server.or(journal.get(keys::SERVER)));
        return match (code.parse().ok().zip(entrance), server) {
            (Some((code, entrance)), Some(server)) => {
                commands.trigger(EnterRoom(Invitation { server, code }, entrance));
            }
            (None, _) => commands.trigger(Notify(phrase!("link-bad-code"))),
            (_, None) => commands.trigger(Notify(phrase!("link-no-server"))),
        };
    }
    if let Some(PartyLink { server, key }) = PartyLink::read(&link.0) {
        return match (key, hosting.server(server.or(journal.get(keys::SERVER)))) {
            (Ok(key), Some(server)) => commands.trigger(EnterParty(server, key)),
            (Err(_), _) => commands.trigger(Notify(phrase!("party-bad-code"))),
            (Ok(Key::Short(_)), None) if hosting.is_players_choice() => {
                commands.trigger(AskForServer::Open(link.0.clone()));
            }
            (_, None) => commands.trigger(Notify(phrase!("link-no-server"))),
        };
    }
    match link::read_with_purpose(&link.0) {
        Ok((game, Purpose::Play)) => commands.trigger(PlayLocally::Link(game)),
        Ok((game, _)) if game == round.game && scoreboard.is_playing_live(&round) => {
            commands.trigger(Notify(phrase!("no-help-while-live")));
        }
        Ok((game, Purpose::Puzzle)) => commands.trigger(PosePuzzle(game)),
        Ok((game, Purpose::Review)) => commands.trigger(ReviewGame(game)),
        Err(why) => commands.trigger(Notify(why.into())),
    }
}

/// It opens as a link does, except that while a game is being analysed it is one more to analyse.
fn open_pasted(pasted: On<OpenPasted>, mut commands: Commands, annotations: Res<Annotations>) {
    commands.trigger(OpenLink(match link::read_with_purpose(&pasted.0) {
        Ok((game, Purpose::Play)) if annotations.is_analysis => link::write_review(&game),
        _ => pasted.0.clone(),
    }));
}

fn review_board(
    _: On<ReviewBoard>,
    mut commands: Commands,
    round: Res<CurrentRound>,
    scoreboard: Res<Scoreboard>,
) {
    if scoreboard.is_playing_live(&round) {
        commands.trigger(Notify(phrase!("no-help-while-live")));
    } else {
        commands.trigger(ReviewRound(Round::clone(&round), scoreboard.players));
    }
}

/// A round that can be played on is resumed. Any other is reviewed.
fn open_record(
    open: On<OpenRecord>,
    mut commands: Commands,
    journal: Res<Journal>,
    on_board: Res<CurrentRound>,
    scoreboard: Res<Scoreboard>,
) {
    let Some(record) = journal.follow(&open.0) else { return };
    let Some(round) = record.round() else { return };
    let is_unfinished = round.end().is_none();
    if is_unfinished && record.room.is_none() {
        commands.trigger(PlayLocally::Resume(record.trail.clone()));
    } else if is_unfinished && let Some(room) = journal.room_to_resume(record) {
        commands.trigger(JoinRoom(room));
    } else if round == **on_board && scoreboard.is_playing_live(&round) {
        commands.trigger(Notify(phrase!("no-help-while-live")));
    } else {
        commands.trigger(ReviewRound(round, record.players));
    }
}
