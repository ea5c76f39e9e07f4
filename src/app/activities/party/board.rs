//! The usual screen, for a guest who plays a round or watches one.

use std::time::Duration;

use super::actions::{Action, OPTIONS};
use super::seat::Seat;
use super::session::PartySession;
use super::status::{players, status};
use super::wall::{Part, time_left};
use crate::app::activities::live_round::{Clocks, LastSeconds, ShowLiveRound, spoken_warning};
use crate::app::activities::navigation::Activity;
use crate::app::game::Sides;
use crate::app::prelude::*;
use crate::app::screen::{
    Character, ClockFace, Hosting, Region, Regions, Scoreboard, ShareCaption, ShareLink, Status,
    bar_row, menu_button, rules_button, tip,
};
use crate::journal::Players;
use crate::room::{Code, Room};
use crate::rules::PerMark;

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Party);
    // A game's rules are shown when it first comes onto the board, and would close the options.
    let show_round = show_round.run_if(not(in_state(OPTIONS)));
    app.add_systems(OnEnter(Activity::Party), spawn_screen)
        .add_systems(PreUpdate, show_round.run_if(is_on()).in_set(Step::Show))
        .add_systems(
            Update,
            (describe, share, choose_buttons).run_if(is_on()).in_set(Step::Describe),
        );
}

/// A button that only the host has, or only a guest.
#[derive(Component)]
struct OnlyFor {
    host: bool,
}

/// The host chooses the game, so the player's name and place stand where the game's picker would.
fn spawn_screen(mut regions: Regions) {
    let me = (Part::Me, Node { flex_grow: 1.0, flex_basis: px(0), ..row(6.0) });
    let header = children![menu_button(), me, time_left(15.0), rules_button()];
    let plain =
        |name, icon, action: Action| (bar_button(name, icon, Style::Plain), action.on_press());
    let only_for = |host, name, icon, action| (plain(name, icon, action), OnlyFor { host });
    let buttons = children![
        only_for(false, phrase!("leave"), icons::DOOR, Action::Leave),
        only_for(true, phrase!("party-stop-playing"), icons::BACK, Action::StopPlaying),
        plain(phrase!("resign"), icons::FLAG, Action::Resign),
        only_for(false, phrase!("review"), icons::LENS, Action::Review),
        only_for(true, phrase!("party-end"), icons::TROPHY, Action::End),
    ];
    regions.fill(Region::Header, Activity::Party, (Node { flex_grow: 1.0, ..row(2.0) }, header));
    regions.fill_scores(Activity::Party);
    regions.fill(Region::Status, Activity::Party, spoken_warning());
    regions.fill(Region::Bar, Activity::Party, (bar_row(), buttons));
}

/// Who the player is comes with the welcome, after the buttons have been spawned.
fn choose_buttons(session: If<Res<PartySession>>, mut buttons: Query<(&OnlyFor, &mut Node)>) {
    for (only_for, mut node) in &mut buttons {
        set_shown(&mut node, only_for.host == session.is_host);
    }
}

/// What is on the board.
struct Shown<'a> {
    /// The player's, if it is their round.
    seat: Option<&'a Seat>,
    room: Option<(&'a Code, &'a Room)>,
    round: Round,
    sides: Sides,
}

impl<'a> Shown<'a> {
    fn new(session: &'a PartySession, time: &Time<Real>) -> Self {
        let seat = session.seat_on_screen(time);
        let mut sides = Sides { clickable: default(), own: None };
        let (room, round) = if let Some(seat) = seat {
            sides.own = Some(seat.pairing.mark);
            sides.clickable[seat.pairing.mark] = seat.can_give_order();
            (seat.room.as_ref().map(|room| (&seat.pairing.room, room)), seat.round())
        } else {
            let watched = session.watched_round();
            (watched.map(|it| (&it.code, &*it.room)), watched.map(|it| it.room.round().clone()))
        };
        let variant = session.view.as_ref().map(|view| view.settings.variant).unwrap_or_default();
        Self { seat, room, round: round.unwrap_or(Round::new(variant, Mark::X)), sides }
    }

    fn characters(&self, session: &PartySession) -> PerMark<Character> {
        let me = session.own_standing().map_or(Character::Anybody, |me| me.character.into());
        let mut characters = PerMark { x: me, o: Character::Anybody };
        if let Some((_, room)) = self.room {
            characters = players(room);
        } else if let Some(Seat { pairing, .. }) = self.seat {
            (characters[pairing.mark], characters[!pairing.mark]) = (me, pairing.opponent.into());
        }
        characters
    }
}

fn show_round(
    session: If<Res<PartySession>>,
    time: Res<Time<Real>>,
    activity: Res<State<Activity>>,
    mut game: ShowLiveRound,
    mut last_room: Local<Option<Code>>,
) {
    let Shown { seat, room, round, sides } = Shown::new(&session, &time);
    // A round that is only watched is not heard: a classroom would hear it from every device.
    let code = room.filter(|_| seat.is_some()).map(|(code, _)| code.clone());
    let was_on_screen = code.is_some() && *last_room == code && !activity.is_changed();
    *last_room = code;
    game.show(round, sides, was_on_screen);
}

fn describe(
    mut commands: Commands,
    session: If<Res<PartySession>>,
    time: Res<Time<Real>>,
    mut last_seconds: LastSeconds,
    mut scoreboard: ResMut<Scoreboard>,
    mut shown_status: ResMut<Status>,
) {
    let shown = Shown::new(&session, &time);
    let (seat, room) = (shown.seat, shown.room.map(|(_, room)| room));
    let now = seat.map_or(session.clock, |seat| seat.clock).now(&time);
    let clocks = room.and_then(|room| Clocks::of(room, now));
    let players = seat.map_or(Players::WATCHED, Seat::players);
    let here = seat.map_or(PerMark { x: true, o: true }, |seat| seat.here);
    let is_in_play = shown.round.end().is_none();
    *scoreboard = Scoreboard {
        players,
        is_single_round: true,
        characters: Some(shown.characters(&session)),
        clocks: clocks.map(|it| it.faces),
        away: PerMark { x: is_in_play && !here.x, o: is_in_play && !here.o },
        ..default()
    };
    // After a loss the tip is to review, and the host's bar has no such button.
    let tip = tip(&shown.round, shown.sides).filter(|_| is_in_play || !session.is_host);
    *shown_status = Status { tip, ..status(&session, seat, room) };
    if let Some((code, room)) = shown.room {
        let own_face = shown.sides.own.zip(clocks).map(|(me, clocks)| clocks.faces[me]);
        last_seconds.warn(code, room, own_face);
    }

    let changes = [
        clocks.and_then(|it| it.next_change),
        session.time_left(&time).and_then(ClockFace::next_change),
        seat.and_then(|seat| seat.lingers_for(&time)).filter(|&left| left > Duration::ZERO),
    ];
    if let Some(wait) = changes.into_iter().flatten().min() {
        commands.trigger(RedrawAfter(wait));
    }
}

fn share(
    session: If<Res<PartySession>>,
    hosting: Res<Hosting>,
    mut link: ResMut<ShareLink>,
    mut caption: ResMut<ShareCaption>,
) {
    if let Some(url) = session.link(&hosting) {
        link.set_if_neq(ShareLink::Url(url));
    }
    let code = session.view.as_ref().and_then(|view| view.short_code.as_ref());
    let words = code.map(|code| phrase!("party-code-is", text = &*code.to_string()));
    caption.set_if_neq(ShareCaption(words));
}
